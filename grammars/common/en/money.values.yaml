compose:
  _CURRENCY:
    "'dollar'": [dollars, dollar, bucks, buck]
    "'euro'": [euros, euro]
    "'pound'": [pounds, pound, quid]
    "'yen'": yen
    "'peso'": [pesos, peso]
  _SYMBOL: {"'dollar'": $, "'euro'": €, "'pound'": £, "'yen'": ¥}

  _one: 1
  _cents: number / 100
  _bare_cents: sum(parts) / 100
  money: money((number or _one or _PART) + _cents + _bare_cents, _CURRENCY or _SYMBOL)
