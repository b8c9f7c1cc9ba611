compose:
  _WEEKDAY:
    1: [lunes, lun]
    2: martes
    3: [miércoles, mié]
    4: [jueves, jue]
    5: [viernes, vie]
    6: [sábado, sábados, sáb]
    7: [domingo, domingos, dom]
  _MONTH:
    {1: [enero, ene], 2: [febrero, feb], 3: marzo, 4: [abril, abr], 5: mayo, 6: [junio, jun],
     7: [julio, jul], 8: agosto, 9: [septiembre, setiembre, sep, sept], 10: [octubre, oct],
     11: [noviembre, nov], 12: [diciembre, dic]}
  # These are other words too, so they are months only after a day in digits.
  _SHORT_MONTH: {3: mar, 5: may, 8: ago, 9: set}
  _CENTURY: {1900: mil novecientos, 2000: dos mil}

  _NEAR_DAY:
    today: hoy
    today + days(2): pasado mañana
    today - days(1): [ayer, anoche]
    today - days(2): [anteayer, antes de ayer, antier, anteanoche, antenoche]
  _tomorrow: today + days(1)
  _part_of_today: today

  _WEEKS_AHEAD:
    0: esta semana
    1: [próxima semana, semana próxima, semana que viene, semana que entra, semana entrante]
    -1: [semana pasada, pasada semana]
  _MONTHS_AHEAD:
    0: este mes
    1: [próximo mes, mes próximo, mes que viene, mes que entra, mes entrante]
    -1: [mes pasado, pasado mes]
  _YEARS_AHEAD:
    0: este año
    1: [próximo año, año próximo, año que viene, año que entra, año entrante]
    -1: [año pasado, pasado año]
  _DAYS: {1: [día, días], 7: [semana, semanas]}
  _MONTHS: {1: [mes, meses], 12: [año, años]}
  _half_month: days(15)
  _half_year: months(6)

  _HOLIDAY:
    date(month=1, day=1): año nuevo
    date(month=1, day=5): noche de reyes
    date(month=1, day=6): [reyes, reyes magos, los reyes magos]
    date(month=2, day=14): [san valentín, día de los enamorados]
    date(month=10, day=31): halloween
    date(month=11, day=1): día de todos los santos
    date(month=11, day=2): [día de muertos, día de los muertos, día de difuntos]
    date(month=12, day=24): [nochebuena, noche buena]
    date(month=12, day=25): navidad
    date(month=12, day=31): [nochevieja, noche vieja, fin de año]
  _DAYS_FROM_EASTER:
    -46: miércoles de ceniza
    -7: domingo de ramos
    -3: jueves santo
    -2: viernes santo
    -1: [sábado santo, sábado de gloria]
    0: [pascua, domingo de pascua, domingo de resurrección]
    1: lunes de pascua

  _ordinal_day_digits: number(text)
  _day_digits: number(text)
  _month_digits: number(text)
  _two_digits: number(text)
  _any_month: number(text)
  _year_digits: number(text, ",")
  _count_digits: number(text)
  _short_year: 2000 + number(text)

  weekday: >-
    choose(_WEEKDAY, "lunes", "martes", "miércoles", "jueves", "viernes", "sábado", "domingo")
  weekday_number: _WEEKDAY
  _month_name: >-
    choose(_MONTH, "enero", "febrero", "marzo", "abril", "mayo", "junio", "julio", "agosto",
           "septiembre", "octubre", "noviembre", "diciembre")
  month_number: sum(parts)
  ordinal_day: sum(parts)
  cardinal_day: sum(parts)
  _any_day: sum(parts)
  year: sum(parts)
  _count: sum(parts)

  # The first day of that year.
  _of_near_year: since(date(month=1, day=1), today + days(1)) + months(12 * (_YEARS_AHEAD - 1))
  _day_of_year: >-
    since(date(year, month_number or _SHORT_MONTH, ordinal_day or cardinal_day or _any_day),
          _of_near_year)
  _last_day_of_year: >-
    since(date(month=month_number or _SHORT_MONTH, day=ordinal_day or cardinal_day or _any_day),
          today - months(12))
  _day_of_near_month: >-
    date(today + months(_MONTHS_AHEAD), today + months(_MONTHS_AHEAD), ordinal_day or cardinal_day)
  _lone_day: date(day=ordinal_day or cardinal_day, weekday=_WEEKDAY)
  _day_first: date(year or _short_year, _month_digits or _any_month, _day_digits or _two_digits)
  _dotted_date: date(digits(text, 3), digits(text, 2), digits(text, 1))
  _dotted_short_date: date(2000 + digits(text, 3), digits(text, 2), digits(text, 1))
  _year_first: date(year, _any_month, _two_digits)

  _next_weekday: since(date(weekday=_WEEKDAY), today + days(1))
  _last_weekday: since(date(weekday=_WEEKDAY), today - days(7))
  _weekday_of_week: >-
    since(date(weekday=1), today - days(6)) + weeks(_WEEKS_AHEAD) + days(_WEEKDAY - 1)
  _day_of_week: _next_weekday or _last_weekday or _weekday_of_week or date(weekday=_WEEKDAY)
  _nth_weekday: date(year, month_number, 7 * _UNIT_TH - 6, _WEEKDAY)
  _final_weekday: since(date(weekday=_WEEKDAY), date(year, month_number) + months(1) - days(7))

  _fixed_holiday: since(_HOLIDAY, date(year))
  _last_holiday: since(_HOLIDAY, today - months(12))
  _movable_holiday: easter(date(year) or today - days(_DAYS_FROM_EASTER)) + days(_DAYS_FROM_EASTER)

  _some_days: days(_count * _DAYS)
  _some_months: months(_count * _MONTHS)
  _months_and_a_half: months(_count * _MONTHS) + (_half_month or _half_year)
  _days_ahead: >-
    (relative_day or _day_of_week or today) + (_some_days or _some_months or _months_and_a_half)
  _days_ago: today - (_some_days or _some_months or _months_and_a_half)

  relative_day: _NEAR_DAY or _tomorrow or _part_of_today
  date: >-
    relative_day or _day_of_year or _last_day_of_year or _day_of_near_month or _day_of_week
    or _fixed_holiday or _last_holiday or _movable_holiday or _lone_day or _days_ahead or _days_ago
    or _nth_weekday or _final_weekday or _day_first or _year_first or _dotted_date
    or _dotted_short_date
