# The words that make a typed value a part of a longer expression. docs/reference/values.md has the notation.

classes:
  # "#" stands for a number in digits.
  cardinal:
    - "# cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince"
    - dieciséis diecisiete dieciocho diecinueve veinte veintiuno veintiún veintiuna veintidós
    - veintitrés veinticuatro veinticinco veintiséis veintisiete veintiocho veintinueve treinta
    - cuarenta cincuenta sesenta setenta ochenta noventa
  scale:
    - cien ciento cientos doscientos trescientos cuatrocientos quinientos seiscientos setecientos
    - ochocientos novecientos mil miles millón millones millardo millardos billón billones trillón
    - trillones docena docenas decena decenas centenar centenares millar millares k
    - dz dzs doz dozs entero enteros
  large: [mil millón millones millardo millardos billón billones]
  operation: [cuadrado cuadrada cubo cúbica elevado factorial potencia]
  vague: [pico tantos par varios varias]
  fraction:
    - medio media mitad tercio tercios cuarto cuartos quinto quintos sextos octavo octavos décimos
    - décimas centésimas ½ ¼ ¾
  ordinal:
    - "#o #a #er #ro #do primer primero primera segundo segunda tercer tercero tercera cuarto quinto"
  sign: [doble triple]
  subunit: [céntimo céntimos centavo centavos penique peniques chelines kopeks fen jiao sen fils]
  # As in "HK$".
  dollar_prefix: [hk nt nz tt ec au ca c cl col]
  # Each may be a scale, or something else.
  letter: [b t]
  currency: [euro euros dólar dólares peso pesos libra libras]
  nationality:
    - neozelandeses singapurenses jamaicanos taiwaneses filipinos egipcias libanesas sirias
    - irlandesas belgas franceses cfa
  country: [hong singapur zelanda taiwán australia jamaica filipinas chile argentina colombia cuba]
  working: [hábil hábiles laborable laborables laborales]
  other_calendar: [chino judío lunar islámico ortodoxa ortodoxo fiscal escolar académico lectivo]
  era: [ac cristo]
  clock_of: [hora horario]
  clock_unit: [segundo segundos minuto minutos min hora horas h]
  calendar_unit:
    - día días semana semanas quincena quincenas mes meses trimestre año años década décadas siglo
    - siglos
  weekday: [lunes martes miércoles jueves viernes sábado domingo sábados domingos]
  month:
    - enero febrero marzo abril mayo junio julio agosto septiembre setiembre octubre noviembre
    - diciembre
  near_day: [hoy ayer anteayer anoche]
  # "mañana" is also the morning.
  tomorrow: [mañana]
  year: ["####"]
  shift: [próximo próxima pasado pasada siguiente anterior último última penúltimo penúltima otro]
  edge: [víspera vísperas fin final finales principio principios mediados]
  half_of_day: [am pm]
  named_hour: [mediodía medianoche]
  zone: [utc gmt cet]

# A parse that skips one of these is in doubt, whatever the domain.
telling: [weekday, month, near_day, named_hour]

number:
  before:
    - <cardinal>|<scale>|<sign>
    - <fraction> de? un|una?
    - <scale> y|con
    - <cardinal> coma|punto|por
    - <cardinal> de cada
    - <cardinal> partido|dividido|multiplicado por|entre
    - <operation> a|de
  after:
    - <cardinal>|<scale>
    - y <vague>|<fraction>
    - y? <cardinal>? <fraction> $
    - coma|punto|por <cardinal>
    - <letter> $
    - con <cardinal> y <fraction>
    - de cada <cardinal>
    - partido|dividido|multiplicado por|entre <cardinal>
    - al <operation> $
    - elevado a <cardinal>

money:
  before: [<currency> y|con?, <dollar_prefix>]
  after:
    - y|con? <cardinal> y? <cardinal>? <subunit>
    - con <cardinal> $
    - <large>|<nationality>
    - de nueva? <country>
    - y <vague>|<fraction> $

date:
  words: [<weekday>, <month>, <near_day>]
  before:
    - <calendar_unit>|<weekday> antes|después de|del la|el? <shift>?
    # In "por tres días a partir del lunes", Monday is the day that is meant.
    - en un|una|<cardinal> <calendar_unit> a partir de|del
    - dentro de un|una|<cardinal> <calendar_unit> a partir de|del
    - <ordinal>|<shift> <weekday>|<calendar_unit> de|del la? <shift>?
    # "las cinco del viernes" are a time and a date.
    - el|al|del|día <cardinal> de|del
    - <ordinal> de|del
    - a los|las <cardinal> <calendar_unit> de|del
    - <ordinal>|<shift>
    - <edge> de|del la? <shift>?
  after:
    - de|del la|este|esta? <shift>? <month>|<year>|<calendar_unit>
    - antes|después de|del la? <shift>? <weekday>|<near_day>|<tomorrow>|<month>
    - en <cardinal> <calendar_unit>? $
    - <shift>|<other_calendar>|<era>
    - desde el? año? <year>
    - más|menos un|una|<cardinal> <calendar_unit>
    - antes de <era>
    - <cardinal> $

time:
  before:
    - <cardinal>|<fraction>|<clock_unit> para la|las?
    - <clock_unit> antes|después de|del la|las?
  after:
    - <half_of_day>|<zone>
    - <clock_of> de|del
    - y|menos|con un? <cardinal>|<fraction>|<vague> <clock_unit>? $

duration:
  before:
    - <cardinal>|<scale>
    - <cardinal> o|u
    - <fraction>|<vague> de? un|una?
    - <clock_unit>|<calendar_unit> ,? y|con?
  after:
    - ",? y|con? un|una? <cardinal>|<fraction>? <clock_unit>|<calendar_unit>"
    - y|menos un? <cardinal>? <fraction>|<vague>
    - y|o? <cardinal> $
    - <working>
