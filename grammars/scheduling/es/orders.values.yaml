compose:
  withdrawn: true
