compose:
  _TEN_TO_TWELVE: {10: ten, 11: eleven, 12: twelve}
  _NOON_OR_MIDNIGHT:
    time(12, half=12): [noon, noontime, noon time, midday]
    time(0): midnight

  # The hour at which the twelve hours that are meant begin.
  _HALF_OF_DAY: {0: [am, a m], 12: [pm, p m]}
  _PART_OF_DAY:
    0: [in the morning, this morning]
    12: [in the afternoon, this afternoon, in the evening, this evening]
    17: [at night, tonight]

  _PART_OF_HOUR:
    30: half past
    15: [quarter past, quarter after, a quarter past, a quarter after]
    -15: [quarter to, quarter till, a quarter to, a quarter till]

  _hour: sum(parts)
  _hour_of_day: sum(parts)
  _minutes: sum(parts)
  _minutes_past: sum(parts)
  _minutes_to: 0 - sum(parts)
  _minute_digits: number(text)

  _digits: time(text)
  _with_colon: time(text)
  _with_am: time(text, half=0)
  _with_pm: time(text, half=12)
  _four_digits: time(text, half=1)

  _padded_hour: time(text)
  _minutes_with_am: number(text)
  _minutes_with_pm: number(text)
  _split_digits: time(_padded_hour, _minute_digits)
  _split_am: time(_hour or _padded_hour, _minutes_with_am, half=0)
  _split_pm: time(_hour or _padded_hour, _minutes_with_pm, half=12)

  _whole_hour: time(_hour)
  _hour_and_minutes: time(_hour or _hour_of_day, _minutes)
  _from_the_hour: >-
    (_whole_hour or _NOON_OR_MIDNIGHT) + minutes(_PART_OF_HOUR or _minutes_past or _minutes_to)

  _round_hundred: time(_hour)
  _military_words: _round_hundred or time(_UNIT, half=0) or time(_hour_of_day)
  _military: _four_digits or time(_military_words, half=1)

  _clock: >-
    time(_hour_and_minutes or _military or _military_words or _digits or _from_the_hour
         or _NOON_OR_MIDNIGHT or _with_colon or _with_am or _with_pm or _split_digits
         or _split_am or _split_pm, half=half_of_day)
  _in_morning: time(_clock or _bare, half=0)
  _in_afternoon: time(_clock or _bare, half=12)
  _at_night: time(_clock or _bare, half=17)
  time: _in_morning or _in_afternoon or _at_night or time(_clock or _bare, half=_PART_OF_DAY)
