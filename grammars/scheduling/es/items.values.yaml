compose:
  _DETERMINER:
    "'a'": [un, una]
    "'the'": [el, la, los, las, al, del]
    "'my'": [mi, mis]
    "'your'": [tu, tus, su, sus]
    "'our'": [nuestro, nuestra, nuestros, nuestras]
    "'this'": [este, esta, estos, estas]
    "'that'": [ese, esa, esos, esas, aquel, aquella]
    "'another'": [otro, otra]
    "'more'": [más, otros, otras]
    "'no more'": no más
    "'some'": [unos, unas, algunos, algunas, varios, varias]
    "'any'": [algún, alguna, cualquier, ningún, ninguna, ningunos, ningunas]
    "'all'": [todas, todos, todas las, todos los, toda las, todo los, cada, todas estas,
        todos estos]
    "'all my'": [todas mis, todos mis, toda mis, cada una de mis, cada uno de mis]
    "'both'": [ambos, ambas]
    "'one of'": [uno de los, una de las, uno de mis, una de mis]
  _QUALITY_BEFORE:
    "'new'": [nuevo, nueva, nuevos, nuevas]
    "'next'": [próximo, próxima, próximos, próximas, siguiente, siguientes]
    "'last'": [último, última, últimos, últimas]
    "'first'": [primer, primero, primera, primeros, primeras]
    "'second'": [segundo, segunda]
    "'third'": [tercer, tercera]
    "'fourth'": [cuarto, cuarta]
    "'other'": [otro, otra, otros, otras, demás]
    "'same'": [mismo, misma]
    "'current'": actual
    "'previous'": anterior
    "'old'": [viejo, vieja, antiguo, antigua]
  _QUALITY:
    "'new'": [nuevo, nueva, nuevos, nuevas]
    "'next'": [próximo, próxima, siguiente, siguientes]
    "'upcoming'": [próximos, próximas, futuros, futuras, pendiente, pendientes]
    "'current'": [actual, actuales, vigente, vigentes]
    "'existing'": [existente, existentes]
    "'active'": [activo, activa, activos, activas, activado, activada, activados, activadas,
                 encendido, encendida, encendidos, encendidas, prendida, prendidas]
    "'inactive'": [inactivo, inactiva, inactivos, inactivas, desactivado, desactivada, desactivados,
                   desactivadas, apagada, apagadas, no activa, no activas, no activos]
    "'running'": [en marcha, en curso, en ejecución, en progreso, en funcionamiento, corriendo,
                  funcionando, andando, en proceso, en uso]
    "'paused'": [pausado, pausada, pausados, pausadas, en pausa, detenido, detenidos, parado,
        parados,
                 que pausé, que detuve, que paré, que he pausado, que puse en pausa]
    "'snoozed'": [pospuesta, pospuestas, aplazada]
    "'ringing'": sonando
    "'previous'": [anterior, anteriores, previo, previa, previos, previas]
    "'latest'": [reciente, recientes, más reciente, que acabo de poner, que acabo de crear,
                 que acabo de programar, que acabo de configurar, que acabo de iniciar,
                 que acabo de establecer, que acabo de activar, que acabas de poner]
    "'old'": [viejo, vieja, viejos, viejas, antiguo, antigua, antiguos, antiguas]
    "'remaining'": restantes
    "'recurring'": [recurrente, recurrentes, repetitivo, repetitiva, periódica, periódico, repetida,
                    repetidas, repetitivas, periódicas]
    "'one-time'": [no recurrente, única, puntual, de una sola vez]
    "'daily'": [diario, diaria, diarios, diarias]
    "'weekly'": [semanal, semanales]
    "'monthly'": [mensual, mensuales]
    "'yearly'": [anual, anuales]
    "'morning'": [matutino, matutina, matutinos, matutinas, matinal, matinales, mañanera]
    "'night'": [nocturno, nocturna, nocturnos, nocturnas]
    "'usual'": [habitual, habituales, normal, regular, de siempre]
    "'preset'": [preestablecida, preestablecidas, predeterminado, predeterminada, preestablecido]
    "'separate'": [separados, separadas, diferentes, distintos, distintas, separado, separada]
    "'additional'": [adicional, adicionales, extra]
    "'silent'": [silencioso, silenciosa]
    "'loud'": [fuerte, ruidosa]
    "'longest'": [más largo, más larga]
    "'shortest'": [más corto, más corta]
    "'earliest'": más temprana
    "'main'": principal
  _ASPECT:
    "'time'": [hora, horario]
    "'times'": [horas, horarios]
    "'day'": día
    "'date'": fecha
    "'length'": duración
    "'sound'": [sonido, tono, melodía, timbre, ruido, pitido, música, canción]
    "'volume'": volumen
    "'name'": [nombre, etiqueta, título]
    "'settings'": [configuración, ajustes, configuraciones, programación]
    "'list'": [lista, listado]
    "'status'": [estado, progreso, estatus, actualización]
    "'details'": [detalles, información]
    "'snooze'": repetición
    "'app'": [aplicación, app]
  _before: "'before'"
  _after: "'after'"
  _a_fresh_one: "'a new one'"
  _while: "'while'"
  _as_when: "'when'"
  _till: "'until'"
  _its_time: "'time'"
  _its_time_left: "'time left'"
  consequence: "'because'"
  _because: "'because'"
  _the_rest: "'the rest'"
  article_alone: "'the one'"
  _the_first: "'the first one'"
  one_more: "'additional'"
  begin: true
  _one: "'one'"
  _another: "'another'"
  _the_one: "'the one'"
  everything: true
  item_number: number
  ring: true
  recur: true
  avoid: true
  reminder: true
  _set_participle: "'set'"
  _STATE:
    "'on'": [activo, activa, activos, activas, activado, activada, activados, activadas, encendido,
             encendida, encendidos, encendidas, prendido, prendida, prendidos, prendidas,
             habilitada, habilitadas, conectada]
    "'off'": [apagado, apagada, apagados, apagadas, desactivado, desactivada, desactivados,
              desactivadas, inactivo, inactiva, inactivas]
    "'running'": [en marcha, corriendo, funcionando, andando, en curso, en ejecución, contando,
                  en funcionamiento, ejecutándose, ejecutando, en progreso, iniciado]
    "'paused'": [en pausa, pausado, pausada, pausados, pausadas]
    "'stopped'": [parado, parada, detenido, detenida, parados, detenidos]
    "'finished'": [terminado, terminada, acabado, acabada, finalizado, finalizada, listo]
    "'almost finished'": [a punto de terminar, a punto de acabar, por terminar, casi terminado,
                          casi listo, por acabar]
    "'ringing'": sonando
    "'snoozed'": [pospuesta, pospuestas]
    "'cancelled'": [cancelado, cancelada, canceladas, borrada, eliminada, eliminado]
    "'pending'": [pendiente, pendientes, por sonar]
  _MODE:
    "'vibrate'": [en vibración, con vibración, en modo vibración, en modo de vibración, en vibrador,
                  que vibre, que solo vibre, para que vibre]
    "'silent'": [sin sonido, en modo silencioso, en silencio]
    "'no snooze'": [sin repetición, sin posponer]
    "'snooze'": con repetición
    "'music'": [con música, con una canción]
    "'loud'": [a todo volumen, con volumen alto, al máximo volumen, bien fuerte]
    "'zero'": [a cero, en cero]
