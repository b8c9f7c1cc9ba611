compose:
  option: ordinal or sum(parts)
  _mixed_code: upper(text)
  _any_code: upper(text)
  _letter: upper(text)
  _spelled_code: join(parts)
  old_date: _days
  _DIRECTION:
    "'outbound'": [outbound, outward, outgoing, flight out, way out, way there]
    "'return'":
      [my return, the return, our return, return leg, return flight, inbound, flight home,
       flight back, way back, way home]
  shift_by: duration
  booking_reference: sum(parts)
  old_time: _hours or time
  _name: text
  surname: _name
