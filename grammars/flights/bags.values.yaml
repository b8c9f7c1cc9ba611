compose:
  _no_bags: 0
  _none: 0
  _some_bags: sum(parts) or 1
  bags: sum(parts)
  bags_each: _some_bags
