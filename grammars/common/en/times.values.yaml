compose:
  _TEN_TO_TWELVE: {10: ten, 11: eleven, 12: twelve}
  _NOON_OR_MIDNIGHT:
    time(12, half=12): [noon, noontime, noon time, midday, mid day, noonish]
    time(0): [midnight, mid night]

  # The hour at which the twelve hours that are meant begin.
  _HALF_OF_DAY: {0: [am, a m], 12: [pm, p m]}
  _PART_OF_DAY:
    0: [in the morning, this morning, early in the morning, early morning, in the am,
        in the early morning, in the late morning]
    12: [in the afternoon, this afternoon, in the evening, this evening, in the pm, in the eve,
         in the early afternoon, in the late afternoon, in the early evening, in the late evening]
    17: [at night, at nite, in the night, late at night, tonight, tonite]
  _HALF_OF_THE_DAY: {0: morning, 12: [afternoon, evening], 17: night}

  _PART_OF_HOUR:
    30: [half past, half after]
    15: [quarter past, quarter after, a quarter past, a quarter after]
    -15: [quarter to, quarter till, quarter til, quarter before, a quarter to, a quarter till,
          a quarter til, a quarter before]
  _PAST_OR_TO: {1: [after, past], -1: [before, to, prior to]}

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
  _full_hour: time(text)
  _late_hour: time(_hour_of_day)
  _hour_counted_from: sum(parts)
  _hour_and_minutes: time(_hour or _hour_of_day, _minutes)
  _from_the_hour: >-
    _hour_counted_from + minutes(_PART_OF_HOUR or _minutes_past or _minutes_to)

  _round_hundred: time(_hour)
  _military_words: _round_hundred or time(_UNIT, half=0) or time(_hour_of_day)
  _military: _four_digits or time(_military_words, half=1)

  _clock: >-
    time(_hour_and_minutes or _military or _military_words or _digits or _from_the_hour
         or _NOON_OR_MIDNIGHT or _with_colon or _with_am or _with_pm or _split_digits
         or _split_am or _split_pm, half=half_of_day)
  clock_time: in_zone(_clock, _zone)

  _quarter_of: _whole_hour - minutes(15)
  _half_past: _whole_hour + minutes(30)
  _minutes_short: sum(parts)
  _minutes_to_hour: _hour_counted_from - minutes(_minutes_short)
  _with_hrs: time(text, half=1)
  _about_digits: time(text)
  _short_am: time(text, half=0)
  _short_pm: time(text, half=12)
  _with_h: time(text, half=1)
  _reading: sum(parts)
  _in_morning: time(_reading or _clock, half=0)
  _in_afternoon: time(_reading or _clock, half=12)
  _at_night: time(_reading or _clock, half=17)
  _shifted_time: _clock + _clock_length * _PAST_OR_TO
  time: >-
    in_zone(time(_reading, half=_PART_OF_DAY or _HALF_OF_THE_DAY)
            or _in_morning or _in_afternoon or _at_night or _shifted_time, _any_zone)
