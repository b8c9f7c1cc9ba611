compose:
  _AFTER_OR_BEFORE:
    1: [after, from, following, later than]
    -1: [before, prior to, ahead of, earlier than]
  _LAST_OR_NEXT: {-1: last, 1: next}
  _ago: -1

  _high_day_digits: number(text)
  _high_day: number(text)
  _no_such_day: sum(parts)
  _typed_month_and_day: >-
    date(day=digits(text, 1),
         month=by_letters(text, "jan", 1, "feb", 2, "mar", 3, "apr", 4, "may", 5, "jun", 6,
                          "jul", 7, "aug", 8, "sep", 9, "oct", 10, "nov", 11, "dec", 12))
  _typed_with_year: >-
    date(full_year(digits(text, 2), today), day=digits(text, 1),
         month=by_letters(text, "jan", 1, "feb", 2, "mar", 3, "apr", 4, "may", 5, "jun", 6,
                          "jul", 7, "aug", 8, "sep", 9, "oct", 10, "nov", 11, "dec", 12))
  _typed_day: _typed_with_year or nth(_typed_month_and_day, 1, _in_year)
  _day_of_year: >-
    _typed_day
    or date(_of_year or year or _near_year or _days_from_now, month_number,
            ordinal_day or cardinal_day or _day_digits or _no_such_day)

  _slashed_date: date(year or _short_year, _month_digits, _day_digits or _high_day)
  _year_first: date(digits(text, 1), digits(text, 2), digits(text, 3))
  _month_first: date(full_year(digits(text, 3), today), digits(text, 1), digits(text, 2))
  _day_first: date(full_year(digits(text, 3), today), digits(text, 2), digits(text, 1))
  _day_month_short_year: date(_short_year, month_number, _day_digits)
  _spaced_date: date(year, _month_digits, _day_digits)
  _compact_date: iso(text)
  _dashed_date: date(month=digits(text, 1), day=digits(text, 2))
  _stated_day: sum(parts)
  _lone_ordinal: date(day=ordinal_day)
  _also_named: sum(parts)
  _checked_day: >-
    on_weekday(since(_also_named, relative_day) or _stated_day or _day_of_near_month or relative_day,
               _weekday, relative_day)
  _lone_day: date(day=ordinal_day or _high_day, weekday=_weekday)

  _one_weekday: date(weekday=_weekday)
  _near_weekday: step(_one_weekday, _WHICH or _LAST_OR_NEXT or _TWO_AWAY, today)
  _near_week: step(weeks(1), _WHICH or _TWO_AWAY, today)
  _week_at_date: step(weeks(1), _AFTER_OR_BEFORE, _date)
  _some_week: sum(parts)
  _weekday_of_week: nth(_one_weekday, 1, _some_week)

  _dated_holiday: nth(_holiday, 1, _in_year or _year or _year_from_now)
  _near_day_of_year: >-
    on_weekday(step(_holiday or _stated_day, _WHICH or _TWO_AWAY, today), _weekday)
  _units_away: today + _WHICH * _PERIOD_UNIT

  _day_rank: ordinal_day
  _near_month: step(_month or months(1), _WHICH or _TWO_AWAY, today)
  _day_of_near_month: nth(days(1), _day_rank, _near_month)
  _nth_day: _day_of_near_month or nth(_one_weekday or days(1), _rank, _expected_period)
  _nth_workday: >-
    workdays(ordinal, start_of(_expected_period) - days(1))
    or workdays(_FROM_THE_END, end_of(_expected_period) + days(1))
  _first_day_of: nth(days(1), 1, _expected_period)
  _middle_day_of: end_of(portion(_expected_period, 1, 2))
  _last_day_of: end_of(_expected_period or _date)
  _part_of_today: today + days(_WHICH)

  _days_from_now: today + _calendar_length * _AHEAD_OR_AGO
  _week_later: (relative_day or _one_weekday) + weeks(1)
  _day_just_past: relative_day or step(_one_weekday, -1, today)
  _eve: start_of(_date or _dated_holiday) - days(1)
  _days_from_date: >-
    _week_later or _eve
    or (_date or _day_just_past)
       + (_calendar_length or days(1)) * (_AFTER_OR_BEFORE or _ago)
  _workdays: _count
  _workdays_from_date: >-
    workdays((_workdays or _WHICH) * (_AHEAD_OR_AGO or _AFTER_OR_BEFORE), start_of(_date) or today)
  _weekday_count: sum(parts)
  _stepped_day: >-
    step(_one_weekday, (_rank or _weekday_count) * (_AFTER_OR_BEFORE or _AHEAD_OR_AGO),
         _date or _dated_holiday or today)
  _weekday_of_shifted: >-
    nth(_one_weekday, 1, week_of(_days_from_now or _days_from_date or _workdays_from_date))

  _date: sum(parts)
  date: _date
