compose:
  _HOLIDAY:
    date(month=1, day=1): [año nuevo, primero de año]
    date(month=1, day=5): noche de reyes
    date(month=1, day=6): [reyes, reyes magos, los reyes magos, epifanía]
    date(month=2, day=14): san valentín
    date(month=6, day=23): noche de san juan
    date(month=10, day=31): [halloween, noche de brujas]
    date(month=11, day=22, weekday=4): acción de gracias
    date(month=11, day=23, weekday=5): [viernes negro, black friday]
    date(month=11, day=26, weekday=1): [ciberlunes, ciber lunes, cyber monday]
    date(month=12, day=24): [nochebuena, noche buena]
    date(month=12, day=25): navidad
    date(month=12, day=31): [nochevieja, noche vieja, fin de año, año viejo]
    date(easter=-48): lunes de carnaval
    date(easter=-47): martes de carnaval
    date(easter=-46): miércoles de ceniza
    date(easter=-9): viernes de dolores
    date(easter=-7): domingo de ramos
    date(easter=-6): lunes santo
    date(easter=-5): martes santo
    date(easter=-4): miércoles santo
    date(easter=-3): jueves santo
    date(easter=-2): viernes santo
    date(easter=-1): [sábado santo, sábado de gloria]
    date(easter=0): [pascua, domingo de pascua, domingo de resurrección, pascua de resurrección]
    date(easter=1): lunes de pascua
    date(easter=49): [pentecostés, domingo de pentecostés]
    date(easter=50): lunes de pentecostés
  _DAY_OF:
    date(month=1, day=6): [los reyes, los santos reyes]
    date(month=2, day=2): la candelaria
    date(month=2, day=14): los enamorados
    date(month=3, day=8): [la mujer, la mujer trabajadora]
    date(month=3, day=17): san patricio
    date(month=3, day=19): san josé
    date(month=4, day=22): la tierra
    date(month=4, day=23): [libro, san jorge, sant jordi]
    date(month=5, day=1): [trabajo, trabajador, los trabajadores]
    date(month=5, day=15): san isidro
    date(month=6, day=5): medio ambiente
    date(month=6, day=24): san juan
    date(month=7, day=7): san fermín
    date(month=8, day=15): la asunción
    date(month=10, day=12): [la hispanidad, la raza, pilar]
    date(month=11, day=1): [todos los santos, los santos]
    date(month=11, day=2): [muertos, los muertos, difuntos, los difuntos, los fieles difuntos]
    date(month=12, day=8): [la inmaculada, la inmaculada concepción]
    date(month=12, day=12): [la virgen de guadalupe]
    date(month=12, day=26): san esteban
    date(month=12, day=28): [los inocentes, los santos inocentes]
    date(easter=60): [corpus, corpus christi]
  _FESTIVE_SEASON:
    lasting(date(easter=-7), days(8)): semana santa
    lasting(date(easter=-46), days(44)): cuaresma
    lasting(date(month=12, day=24), days(14)): navidades

  _holiday: _HOLIDAY or _DAY_OF
