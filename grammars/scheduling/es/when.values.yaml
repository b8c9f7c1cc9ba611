compose:
  _clock_reading: clock_time or bare_time
  times: number
  numbered_minute: number
  unitless_count: number
  coming: true
  more: true
  first_of_two: number
  day_before: 1
  single_day: 1
  _one_week: 1
  _two_weeks: 2
  customary_weeks: _one_week or _two_weeks
  _when_it_ends: "'when it ends'"
  _now: "'now'"
  _LINK:
    "'and'": [y, e, y también, y luego, y después, además de, así como]
    "'or'": [o, u, o bien, ni]
  _ADVERB:
    "'now'": [ahora, ahora mismo, ahorita, inmediatamente, de inmediato, en este momento, enseguida,
              actualmente, en estos momentos, ahora ya, de una vez]
    "'from now'": [a partir de ya, a partir de ahora, desde ahora, desde ya, empezando ahora,
        comenzando ahora,
                   que empiece ahora, que comience ahora, de ahora en adelante]
    "'for now'": [por ahora, de momento, por el momento, temporalmente]
    "'again'": [de nuevo, otra vez, nuevamente, una vez más]
    "'only'": [solo, sólo, solamente, únicamente]
    "'too'": también
    "'later'": [para más tarde, para después, para luego, hasta más tarde]
    "'from the start'": [desde el principio, desde cero, desde el inicio, desde el comienzo,
                         a su tiempo original, al tiempo original, al principio, al inicio]
    "'completely'": [por completo, completamente, del todo, definitivamente, permanentemente,
                     para siempre]
    "'same time'": [a la misma hora, para la misma hora]
    "'as soon as possible'": [cuanto antes, lo antes posible, lo más pronto posible]
    "'when i say'": [cuando diga, cuando yo diga, cuando te diga, cuando diga ya, cuando yo diga ya,
                     cuando te avise, cuando yo te diga, cuando lo diga, a mi señal]
    "'until i say'": [hasta que diga, hasta que yo diga, hasta que te diga, hasta que te avise,
                      hasta que yo te diga, hasta que lo diga, hasta nuevo aviso]
    "'until i return'": [hasta que vuelva, hasta que regrese, hasta que yo vuelva]
    "'by half'": [a la mitad, por la mitad]
    "'briefly'": brevemente
    "'early'": antes de tiempo
    "'then'": [a esa hora, ese día, para entonces]
    "'any day'": cualquier día
    "'any time'": [a cualquier hora, cualquier hora, en cualquier momento, cuando quieras]
    "'sunrise'": [al amanecer, para el amanecer]
    "'sunset'": [al atardecer, para el atardecer, al anochecer]
  _DIRECTION:
    "'earlier'": [antes, más temprano, más pronto]
    "'later'": [después, más tarde]
