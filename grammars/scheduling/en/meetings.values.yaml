compose:
  _PLAN:
    "'meet'": [meet, meet up, get together, have a meeting]
    "'lunch'": [have lunch, get lunch, do lunch, grab lunch]
    "'dinner'": [have dinner, get dinner]
    "'breakfast'": have breakfast
    "'coffee'": [have coffee, get coffee, grab a coffee, have a coffee, get a coffee]
    "'talk'": [talk, chat, speak]
    "'come'": come
  _PRONOUN: {"'you'": you, "'me'": me, "'us'": us, "'her'": her, "'him'": him, "'them'": them}
  _REMOTE:
    "'phone'": [by phone, on the phone, over the phone]
    "'video'": [by video call, by video, over video]
    "'online'": online
    "'here'": here
    "'there'": over there
    "'in person'": in person
  _WHO: {"'i'": i, "'you'": you, "'we'": we, "'third'": [he or she, he, she], "'they'": they}
  _WHO_IS:
    "'i'": [i'm, i'll be]
    "'you'": you're
    "'we'": [we're, we'll be]
    "'third'": [he's, she's]
    "'they'": they're
  who_for: "'you'"
  cannot: true
  is_not: true
  _AWAY:
    "'trip'": [traveling, travelling, on a trip]
    "'vacation'": [on vacation, on holiday]
    "'away'": [away, out of town, out of the office]
    "'meeting'": in a meeting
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
