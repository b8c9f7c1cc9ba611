compose:
  _ALARM:
    "'alarm'": [alarma, despertador, alerta, alarmita, reloj despertador, alarma despertadora,
                alarma despertador, alarma de despertador, alarma del despertador, alarma del reloj,
                aviso]
    "'alarms'": [alarmas, despertadores, alertas, avisos]
    "'reminder'": recordatorio
    "'reminders'": recordatorios
  _TIMER:
    "'timer'": [temporizador, minutero, timer, cronometrador, contador de tiempo,
                temporización, reloj temporizador, avisador, cronometraje, segundero,
                reloj de arena, conteo, temporizado]
    "'timers'": [temporizadores, minuteros, timers, cronometradores]
    "'countdown'": [cuenta atrás, cuenta regresiva, conteo regresivo, cuenta hacia atrás,
                    contador regresivo, temporizador de cuenta regresiva,
                    temporizador de cuenta atrás, reloj de cuenta regresiva,
                    cronómetro de cuenta regresiva, cronómetro de cuenta atrás,
                    temporizador regresivo, cronómetro regresivo]
    "'countdowns'": [cuentas atrás, cuentas regresivas, conteos regresivos]
  _COUNTER: {"'timer'": contador, "'timers'": contadores}
  _STOPWATCH: {"'stopwatch'": [cronómetro, crono], "'stopwatches'": cronómetros}
  _STOPWATCH_AS_TIMER: {"'timer'": [cronómetro, crono], "'timers'": cronómetros}
  _misheard_alarm: "'alarm'"
  _misheard_timer: "'timer'"
  _CLOCK: {"'clock'": reloj}
  _NOISE: {"'noise'": [ruido, pitido, sonido, timbre, zumbido]}
  _EVENT:
    "'meeting'": [reunión, junta, encuentro]
    "'meetings'": [reuniones, juntas]
    "'appointment'": cita
    "'appointments'": citas
    "'call'": [llamada, videollamada, videoconferencia]
    "'interview'": entrevista
  _OWNER:
    "'my'": [mi, mis]
    "'your'": [tu, tus, su, sus]
    "'our'": [nuestro, nuestra, nuestros, nuestras]
