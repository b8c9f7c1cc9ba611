compose:
  _HOURS_OF_DAY:
    range(time("06"), time(12, half=12)): [morning, mornings]
    range(time("04"), time("09")): [early morning, early in the morning]
    range(time("09"), time(11, half=0)): mid morning
    range(time(10, half=0), time(12, half=12)): [late morning, late in the morning]
    range(time(12, half=12), time(14)): [lunchtime, lunch time]
    range(time(12, half=12), time(18)): [afternoon, afternoons]
    range(time(12, half=12), time(15)): [early afternoon, early in the afternoon]
    range(time(14), time(16)): mid afternoon
    range(time(15), time(18)): [late afternoon, late in the afternoon]
    range(time(18), time(0)): [evening, evenings]
    range(time(17), time(20)): [early evening, early in the evening]
    range(time(21), time(0)): [late evening, late in the evening]
    range(time(18), time("06")): [night, nighttime, night time, overnight]
    range(time(22), time("03")): [late night, late at night]
    range(time("06"), time(18)): [daytime, during the day]
  _HOURS_OF_NEAR_DAY:
    on_day(range(time("06"), time(12, half=12)), today): this morning
    on_day(range(time(12, half=12), time(18)), today): this afternoon
    on_day(range(time(18), time(0)), today): this evening
    on_day(range(time(18), time("06")), today): tonight
    on_day(range(time(18), time("06")), today - days(1)): last night

  _between_times: range(_earliest, _latest)
  _open_time: bound(time, _SOONER_OR_LATER or _OR_SOONER_OR_LATER or ">=")
  _hours_in_part: range(time(_earliest, half=_HALF_OF_THE_DAY), _latest)
  _and_open_time: _open_time
  _between_limits: range(_open_time, _and_open_time)
  _time_and_length: lasting(time, _clock_length)
  _hours_ahead: range(now, elapsed(now, _clock_length or _CLOCK_UNIT))
  _hours_past: range(elapsed(now, (_clock_length or _CLOCK_UNIT) * -1), now)
  time_range: sum(parts)
