compose:
  _SCALE: {100: hundred, 1000: [thousand, k, grand], 1000000: million, 1000000000: billion}
  _CENTS: {0.01: [cents, pence]}
  _MORE_OR_LESS:
    "'<'": [under, below, less than, fewer than, lower than, cheaper than, shorter than, "<"]
    "'<='":
      [at most, up to, no more than, not more than, no higher than, no longer than, not over,
       not above, not exceeding, a maximum of, maximum of, maximum, max, less than or equal to,
       "<=", ≤]
    "'>'":
      [over, above, more than, greater than, higher than, longer than, in excess of, upwards of, ">"]
    "'>='":
      [at least, no less than, not less than, no fewer than, no lower than, not under, not below,
       a minimum of, minimum of, minimum, greater than or equal to, ">=", ≥]
  _OR_MORE_OR_LESS:
    "'<='":
      [or less, or fewer, or under, or below, or lower, and under, and below, at most, at the most,
       max, maximum, tops]
    "'>='":
      [or more, or over, or above, or higher, or longer, and over, and above, and up, at least,
       minimum, plus]

  _number_bound: bound(_limit, _MORE_OR_LESS or _OR_MORE_OR_LESS)
  _price_bound: bound(_price_limit, _MORE_OR_LESS or _OR_MORE_OR_LESS)
  _length_bound: bound(_length_limit, _MORE_OR_LESS or _OR_MORE_OR_LESS)
  _and_number_bound: _number_bound
  _and_price_bound: _price_bound
  _and_length_bound: _length_bound

  _count: sum(parts)
  _typed_scaled: text
  _typed_range: >-
    range(_low,
          number(_typed_scaled) * by_letters(_typed_scaled, "k", 1e3, "m", 1e6, "b", 1e9),
          by_letters(_typed_scaled, "k", 1e3, "m", 1e6, "b", 1e9))
  number_range: >-
    range(_and_number_bound, _number_bound) or _number_bound
    or range(_low, _high or _count * _SCALE, _SCALE) or _typed_range

  _typed_prices: >-
    range(_low_price,
          money(number(_typed_scaled) * by_letters(_typed_scaled, "k", 1e3, "m", 1e6, "b", 1e9),
                _currency_name or _currency_sign),
          by_letters(_typed_scaled, "k", 1e3, "m", 1e6, "b", 1e9))
  _between_prices: >-
    _typed_prices
    or range(_low_price or _priced_low,
             _high_price or _high
             or money(_count * (_SCALE or _CENTS), _currency_name or _currency_sign),
             _SCALE or _CENTS)
  money_range: _between_prices or range(_and_price_bound, _price_bound) or _price_bound

  _either_count: range(_low, _high)
  _typed_hours: >-
    range(digits(text, 1), digits(text, 2)) * by_letters(text, "h", hours(1), "m", minutes(1))
  _counts_of_unit: >-
    _typed_hours or (number_range or _either_count) * (_CLOCK_UNIT or _CALENDAR_UNIT or _NIGHTS)
  _or_two: range(1, 2) * (_CLOCK_UNIT or _CALENDAR_UNIT)
  duration_range: >-
    _counts_of_unit or _or_two or range(_and_length_bound, _length_bound) or _length_bound
    or range(_shortest, _longest)
