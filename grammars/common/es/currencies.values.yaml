# A currency is its English name. "dollar" is that of the United States, or one that was not named.
compose:
  _CURRENCY:
    "'dollar'": [dólares, dólar, usd, dls, dlls, dólares americanos, dólar americano,
                 dólares estadounidenses, dólar estadounidense]
    "'canadian dollar'": [dólares canadienses, dólar canadiense, dólares de canadá, cad]
    "'australian dollar'": [dólares australianos, dólar australiano, aud]
    "'euro'": [euros, euro, eur, eurs, euritos, pavos]
    "'pound'": [libras, libra, libras esterlinas, libra esterlina, libras británicas, gbp]
    "'yen'": [yenes, yen, yenes japoneses, jpy]
    "'yuan'": [yuanes, yuan, yuanes chinos, cny, rmb]
    "'won'": [wones, won, krw]
    "'rupee'": [rupias, rupia, rupias indias, inr]
    "'peso'": [pesos, peso, pesitos]
    "'mexican peso'": [pesos mexicanos, peso mexicano, pesos de méxico, pesos mxn, mxn]
    "'argentine peso'": [pesos argentinos, peso argentino, ars]
    "'chilean peso'": [pesos chilenos, peso chileno, clp]
    "'colombian peso'": [pesos colombianos, peso colombiano, cop]
    "'cuban peso'": [pesos cubanos, peso cubano]
    "'dominican peso'": [pesos dominicanos, peso dominicano, dop]
    "'uruguayan peso'": [pesos uruguayos, peso uruguayo, uyu]
    "'sol'": [soles, sol, nuevos soles, soles peruanos]
    "'bolivar'": [bolívares, bolívar]
    "'boliviano'": [bolivianos, boliviano]
    "'quetzal'": [quetzales, quetzal]
    "'colon'": [colones, colón]
    "'cordoba'": córdobas
    "'lempira'": [lempiras, lempira]
    "'guarani'": [guaraníes, guaraní]
    "'balboa'": [balboas, balboa]
    "'real'": [reales, reales brasileños, real brasileño, brl]
    "'peseta'": [pesetas, peseta, ptas]
    "'franc'": [francos, franco]
    "'swiss franc'": [francos suizos, franco suizo, chf]
    "'krona'": [coronas suecas, corona sueca, sek]
    "'danish krone'": [coronas danesas, corona danesa, dkk]
    "'norwegian krone'": [coronas noruegas, corona noruega, nok]
    "'zloty'": [eslotis, zlotys, zloty, pln]
    "'ruble'": [rublos, rublo]
    "'lira'": [liras, lira, liras turcas]
    "'shekel'": [séqueles, shekels]
    "'dirham'": [dírhams, dírham, dírhames]
    "'dinar'": [dinares, dinar]
    "'bitcoin'": [bitcoins, bitcoin, btc]
  _SYMBOL:
    "'dollar'": [US$, U$S, U$D, USD$, usd]
    "'euro'": [€, eur]
    "'pound'": [£, gbp]
    "'yen'": [¥, jpy]
    "'won'": ₩
    "'rupee'": [₹, inr]
    "'mexican peso'": [MX$, mxn]
    "'argentine peso'": [AR$, ars]
    "'chilean peso'": clp
    "'colombian peso'": cop
    "'dominican peso'": RD$
    "'colon'": ₡
    "'guarani'": ₲
    "'real'": R$
    "'swiss franc'": chf
    "'ruble'": ₽
    "'bitcoin'": ₿
