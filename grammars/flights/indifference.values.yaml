compose:
  _whichever: "'any'"
