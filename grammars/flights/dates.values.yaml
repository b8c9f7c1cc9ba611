compose:
  _SAME_OR_NEXT: {days(0): [same, the same, that], days(1): [the next, the following]}

  depart_date: _days
  arrive_date: _days
  return_date: sum(parts)
  day_out: _days
  day_back: sum(parts)

  # With no departure to count from, date(day=0) makes the return a date that has no value.
  _days_later: (slot(depart_date) or date(day=0)) + sum(parts)
  _end_of_stay: (slot(depart_date) or date(day=0)) + _stay
  _day_after: days(1)
  _series: sum(parts)
  _following: step(_series, 1, slot(depart_date) or today)
  # A range ends on the first such day from its start on, and refuses one before it.
  _next_such_day: end_of(range(start_of(slot(depart_date)), _day)) or _day
  _between_such_days: range(_next_such_day, _day or _day_number)
  _beyond_such_day: bound(_next_such_day, _SOONER_OR_LATER)

  _stay: _length or _nights
  stay: _stay

  first_day: _day
  last_day: end_of(range(slot(depart_date), _day or _day_number)) or None
  day_before_last: start_of(range(_day_number, slot(return_date))) or None
  last_day_in_month: date
