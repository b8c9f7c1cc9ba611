compose:
  _NEAR:
    "'today'": [today, todays]
    "'tomorrow'": [tomorrow, tomorrows, tmrw, tmr, tmw, tomorow, tommorow, tommorrow, 2moro]
    "'day after tomorrow'": [the day after tomorrow, day after tomorrow]
    "'yesterday'": yesterday
    "'day before yesterday'": [the day before yesterday, day before yesterday]
    "'last night'": last night
  _PERIOD:
    {"'morning'": morning, "'afternoon'": afternoon, "'evening'": evening, "'night'": [night, nite],
     "'early morning'": early morning}
  _THIS_PERIOD:
    "'morning'": this morning
    "'afternoon'": this afternoon
    "'evening'": this evening
    "'night'": [tonight, tonite]
    "'early morning'": early this morning
  early: "'early'"
  _WHICH:
    "'this'": [this, this coming, coming, upcoming, this upcoming]
    "'next'": [next, following, this next]
    "'last'": [last, this past]
  _SPAN: {"'week'": week, "'weekend'": weekend, "'month'": month, "'year'": year}
  whole_day: "'day'"
  _EXTENT:
    "'all'": [all, all of, the whole, the whole of, the entire]
    "'rest'": [the rest of, rest of, the remainder of]
    "'start'": [the start of, the beginning of]
    "'middle'": the middle of
    "'end'": the end of
  _EXTENT_ADVERB: {"'start'": early, "'middle'": mid, "'end'": late}
  after_next: "'after next'"
  _HOLIDAY:
    "'christmas'": [christmas, christmas day]
    "'christmas eve'": christmas eve
    "'new year'": [new year's day, new year's]
    "'new year eve'": new year's eve
    "'easter'": easter
    "'halloween'": halloween
    "'thanksgiving'": thanksgiving
    "'valentine'": valentine's day

  _CYCLE:
    {"'second'": second, "'minute'": minute, "'hour'": hour, "'day'": [day, single day],
     "'weekday'": [weekday, week day, work day, workday], "'weekend'": weekend, "'week'": week,
     "'month'": month, "'year'": year, "'morning'": morning, "'afternoon'": afternoon,
     "'evening'": evening, "'night'": night}
  _CYCLES: {"'weekday'": [weekdays, week days, workdays, work days], "'weekend'": weekends}
  _PERIODS:
    {"'morning'": mornings, "'afternoon'": afternoons, "'evening'": evenings, "'night'": nights}
  _CYCLE_ADVERB:
    "'hour'": [hourly, once an hour]
    "'day'": [daily, everyday, once a day]
    "'night'": nightly
    "'week'": [weekly, once a week]
    "'month'": [monthly, once a month]
    "'year'": [yearly, annually, once a year]

  weekday: &weekday >-
    choose(_any_weekday, "monday", "tuesday", "wednesday", "thursday", "friday", "saturday",
    "sunday")
  through: *weekday
  week: _WHICH
  _unnamed: "'the'"
  month_offset: _WHICH or _unnamed
  day_of_month: cardinal_day or ordinal_day
  month_digits: number(text)
  count: number
  _two_times: 2
  frequency: number or _two_times
  second_one: 2
  _last_one: -1
  _last_but_one: -2
