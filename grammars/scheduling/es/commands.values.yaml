compose:
  again_verb: "'again'"
  finishing: true
