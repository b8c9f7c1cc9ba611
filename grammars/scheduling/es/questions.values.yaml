compose:
  _COUNTED_UNIT: {"'seconds'": segundos, "'minutes'": minutos, "'hours'": horas, "'days'": días}
  until_end: true
  still: true
  remains: true
  finished: "'finished'"
