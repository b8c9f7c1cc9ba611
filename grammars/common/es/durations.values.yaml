compose:
  _CLOCK_UNIT:
    seconds(0.001): [milisegundo, milisegundos, ms]
    seconds(1): [segundo, segundos, segundito, segunditos, seg, segs]
    minutes(1): [minuto, minutos, minutito, minutitos, minutico, minuticos, min, mins]
    hours(1): [hora, horas, horita, horitas, h, hr, hrs, hs, hra, hras]
  _DAY_UNIT:
    days(1): [día, días]
    weeks(1): [semana, semanas, sem, semanita, semanitas]
    days(15): [quincena, quincenas]
  _MONTH_UNIT:
    months(1): [mes, meses]
    months(2): [bimestre, bimestres]
    months(3): [trimestre, trimestres]
    months(4): [cuatrimestre, cuatrimestres]
    months(6): [semestre, semestres]
    months(12): [año, años]
    months(60): [lustro, lustros]
    months(120): [década, décadas]
    months(1200): [siglo, siglos]
    months(12000): [milenio, milenios]
  _NIGHT: {days(1): [noche, noches]}
  _AGO: {-1: hace}
  _BACK: {-1: atrás}
  _NOW:
    now: [ahora mismo, ahorita mismo, ya mismo, justo ahora, en este momento, en este instante,
          en estos momentos, de inmediato, inmediatamente]

  _two_digits: number(text)
  _attached_by_comma: number(text, ",") * by_letters(text, "h", hours(1), "m", minutes(1))
  _attached_by_dot: >-
    number(text) * by_letters(text, "h", hours(1), "m", minutes(1), "s", seconds(1), "d", days(1))
  _hours_and_minutes: hours(digits(text, 1)) + minutes(digits(text, 2))

  _time_unit: _CLOCK_UNIT or _DAY_UNIT or _MONTH_UNIT
  _long_unit: _DAY_UNIT or _MONTH_UNIT
  _count: sum(parts)
  _and_a_part: _HALF or _QUARTERS or _quotient
  _one_hour: hours(1)
  _counted_units: (number + _and_a_part) * _time_unit
  _part_of_unit: (_count + (_HALF or _QUARTERS or _quotient)) * _time_unit
  _unit_and_a_part: (1 + _and_a_part) * _time_unit
  _whole_unit: _long_unit
  _nights: _count * _NIGHT
  _bare_minutes: minutes(sum(parts))
  _quarter_short: minutes(-15)
  _bare_seconds: seconds(sum(parts))
  duration: sum(parts)

  _clock_length: duration
  _months_and_a_half: ((_count or 1) + _HALF) * _MONTH_UNIT
  _half_of_months: _HALF * _MONTH_UNIT
  _long_units: _months_and_a_half or _half_of_months or _count * _long_unit
  _calendar_length: sum(_long_units)

  _in_real_time: elapsed(now, _clock_length * (_AGO or _BACK))
  _by_the_calendar: now + duration * (_AGO or _BACK)
  _now: now
  relative_time: _in_real_time or _by_the_calendar or _now
