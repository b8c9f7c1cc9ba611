compose:
  _COUNTED_UNIT: {"'seconds'": segundos, "'minutes'": minutos, "'hours'": horas, "'days'": días}
  until_end: true
  will_ring: "'will ring'"
  nearly_over: "'almost finished'"
  still: true
  remains: true
  finished: "'finished'"
