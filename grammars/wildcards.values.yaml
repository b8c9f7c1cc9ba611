compose:
  _any_words: text
