compose:
  _DETERMINER:
    "'a'": [a, an]
    "'the'": the
    "'my'": my
    "'your'": your
    "'our'": our
    "'this'": [this, these]
    "'that'": [that, those]
    "'another'": another
    "'more'": more
    "'no more'": no more
    "'some'": [some, several, multiple]
    "'any'": any
    "'all'": [all, all the, all of the, every]
    "'all my'": [all my, all of my, each of my]
    "'both'": [both, both of my, both of the]
    "'one of'": [one of the, one of my]
  _QUALITY:
    {"'new'": new, "'next'": next, "'upcoming'": [upcoming, future, pending], "'last'": last,
     "'first'": first, "'second'": second, "'third'": third, "'fourth'": fourth, "'other'": other,
     "'same'": same, "'current'": [current, present], "'existing'": existing, "'active'": active,
     "'inactive'": inactive, "'running'": [running, ongoing, in progress], "'paused'": paused,
     "'snoozed'": snoozed, "'ringing'": ringing, "'previous'": [previous, prior],
     "'latest'": [latest, recent, most recent], "'old'": old, "'remaining'": remaining,
     "'recurring'": [recurring, repeating, reoccurring, repeat], "'daily'": [daily, everyday],
     "'weekly'": weekly, "'monthly'": monthly, "'yearly'": yearly, "'morning'": morning,
     "'night'": [night, nightly, evening], "'usual'": [usual, regular, normal],
     "'preset'": [preset, default], "'separate'": [separate, different],
     "'additional'": [additional, extra], "'silent'": silent, "'loud'": loud, "'longest'": longest,
     "'shortest'": shortest, "'earliest'": earliest, "'main'": main, "'one-time'": one time}
  ringing: "'ringing'"
  _ASPECT:
    {"'time'": time, "'times'": times, "'day'": day, "'date'": date, "'length'": [length, duration],
     "'sound'": [sound, tone, ringtone], "'volume'": volume, "'name'": [name, label],
     "'settings'": [settings, setting, schedule], "'list'": list, "'status'": [status, progress],
     "'details'": details, "'snooze'": snooze, "'app'": app}
  _before: "'before'"
  _after: "'after'"
  _a_fresh_one: "'a new one'"
  _while: "'while'"
  _as_when: "'when'"
  _till: "'until'"
  consequence: "'because'"
  _because: "'because'"
  _the_first: "'the first one'"
  _the_rest: "'the rest'"
  begin: true
  _one: "'one'"
  _another: "'another'"
  _the_one: "'the one'"
  pronoun_one: "'the one'"
  everything: true
  item_number: number
  ring: true
  recur: true
  avoid: true
  reminder: true
  _set_participle: "'set'"
  _STATE:
    "'on'": [on, active, turned on, switched on, enabled, activated]
    "'off'": [off, turned off, switched off, disabled, inactive]
    "'running'": [running, going, counting, counting down, in progress]
    "'paused'": [paused, on pause, on hold]
    "'stopped'": stopped
    "'finished'": [finished, done, over, up]
    "'almost finished'": [almost finished, almost done, almost up, almost over, nearly done]
    "'ringing'": [ringing, going off]
    "'will ring'": going to go off
    "'snoozed'": snoozed
    "'cancelled'": [cancelled, canceled, deleted]
    "'pending'": [pending, coming up]
  _MODE:
    "'vibrate'": [on vibrate, to vibrate, with vibration]
    "'silent'": [on silent, without sound, with no sound]
    "'no snooze'": [without snooze, with no snooze]
    "'snooze'": with snooze
    "'music'": with music
    "'loud'": at full volume
    "'zero'": [to zero, back to zero]
