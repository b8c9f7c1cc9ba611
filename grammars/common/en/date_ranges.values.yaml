compose:
  _TODAY: {today: [now, the present, the current date]}

  _day_alone: date(day=ordinal_day)
  _first_day: sum(parts)
  _last_day: sum(parts)
  _between_days: range(_first_day, _last_day)
  _first_number: sum(parts)
  _last_number: sum(parts)
  _month_from_now: start_of(step(months(1), _WHICH, today))
  _days_of_month: >-
    range(date(_of_year or _month_from_now, month_number or _month_from_now, _first_number),
          date(day=_last_number))

  _bounding_day: sum(parts)
  _open_days: bound(_bounding_day, _SOONER_OR_LATER or _OR_SOONER_OR_LATER)
  _since_day: bound(recent(_bounding_day), ">=")

  _period_at_date: step(_PERIOD_UNIT or _PART_OF_WEEK, _AFTER_OR_BEFORE, _date)
  _holiday_weekend: weekend_of(_dated_holiday or _date)
  _date_and_length: lasting(start_of(_date), _calendar_length or _nights + days(1))

  _couple_of_units: 2 * _CALENDAR_UNIT
  _days_ahead: lasting(today + days(1), _calendar_length or _couple_of_units)
  _days_past: lasting(today, (_calendar_length or _couple_of_units or _CALENDAR_UNIT) * -1)
  _days_within: range(today, today + (_calendar_length or _CALENDAR_UNIT))
  _quarters_ahead: range(step(months(3), 1, today), step(months(3), _how_many, today))
  _quarters_past: range(step(months(3), 0 - _how_many, today), step(months(3), -1, today))
  _workdays_ahead: range(workdays(1, today), workdays(_workdays, today))
  _workdays_past: range(workdays(0 - _workdays, today), workdays(-1, today))

  _rest_of_period: range(today, end_of(_expected_period))
  _period_so_far: range(recent(_expected_period), today)
  _ago: -1
  _shifted_period: step(lasting(date(weekday=6), days(2)), _how_many * _ago, today)
  date_range: sum(parts)
