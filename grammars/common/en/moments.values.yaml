compose:
  # As in time_ranges.values.yaml, for when a day stands between the words: "late friday night".
  _EARLY_IN:
    range(time("04"), time("09")): morning
    range(time(12, half=12), time(15)): afternoon
    range(time(17), time(20)): evening
  _LATE_IN:
    range(time(10, half=0), time(12, half=12)): morning
    range(time(15), time(18)): afternoon
    range(time(21), time(0)): evening
    range(time(22), time("03")): [night, tonight]
  # The hour at which the twelve hours that are meant begin.
  _tonight: 17

  _midnight: time
  _moment: >-
    on_day(_midnight, _date or today, 17)
    or on_day(time, _date or today, _HALF_OF_THE_DAY or _tonight)
  _shifted_moment: _moment + _clock_length * _PAST_OR_TO
  _same_time: on_day(time(now), _date or _units_away)
  _iso_moment: iso(text)
  date_time: sum(parts)

  _hours_of_day: on_day(time_range, _date or today, _HALF_OF_THE_DAY or _tonight)
  _early_or_late: on_day(_EARLY_IN or _LATE_IN, _date or today)
  _now: now
  _hours_named: on_day(_HOURS_OF_DAY, _date)
  _first_moment: sum(parts)
  _from_time_to_moment: range(time, _moment)
  # The day of the end is counted from the start: "monday at nine to friday at five".
  _between_moments: >-
    _from_time_to_moment
    or range(_first_moment or _moment or _now,
             on_day(_midnight, since(_date, start_of(_first_moment)) or today, 17)
             or on_day(time or _HOURS_OF_DAY, since(_date, start_of(_first_moment)),
                       _HALF_OF_THE_DAY or _tonight))
  _open_moment: bound(_moment or _hours_named, _SOONER_OR_LATER or _OR_SOONER_OR_LATER or ">=")
  _moment_and_length: lasting(_moment, _clock_length)
  date_time_range: sum(parts)
