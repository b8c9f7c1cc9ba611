# What every English domain knows about speech. A frames file adds to it under the same keys.

# Skipped inside a phrase, unless a rule asks for them.
fillers: [er, ah, eh, mm, you know]

# Fillers that are never words, so that even a wildcard leaves them out.
hesitations: [uh, uhh, uhm, um, umm, erm, hm, hmm]

# After one of these, a value replaces the one before it, even in a repeatable slot.
editing:
  [no, nope, i mean, i meant, i said, sorry, i'm sorry, excuse me, actually, rather, or rather,
   wait, oops, correction, make that, make it, scratch that]

# May stand before a bare correction: "june fifth no the sixth".
articles: [the, a, an]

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
  - [1st, first]
  - [2nd, second]
  - [3rd, third]
  - [4th, fourth]
  - [5th, fifth]
  - [6th, sixth]
  - [7th, seventh]
  - [8th, eighth]
  - [9th, ninth]
  - [10th, tenth]
  - [11th, eleventh]
  - [12th, twelfth]
  - [13th, thirteenth]
  - [14th, fourteenth]
  - [15th, fifteenth]
  - [16th, sixteenth]
  - [17th, seventeenth]
  - [18th, eighteenth]
  - [19th, nineteenth]
  - [20th, twentieth]
  - [30th, thirtieth]
  - [40th, fortieth]
  - [50th, fiftieth]
  - [60th, sixtieth]
  - [70th, seventieth]
  - [80th, eightieth]
  - [90th, ninetieth]

# How a longer numeral in a phrase or a list is said. Its parts are taken apart in turn.
numerals:
  '([2-9])([1-9](?:st|nd|rd|th)?)': ['\g<1>0 \2']
  '100': [a hundred]
  '([1-9]\d?)00': ['\1 hundred']
  '([1-9])0([1-9])': ['\1 hundred \2', '\1 hundred and \2']
  '([1-9])([1-9]\d)': ['\1 hundred \2', '\1 hundred and \2']
  '([1-9]\d?)0([1-9])': ['\1 oh \2']
  '([1-9]\d?)([1-9]\d)': ['\1 \2']
  '(\d)(\d)(\d)': ['\1 \2 \3']
  '([1-9])000': ['\1 thousand']
  '([1-9])0+([1-9]\d?)(?<=\d{4})': ['\1 thousand \2', '\1 thousand and \2']

# Finds cut-off words that nothing marks. It was trained on the ICSI meetings (Shriberg and others
# 2004) and the HCRC Map Task (Anderson and others 1991), and holds counts and weights only.
fragments: fragments.model
