# What every English domain knows about speech. A frames file adds to it under the same keys.

# Skipped inside a phrase, unless a rule asks for them.
fillers: [uh, uhh, uhm, um, umm, er, erm, ah, eh, hm, hmm, mm, you know]

# After one of these, a value replaces the one before it, even in a repeatable slot.
editing:
  [no, nope, i mean, i meant, sorry, actually, rather, wait, oops, correction,
   make that, scratch that]

# Between two evoking phrases, one of these starts a new frame.
separators: [and, also, then, plus, as well as]

# Cut from an unknown word to find a known one.
endings: ["'s"]

# Each is read as the others too.
same_words:
  - ["&", and]
  - ["%", percent]
  - ["+", plus]
  - ["@", at]
  - [0, zero]
  - [1, one]
  - [2, two]
  - [3, three]
  - [4, four]
  - [5, five]
  - [6, six]
  - [7, seven]
  - [8, eight]
  - [9, nine]
  - [10, ten]
  - [11, eleven]
  - [12, twelve]
  - [13, thirteen]
  - [14, fourteen]
  - [15, fifteen]
  - [16, sixteen]
  - [17, seventeen]
  - [18, eighteen]
  - [19, nineteen]
  - [20, twenty]
  - [30, thirty]
  - [40, forty]
  - [50, fifty]
  - [60, sixty]
  - [70, seventy]
  - [80, eighty]
  - [90, ninety]
