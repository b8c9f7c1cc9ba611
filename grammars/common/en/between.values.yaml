compose:
  _SOONER_OR_LATER:
    "'<'": [before, earlier than, sooner than, prior to]
    "'<='":
      [by, until, till, til, up to, up until, through, no later than, not later than, not after,
       on or before, at or before, up to and including]
    "'>'": [after, later than]
    "'>='":
      [from, starting, starting at, starting on, starting from, beginning, as of, no earlier than,
       not earlier than, no sooner than, not before, not until, on or after, at or after]
  _OR_SOONER_OR_LATER:
    "'<='": [or earlier, or before, or sooner, at the latest]
    "'>='": [or later, or after, onwards, onward, at the earliest]
