compose:
  _no_bags: 0
  _none: 0
  bags: sum(parts) or 1
