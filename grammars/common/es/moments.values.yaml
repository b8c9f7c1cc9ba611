compose:
  # 17 is the hour at which the twelve hours of a night begin.
  _late_time: time
  _same_time: on_day(time(now), date)
  _iso_moment: iso(text)
  _shifted_moment: date_time + _DIRECTION * _clock_length
  date_time: >-
    _same_time or _iso_moment or _shifted_moment
    or on_day(_late_time, date or today - days(_NIGHTS_AGO), 17)
    or on_day(time, date or today - days(_NIGHTS_AGO), _PART_OF_DAY or choose(_NIGHTS_AGO, 17, 17))

  _early: range(time(4, half=0), time(9, half=0))
  _part_of_a_day: on_day(_HOURS_OF_PART or _early, date)
  _hours_of_a_day: >-
    on_day(time_range, date or today - days(_NIGHTS_AGO),
           _PART_OF_DAY or choose(_NIGHTS_AGO, 17, 17))
  _now: now
  # The day of the end is counted from the start: "del lunes a las nueve al viernes a las cinco".
  _first_moment: sum(parts)
  _last_moment: sum(parts)
  _first_time: time
  _last_time: time
  _between_moments: >-
    range(_first_moment or _first_time,
          _last_moment or _last_time or on_day(time, since(date, start_of(_first_moment))))
  _moment_and_length: lasting(date_time, _clock_length)
  _limit: date_time or _part_of_a_day or on_day(time_range, date)
  _bounded_moment: bound(_limit, _SOONER_OR_LATER or _ONWARDS)
  date_time_range: sum(parts)
