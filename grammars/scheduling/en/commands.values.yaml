compose:
  finishing: true
