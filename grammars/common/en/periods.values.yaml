compose:
  _PERIOD_UNIT:
    weeks(1): [week, wk]
    weeks(2): fortnight
    months(1): month
    months(3): [quarter, qtr]
    months(12): [year, yr]
    months(120): decade
    months(1200): century
  _PERIOD_UNITS:
    days(1): days
    weeks(1): weeks
    months(1): months
    months(3): quarters
    months(12): years
  _PART_OF_WEEK:
    lasting(date(weekday=6), days(2)): [weekend, week end, wknd]
    lasting(date(weekday=1), days(5)): [work week, workweek, working week, business week]
  # "next weekend" is that of next week, and not the first to come.
  _NEAR_WEEKEND:
    lasting(date(weekday=6), days(2)): the weekend
    lasting(since(date(weekday=6), today + days(6)), days(2)): next weekend
    lasting(since(date(weekday=6), today + days(13)), days(2)):
      [the weekend after next, weekend after next]
  _THE_PERIOD:
    lasting(date(weekday=1), weeks(1)): [the week, week]
    lasting(date(day=1), months(1)): [the month, month]
    step(months(3), 0, today): [the quarter, quarter]
    lasting(date(month=1, day=1), months(12)): [the year, year]

  # From equinox to solstice, north of the equator.
  _SEASON:
    lasting(date(month=3, day=20), days(93)): spring
    lasting(date(month=6, day=21), days(93)): summer
    lasting(date(month=9, day=22), days(90)): [autumn, fall]
    lasting(date(month=12, day=21), months(3) - days(1)): winter
  _QUARTER:
    lasting(date(month=1, day=1), months(3)): q1
    lasting(date(month=4, day=1), months(3)): q2
    lasting(date(month=7, day=1), months(3)): q3
    lasting(date(month=10, day=1), months(3)): q4
  _HALF_YEAR:
    lasting(date(month=1, day=1), months(6)): h1
    lasting(date(month=7, day=1), months(6)): h2
  _DECADE:
    {1920: twenties, 1930: thirties, 1940: forties, 1950: fifties, 1960: sixties, 1970: seventies,
     1980: eighties, 1990: nineties}

  _FROM_THE_END:
    -1: [last, final]
    -2: [second last, second to last, next to last, penultimate]
  _TWO_AWAY: {2: after next, -2: before last}
  _THIRD_OF:
    1: [early, early in, the early part of, the beginning of, beginning of, the start of, start of]
    2: [mid, the middle of, middle of]
    3: [late, late in, the end of, end of]
  _HALF_OF: {1: first half of, 2: [second half of, latter half of, last half of]}

  _month: lasting(date(month=month_number, day=1), months(1))
  _year: lasting(date(year, 1, 1), months(12))
  _distant_year: lasting(date(number(text), 1, 1), months(12))
  _iso_week: week_of(iso(text))
  _year_from_now: lasting(_near_year, months(12))
  _in_year: lasting(date(_of_year, 1, 1), months(12))
  _nth_quarter: lasting(date(month=choose(ordinal, 1, 4, 7, 10), day=1), months(3))
  _month_in_digits: month_of(date(year, _month_digits))
  _decade_digits: number(text)
  _short_decade_digits: full_year(number(text), today - months(240))
  _decade: lasting(date(sum(parts), 1, 1), months(120))
  _century: lasting(date(100 * ordinal - 100, 1, 1), months(1200))

  _named_period: sum(parts)
  _series: sum(parts)
  _counted_series: sum(parts)
  _rank: sum(parts)
  _how_many: sum(parts)
  _expected_period: sum(parts)
  _period: sum(parts)

  _near_period: step(_series, _WHICH or _TWO_AWAY, today)
  _year_first: nth(_named_period, 1, _year or _year_from_now)
  _dated_period: _year_first or _month_in_digits or nth(_named_period, 1, _in_year)
  _nth_period: nth(_counted_series or _PERIOD_UNITS, _rank, _expected_period, _how_many)
  _numbered_week: >-
    nth(weeks(1), _how_many, _in_year or _year or _year_from_now or step(months(12), 0, today))
  _third_of_period: portion(_expected_period, _THIRD_OF, 3)
  _half_of_period: portion(_expected_period, _HALF_OF, 2)
