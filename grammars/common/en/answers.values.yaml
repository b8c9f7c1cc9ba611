compose:
  # These turn into a no after "not".
  _ASSENT: {true: [right, all right, alright, correct, ok, okay, true, exactly]}
  _ANSWER:
    true:
      [yes, yeah, yea, yep, yup, sure, that's right, certainly, of course, absolutely, definitely,
       affirmative, please do, go ahead, sounds good, why not, no problem]
    false:
      [no, nope, nah, no way, no thanks, no thank you, not really, not at all, wrong, incorrect,
       negative, certainly not, of course not, absolutely not, definitely not, please don't,
       please do not, don't think so]
    None: [not sure, not so sure, not really sure, don't know, do not know, no idea]
  _dissent: false
