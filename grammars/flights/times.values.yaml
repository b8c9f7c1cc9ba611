compose:
  _HALF_DAY:
    range(time(0), time(12, half=12)): [am, morn]
    range(time(12, half=12), time(0)): pm
    range(time(18), time(0)): [eve, evng, nite]
  _LOOSE_HOURS:
    range(time("04"), time("09")):
      [first thing, first thing in the morning, dawn, crack of dawn, early mornings]
    bound(time(12, half=12), "<="): before lunch
    bound(time(13), ">="): after lunch
    bound(time(17), ">="): after work
    bound(time(18), "<="): before dinner
    bound(time(19), ">="): after dinner
  _EARLY_OR_LATE:
    range(time("04"), time("09")): early
    range(time(21), time(0)): late
  _NOT_BEYOND:
    "'>='": [before, earlier than, until, till, until after, till after]
    "'<='": [after, later than, past]

  _ruled_out_time: bound(time, _NOT_BEYOND)
  _four_digits: time(text)
  _with_p: time(text, half=12)
  _bare_limit: bound(time or _with_p, _SOONER_OR_LATER)
  _about: range((_clear_time or time) - hours(1), (_clear_time or time) + hours(1))
  _clear_time: time
  _hours: sum(parts)
  depart_time: _hours
  arrive_time: _hours
  return_time: _hours
