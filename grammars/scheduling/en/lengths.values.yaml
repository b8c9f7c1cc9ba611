compose:
  _PART_OF_AN_HOUR:
    15: [a quarter of an hour, quarter of an hour, a quarter hour, quarter hour]
    30: [half an hour, a half hour, half hour, a half an hour]
    45: three quarters of an hour
  _AND_PART_OF_SIXTY: {15: and a quarter, 30: and a half, 45: and three quarters}
  _HALF_A_MINUTE: {30: [half a minute, a half minute]}
  _COUPLE: {2: [a couple, a couple of, couple of]}
  _VAGUE:
    "'minutes'": [a few minutes, a few more minutes, some minutes]
    "'seconds'": a few seconds
    "'hours'": a few hours
    "'moment'": a moment
    "'while'": [a while, a bit, a little while]

  _hour_digits: number(text)
  _minute_digits: number(text)
  _second_digits: number(text)
  hours: number or _COUPLE or _hour_digits or 1
  minutes: number or _COUPLE or _PART_OF_AN_HOUR or _minute_digits or 1
  seconds: number or _COUPLE or _HALF_A_MINUTE or _second_digits or 1
  days: number or _COUPLE or 1
  weeks: number or 1
  months: number or 1
  years: number or 1
  unitless: number
