compose:
  _SORT:
    "'cheapest'":
      [cheapest, cheap, cheaper, inexpensive, affordable, least expensive, less expensive,
       lowest fare, lowest fares, lowest price, lowest priced, lowest cost, best price, best fare,
       best deal, least money, costs the least, costs least, by price]
    "'fastest'": [fastest, quickest, shortest, faster, shorter]
    "'earliest'":
      [earliest, soonest, first flight, first plane, first available, next flight, next plane,
       next available, asap, as soon as possible, as early as possible]
    "'latest'": [latest, last flight, as late as possible]

  _SEAT: {"'aisle'": aisle, "'window'": window, "'middle'": middle seat, "'exit row'": exit row}
  _seat_number: upper(text)
  seat: sum(parts)

  red_eye: true
  _EXTRA:
    "'extra legroom'": [extra legroom, legroom, leg room]
    "'wheelchair'": [wheelchair, wheelchair assistance]
    "'pet'": [pet, my dog, my cat, small dog]
    "'vegetarian meal'": vegetarian meal
    "'vegan meal'": vegan meal
    "'kosher meal'": kosher meal
    "'halal meal'": halal meal
  aircraft: words(text)

  _SHIFT: {"'earlier'": [earlier, sooner], "'later'": later}
  _EARLY: {"'earlier'": early}
  _MOVED: {"'earlier'": forward, "'later'": back}
