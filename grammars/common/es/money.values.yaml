compose:
  _CURRENCY:
    "'dollar'": [dólares, dólar, usd]
    "'euro'": [euros, euro, eur]
    "'pound'": [libras, libra, libras esterlinas, libra esterlina]
    "'yen'": [yenes, yen]
    "'peso'": [pesos, peso, mxn]
  _SYMBOL:
    "'dollar'": [US$, U$S, usd]
    "'euro'": [€, eur]
    "'pound'": £
    "'yen'": ¥
    "'peso'": [MX$, mxn]

  _thousands_by_comma: number(text, ".")
  _cent_digits: number(text)
  _cents: number / 100
  _bare_cents: sum(parts) / 100
  _one_and_a_half: money(1 + _HALF, _CURRENCY)
  money: >-
    _one_and_a_half
    or money((_thousands_by_comma or number) + (_cents or _bare_cents or _HALF),
             _CURRENCY or _SYMBOL)
