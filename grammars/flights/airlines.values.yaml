compose:
  _any_airline: "'any'"
  _with_airline_code: upper(words(text, ""))
  _numeral: text
  _spoken_digits: sum(parts)
  _digits: join(parts)
