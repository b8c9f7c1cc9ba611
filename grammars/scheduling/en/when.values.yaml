compose:
  # The hour at which the twelve hours that are meant begin.
  _HALF: {0: in the morning, 12: [in the afternoon, in the evening], 17: at night}
  _clock_reading: time(clock_time or bare_time or _british_half, half=_HALF)
  _british_half: time(number, 30)
  first_hour: clock_time or bare_time
  rough_hour: time(number(text))
  unitless_count: number
  _once: 1
  _twice: 2
  times: number or _once or _twice
  coming: true
  more: true
  _when_it_ends: "'when it ends'"
  _by_half: "'by half'"
  first_of_two: number
  single_day: 1
  single_week: 1
  _LINK:
    "'and'": [and, and also, and then, as well as, plus]
    "'or'": [or, nor]
  _ADVERB:
    "'now'": [now, right now, immediately, right away, currently, at the moment]
    "'from now'": [starting now, starting right now, starting from now, from now on]
    "'for now'": [for now, temporarily]
    "'again'": [again, once more, once again, one more time]
    "'only'": only
    "'too'": [too, as well]
    "'later'": [for later, until later]
    "'from the start'": [from the start, from the beginning, from zero]
    "'completely'": [completely, permanently, entirely, for good]
    "'same time'": [at the same time, for the same time, same time]
    "'as soon as possible'": [as soon as possible, asap]
    "'when i say'": [when i say, when i say so, when i say go]
    "'until i say'": [until i say, until i say so, until further notice]
    "'until i return'": [until i come back, until i get back, until i return]
    "'briefly'": briefly
    "'early'": ahead of time
    "'then'": [at that time, on that day]
    "'any day'": any day
    "'any time'": [any time, at any time, anytime, whenever]
    "'sunrise'": [at sunrise, for sunrise, at dawn, for dawn]
    "'sunset'": [at sunset, for sunset, at dusk]
  _DIRECTION: {"'earlier'": [earlier, sooner], "'later'": later}
