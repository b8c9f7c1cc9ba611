compose:
  _PART_OF_AN_HOUR:
    15: [un cuarto de hora, cuarto de hora]
    20: un tercio de hora
    30: [media hora, media horita, una media hora]
    45: [tres cuartos de hora, 3 cuartos de hora]
  _AND_PART_OF_SIXTY: {15: [y cuarto, y un cuarto], 30: [y media, y medio], 45: y tres cuartos}
  _HALF_A_MINUTE: {30: medio minuto}
  _VAGUE:
    "'minutes'": [unos minutos, unos minutitos, algunos minutos, unos cuantos minutos,
        unos pocos minutos]
    "'seconds'": [unos segundos, algunos segundos, unos cuantos segundos, unos pocos segundos]
    "'hours'": [unas horas, algunas horas, unas cuantas horas, unas pocas horas]
    "'moment'": [un momento, un momentito, un instante]
    "'while'": [un rato, un ratito]

  _hour_digits: number(text)
  _minute_digits: number(text)
  _second_digits: number(text)
  split_hours: number(text)
  split_minutes: number(text)
  split_seconds: number(text)
  _clocked: 60 * digits(text, 1) + digits(text, 2)
  _clocked_with_h: 60 * digits(text, 1) + digits(text, 2)
  _numerator: number(text)
  _denominator: number(text)
  _written_part: 60 * _numerator / _denominator
  hours: number or _hour_digits or 1
  minutes: >-
    number or _PART_OF_AN_HOUR or _minute_digits or _clocked or _clocked_with_h or _written_part or
    1
  seconds: number or _HALF_A_MINUTE or _second_digits or _clocked
  _and_a_half: 0.5
  _half: 0.5
  days: &calendar_units (number or _half or 1) + _and_a_half
  weeks: (number or 1) + _and_a_half
  months: *calendar_units
  years: *calendar_units
  odd_minutes: _AND_PART_OF_SIXTY or number
  odd_seconds: _AND_PART_OF_SIXTY or number
  unitless: number
