# A currency is its English name. "dollar" is that of the United States, or one that was not named.
compose:
  _CURRENCY:
    "'dollar'": [dollars, dollar, bucks, buck, us dollars, us dollar, american dollars,
                 united states dollars]
    "'canadian dollar'": [canadian dollars, canadian dollar]
    "'australian dollar'": [australian dollars, australian dollar, aussie dollars]
    "'new zealand dollar'": [new zealand dollars, new zealand dollar]
    "'hong kong dollar'": [hong kong dollars, hong kong dollar]
    "'singapore dollar'": [singapore dollars, singapore dollar]
    "'euro'": [euros, euro]
    "'pound'": [pounds, pound, quid, pounds sterling, sterling, british pounds]
    "'egyptian pound'": [egyptian pounds, egyptian pound]
    "'yen'": yen
    "'yuan'": [yuan, renminbi]
    "'won'": won
    "'rupee'": [rupees, rupee]
    "'peso'": [pesos, peso]
    "'mexican peso'": [mexican pesos, mexican peso]
    "'argentine peso'": [argentine pesos, argentinian pesos]
    "'chilean peso'": chilean pesos
    "'colombian peso'": colombian pesos
    "'philippine peso'": philippine pesos
    "'franc'": [francs, franc]
    "'swiss franc'": [swiss francs, swiss franc]
    "'krona'": [krona, kronor]
    "'krone'": [krone, kroner]
    "'danish krone'": [danish krone, danish kroner]
    "'norwegian krone'": [norwegian krone, norwegian kroner]
    "'zloty'": [zloty, zlotys]
    "'forint'": [forint, forints]
    "'koruna'": [koruna, korunas]
    "'shilling'": [shilling, shillings]
    "'taka'": taka
    "'ruble'": [rubles, ruble, roubles, rouble]
    "'hryvnia'": [hryvnia, hryvnias]
    "'lira'": [lira, liras]
    "'shekel'": [shekels, shekel]
    "'dirham'": [dirhams, dirham]
    "'dinar'": [dinars, dinar]
    "'riyal'": [riyals, riyal, saudi riyals, rials, rial]
    "'real'": [reais, brazilian real, brazilian reais]
    "'rand'": [rand, rands]
    "'naira'": naira
    "'baht'": baht
    "'ringgit'": [ringgit, ringgits]
    "'rupiah'": rupiah
    "'dong'": dong
    "'bitcoin'": [bitcoin, bitcoins]
  _CODE:
    "'dollar'": usd
    "'canadian dollar'": cad
    "'australian dollar'": aud
    "'new zealand dollar'": nzd
    "'hong kong dollar'": hkd
    "'singapore dollar'": sgd
    "'euro'": eur
    "'pound'": gbp
    "'egyptian pound'": egp
    "'yen'": jpy
    "'yuan'": [cny, rmb]
    "'won'": krw
    "'rupee'": [inr, rs]
    "'mexican peso'": mxn
    "'swiss franc'": chf
    "'krona'": sek
    "'danish krone'": dkk
    "'norwegian krone'": nok
    "'zloty'": pln
    "'forint'": huf
    "'koruna'": czk
    "'argentine peso'": ars
    "'chilean peso'": clp
    "'philippine peso'": php
    "'hryvnia'": uah
    "'shekel'": ils
    "'dirham'": aed
    "'riyal'": sar
    "'real'": brl
    "'rand'": zar
    "'baht'": thb
    "'ringgit'": myr
    "'rupiah'": idr
    "'dong'": vnd
    "'bitcoin'": btc
  _SYMBOL:
    {"'dollar'": $, "'euro'": €, "'pound'": £, "'yen'": ¥, "'rupee'": ₹, "'won'": ₩, "'ruble'": ₽,
     "'hryvnia'": ₴, "'lira'": ₺, "'shekel'": ₪, "'naira'": ₦, "'baht'": ฿, "'dong'": ₫,
     "'peso'": ₱, "'bitcoin'": ₿}
  _JOINED_SYMBOL:
    "'dollar'": us $
    "'canadian dollar'": [c $, ca $]
    "'australian dollar'": [a $, au $]
    "'new zealand dollar'": nz $
    "'hong kong dollar'": hk $
    "'singapore dollar'": s $
    "'mexican peso'": mx $
    "'real'": r $

  _of_one_country: _CURRENCY
  _currency_sign: sum(parts)
  _currency_name: sum(parts)
