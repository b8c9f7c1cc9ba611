compose:
  _TIME_UNIT:
    seconds(1): [second, seconds, sec, secs]
    minutes(1): [minute, minutes, min, mins]
    hours(1): [hour, hours, hr, hrs]
    days(1): [day, days]
    weeks(1): [week, weeks]

  _and_a_part: _PART
  _half_unit: _PART * _TIME_UNIT
  _units: _half_unit or ((number or _PART or 1) + _and_a_part) * _TIME_UNIT
  duration: sum(_units)

  _ahead: now + duration
  _ago: now - duration
  relative_time: _ahead or _ago
