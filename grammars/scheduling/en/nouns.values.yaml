compose:
  _ALARM:
    "'alarm'": [alarm, alarm clock, alram, alarn, wake up call, wakeup call, wakeup]
    "'alarms'": [alarms, alarm clocks]
    "'reminder'": reminder
    "'reminders'": reminders
  _TIMER:
    "'timer'": [timer, countdown timer, timmer, tiemr]
    "'timers'": timers
    "'countdown'": [countdown, count down]
    "'countdowns'": countdowns
    "'stopwatch'": [stopwatch, stop watch]
    "'stopwatches'": stopwatches
  _CLOCK: {"'clock'": clock}
  _NOISE: {"'noise'": [noise, beeping, buzzer]}
  _EVENT:
    "'meeting'": meeting
    "'meetings'": meetings
    "'appointment'": appointment
    "'appointments'": appointments
    "'call'": [call, video call, phone call]
    "'interview'": interview
  _OWNER: {"'my'": my, "'your'": your, "'our'": our}
