compose:
  _ZERO: {0: [zero, nought, naught]}
  _OH: {0: oh}
  _UNIT: {1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine}
  _TEEN:
    {10: ten, 11: eleven, 12: twelve, 13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen,
     17: seventeen, 18: eighteen, 19: nineteen}
  _TENS:
    {20: twenty, 30: thirty, 40: [forty, fourty], 50: fifty, 60: sixty, 70: seventy, 80: eighty,
     90: ninety}
  _MINUS: {-1: [minus, negative]}
  _BELOW_ZERO: {-1: below zero}
  _minus_sign: -1
  _COUPLE: {2: [a couple, a couple of, couple of]}

  _THOUSAND: {1000: [thousand, thou, k, grand]}
  _LAKH: {100000: [lakh, lakhs, lac, lacs]}
  _MILLION: {1000000: [million, mil, mn, mln], 10000000: [crore, crores, cr]}
  _BILLION: {1000000000: [billion, bil, bn, bln]}
  _TRILLION: {1000000000000: [trillion, tn, tln, trn], 1000000000000000: quadrillion}
  _DOZEN: {12: [dozen, dozens, doz, dz]}

  _PART:
    0.5: [a half, one half, half]
    0.25: [a quarter, one quarter, quarter]
    0.75: [three quarters, three quarter]
  _DENOMINATOR:
    {3: third, 4: fourth, 5: fifth, 6: sixth, 7: seventh, 8: eighth, 9: ninth, 10: tenth,
     11: eleventh, 12: twelfth, 13: thirteenth, 14: fourteenth, 15: fifteenth, 16: sixteenth,
     17: seventeenth, 18: eighteenth, 19: nineteenth, 20: twentieth, 30: thirtieth, 40: fortieth,
     50: fiftieth, 60: sixtieth, 70: seventieth, 80: eightieth, 90: ninetieth, 100: hundredth,
     1000: thousandth, 1000000: millionth, 1000000000: billionth, 1000000000000: trillionth}
  _DENOMINATORS:
    {2: halves, 3: thirds, 4: [fourths, quarters], 5: fifths, 6: sixths, 7: sevenths, 8: eighths,
     9: ninths, 10: tenths, 11: elevenths, 12: twelfths, 13: thirteenths, 14: fourteenths,
     15: fifteenths, 16: sixteenths, 20: twentieths, 100: hundredths, 1000: thousandths,
     1000000: millionths}

  _UNIT_TH:
    {1: first, 2: second, 3: third, 4: fourth, 5: fifth, 6: sixth, 7: seventh, 8: eighth,
     9: [ninth, nineth]}
  _TEEN_TH:
    {10: tenth, 11: eleventh, 12: twelfth, 13: thirteenth, 14: fourteenth, 15: fifteenth,
     16: sixteenth, 17: seventeenth, 18: eighteenth, 19: nineteenth}
  _TENS_TH:
    {20: twentieth, 30: thirtieth, 40: fortieth, 50: fiftieth, 60: sixtieth, 70: seventieth,
     80: eightieth, 90: ninetieth}
  _SCALE_TH:
    {1000: thousandth, 1000000: millionth, 1000000000: billionth, 1000000000000: trillionth}

  _numeral: number(text)
  _digit_numeral: number(text)
  _two_digit_numeral: number(text)
  _ordinal_numeral: number(text)
  _fraction_sign: number(text)
  _with_fraction_sign: number(text)
  _scientific: number(text)
  _exponent: number(text)
  _last_digits: number(text)
  _long_quotient: digits(text, 1) / digits(text, 2)
  _hyphenated_part: digits(text, 1) + digits(text, 2) / digits(text, 3)
  _digits_as_text: text
  _first_group: text
  _group: text
  _spaced: number(join(parts))
  _suffixed: >-
    number(text) * by_letters(text, "k", 1000, "m", 1000000, "b", 1000000000, "t", 1000000000000)
  _power: power(_numeral, _minus_sign * _exponent)

  _hundreds: sum(parts) * 100
  _multiple: sum(parts) or 1
  _thousands: _multiple * _THOUSAND
  _lakhs: _multiple * _LAKH
  _capital_m: 1000000
  _millions: (_multiple or _numeral) * (_MILLION or _capital_m)
  _billions: _multiple * _BILLION
  _trillions: _multiple * _TRILLION
  _dozens: _multiple * _DOZEN
  _scale_and_part: >-
    (_multiple + _part) * (_THOUSAND or _LAKH or _MILLION or _BILLION or _TRILLION or _DOZEN)
  _hundredth: sum(parts) * 100
  _scale_th: (_hundreds + _UNIT + _TEEN + _TENS + _two_digit_numeral) * _SCALE_TH

  _two_digits: sum(parts)
  _decimals: number(join("0.", parts))
  _one_part: 1 / _DENOMINATOR
  _several_parts: (_UNIT + _TEEN + _TENS) / _DENOMINATORS
  _slashed: _UNIT / _numeral
  _negative_digits: number(text)
  _negative_and_part: _negative_digits - _part
  _negative_quotient: number(text) / digits(text, 2)
  _part: sum(parts)
  _numerator: sum(parts)
  _denominator: sum(parts)
  _ratio: _numerator / _denominator
  _amount: sum(parts)

  number: (_MINUS or _BELOW_ZERO or _minus_sign) * _amount
  ordinal: whole(sum(parts))
  digit: sum(parts)
