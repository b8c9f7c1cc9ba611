compose:
  day_in_range: since(date, start_of(slot(depart_date)))
  other_day: _days_later or _next_such_day or since(_day_number, start_of(slot(depart_date)))
