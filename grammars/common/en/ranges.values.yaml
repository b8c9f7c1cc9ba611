compose:
  _MONTHS_AHEAD: {0: this month, 1: next month, -1: last month}
  _WEEKEND:
    range(since(date(weekday=6), today - days(1)), date(weekday=7)): [this weekend, the weekend]
    range(since(date(weekday=6), today + days(6)), date(weekday=7)): next weekend
    range(since(date(weekday=6), today - days(8)), date(weekday=7)): last weekend

  _SCALE: {100: hundred, 1000: thousand, 1000000: million}
  _count: sum(parts)
  number_range: range(_low, _high or _count * _SCALE, _SCALE)
  _CENTS: {0.01: [cents, pence]}
  money_range: >-
    range(_low_price, _high_price or money(_count * (_SCALE or _CENTS), _CURRENCY or _SYMBOL),
          _SCALE or _CENTS)
  time_range: range(_earliest, _latest)
  _counts_of_unit: number_range * _TIME_UNIT
  duration_range: _counts_of_unit or range(_shortest, _longest)

  _day_alone: date(day=ordinal_day)
  _days_of_month: range(date(year, month_number, _first_number), date(day=_last_number))
  _days: _days_of_month or range(_first_day, _last_day)
  _week: week_of(today + weeks(_WEEKS_AHEAD))
  _whole_month: month_of(date(year, month_number) or today + months(_MONTHS_AHEAD))
