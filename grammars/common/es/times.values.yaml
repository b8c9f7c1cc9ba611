compose:
  _HOUR:
    {0: cero, 1: una, 2: dos, 3: tres, 4: cuatro, 5: cinco, 6: seis, 7: siete, 8: ocho, 9: nueve,
     10: diez, 11: once, 12: doce, 13: trece, 14: catorce, 15: quince, 16: dieciséis,
     17: diecisiete, 18: dieciocho, 19: diecinueve, 20: veinte,
     21: [veintiuna, veintiuno, veintiún], 22: veintidós, 23: veintitrés, 24: veinticuatro}
  _NOON_OR_MIDNIGHT:
    time(12, half=12): [mediodía, medio día]
    time(0): [medianoche, media noche]

  # The hour at which the twelve hours that are meant begin. "las doce de la mañana" is noon, and
  # with "horas" the clock has twenty-four.
  _HALF_OF_DAY:
    0: [am, a m]
    12: [pm, p m]
    6: del día
    10: [del mediodía, del medio día, de mediodía, md]
    17: [de la medianoche, de la media noche]
  _PART_OF_DAY: {0: madrugada, 1: [mañana, mañanita], 12: [tarde, tardecita], 17: [noche, nochecita]}
  _HOURS: {1: [horas, h, hs, hr, hrs]}

  _PART_OF_HOUR: {15: cuarto, 30: media, 45: tres cuartos}
  _QUARTER: {15: [cuarto, un cuarto]}

  _DIRECTION: {1: [después de, después del, pasada, pasadas, pasado], -1: [antes de, antes del]}

  _minute_digit: number(text)
  _minute_digits: number(text)
  _minutes_past: minutes(sum(parts))
  _split_minutes: minutes(sum(parts))
  _minutes_to: minutes(0 - sum(parts))
  _minutes_left: minutes(0 - sum(parts))

  _digits: time(text)
  _hour_digits: time(text)
  _four_digits: time(text)
  _with_comma: time(text)
  _with_colon: time(text)
  _with_dot: time(text)
  _with_am: time(text, half=0)
  _with_pm: time(text, half=12)
  _minutes_with_am: number(text)
  _minutes_with_pm: number(text)
  _split_am: time(_hour, _minutes_with_am, half=0)
  _split_pm: time(_hour, _minutes_with_pm, half=12)
  _with_h: time(text, half=1)
  _hour_with_h: time(text, half=1)
  _early_hour: time(_UNIT, half=0)
  _hour: time(_HOUR or _hour_digits or _early_hour)

  # The half of the day belongs to the hour that is named: "la una menos cuarto de la mañana".
  _clock: >-
    time(_hour or _digits or _with_colon or _with_dot or _with_am or _with_pm or _with_h
         or _split_am or _split_pm or _four_digits or _with_comma or _NOON_OR_MIDNIGHT,
         half=_HALF_OF_DAY or _PART_OF_DAY or _HOURS)
    + (_minutes_past or _minutes_to or _minutes_left or _split_minutes)
  _bare: (_hour or _digits or _with_comma) + (_minutes_past or _minutes_to)
  _before_zone: _hour + (_minutes_past or _minutes_to)
  _in_small_hours: time(sum(parts), half=0)
  _in_morning: time(sum(parts), half=1)
  _in_afternoon: time(sum(parts), half=12)
  _at_night: time(sum(parts), half=17)
  _off_a_time: (_clock or _bare) + _DIRECTION * _clock_length
  clock_time: in_zone(_clock, _zone)
  time: >-
    in_zone(_clock or _bare or _in_small_hours or _in_morning or _in_afternoon or _at_night
            or _off_a_time or _before_zone, _zone)
