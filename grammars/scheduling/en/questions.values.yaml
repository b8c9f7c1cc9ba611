compose:
  _COUNTED_UNIT: {"'seconds'": seconds, "'minutes'": minutes, "'hours'": hours, "'days'": days}
  until_end: true
  still: true
  why_not: true
  finished: "'finished'"
