compose:
  _DENOMINATOR: {2: half, 3: [third, thirds], 4: [quarter, quarters]}
  _AND_PART_OF_SIXTY: {15: and a quarter, 30: and a half, 45: and three quarters}
  _COUPLE: {2: [a couple, a couple of, couple of]}
  _VAGUE:
    "'minutes'": [a few minutes, a few more minutes, some minutes]
    "'seconds'": a few seconds
    "'hours'": a few hours
    "'moment'": [a moment, a sec, a second]
    "'while'": [a while, a bit, a little while]

  _hour_digits: number(text)
  _minute_digits: number(text)
  _second_digits: number(text)
  _hours_and_minutes_digits: 60 * digits(text, 1) + digits(text, 2)
  _minutes_and_seconds_digits: 60 * digits(text, 1) + digits(text, 2)
  _numerator: number or number(text)
  _denominator_digit: number(text)
  _part_of_sixty: 60 * (_numerator or 1) / (_DENOMINATOR or _denominator_digit)
  _proper_fraction: (_numerator or 1) / (_DENOMINATOR or _denominator_digit)
  _mixed: number + _proper_fraction
  _half_a: 0.5
  _and_a_half: 0.5
  _fortnight: 2
  hours: number or _mixed or _COUPLE or _hour_digits or 1
  minutes: >-
    number or _mixed or _COUPLE or _part_of_sixty or _minute_digits or _hours_and_minutes_digits or
    1
  seconds: >-
    number or _mixed or _COUPLE or _part_of_sixty or _second_digits or
    _minutes_and_seconds_digits or 1
  days: &calendar_units (number or _mixed or _COUPLE or _half_a or 1) + _and_a_half
  weeks: (number or _mixed or _COUPLE or _half_a or _fortnight or 1) + _and_a_half
  months: *calendar_units
  years: *calendar_units
  odd_minutes: _AND_PART_OF_SIXTY or number
  odd_seconds: _AND_PART_OF_SIXTY or number
  unitless: number
