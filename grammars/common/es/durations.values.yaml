compose:
  _TIME_UNIT:
    seconds(1): [segundo, segundos, seg]
    minutes(1): [minuto, minutos, minutito, minutitos, min, mins]
    hours(1): [hora, horas, horita, horitas, h, hr, hrs, hs]
    days(1): [día, días]
    weeks(1): [semana, semanas]

  _numerator: number(text)
  _denominator: number(text)
  _two_digits: number(text)
  _hour_digits: hours(number(text, ","))
  _minute_digits: minutes(number(text))

  _and_a_part: _HALF or _QUARTERS
  _counted_units: (number + _and_a_part) * _TIME_UNIT
  _written_part: _numerator / _denominator
  _part_of_unit: (_HALF or _QUARTERS or _written_part) * _TIME_UNIT
  _unit_and_a_part: (1 + _and_a_part) * _TIME_UNIT
  _bare_minutes: minutes(sum(parts))
  duration: sum(parts)

  _ahead: now + duration
  _ago: now - duration
  relative_time: _ahead or _ago
