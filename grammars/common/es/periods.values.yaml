compose:
  _UNIT_OF_CALENDAR:
    weeks(1): semana
    months(1): mes
    months(2): bimestre
    months(3): trimestre
    months(4): cuatrimestre
    months(6): semestre
    months(12): año
    months(120): década
  _UNITS_OF_CALENDAR:
    days(1): días
    weeks(1): semanas
    months(1): meses
    months(3): trimestres
    months(12): años
  _WEEKEND:
    lasting(date(weekday=6), days(2)): [fin de semana, finde]
    lasting(date(weekday=1), days(5)): [semana laboral, semana laborable]
  # From equinox to solstice, north of the equator.
  _SEASON:
    lasting(date(month=3, day=20), days(93)): primavera
    lasting(date(month=6, day=21), days(93)): verano
    lasting(date(month=9, day=22), days(90)): otoño
    lasting(date(month=12, day=21), months(3) - days(1)): invierno
  _FROM_THE_END:
    -1: [último, última, últimos, últimas]
    -2: [penúltimo, penúltima]
    -3: [antepenúltimo, antepenúltima]
  _THIRD:
    1: [principios, principio, comienzos, comienzo, inicios, inicio, primeros]
    2: [mediados, a mitad]
    3: [finales, final, fines, últimos]
  _HALF_NUMBER: {1: primera, 2: [segunda, última]}
  _DAYS_AHEAD: {1: [próximos, próximas, siguientes, que vienen]}
  _DAYS_PAST: {-1: [últimos, últimas, pasados, pasadas, anteriores, previos, previas]}
  _CENTURY_NUMBER:
    {15: xv, 16: xvi, 17: xvii, 18: xviii, 19: xix, 20: xx, 21: xxi, 22: xxii}

  _month: lasting(date(month=month_number, day=1), months(1))
  _short_month: lasting(date(month=_SHORT_MONTH, day=1), months(1))
  _month_in_digits: month_of(date(year, _month_digits))
  _a_year: months(12)
  _year_said: lasting(date(_of_year), months(12))
  _near_year: step(_a_year, _WHICH or _WHICH_AFTER, today)
  _in_year: _year_said or _near_year
  _bare_year: lasting(date(year), months(12))
  _year_alone: lasting(date(year or _distant_year or _short_year), months(12))
  # Said in two figures, a decade has begun.
  _decade: step(months(120), 0, date(year or full_year(_two_figures, today - months(240))))
  _century: lasting(date(100 * (_CENTURY_NUMBER or _count) - 99), months(1200))

  _series: _UNIT_OF_CALENDAR or _WEEKEND or _SEASON or _FESTIVE_SEASON or _month
  _counted_from_now: step(_series, _WHICH or _WHICH_AFTER, today)
  _year_then_month: nth(_month, 1, _bare_year or _near_year)
  _named_period: >-
    _month_in_digits or _year_then_month
    or nth(_WEEKEND or _SEASON or _FESTIVE_SEASON or _month or _short_month, 1, _in_year)
  _position: ordinal or _FROM_THE_END
  _quarter_digit: number(text)
  _numbered_part: >-
    nth(_UNIT_OF_CALENDAR or months(3), _position or _quarter_digit or _count,
        _in_year or _year_said or step(months(12), 0, today))
  _whole_period: >-
    _counted_from_now or _named_period or _year_alone or _decade or _century or _numbered_part

  _present_unit: step(_UNIT_OF_CALENDAR, 0, today)
  _of_period: _whole_period or _present_unit or _bare_year
  _nth_part: >-
    nth(_UNIT_OF_CALENDAR or _WEEKEND or _UNITS_OF_CALENDAR, _position, _of_period, _count)
  _third: portion(_of_period, _THIRD, 3)
  _half: portion(_of_period, _HALF_NUMBER, 2)
  # The first fortnight has fifteen days, and the second has the rest.
  _fortnight: >-
    range(start_of(_of_period) + days(15 * (_HALF_NUMBER - 1)),
          choose(_HALF_NUMBER, start_of(_of_period) + days(14), end_of(_of_period)))
  _in_present_unit: sum(parts)
  _rest: range(today, end_of(_of_period or _in_present_unit))
  _so_far: range(start_of(_of_period or _in_present_unit), today)
  _whole_of: _whole_period or _present_unit
  _part_of_period: _nth_part or _third or _half or _fortnight or _rest or _so_far or _whole_of

  _days_ahead: lasting(today + days(1), _calendar_length or _count * _long_unit)
  _days_past: lasting(today, -1 * (_calendar_length or _count * _long_unit))
  _period: _whole_period or _part_of_period or _days_ahead or _days_past
