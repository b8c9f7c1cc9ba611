compose:
  _WEEKDAY:
    1: [monday, mondays, mon]
    2: [tuesday, tuesdays, tue, tues]
    3: [wednesday, wednesdays, wed, weds]
    4: [thursday, thursdays, thu, thur, thurs]
    5: [friday, fridays, fri]
    6: [saturday, saturdays]
    7: [sunday, sundays]
  _SAT_OR_SUN: {6: sat, 7: sun}
  _MONTH:
    {1: [january, jan], 2: [february, feb], 3: [march, mar], 4: [april, apr], 5: may,
     6: [june, jun], 7: [july, jul], 8: [august, aug], 9: [september, sept, sep],
     10: [october, oct], 11: [november, nov], 12: [december, dec]}
  _CENTURY: {1900: nineteen, 2000: twenty}

  _NEAR_DAY:
    today: [today, tonight, tonite]
    today + days(1): [tomorrow, tmrw, tmr, tmw, tomorow, tommorow, tommorrow]
    today + days(2): [day after tomorrow, the day after tomorrow, the day after next]
    today - days(1): yesterday
    today - days(2): [day before yesterday, the day before yesterday]
  _WHICH:
    0: [this, current]
    1: [next, this next, coming, the coming, this coming, upcoming, this upcoming, following]
    -1: [last, past, this past, this last, previous]

  _ordinal_day_digits: number(text)
  _day_digits: number(text)
  _month_digits: number(text)
  _year_digits: number(text)
  _early_year: number(text)
  _short_year: full_year(number(text), today)
  _past_sixty: full_year(number(text), today)
  _apostrophe_year: full_year(number(text), today)
  _two_thousand: 2000

  _weekday: sum(parts)
  weekday: >-
    choose(_weekday, "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
  _month_name: >-
    choose(_MONTH, "january", "february", "march", "april", "may", "june", "july", "august",
           "september", "october", "november", "december")
  month_number: sum(parts)
  ordinal_day: sum(parts)
  cardinal_day: sum(parts)
  year: sum(parts)

  _near_year: start_of(step(months(12), _WHICH, today))
  _count_of_centuries: 100 * _TEEN
  _year_in_hundreds: sum(parts)
  _of_year: sum(parts)
