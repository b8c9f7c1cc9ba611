compose:
  _COUNTED_UNIT: {"'seconds'": segundos, "'minutes'": minutos, "'hours'": horas, "'days'": días}
  until_end: true
  will_ring: "'will ring'"
  nearly_over: "'almost finished'"
  _was_paused: "'paused'"
  _was_stopped: "'stopped'"
  _was_started: "'running'"
  _was_cancelled: "'cancelled'"
  _was_turned_on: "'on'"
  _was_turned_off: "'off'"
  still: true
  remains: true
  finished: "'finished'"
