compose:
  _PLAN:
    "'meet'": [meet, meet up, get together, have a meeting, catch up, sync, sync up]
    "'lunch'": [have lunch, get lunch, do lunch, grab lunch]
    "'dinner'": [have dinner, get dinner, do dinner, grab dinner]
    "'breakfast'": have breakfast
    "'coffee'": [have coffee, get coffee, grab a coffee, have a coffee, get a coffee, grab coffee,
                 do coffee]
    "'talk'": [talk, chat, speak, have a call, do a call, hop on a call, jump on a call]
    "'come'": come
  _PLAN_NOUN:
    {"'meet'": [meeting, catch up, sync], "'lunch'": lunch, "'dinner'": dinner,
     "'breakfast'": breakfast, "'coffee'": coffee, "'talk'": [call, chat]}
  plan_verb: "'meet'"
  plan_for: _PLAN_NOUN
  plan_noun: _PLAN_NOUN
  who_has: "'i'"
  _PRONOUN: {"'you'": you, "'me'": me, "'us'": us, "'her'": her, "'him'": him, "'them'": them}
  _REMOTE:
    "'phone'": [by phone, on the phone, over the phone]
    "'video'": [by video call, by video, over video]
    "'online'": online
    "'here'": here
    "'there'": over there
    "'in person'": in person
  _WHO: {"'i'": i, "'you'": [you, u], "'we'": we, "'third'": [he or she, he, she], "'they'": they}
  _WHO_IS:
    "'i'": [i'm, im, i'll be]
    "'you'": you're
    "'we'": [we're, we'll be]
    "'third'": [he's, she's]
    "'they'": they're
  who_for: "'you'"
  cannot: true
  is_not: true
  let_us_not: true
  no_time: true
  _AWAY:
    "'trip'": [traveling, travelling, on a trip]
    "'vacation'": [on vacation, on holiday, on leave, on annual leave, on pto, off work]
    "'away'": [away, out of town, out of the office, out of office, ooo, out, off]
    "'meeting'": [in a meeting, in meetings, stuck in meetings]
  must: true
  _too_early: "'early'"
  _too_late: "'late'"
  _when_word: "'when'"
  _hour_word: "'time'"
  _day_word: "'day'"
  _place_word: "'where'"
  _who_word: "'who'"
  _good_morning: "'morning'"
  _good_afternoon: "'afternoon'"
  _good_evening: "'evening'"
  _hello: "'hello'"
  room_number: number(text)
  person: text
  spot: text
  subject: text
  addressee: text
