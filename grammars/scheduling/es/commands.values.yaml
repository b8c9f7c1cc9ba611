compose:
  again_verb: "'again'"
