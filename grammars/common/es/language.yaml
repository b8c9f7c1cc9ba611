# What every Spanish domain knows about speech. A frames file adds to it under the same keys.

# Skipped inside a phrase, unless a rule asks for them. "este" and "bueno" are content words too.
fillers: [ah, mm, pues]

# Fillers that are never words, so that even a wildcard leaves them out.
hesitations: [eh, ehh, ehm, eee, em, emm, hm, hmm, mmm, um]

# After one of these, a value replaces the one before it, even in a repeatable slot.
editing:
  [no, digo, perdón, perdona, perdone, disculpa, disculpe, quiero decir, quise decir,
   quería decir, mejor dicho, más bien, o sea, en realidad, espera, espere, corrijo, uy, olvídalo]

# The precise parser may skip none of these, nor any other number.
number_words:
  [cien, ciento, mil, millón, millones, docena, par, medio, media, cuarto, mitad, doble, coma]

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

# Said in any domain, so they tell little for one and nothing against it.
common_words:
  - el la los las lo un una unos unas al del este esta esto estos estas ese esa eso esos esas aquel
  - algún alguno alguna algunos algunas algo alguien ningún ninguno ninguna nada nadie cada todo toda
  - todos todas otro otra otros otras mismo misma mucho mucha muchos muchas poco más menos cualquier
  - yo me mi mis mí mío mía conmigo tú te ti tu tus contigo usted ustedes vos él ella ellos ellas le
  - les se su sus nosotros nosotras nos nuestro nuestra nuestros nuestras os
  - qué cuál cuáles quién quiénes cómo cuándo dónde adónde cuánto cuánta cuántos cuántas porque
  - es son soy eres somos era fue sea ser será sería está están estoy estás estamos estaba esté estar
  - hay haber he has ha hemos han había tengo tienes tiene tenemos tienen tenía tener
  - puedo puedes puede podemos pueden podría podrías podríamos poder debo debe debería
  - quiero quieres quiere queremos quería quisiera gustaría necesito necesita necesitamos deseo
  - voy vas va vamos van ir hago hace hacer haz haga dar da dame deme decir di dime dígame saber sé
  - ver mira muestra muéstrame mostrar busca buscar busco ayuda ayúdame creo parece
  - no ni nunca tampoco y e o u pero sino si sí pues aunque mientras
  - a ante bajo con contra de desde durante en entre hacia hasta para por según sin sobre tras
  - aquí ahí allí ahora ya aún todavía antes después luego pronto siempre también muy tan solo bien
  - hola oye adiós gracias favor porfa vale claro bueno buenos buenas perfecto ok
  - cosa cosas tipo número nombre información vez veces próximo próxima siguiente último última
  - hora horas minuto minutos día días semana semanas mes meses año años fecha
  - hoy mañana ayer tarde noche mediodía medianoche temprano am pm media medio cuarto
  - lunes martes miércoles jueves viernes sábado domingo enero febrero marzo abril mayo junio julio
  - agosto septiembre octubre noviembre diciembre cien ciento mil millón

# A parse that skips one of these is in doubt.
negations: [no, ni, nunca, jamás, tampoco, sin, excepto, salvo, menos, ningún, ninguno, ninguna]

# Each rules out the value or the request that it reaches through scope words.
negators:
  [no, ni, nunca, jamás, tampoco, sin, excepto, salvo, en vez de, en lugar de, aparte de, nada de,
   todo menos, todos menos, todas menos, cualquiera menos, evita, evitar, odio]
scope_words:
  - el la los las un una unos unas al del de a en con por para mi mis me nos te le lo que más
  - quiero queremos quisiera necesito hace falta gusta gustan puedo ir sea pongas ponga favor
# After a value that is ruled out, one of these rules out the next too.
scope_joiners: [ni, o, u]

# Each takes back the request before it.
retractions:
  [olvídalo, olvídelo, olvida eso, déjalo, déjelo, mejor no, cancela eso, ignora eso, mejor nada,
   cambié de idea, he cambiado de idea, me arrepentí, déjalo estar, no he dicho nada, no dije nada]

# These only sound like a negation.
idioms:
  [por qué no, si no, o no, no solo, no sé, no importa, no me importa, no olvides, no hay problema,
   no hay prisa, no te olvides, no se te olvide, no se me olvide, cómo no, sin problema,
   sin prisa, sin falta, al menos, por lo menos, más o menos]

# Each makes a bound of the typed value beside it, so a parse that skips one there is in doubt.
qualifiers: [antes, después, hasta, desde, partir, más, máximo, mínimo, hace, cada]

# The words that make a typed value a part of a longer expression.
wholes: wholes.yaml

# An unknown word after one of these names something of the speaker's, not a value: "para mi hija".
possessives: [mi, mis, su, sus, tu, tus, nuestro, nuestra, nuestros, nuestras]
