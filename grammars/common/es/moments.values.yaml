compose:
  # 17 is the hour at which the twelve hours of a night begin.
  _late_time: time
  date_time: >-
    on_day(_late_time, date or today - days(_NIGHTS_AGO), 17)
    or on_day(time, date or today - days(_NIGHTS_AGO), _PART_OF_DAY or choose(_NIGHTS_AGO, 17, 17))

  _early: range(time(4, half=0), time(9, half=0))
  _part_of_a_day: on_day(_HOURS_OF_PART or _early, date)
  _hours_of_a_day: >-
    on_day(time_range, date or today - days(_NIGHTS_AGO),
           _PART_OF_DAY or choose(_NIGHTS_AGO, 17, 17))
  _now: now
  _between_moments: range(_first_moment or _first_time, _last_moment or _last_time)
  _limit: date_time or _part_of_a_day or on_day(time_range, date)
  _bounded_moment: bound(_limit, _SOONER_OR_LATER or _ONWARDS)
  date_time_range: sum(parts)
