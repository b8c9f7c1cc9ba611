compose:
  _SCALE: {100: hundred, 1000: [thousand, k, grand], 1000000: million, 1000000000: billion}
  _CENTS: {0.01: [cents, pence]}
  _MORE_OR_LESS:
    "'<'": [under, below, less than, fewer than, lower than, cheaper than, shorter than]
    "'<='":
      [at most, up to, no more than, not more than, no higher than, no longer than, not over,
       not above, not exceeding, a maximum of, maximum of, maximum, max, less than or equal to]
    "'>'": [over, above, more than, greater than, higher than, longer than, in excess of, upwards of]
    "'>='":
      [at least, no less than, not less than, no fewer than, no lower than, not under, not below,
       a minimum of, minimum of, minimum, greater than or equal to]
  _OR_MORE_OR_LESS:
    "'<='":
      [or less, or fewer, or under, or below, or lower, and under, and below, at most, at the most,
       max, maximum, tops]
    "'>='":
      [or more, or over, or above, or higher, or longer, and over, and above, and up, at least,
       minimum, plus]

  _count: sum(parts)
  number_range: >-
    bound(_limit, _MORE_OR_LESS or _OR_MORE_OR_LESS) or range(_low, _high or _count * _SCALE, _SCALE)
    or _range_in_thousands
  _typed_thousands: number(text) * 1000
  _range_in_thousands: range(_low, _typed_thousands, 1000)
  _prices_in_thousands: >-
    range(_low_price, money(_typed_thousands, _currency_name or _currency_sign), 1000)
  money_range: _between_prices or bound(_price_limit, _MORE_OR_LESS or _OR_MORE_OR_LESS)
  _between_prices: >-
    _prices_in_thousands
    or range(_low_price or _priced_low,
             _high_price or _high
             or money(_count * (_SCALE or _CENTS), _currency_name or _currency_sign),
             _SCALE or _CENTS)
  _counts_of_unit: number_range * (_CLOCK_UNIT or _CALENDAR_UNIT)
  _or_two: range(1, 2) * (_CLOCK_UNIT or _CALENDAR_UNIT)
  duration_range: >-
    _counts_of_unit or _or_two or bound(_length_limit, _MORE_OR_LESS or _OR_MORE_OR_LESS)
    or range(_shortest, _longest)
