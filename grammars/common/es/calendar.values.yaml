compose:
  _WEEKDAY:
    1: [lunes, lun]
    2: martes
    3: [miércoles, mié, miér]
    4: [jueves, jue]
    5: [viernes, vie, vier]
    6: [sábado, sábados, sáb]
    7: [domingo, domingos, dom]
  _MONTH:
    {1: [enero, ene], 2: [febrero, feb], 3: [marzo, mzo], 4: [abril, abr], 5: mayo, 6: [junio, jun],
     7: [julio, jul], 8: [agosto, agto], 9: [septiembre, setiembre, sep, sept], 10: [octubre, oct],
     11: [noviembre, nov], 12: [diciembre, dic]}
  # These are other words too, so they are months only beside digits or another month.
  _SHORT_MONTH: {3: mar, 5: may, 8: ago, 9: set}
  _MILLENNIUM: {1900: mil novecientos, 2000: dos mil}

  _WHICH:
    0: presente
    1: [próximo, próxima, próximos, próximas, próx, siguiente]
    -1: [pasado, pasada, pasados, pasadas, último, última, anterior]
  _WHICH_AFTER:
    0: [actual, en curso, corriente]
    1: [próximo, próxima, próximas, que viene, que vienen, que entra, que sigue, entrante,
        siguiente, venidero, venidera]
    2: [después del próximo, después de la próxima, después del que viene, después de la que viene]
    -1: [pasado, pasada, pasadas, anterior, que pasó]
    -2: [antepasado, antepasada]

  _ordinal_day_digits: number(text)
  _day_digits: number(text)
  _month_digits: number(text)
  _year_digits: number(text, ",")
  _distant_year_digits: number(text)
  _two_figure_digits: number(text)

  weekday: >-
    choose(_WEEKDAY, "lunes", "martes", "miércoles", "jueves", "viernes", "sábado", "domingo")
  weekday_number: _WEEKDAY
  _month_name: >-
    choose(_MONTH, "enero", "febrero", "marzo", "abril", "mayo", "junio", "julio", "agosto",
           "septiembre", "octubre", "noviembre", "diciembre")
  month_number: sum(parts)
  ordinal_day: sum(parts)
  cardinal_day: sum(parts)
  _day: sum(parts)
  year: sum(parts)
  _second_millennium: 1000
  _distant_year: sum(parts)
  _two_figures: sum(parts)
  _short_year: full_year(_two_figures, today)
  _of_year: year or _distant_year or _short_year
