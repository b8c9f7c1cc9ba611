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
  money: money((number or _one) + _cents, _CURRENCY or _SYMBOL)
