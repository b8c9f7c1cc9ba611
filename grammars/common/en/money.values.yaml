compose:
  _SUBUNIT:
    1: [cents, cent, ¢, penny, pennies]
    money(1, "pound"): pence
    money(1, "rupee"): [paise, paisa]
  _SHORT_SCALE: {1000000: [m, mm], 1000000000: b}

  _one: 1
  _and_a_half: 0.5
  _grand: number
  _short_scaled: _numeral * _SHORT_SCALE
  _typed_cents: number(text) / 100
  _typed_pence: money(number(text) / 100, "pound")
  _cents: _typed_cents or _typed_pence or (number or 1) / 100 * _SUBUNIT
  _bare_cents: sum(parts) / 100
  _typed_amount: >-
    money(number(text),
          by_letters(text, "usd", "dollar", "dollar", "dollar", "buck", "dollar", "eur", "euro",
                     "gbp", "pound", "jpy", "yen", "cad", "canadian dollar",
                     "aud", "australian dollar", "chf", "swiss franc", "cny", "yuan",
                     "inr", "rupee", "rs", "rupee"))
  money: >-
    money((number or _one or _part or _short_scaled or _grand or _typed_amount)
          + _cents + _bare_cents + _and_a_half,
          _currency_name or _currency_sign or _SYMBOL)
