compose:
  _CLOCK_UNIT:
    seconds(0.001): [millisecond, milliseconds, ms]
    seconds(1): [second, seconds, sec, secs]
    minutes(1): [minute, minutes, min, mins]
    hours(1): [hour, hours, hr, hrs, h]
  _CALENDAR_UNIT:
    days(1): [day, days]
    weeks(1): [week, weeks, wk, wks]
    weeks(2): [fortnight, fortnights]
    months(1): [month, months, mo, mos]
    months(12): [year, years, yr, yrs]
    months(120): [decade, decades]
    months(1200): [century, centuries]
    months(12000): [millennium, millennia]
  _NIGHTS: {days(1): [night, nights]}
  _NOW:
    now: [right now, just now, right away, immediately, at the moment, at present,
          at the present time, at this moment, this instant, straight away]
  _AHEAD_OR_AGO:
    1: [from now, from right now, after now, later, hence, in the future]
    -1: [ago, back, earlier, before now, in the past]

  _count: sum(parts) or 1
  _couple: 2
  _and_a_part: _part
  _nights: number * _NIGHTS
  _minute_digits: number(text)
  _odd_minutes: sum(parts)
  _hours_and_minutes: hours(_count) + minutes(_odd_minutes)
  _minutes_and_seconds: minutes(_count) + seconds(_odd_minutes)

  _with_colon: hours(digits(text, 1)) + minutes(digits(text, 2))
  _typed_clock_units: >-
    seconds(number(text) * by_letters(text, "h", 3600, "ms", 0.001, "m", 60, "s", 1))
  _typed_calendar_units: >-
    number(text) * by_letters(text, "d", days(1), "w", weeks(1), "m", months(1), "y", months(12))
  _typed_to_seconds: hours(digits(text, 1)) + minutes(digits(text, 2)) + seconds(digits(text, 3))
  _typed_to_minutes: hours(digits(text, 1)) + minutes(digits(text, 2))
  _typed_from_minutes: minutes(digits(text, 1)) + seconds(digits(text, 2))

  _clock_units: _typed_clock_units or ((_count or 1) + _and_a_part) * _CLOCK_UNIT
  _calendar_units: _typed_calendar_units or ((_count or 1) + _and_a_part) * _CALENDAR_UNIT
  _clock_length: sum(parts)
  _calendar_length: sum(parts)
  _long_length: sum(parts)
  duration: sum(parts)

  _just_now: now
  _in_real_time: elapsed(now, _clock_length * _AHEAD_OR_AGO)
  _by_the_calendar: now + _long_length * _AHEAD_OR_AGO
  relative_time: sum(parts)
