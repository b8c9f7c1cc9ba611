compose:
  _ALARM:
    "'alarm'": [alarm, alarm clock, wake up call]
    "'alarms'": [alarms, alarm clocks]
  _TIMER:
    "'timer'": [timer, countdown timer]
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
    "'call'": [call, video call]
    "'interview'": interview
  _OWNER: {"'my'": my, "'your'": your, "'our'": our}
