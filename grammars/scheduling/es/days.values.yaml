compose:
  _NEAR:
    "'today'": [hoy, hoy mismo, hoy día]
    "'day after tomorrow'": pasado mañana
    "'yesterday'": ayer
    "'day before yesterday'": [anteayer, antier, antes de ayer]
    "'last night'": anoche
  _tomorrow: "'tomorrow'"
  _PERIOD:
    "'morning'": [mañana, mañanita]
    "'afternoon'": tarde
    "'night'": noche
    "'early morning'": madrugada
  _THIS_PERIOD:
    "'morning'": esta mañana
    "'afternoon'": [esta tarde, esta misma tarde]
    "'night'": [esta noche, esta misma noche]
    "'early morning'": esta madrugada
  early: "'early'"
  _WHICH:
    "'this'": [este, esta, este mismo, esta misma]
    "'next'": [próximo, próxima, siguiente, este próximo, esta próxima]
    "'last'": [pasado, pasada]
  _WHICH_AFTER:
    "'next'": [próximo, próxima, que viene, que entra, entrante, siguiente]
    "'last'": [pasado, pasada]
  _SPAN:
    "'week'": semana
    "'weekend'": [fin de semana, finde]
    "'month'": mes
    "'year'": año
  whole_day: "'day'"
  _EXTENT:
    "'all'": [todo, toda]
    "'rest'": [el resto de, el resto del, resto de, resto del, lo que queda de, lo que queda del]
    "'start'": [principios de, principios del, comienzos de, comienzos del, primeros de, inicios de]
    "'middle'": [mediados de, mediados del]
    "'end'": [finales de, finales del, el final de, el final del, final de, final del,
              fines del]
  _HOLIDAY:
    "'christmas'": navidad
    "'christmas eve'": nochebuena
    "'new year'": año nuevo
    "'new year eve'": [nochevieja, fin de año]
    "'easter'": pascua
    "'halloween'": halloween
    "'thanksgiving'": acción de gracias
    "'valentine'": san valentín

  _CYCLE:
    "'second'": segundo
    "'minute'": minuto
    "'hour'": hora
    "'day'": [día, día de la semana]
    "'weekday'": [día de semana, día entre semana, día laborable, día laboral, día hábil]
    "'weekend'": fin de semana
    "'week'": semana
    "'month'": mes
    "'year'": año
    "'morning'": mañana
    "'afternoon'": tarde
    "'night'": noche
  _CYCLES:
    "'hour'": horas
    "'day'": [días, día]
    "'weekday'": [días de semana, días de la semana, días entre semana, días laborables,
                  días laborales, días hábiles, días de diario, días de trabajo]
    "'weekend'": [fines de semana, findes, fines de semanas, fin de semanas]
    "'week'": semanas
    "'month'": meses
    "'year'": años
  _PERIODS: {"'morning'": mañanas, "'afternoon'": tardes, "'night'": noches}
  _CYCLE_ADVERB:
    "'day'": [diariamente, a diario, una vez al día, de forma diaria, todos los días de la semana]
    "'weekday'": [entre semana, durante la semana]
    "'week'": [semanalmente, una vez a la semana, una vez por semana, de forma semanal]
    "'month'": [mensualmente, una vez al mes, una vez por mes]
    "'year'": [anualmente, una vez al año]
  _EVERY_OTHER:
    "'day'": [días alternos, días alternativos, días alternados, día por medio, un día sí y otro no,
              día sí día no, un día sí y un día no, cada otro día]
    "'week'": [semanas alternas, semana por medio, una semana sí y otra no]

  weekday: &weekday >-
    choose(_WEEKDAY, "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
  through: *weekday
  week: _WHICH or _WHICH_AFTER
  _unnamed: "'the'"
  month_offset: _WHICH or _WHICH_AFTER or _unnamed
  day_of_month: cardinal_day or ordinal_day
  month_digits: number(text)
  count: number
  frequency: number
  second_one: 2
  _first_ones: 1
  _last_one: -1
  _last_but_one: -2
  _end_of_month: "'end'"
