compose:
  _sol: "'sol'"
  _CENT:
    0.01: [céntimos, céntimo, centavos, centavo, cts, ctvs, cént, cents, ¢]
    money(0.01, "pound"): [peniques, penique]

  _thousands_by_comma: number(text, ".")
  _cent_digits: number(text)
  _attached_cents: number(text) / 100
  _cents: _attached_cents or number * _CENT
  _bare_cents: sum(parts) / 100
  _one_and_a_half: money(1 + _HALF, _CURRENCY)
  _attached_by_comma: number(text, ",")
  _attached_by_dot: number(text)
  _attached: >-
    money(_attached_by_comma or _attached_by_dot,
          by_letters(text, "e", "euro", "u", "dollar", "d", "dollar", "p", "peso",
                     "m", "mexican peso", "g", "pound"))
  _euros_and_cents: money(digits(text, 1) + digits(text, 2) / 100, "euro")
  money: >-
    _one_and_a_half or _attached or _euros_and_cents
    or money((_thousands_by_comma or number) + (_cents or _bare_cents or _HALF or _QUARTERS),
             _CURRENCY or _SYMBOL or _sol)
