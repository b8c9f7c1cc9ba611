compose:
  _nonstop: 0
  _any_stops: "'any'"
  max_stops: sum(parts) or 1

  _no_longer_than: _clock_length
  max_layover: _no_longer_than
  min_layover: _clock_length
  max_duration: _no_longer_than
  _LAYOVER: {"'overnight'": overnight, "'long'": long, "'short'": [short, quick, tight]}
