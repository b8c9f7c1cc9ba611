compose:
  # The hour at which the twelve hours that are meant begin.
  _HALF_OF_THE_DAY: {0: morning, 12: [afternoon, evening], 17: night}
  _tonight: 17

  _moment: on_day(time, _date or today, _HALF_OF_THE_DAY or _tonight)
  _shifted_moment: _moment + _clock_length * _PAST_OR_TO
  _same_time: on_day(time(now), _date)
  _iso_moment: >-
    in_zone(on_day(time(0), date(digits(text, 1), digits(text, 2), digits(text, 3)))
            + hours(digits(text, 4)) + minutes(digits(text, 5))
            + seconds(digits(join(text, ":00"), 6)),
            by_letters(text, "tz", "UTC"))
  date_time: sum(parts)

  _hours_of_day: on_day(time_range, _date or today, _HALF_OF_THE_DAY or _tonight)
  # The day of the end is counted from the start: "monday at nine to friday at five".
  _between_moments: >-
    range(_moment, on_day(time, since(_date, _moment), _HALF_OF_THE_DAY or _tonight))
  _open_moment: bound(_moment, _SOONER_OR_LATER)
  date_time_range: sum(parts)
