compose:
  # Like "el próximo viernes", "el próximo fin de semana" is the first that starts after today.
  _WEEKEND:
    range(since(date(weekday=6), today - days(1)), date(weekday=7)):
      [este fin de semana, fin de semana, este finde, finde]
    range(since(date(weekday=6), today + days(1)), date(weekday=7)):
      [próximo fin de semana, fin de semana próximo, fin de semana que viene,
       fin de semana que entra, próximo finde, finde que viene]
    range(since(date(weekday=6), today - days(8)), date(weekday=7)):
      [fin de semana pasado, pasado fin de semana, finde pasado]

  _SCALE: {1000: mil, 1000000: millones}
  number_range: range(_low, _high or _count * _SCALE, _SCALE)
  money_range: >-
    range(_low_price or _low, _high_price or money(_count * _SCALE, _CURRENCY), _SCALE)
  _hour_of_day: _hour_with_h or time(_hour, half=_HOURS)
  time_range: range(_earliest, _latest)
  _counts_of_unit: number_range * _TIME_UNIT
  duration_range: _counts_of_unit or range(_shortest, _longest)

  _day_alone: date(day=ordinal_day or cardinal_day)
  _days: range(_first_day or _day_alone, _last_day or _day_with_month)
  _week: week_of(today + weeks(_WEEKS_AHEAD))
  _holy_week: range(easter(date(year) or today) - days(7), easter(date(year) or today))
  _whole_month: month_of(date(year, month_number) or today + months(_MONTHS_AHEAD))
