compose:
  refusal: true
