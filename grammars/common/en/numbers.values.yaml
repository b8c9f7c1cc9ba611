compose:
  _ZERO: {0: zero}
  _OH: {0: oh}
  _UNIT: {1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine}
  _TEEN:
    {10: ten, 11: eleven, 12: twelve, 13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen,
     17: seventeen, 18: eighteen, 19: nineteen}
  _TENS:
    {20: twenty, 30: thirty, 40: forty, 50: fifty, 60: sixty, 70: seventy, 80: eighty, 90: ninety}
  _MINUS: {-1: [minus, negative]}
  _PART: {0.5: [a half, one half, half], 0.25: [a quarter, one quarter, quarter], 0.75: three quarters}

  _UNIT_TH:
    {1: first, 2: second, 3: third, 4: fourth, 5: fifth, 6: sixth, 7: seventh, 8: eighth, 9: ninth}
  _TEEN_TH:
    {10: tenth, 11: eleventh, 12: twelfth, 13: thirteenth, 14: fourteenth, 15: fifteenth,
     16: sixteenth, 17: seventeenth, 18: eighteenth, 19: nineteenth}
  _TENS_TH:
    {20: twentieth, 30: thirtieth, 40: fortieth, 50: fiftieth, 60: sixtieth, 70: seventieth,
     80: eightieth, 90: ninetieth}

  _numeral: number(text)
  _digit_numeral: number(text)
  _ordinal_numeral: number(text)
  _digits_as_text: text

  _hundreds: sum(parts) * 100
  _thousands: sum(parts) * 1000
  _millions: sum(parts) * 1000000
  _billions: sum(parts) * 1000000000
  _dozens: sum(parts) * 12
  _hundredth: sum(parts) * 100
  _thousandth: sum(parts) * 1000
  _millionth: sum(parts) * 1000000
  _two_digits: sum(parts)
  _fraction: number(join("0.", parts))
  _numerator: number(text)
  _slashed: _numerator / _digit_numeral
  _amount: sum(parts)

  number: _MINUS * _amount
  ordinal: sum(parts)
  digit: sum(parts)
