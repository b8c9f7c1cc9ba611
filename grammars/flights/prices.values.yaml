compose:
  _amount: money(number)
  _bare_limit: bound(_amount, _MORE_OR_LESS or _OR_MORE_OR_LESS)
  _ceiling: bound(money or _amount, "<=")
  _limit: sum(parts)
  price: _limit
  price_each: _limit
