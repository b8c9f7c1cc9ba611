compose:
  _TODAY: {today: [now, the present, the current date, current date]}

  _day_alone: date(day=ordinal_day)
  _first_day: sum(parts)
  _last_day: sum(parts)
  _between_days: range(_first_day, _last_day)
  _iso_interval: >-
    range(date(digits(text, 1), digits(text, 2), digits(text, 3)),
          date(digits(text, 4), digits(text, 5), digits(text, 6)))
  _first_number: sum(parts)
  _last_number: sum(parts)
  _month_from_now: start_of(step(months(1), _WHICH, today))
  _days_of_month: >-
    range(date(_of_year or _month_from_now, month_number or _month_from_now, _first_number),
          date(day=_last_number))
  _first_weekday: _one_weekday
  _last_weekday: _one_weekday
  _days_of_week: range(nth(_first_weekday, 1, _some_week), _last_weekday)

  _bounding_day: sum(parts)
  _open_days: bound(_bounding_day, _SOONER_OR_LATER or _OR_SOONER_OR_LATER)
  _and_open_days: _open_days
  _between_limits: range(_open_days, _and_open_days)
  _since_day: bound(recent(_bounding_day), ">=")

  _period_at_date: step(_PERIOD_UNIT or _PART_OF_WEEK, _AFTER_OR_BEFORE, _date or _dated_holiday)
  _week_ending: lasting(end_of(_date) + days(1), weeks(-1))
  _days_after_date: lasting(end_of(_date) + days(1), _calendar_length)
  _days_before_date: lasting(start_of(_date), _calendar_length * -1)
  _holiday_weekend: weekend_of(_dated_holiday or _date)
  _date_and_length: lasting(start_of(_date), _calendar_length or _PERIOD_UNIT or _nights + days(1))

  _days_ahead: lasting(today + days(1), _calendar_length or _how_many * _CALENDAR_UNIT)
  _days_past: lasting(today, (_calendar_length or _how_many * _CALENDAR_UNIT) * -1)
  _days_within: range(today, today + (_calendar_length or _CALENDAR_UNIT))
  _quarters_ahead: range(step(months(3), 1, today), step(months(3), _how_many, today))
  _quarters_past: range(step(months(3), 0 - _how_many, today), step(months(3), -1, today))
  _workdays_ahead: range(workdays(1, today), workdays(_workdays, today))
  _workdays_past: range(workdays(0 - _workdays, today), workdays(-1, today))

  _rest_of_period: range(today, end_of(_expected_period))
  _period_so_far: range(recent(_expected_period), today)
  _shifted_period: step(lasting(date(weekday=6), days(2)), _how_many * _ago, today)
  date_range: sum(parts)
