compose:
  leg_date: sum(parts)
  leg_time: _hours
