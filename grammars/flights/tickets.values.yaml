compose:
  _CABIN:
    "'basic economy'": basic economy
    "'economy'": [economy, coach, econ, eco, main cabin]
    "'premium economy'":
      [premium economy, premium, economy plus, prem eco, prem econ, prem economy, premium econ]
    "'business'": [j class, upper class, club class, club world]
  _WORD_LIKE_CABIN: {"'business'": [business, biz], "'first'": first}
  _any_cabin: "'any'"
  cabin: sum(parts)

  _TRIP:
    "'one way'": [one way, oneway, ow, one ways, no return, single ticket]
    "'round trip'":
      [round trip, roundtrip, round trips, rt, there and back, two way, both ways, day trip]
    "'multi-city'": [multi city, multicity, open jaw]
  _WORD_LIKE_TRIP: {"'round trip'": [return, rtn]}
  _single: "'one way'"
  _and_back: "'round trip'"
  trip: sum(parts)

  _REFUNDABLE:
    true: [refundable, flexible fare, flexible ticket]
    false: [non refundable, nonrefundable]
