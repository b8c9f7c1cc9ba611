compose:
  _KIND_OF_DAY: {"'weekday'": [weekday, weekdays, midweek], "'weekend'": [a weekend, weekends]}

  _ordinal_alone: date(day=ordinal_day)
  _sat_or_sun: date(weekday=_SAT_OR_SUN)
  _day_number: date(day=ordinal_day or cardinal_day)
  _day: sum(parts)
  _or_beyond: bound(_day, _OR_SOONER_OR_LATER)
  _give_or_take: range(_day - _length, _day + _length)
  _days: sum(parts)
  _length: sum(parts)
  _day_before_event: date(day=0)
  _the_one_after: _day + weeks(1)
  kind_of_day: _KIND_OF_DAY or weekday
