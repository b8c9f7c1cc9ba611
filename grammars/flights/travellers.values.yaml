compose:
  _COMPANION:
    1:
      [wife, husband, partner, spouse, girlfriend, boyfriend, fiancé, fiancée, mother, mom, mum,
       father, dad, sister, sisters, brother, brothers, son, sons, daughter, daughters, friend,
       friends, colleague, colleagues, coworker, coworkers, boss, others, mate, mates, cousin, aunt,
       uncle, grandmother, grandma, grandfather, grandpa, assistant, client]
  head_count: sum(parts)
  _age: sum(parts)
  _alone: 1
  _both: 2
  _speaker: 1
  _with: 1
  _parents: 2
  _typed_total: digits(text, 1)
  _typed_adults: digits(text, 1)
  _typed_children: digits(text, 1)
  _typed_infants: digits(text, 1)
  _adults: head_count or _typed_adults or 1
  _companions: _parents or head_count or 1
  _grown_ups: sum(parts) + slot(children) + slot(infants)
  passengers: sum(parts)
  children: head_count or _typed_children or 1
  infants: head_count or _typed_infants or 1
