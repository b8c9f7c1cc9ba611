compose:
  _WEEKDAY:
    1: [monday, mondays, mon]
    2: [tuesday, tuesdays, tue, tues]
    3: [wednesday, wednesdays, wed]
    4: [thursday, thursdays, thu, thur, thurs]
    5: [friday, fridays, fri]
    6: [saturday, saturdays]
    7: [sunday, sundays]
  _MONTH:
    {1: [january, jan], 2: [february, feb], 3: [march, mar], 4: [april, apr], 5: may,
     6: [june, jun], 7: [july, jul], 8: [august, aug], 9: [september, sept, sep],
     10: [october, oct], 11: [november, nov], 12: [december, dec]}
  _CENTURY: {1900: nineteen, 2000: twenty}

  _NEAR_DAY:
    today: [today, tonight]
    today + days(1): tomorrow
    today + days(2): [day after tomorrow, the day after tomorrow]
    today - days(1): yesterday
    today - days(2): [day before yesterday, the day before yesterday]
  _WEEKS_AHEAD: {0: this week, 1: next week, -1: last week}
  _YEARS_AHEAD: {0: this year, 1: next year, -1: last year}
  _DAYS: {1: [day, days], 7: [week, weeks], 14: fortnight}
  _MONTHS: {1: [month, months], 12: [year, years]}

  # With a weekday, a date moves on to it: Thanksgiving is the first Thursday from the 22nd on.
  _HOLIDAY:
    date(month=1, day=1): [new year's day, new year's, new year]
    date(month=2, day=14): [valentine's day, valentine's]
    date(month=3, day=17): [st patrick's day, saint patrick's day]
    date(month=5, day=25, weekday=1): memorial day
    date(month=7, day=4): independence day
    date(month=9, day=1, weekday=1): labor day
    date(month=10, day=31): halloween
    date(month=11, day=22, weekday=4): [thanksgiving, thanksgiving day]
    date(month=12, day=24): christmas eve
    date(month=12, day=25): [christmas, christmas day]
    date(month=12, day=26): boxing day
    date(month=12, day=31): new year's eve

  _ordinal_day_digits: number(text)
  _day_digits: number(text)
  _high_day_digits: number(text)
  _month_digits: number(text)
  _year_digits: number(text)
  _count_digits: number(text)
  _short_year: 2000 + number(text)
  _two_thousand: 2000

  weekday: >-
    choose(_WEEKDAY, "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
  _month_name: >-
    choose(_MONTH, "january", "february", "march", "april", "may", "june", "july", "august",
           "september", "october", "november", "december")
  month_number: sum(parts)
  ordinal_day: sum(parts)
  cardinal_day: sum(parts)
  year: sum(parts)
  _no_such_day: sum(parts)
  _count: sum(parts)

  _near_year: today + months(12 * _YEARS_AHEAD)
  _day_of_year: >-
    date(year or _near_year, month_number, ordinal_day or cardinal_day or _day_digits or _no_such_day)
  _lone_day: date(day=ordinal_day, weekday=_WEEKDAY)
  _month_first: date(year or _short_year, _month_digits, _day_digits)
  _year_first: date(year, _month_digits, _day_digits)

  _next_weekday: since(date(weekday=_WEEKDAY), today + days(1))
  _last_weekday: since(date(weekday=_WEEKDAY), today - days(7))
  _weekday_after_next: since(date(weekday=_WEEKDAY), today + days(8))
  _weekday_of_week: >-
    since(date(weekday=1), today - days(6)) + weeks(_WEEKS_AHEAD) + days(_WEEKDAY - 1)
  _day_of_week: >-
    _next_weekday or _last_weekday or _weekday_after_next or _weekday_of_week
    or date(weekday=_WEEKDAY)

  _last_holiday: since(_HOLIDAY, today - months(12))
  _easter: easter(date(year) or today)
  _good_friday: easter(date(year) or today + days(2)) - days(2)
  _holiday: _last_holiday or _easter or _good_friday or since(_HOLIDAY, date(year))

  _some_days: days(_count * _DAYS)
  _some_months: months(_count * _MONTHS)
  _starting_day: relative_day or _day_of_week or _day_of_year or _holiday or today
  _days_ahead: (_starting_day or today) + _stretch
  _days_ago: (_starting_day or today) - _stretch

  date: >-
    relative_day or _day_of_year or _day_of_week or _holiday or _lone_day or _days_ahead
    or _days_ago or _month_first or _year_first
