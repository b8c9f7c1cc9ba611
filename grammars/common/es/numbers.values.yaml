compose:
  _ZERO: {0: cero}
  _UNIT:
    {1: [uno, un, una], 2: dos, 3: tres, 4: cuatro, 5: cinco, 6: seis, 7: siete, 8: ocho, 9: nueve}
  _TEEN:
    {10: diez, 11: once, 12: doce, 13: trece, 14: catorce, 15: quince, 16: dieciséis,
     17: diecisiete, 18: dieciocho, 19: diecinueve}
  _TWENTIES:
    {20: veinte, 21: [veintiuno, veintiún, veintiuna], 22: veintidós, 23: veintitrés,
     24: veinticuatro, 25: veinticinco, 26: veintiséis, 27: veintisiete, 28: veintiocho,
     29: veintinueve}
  _TENS:
    {30: treinta, 40: cuarenta, 50: cincuenta, 60: sesenta, 70: setenta, 80: ochenta, 90: noventa}
  _FUSED:
    {31: [treintaiuno, treintaiún, treintaiuna], 32: treintaidós, 33: treintaitrés,
     34: treintaicuatro, 35: treintaicinco, 36: treintaiséis, 37: treintaisiete, 38: treintaiocho,
     39: treintainueve, 41: [cuarentaiuno, cuarentaiún, cuarentaiuna], 42: cuarentaidós,
     43: cuarentaitrés, 44: cuarentaicuatro, 45: cuarentaicinco, 46: cuarentaiséis,
     47: cuarentaisiete, 48: cuarentaiocho, 49: cuarentainueve,
     51: [cincuentaiuno, cincuentaiún, cincuentaiuna], 52: cincuentaidós, 53: cincuentaitrés,
     54: cincuentaicuatro, 55: cincuentaicinco, 56: cincuentaiséis, 57: cincuentaisiete,
     58: cincuentaiocho, 59: cincuentainueve, 61: [sesentaiuno, sesentaiún, sesentaiuna],
     62: sesentaidós, 63: sesentaitrés, 64: sesentaicuatro, 65: sesentaicinco, 66: sesentaiséis,
     67: sesentaisiete, 68: sesentaiocho, 69: sesentainueve,
     71: [setentaiuno, setentaiún, setentaiuna], 72: setentaidós, 73: setentaitrés,
     74: setentaicuatro, 75: setentaicinco, 76: setentaiséis, 77: setentaisiete, 78: setentaiocho,
     79: setentainueve, 81: [ochentaiuno, ochentaiún, ochentaiuna], 82: ochentaidós,
     83: ochentaitrés, 84: ochentaicuatro, 85: ochentaicinco, 86: ochentaiséis, 87: ochentaisiete,
     88: ochentaiocho, 89: ochentainueve, 91: [noventaiuno, noventaiún, noventaiuna],
     92: noventaidós, 93: noventaitrés, 94: noventaicuatro, 95: noventaicinco, 96: noventaiséis,
     97: noventaisiete, 98: noventaiocho, 99: noventainueve}
  _HUNDRED: {100: cien}
  _HUNDRED_AND: {100: ciento}
  _HUNDREDS:
    200: [doscientos, doscientas, dos cientos, docientos]
    300: [trescientos, trescientas, tres cientos, trecientos]
    400: [cuatrocientos, cuatrocientas, cuatro cientos]
    500: [quinientos, quinientas]
    600: [seiscientos, seiscientas, seis cientos]
    700: [setecientos, setecientas, siete cientos]
    800: [ochocientos, ochocientas, ocho cientos]
    900: [novecientos, novecientas, nueve cientos]
  _MINUS: {-1: [menos, negativo]}
  _BELOW_ZERO: {-1: [negativo, bajo cero]}
  _HALF: {0.5: [medio, media]}
  _QUARTERS: {0.25: [cuarto, un cuarto], 0.75: tres cuartos}
  _PAIR: {2: un par}
  _GROUP:
    {10: [decena, decenas], 12: [docena, docenas], 20: [veintena, veintenas], 30: treintena,
     100: [centena, centenas, centenar, centenares], 1000: [millar, millares]}
  _SHORT_SCALE: {1000: k}

  # The denominators of fractions.
  _NTH_PART:
    {3: [tercio, tercera], 4: [cuarto, cuarta], 5: [quinto, quinta], 6: [sexto, sexta],
     7: [séptimo, séptima], 8: [octavo, octava], 9: [noveno, novena], 10: [décimo, décima],
     20: [vigésimo, vigésima], 100: [centésimo, centésima], 1000: [milésimo, milésima],
     10000: [diezmilésimo, diezmilésima], 100000: [cienmilésimo, cienmilésima],
     1000000: [millonésimo, millonésima], 1000000000000: [billonésimo, billonésima]}
  _AVO:
    {11: [onceavo, onceava], 12: [doceavo, doceava], 13: [treceavo, treceava],
     14: [catorceavo, catorceava], 15: [quinceavo, quinceava], 16: [dieciseisavo, dieciseisava],
     17: [diecisieteavo, diecisieteava], 18: [dieciochoavo, dieciochoava],
     19: [diecinueveavo, diecinueveava], 20: [veinteavo, veinteava], 21: [veintiunavo, veintiunava],
     22: [veintidosavo, veintidosava], 23: [veintitresavo, veintitresava],
     24: [veinticuatroavo, veinticuatroava], 25: [veinticincoavo, veinticincoava],
     26: [veintiseisavo, veintiseisava], 27: [veintisieteavo, veintisieteava],
     28: [veintiochoavo, veintiochoava], 29: [veintinueveavo, veintinueveava],
     30: [treintavo, treintava], 40: [cuarentavo, cuarentava], 50: [cincuentavo, cincuentava],
     60: [sesentavo, sesentava], 70: [setentavo, setentava], 80: [ochentavo, ochentava],
     90: [noventavo, noventava]}
  _PARTS:
    {2: medios, 3: [tercios, terceras], 4: cuartas, 5: [quintos, quintas], 6: [sextos, sextas],
     7: [séptimos, séptimas], 8: [octavos, octavas], 9: [novenos, novenas], 10: [décimos, décimas],
     11: onceavos, 12: doceavos, 13: treceavos, 14: catorceavos, 15: quinceavos, 16: dieciseisavos,
     17: diecisieteavos, 18: dieciochoavos, 19: diecinueveavos,
     20: [vigésimos, vigésimas, veinteavos], 21: veintiunavos, 22: veintidosavos,
     23: veintitresavos, 24: veinticuatroavos, 25: veinticincoavos, 26: veintiseisavos,
     27: veintisieteavos, 28: veintiochoavos, 29: veintinueveavos, 30: treintavos, 40: cuarentavos,
     50: cincuentavos, 60: sesentavos, 70: setentavos, 80: ochentavos, 90: noventavos,
     100: [centésimos, centésimas], 1000: [milésimos, milésimas],
     10000: [diezmilésimos, diezmilésimas], 100000: [cienmilésimos, cienmilésimas],
     1000000: [millonésimos, millonésimas], 1000000000000: [billonésimos, billonésimas]}

  _UNIT_TH:
    1: [primero, primera, primer]
    2: [segundo, segunda]
    3: [tercero, tercera, tercer]
    4: [cuarto, cuarta]
    5: [quinto, quinta]
    6: [sexto, sexta]
    7: [séptimo, séptima, sétimo, sétima]
    8: [octavo, octava]
    9: [noveno, novena]
  _FUSED_TH:
    11: [decimoprimero, decimoprimera, decimoprimer, undécimo, undécima]
    12: [decimosegundo, decimosegunda, duodécimo, duodécima]
    13: [decimotercero, decimotercera, decimotercer]
    14: [decimocuarto, decimocuarta]
    15: [decimoquinto, decimoquinta]
    16: [decimosexto, decimosexta]
    17: [decimoséptimo, decimoséptima]
    18: [decimoctavo, decimoctava]
    19: [decimonoveno, decimonovena]
    21: [vigesimoprimero, vigesimoprimera, vigesimoprimer]
    22: [vigesimosegundo, vigesimosegunda]
    23: [vigesimotercero, vigesimotercera, vigesimotercer]
    24: [vigesimocuarto, vigesimocuarta]
    25: [vigesimoquinto, vigesimoquinta]
    26: [vigesimosexto, vigesimosexta]
    27: [vigesimoséptimo, vigesimoséptima]
    28: [vigesimoctavo, vigesimoctava]
    29: [vigesimonoveno, vigesimonovena]
  _TENS_TH:
    10: [décimo, décima]
    20: [vigésimo, vigésima]
    30: [trigésimo, trigésima]
    40: [cuadragésimo, cuadragésima]
    50: [quincuagésimo, quincuagésima]
    60: [sexagésimo, sexagésima]
    70: [septuagésimo, septuagésima]
    80: [octogésimo, octogésima]
    90: [nonagésimo, nonagésima]
  _HUNDREDS_TH:
    100: [centésimo, centésima]
    200: [ducentésimo, ducentésima]
    300: [tricentésimo, tricentésima]
    400: [cuadringentésimo, cuadringentésima]
    500: [quingentésimo, quingentésima]
    600: [sexcentésimo, sexcentésima]
    700: [septingentésimo, septingentésima]
    800: [octingentésimo, octingentésima]
    900: [noningentésimo, noningentésima]
  _THOUSANDS_TH:
    1000: [milésimo, milésima]
    2000: [dosmilésimo, dosmilésima]
    3000: [tresmilésimo, tresmilésima]
    4000: [cuatromilésimo, cuatromilésima]
    5000: [cincomilésimo, cincomilésima]
    6000: [seismilésimo, seismilésima]
    7000: [sietemilésimo, sietemilésima]
    8000: [ochomilésimo, ochomilésima]
    9000: [nuevemilésimo, nuevemilésima]
    10000: [diezmilésimo, diezmilésima]
    20000: [veintemilésimo, veintemilésima]
    50000: [cincuentamilésimo, cincuentamilésima]
    100000: [cienmilésimo, cienmilésima]
  _MILLIONS_TH:
    1000000: [millonésimo, millonésima]
    2000000: [dosmillonésimo, dosmillonésima]
    3000000: [tresmillonésimo, tresmillonésima]
    4000000: [cuatromillonésimo, cuatromillonésima]
    5000000: [cincomillonésimo, cincomillonésima]
    6000000: [seismillonésimo, seismillonésima]
    7000000: [sietemillonésimo, sietemillonésima]
    8000000: [ochomillonésimo, ochomillonésima]
    9000000: [nuevemillonésimo, nuevemillonésima]
    10000000: [diezmillonésimo, diezmillonésima]
    100000000: [cienmillonésimo, cienmillonésima]
    1000000000: [milmillonésimo, milmillonésima]
    1000000000000: [billonésimo, billonésima]
  # "segundos" and "cuartos" are nouns.
  _PLURAL_TH:
    {1: [primeros, primeras], 2: segundas, 3: [terceros, terceras], 4: cuartas,
     5: [quintos, quintas], 6: [sextos, sextas], 7: [séptimos, séptimas], 8: [octavos, octavas],
     9: [novenos, novenas], 10: [décimos, décimas]}

  _grouped_by_dots: number(text, ",")
  _grouped_by_commas: number(text, ".")
  _grouped_by_spaces: number(words(text, ""), ",")
  _with_decimal_comma: number(text, ",")
  _plain_numeral: number(text)
  _digit_numeral: number(text)
  _ordinal_numeral: number(text)
  _digits: text
  _last_digits: number(text)
  _digits_alone: number(text)
  _k_with_comma: number(text, ",") * 1000
  _k_with_dot: number(text) * 1000
  _m_with_comma: number(text, ",") * 1000000
  _m_with_dot: number(text) * 1000000

  _ten_and: 10 + _UNIT
  _twenty_and: 20 + _UNIT
  _one_and_a_part: 1 + sum(parts)
  _thousands: sum(parts) * 1000
  _millions: sum(parts) * 1000000
  _milliards: sum(parts) * 1000000000
  _trillions: sum(parts) * 1000000000000
  _group_count: sum(parts)
  _groups: ((_group_count or _one_and_a_part) + (_HALF or _QUARTERS)) * _GROUP
  _capital_m: 1000000
  _count_of_scale: sum(parts)
  _abbreviated: _count_of_scale * (_SHORT_SCALE or _capital_m)
  _numerator: sum(parts)
  _other_part: sum(parts)
  _denominator: sum(parts)
  _three_quarters: 0.75
  _short_quotient: digits(text, 1) / digits(text, 2)
  _long_quotient: digits(words(text), 1) / digits(words(text), 2)
  _date_or_quotient: _UNIT / _digits_alone
  _glyph_quotient: number(text)
  _base: sum(parts)
  _exponent: number(text)
  _power: power(_base, _dash * _exponent)
  _scientific_by_comma: number(text, ",")
  _scientific_by_dot: number(text)
  _rare_part: text
  _dash: -1
  _one_half: 0.5
  _negative_and_part: >-
    _plain_numeral - (_HALF or _QUARTERS or _fraction or _short_quotient or _long_quotient)
  _apostrophe_point: number(words(text, "."))
  _apostrophe_millions: number(words(text, ""), ",")
  _quotient: >-
    _short_quotient or _long_quotient or _date_or_quotient or _three_quarters
    or (_numerator or 1) / (_PARTS or _rare_part or _NTH_PART or _AVO or _other_part
                            or _denominator)
  _with_decimals: number(join("0.", parts))
  _times_th: sum(parts)
  _thousandth: _times_th * _THOUSANDS_TH
  _millionth: _times_th * _MILLIONS_TH
  _decimals: sum(parts)
  _fraction: number(join("0.", parts))
  _amount: sum(parts)

  number: (_MINUS or _BELOW_ZERO or _dash) * _amount
  ordinal: whole(sum(parts))
  digit: sum(parts)
