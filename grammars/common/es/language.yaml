# What every Spanish domain knows about speech. A frames file adds to it under the same keys.

# Skipped inside a phrase, unless a rule asks for them. "este" and "bueno" are content words too.
fillers: [ah, mm, pues]

# Fillers that are never words, so that even a wildcard leaves them out.
hesitations: [eh, ehh, ehm, eee, em, emm, hm, hmm, mmm, um]

# After one of these, a value replaces the one before it, even in a repeatable slot.
editing:
  [no, digo, perdón, perdona, perdone, disculpa, disculpe, quiero decir, quise decir,
   quería decir, mejor dicho, más bien, o sea, en realidad, espera, espere, corrijo, uy]

# May stand before a bare correction: "el lunes no el martes".
articles: [el, la, los, las]

# Between two evoking phrases, one of these starts a new frame.
separators: [y, e, también, además, luego, así como]

# Each is read as the others of its group too. A digit is in several groups where the words must
# stay apart: "1" is "uno", "un" or "una", but "un" is no hour, and "segunda" is no unit of time.
same_words:
  - ["&", y]
  - ["+", más]
  - ["@", arroba]
  - [0, cero]
  - [1, uno]
  - [1, un]
  - [1, una]
  - [2, dos]
  - [3, tres]
  - [4, cuatro]
  - [5, cinco]
  - [6, seis]
  - [7, siete]
  - [8, ocho]
  - [9, nueve]
  - [10, diez]
  - [11, once]
  - [12, doce]
  - [13, trece]
  - [14, catorce]
  - [15, quince]
  - [16, dieciséis]
  - [17, diecisiete]
  - [18, dieciocho]
  - [19, diecinueve]
  - [20, veinte]
  - [21, veintiuno, veintiún, veintiuna]
  - [22, veintidós]
  - [23, veintitrés]
  - [24, veinticuatro]
  - [25, veinticinco]
  - [26, veintiséis]
  - [27, veintisiete]
  - [28, veintiocho]
  - [29, veintinueve]
  - [30, treinta]
  - [40, cuarenta]
  - [50, cincuenta]
  - [60, sesenta]
  - [70, setenta]
  - [80, ochenta]
  - [90, noventa]
  - [100, cien]
  - [200, doscientos, doscientas]
  - [300, trescientos, trescientas]
  - [400, cuatrocientos, cuatrocientas]
  - [500, quinientos, quinientas]
  - [600, seiscientos, seiscientas]
  - [700, setecientos, setecientas]
  - [800, ochocientos, ochocientas]
  - [900, novecientos, novecientas]
  - [1º, 1ro, 1er, primer, primero]
  - [1ª, 1ra, primera]
  - [2º, 2do, segundo]
  - [2ª, 2da, segunda]
  - [3º, 3ro, 3er, tercer, tercero]
  - [3ª, 3ra, tercera]
  - [4º, 4to, cuarto]
  - [4ª, 4ta, cuarta]
  - [5º, 5to, quinto]
  - [5ª, 5ta, quinta]
  - [6º, 6to, sexto]
  - [6ª, 6ta, sexta]
  - [7º, 7mo, séptimo]
  - [7ª, 7ma, séptima]
  - [8º, 8vo, octavo]
  - [8ª, 8va, octava]
  - [9º, 9no, noveno]
  - [9ª, 9na, novena]
  - [10º, 10mo, décimo]
  - [10ª, 10ma, décima]

# How a longer numeral in a phrase or a list is said. Its parts are taken apart in turn.
numerals:
  '([3-9])([1-9])': ['\g<1>0 y \2']
  '1(?!00)0?(\d\d?)(?<=\d{3})(?<!\d{4})': ['ciento \1']
  '([2-9])(?:0([1-9])|([1-9]\d))': ['\g<1>00 \2\3']
  '1000': [mil]
  '([2-9])000': ['\1 mil']
  '10*([1-9]\d*)(?<=\d{4})(?<!\d{5})': ['mil \1']
  '([2-9])0*([1-9]\d*)(?<=\d{4})(?<!\d{5})': ['\1 mil \2']
