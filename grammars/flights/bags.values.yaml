compose:
  _no_bags: 0
  bags: sum(parts) or 1
