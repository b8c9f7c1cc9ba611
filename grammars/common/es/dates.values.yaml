compose:
  _NEAR_DAY:
    today: [hoy, hoy día]
    today + days(2): [pasado mañana, pasadomañana]
    today - days(1): [ayer, anoche]
    today - days(2): [anteayer, antes de ayer, antier, antiayer,
                      anteanoche, antenoche, antes de anoche]
    today - days(3): [anteanteayer, antes de anteayer, antes de antier]
  _tomorrow: today + days(1)
  _part_of_today: today

  _DIRECTION:
    1: [después de, después del, luego de, luego del, tras, siguiente a, siguiente al, posterior a,
        posterior al]
    -1: [antes de, antes del, anterior a, anterior al, previo a, previo al]
  _ADJOINING: {-1: [víspera de, víspera del]}
  _WEEKS_ON: {1: [en ocho, en ocho días], 2: [en quince, en quince días]}

  _two_digits: number(text)
  _any_month: number(text)
  _any_day: sum(parts)
  _short_tuesday: 2

  relative_day: _NEAR_DAY or _tomorrow or _part_of_today
  _day_of_week: date(weekday=_WEEKDAY)
  _feast: nth(_holiday, 1, _in_year)
  _day_and_month: >-
    date(_of_year or year or start_of(_near_year) or _days_off_today,
         month_number or _SHORT_MONTH or _month_digits,
         _day or _any_day or ordinal_day or cardinal_day or _day_digits)
  _day_of_year: on_weekday(_day_and_month, _WEEKDAY or _short_tuesday)
  _day_also: date(day=ordinal_day or cardinal_day)
  _named_twice: >-
    on_weekday(since(_day_and_month or _day_also, relative_day) or relative_day,
               _WEEKDAY, relative_day)
  _lone_day: date(day=ordinal_day or cardinal_day)
  _numbered_day: date(day=ordinal_day or cardinal_day)
  _weekday_and_day: date(day=ordinal_day or cardinal_day, weekday=_WEEKDAY)
  _recurring_day: _day_of_year or _weekday_and_day or _day_of_week or _feast or _lone_day
  _chosen_day: >-
    on_weekday(step(_day_and_month or _weekday_and_day or _day_of_week or _holiday or _numbered_day,
                    _WHICH or _WHICH_AFTER, today),
               _WEEKDAY or _short_tuesday)

  _week_of_a_day: week_of(_origin or _days_off_today)
  _week: _counted_from_now or _nth_part or _numbered_part or _week_of_a_day
  _this_month: month_of(today)
  _month_from_now: _counted_from_now or _this_month
  _day_number: date(day=_day)
  _a_day: days(1)
  _last_of_month: end_of(_of_period)
  _end_of_month: end_of(month_of(today))
  _nth_workday: >-
    workdays(ordinal, start_of(_of_period) - days(1))
    or workdays(_FROM_THE_END, end_of(_of_period) + days(1))
  _day_in_period: >-
    _end_of_month or _last_of_month or _nth_workday
    or on_weekday(nth(_day_of_week or _day_number or _a_day, _position,
                      _week or _month_from_now or _of_period),
                  _WEEKDAY or _short_tuesday)

  _written_month: _any_month or month_number or _SHORT_MONTH
  _day_first: date(year or _short_year, _written_month or month_number, _two_digits)
  _year_first: date(year, _written_month, _two_digits)
  _month_first: date(year, month_number or _SHORT_MONTH or _any_month, _two_digits)
  _dotted_date: date(full_year(digits(text, 3), today), digits(text, 2), digits(text, 1))
  _dotted_day: date(month=digits(text, 2), day=digits(text, 1))
  _typed_date: >-
    date(full_year(digits(text, 2), today), day=digits(text, 1),
         month=by_letters(text, "ene", 1, "feb", 2, "mar", 3, "abr", 4, "may", 5, "jun", 6,
                          "jul", 7, "ago", 8, "sep", 9, "oct", 10, "nov", 11, "dic", 12))
  _dotted_from_year: date(digits(text, 1), digits(text, 2), digits(text, 3))
  _compact_date: iso(text)
  _written_date: >-
    on_weekday(_day_first or _year_first or _month_first or _dotted_date or _dotted_day
               or _typed_date or _compact_date or _dotted_from_year, _WEEKDAY or _short_tuesday)

  _days_off_today: today + _calendar_length * (_AGO or _BACK)
  _workdays_ahead: workdays(_count or 1, today)
  _weekdays_ahead: step(date(weekday=_WEEKDAY), _count, today)
  _weekdays_ago: step(date(weekday=_WEEKDAY), 0 - _count, today)

  _origin: start_of(date)
  _by_length: _origin + _DIRECTION * _calendar_length
  _by_workdays: workdays(_DIRECTION * _count, _origin)
  _by_a_day: _origin + days(_DIRECTION or _ADJOINING)
  _by_weekday: step(date(weekday=_WEEKDAY), _DIRECTION * ordinal, _origin)
  _before_near_day: relative_day - _calendar_length
  _weeks_on: (relative_day or _day_of_week) + weeks(_WEEKS_ON)

  date: >-
    relative_day or _named_twice or _recurring_day or _chosen_day or _day_in_period or _written_date
    or _days_off_today or _workdays_ahead or _weekdays_ahead or _weekdays_ago
    or _by_length or _by_workdays or _by_a_day or _by_weekday or _weeks_on or _before_near_day
