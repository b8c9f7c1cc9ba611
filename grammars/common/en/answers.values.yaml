compose:
  _ANSWER:
    true:
      [yes, yeah, yea, yep, yup, sure, ok, okay, alright, all right, right, that's right, correct,
       exactly, certainly, of course, absolutely, definitely, affirmative, please do, go ahead,
       sounds good, why not, no problem]
    false:
      [no, nope, nah, no way, no thanks, no thank you, not really, not at all, not right,
       that's not right, not correct, not ok, not okay, not exactly, wrong, incorrect, negative,
       certainly not, of course not, absolutely not, definitely not, please don't, please do not]
    None: [not sure, don't know, do not know, no idea]
