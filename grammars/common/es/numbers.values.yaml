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
  _HUNDRED: {100: cien}
  _HUNDRED_AND: {100: ciento}
  _HUNDREDS:
    200: [doscientos, doscientas]
    300: [trescientos, trescientas]
    400: [cuatrocientos, cuatrocientas]
    500: [quinientos, quinientas]
    600: [seiscientos, seiscientas]
    700: [setecientos, setecientas]
    800: [ochocientos, ochocientas]
    900: [novecientos, novecientas]
  _MINUS: {-1: menos}
  _HALF: {0.5: [medio, media]}
  _QUARTERS: {0.25: [cuarto, un cuarto], 0.75: tres cuartos}
  _PAIR: {2: un par}

  _UNIT_TH:
    1: [primero, primera, primer]
    2: [segundo, segunda]
    3: [tercero, tercera, tercer]
    4: [cuarto, cuarta]
    5: [quinto, quinta]
    6: [sexto, sexta]
    7: [séptimo, séptima]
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
    100000: [cienmilésimo, cienmilésima]
    1000000: [millonésimo, millonésima]

  _grouped_by_dots: number(text, ",")
  _grouped_by_commas: number(text, ".")
  _grouped_by_spaces: number(words(text, ""))
  _with_decimal_comma: number(text, ",")
  _plain_numeral: number(text)
  _digit_numeral: number(text)
  _ordinal_numeral: number(text)
  _digits: text

  _one_and_a_part: 1 + sum(parts)
  _thousands: sum(parts) * 1000
  _millions: sum(parts) * 1000000
  _milliards: sum(parts) * 1000000000
  _trillions: sum(parts) * 1000000000000
  _dozens: sum(parts) * 12
  _decimals: sum(parts)
  _fraction: number(join("0.", parts))
  _amount: sum(parts)

  number: _MINUS * _amount
  ordinal: sum(parts)
  digit: sum(parts)
