compose:
  _SUBUNIT:
    1: [cents, cent, ¢, penny, pennies, centavos, centimes, kopecks, kopeks]
    money(1, "pound"): pence
    money(1, "rupee"): [paise, paisa]
    money(1, "dollar"): us cents
    money(1, "euro"): [euro cents, euro cent, eurocents]
    money(5, "dollar"): [nickel, nickels]
    money(10, "dollar"): [dime, dimes]
    money(500, "pound"): [fiver, fivers]
    money(1000, "pound"): [tenner, tenners]
  _SHORT_SCALE: {1000000: [m, mm], 1000000000: b}

  _one: 1
  _with_decimal_comma: number(text, ",")
  _scaled_code: >-
    money(by_letters(text, "k", 1000, "m", 1000000, "b", 1000000000),
          by_letters(text, "ku", "dollar", "mu", "dollar", "bu", "dollar",
                     "ke", "euro", "me", "euro", "be", "euro", "", "pound"))
  _in_scaled_code: number * _scaled_code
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
    money((_MINUS or _minus_sign)
          * ((number or _one or _part or _short_scaled or _with_decimal_comma or _grand
              or _typed_amount or _in_scaled_code) + _cents + _bare_cents + _PART),
          _currency_name or _currency_sign or _SYMBOL)
