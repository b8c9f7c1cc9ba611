"""Spanish values that are composed of others: fractions, offsets, periods, limits and moments."""

from datetime import timedelta

import pytest

from helpers import domain, values
from slotnet.values.forms import shown
from test_spanish import NOW, parser_of, slots, without_accents

# For each rule, the phrases that it reads whole on Tuesday 2031-05-06 at 9:30, and what they show.
READS = {
    "numbers.number": {
        "diez y seis|dieciséis": "16",
        "veinte y uno": "21",
        "treintaicinco": "35",
        "dos cientos cinco": "205",
        "12 500|12,5k|12.5 K|doce mil quinientos": "12500",
        "-1 234 567,89": "-1234567.89",
        "40k|40 k|40 mil|cuarenta k": "40000",
        "1,2M|1'200.000|1 millón 200 mil|1.2 M|1,2 mill|un millón doscientos mil": "1200000",
        "dos billones": "2000000000000",
        "millón|10^6": "1000000",
        "un par de millones": "2000000",
        "un millón y cuarto|un millón con un cuarto": "1250000",
        "dos decenas|una veintena": "20",
        "medio centenar": "50",
        "½|1/2|un medio|mitad|coma cinco|0'5": "0.5",
        "1½|1 1/2|uno y medio|uno con cinco|uno y un medio|tres medios": "1.5",
        "tres cuartos|3/4|tres cuartas partes|tres sobre cuatro": "0.75",
        "dos y tres cuartos|2 3/4|dos con setenta y cinco": "2.75",
        "un quinto|una quinta parte|dos décimas": "0.2",
        "siete veinteavos|7/20|35 centésimas": "0.35",
        "cinco bajo cero|cinco negativo|- 5": "-5",
    },
    "numbers.ordinal": {
        "onceavo|11.º|11o": "11",
        "terceros|terceras": "3",
        "dos milésimo quinto|dosmilésimo quinto": "2005",
        "tres millonésimo|tresmillonésimo": "3000000",
        "un millón doscientos milésimo décimo": "1200010",
    },
    "money.money": {
        "25eur|25euros|EUR 25|25 pavos|veinticinco euros": "25 euro",
        "3€50|3,50eur|tres euros con cincuenta|3 euros y 50 cts": "3.5 euro",
        "$20 y 43c|$20 con 43 centavos|$20 con 43": "20.43",
        "US$40 k|40k dólares|40k de dólares|U$D 40.000|40 mil dólares americanos": "40000 dollar",
        "2M€|2 M€|€2 millones|dos millones de euros": "2000000 euro",
        "500 pesos mexicanos|$500 MXN|MX$500": "500 mexican peso",
        "S/ 30|treinta soles": "30 sol",
        "R$ 12|doce reales": "12 real",
        "cien francos suizos|CHF 100": "100 swiss franc",
        "media libra": "0.5 pound",
        "un cuarto de dólar|25 centavos de dólar": "0.25 dollar",
        "50¢|50 ctvs|50cts": "0.5",
    },
    "durations.duration": {
        "1/2 hora|½ hora|0,5 horas|30m|media horita": "PT30M",
        "dos horas y tres cuartos|tres horas menos cuarto|dos y tres cuartos de hora": "PT2H45M",
        "2h45|2h 45m|2h45min": "PT2H45M",
        "una hora treinta|1 hora 30|1 h 30|1 1/2 horas|una y media horas": "PT1H30M",
        "hora y veinte|una hora y un tercio|hora y veinte minutos|1 hs 20": "PT1H20M",
        "dos minutos treinta|2min 30s|dos minutos y medio": "PT2M30S",
        "dos noches|2d|48 hrs": "P2D",
        "una quincena|medio mes": "P15D",
        "un trimestre|tres meses": "P3M",
        "año y medio|un año y seis meses|18 meses": "P1Y6M",
        "dos semanas, tres días y cuatro horas": "P17DT4H",
    },
    "durations.relative_time": {
        "ahora|ahora mismo|en este momento": "2031-05-06T09:30",
        "en como media hora|dentro de unos 30 minutos|en una media hora": "2031-05-06T10:00",
        "media hora a partir de ahora|30 minutos más tarde|en 30min": "2031-05-06T10:00",
        "hace aproximadamente dos horas|hace un par de horas": "2031-05-06T07:30",
        "en dos días y tres horas": "2031-05-08T12:30",
        "dentro de un mes": "2031-06-06T09:30",
    },
    "times.time": {
        "6pm y media|las 6 de la tarde y media|las 1830 horas|18:30 hs|las 18 y 30": "18:30",
        "7:56:30 de la tarde|19:56:30": "19:56:30",
        "diez minutos antes de las cinco|cinco menos diez|diez para las cinco": "4:50?",
        "media hora después del mediodía|mediodía y media|12:30 del día": "12:30",
        "las ocho y treinta y seis|36 minutos pasadas las ocho": "8:36?",
        "las 5 pm hora del Pacífico|5pm PST|17:00 hora de Los Ángeles": (
            "17:00[America/Los_Angeles]"
        ),
        "las cinco hora peninsular|las 5, hora de Madrid": "5:00?[Europe/Madrid]",
    },
    "dates.date": {
        "el día de hoy|hoy mismo": "2031-05-06",
        "el último viernes de octubre|el último día de octubre|halloween": "2031-10-31",
        "el 9 del mes que viene|el próximo mes el día 9|el segundo lunes del próximo mes": (
            "2031-06-09"
        ),
        "el último viernes del mes|el penúltimo día de este mes": "2031-05-30",
        "fin de mes|el último día del mes|el último de mayo": "2031-05-31",
        "el día antes de acción de gracias|la víspera del día de acción de gracias": "2031-11-26",
        "en dos semanas y tres días|dos semanas después del viernes|el viernes en quince": (
            "2031-05-23"
        ),
        "de hoy en ocho|de hoy en una semana|una semana a partir de hoy": "2031-05-13",
        "en ocho días|el miércoles de la próxima semana|una semana después de mañana": "2031-05-14",
        "dos días antes de ayer|antes de antier": "2031-05-03",
        "la pascua pasada|pascua de 2031|pascua de este año": "2031-04-13",
        "el viernes negro|black friday|el día después de acción de gracias": "2031-11-28",
        "el lunes después de navidad|el primer lunes tras nochebuena": "2031-12-29",
        "una semana después del día antes de navidad": "2031-12-31",
        "el viernes antepasado|hace dos viernes": "2031-04-25",
        "en cuatro días hábiles|el lunes siguiente|el lunes que entra": "2031-05-12",
        "el martes 19|martes el diecinueve": "2031-08-19",
        "31/10/74|31-oct-1974|1974/10/31|31.10.74|oct-31-1974|31 de 10 de 1974": "1974-10-31",
        "el 31 de octubre del 74|el 31 de octubre del setenta y cuatro": "1974-10-31",
        "el 17 del 11|el 17-11|17 nov|el día 17 del mes de noviembre|noviembre 17": "2031-11-17",
        "el doce de octubre de mil cuatrocientos noventa y dos|12 de octubre de 1492": "1492-10-12",
        "el tercer lunes de enero de 2033": "2033-01-17",
        "el viernes de la primera semana de julio": "2031-07-04",
        "el día del trabajador|el día internacional de los trabajadores": "2032-05-01",
        "el tercer martes después de navidad de 2030": "2031-01-14",
        "el lunes dentro de dos semanas|el lunes de la semana del 20|este 19|el 19.5": "2031-05-19",
        "el 5 de mayo de hace dos años|05 05 2029": "2029-05-05",
        "primero de mes|el uno junio": "2031-06-01",
        "el martes de carnaval": "2032-02-10",
        "dentro de medio año|en seis meses|en dos trimestres": "2031-11-06",
    },
    "ranges.number_range": {
        "como mucho 400|400 como máximo|no más de 400|hasta 400|400 o menos": "/400",
        "menos de 400|por debajo de los 400": "<400",
        "más de cinco|mayor que 5": ">5",
        "al menos cinco|cinco o más|no menos de 5|de 5 en adelante|a partir de 5": "5/",
        "5 - 10|5\u201310": "5/10",
        "entre 30 y 40k|de 30 a 40 mil|30-40k": "30000/40000",
    },
    "ranges.money_range": {
        "como mucho 400 euros|máximo 400 €|400 euros como mucho|sin pasar de 400 €": "/400",
        "más de $20": ">20",
        "de 20 euros a 30|entre 20 y 30 euros|20 € - 30 €": "20/30",
        "entre 50 y 80 céntimos": "0.5/0.8",
    },
    "ranges.duration_range": {
        "menos de una hora": "<PT1H",
        "dos horas o más|al menos dos horas": "PT2H/",
        "de tres a seis meses": "P3M/P6M",
        "2-3 noches|dos o tres días": "P2D/P3D",
    },
    "ranges.time_range": {
        "4:00 - 4:45 pm|de cuatro a cinco menos cuarto de la tarde": "16:00/16:45",
        "antes de las 6 de la tarde": "<18:00",
        "después del mediodía": ">12:00",
        "hasta las 17:00|las 17:00 como muy tarde|a más tardar a las 5 pm": "/17:00",
        "a partir de las cinco|de las 5 en adelante|no antes de las cinco": "5:00?/",
        "por la mañana|en la mañana": "06:00/12:00",
        "desde las 5 pm durante dos horas": "17:00/19:00",
        "de madrugada": "00:00/06:00",
        "a media tarde": "16:00/18:00",
        "esta tarde": "2031-05-06T12:00/2031-05-06T20:00",
        "anoche": "2031-05-05T20:00/2031-05-06T06:00",
        "las próximas dos horas|las 2 próximas horas": "2031-05-06T09:30/2031-05-06T11:30",
        "los últimos 30 minutos|la última media hora": "2031-05-06T09:00/2031-05-06T09:30",
    },
    "ranges.date_range": {
        "de abril a junio|entre abril y junio|abril-junio de 2031": "2031-04-01/2031-06-30",
        "del 26 de junio al 28 de junio en 2020|del 26 al 28 de junio de 2020": (
            "2020-06-26/2020-06-28"
        ),
        "junio del 3 al 5|junio 3-5|del 3 al 5 del mes que viene|3/6-5/6": "2031-06-03/2031-06-05",
        "los últimos 14 días|las dos últimas semanas": "2031-04-22/2031-05-05",
        "los próximos tres días|los 3 días siguientes": "2031-05-07/2031-05-09",
        "antes del viernes|hasta el jueves|el jueves a más tardar|no después del jueves": (
            "/2031-05-08"
        ),
        "después de junio|a partir de julio|del 1 de julio en adelante": "2031-07-01/",
        "desde 2019|a partir del año 2019": "2019-01-01/",
        "desde hace tres días": "2031-05-03/",
        "el año pasado|el año 2030|el pasado año|todo 2030|2030": "2030-01-01/2030-12-31",
        "de 2014 a 2018": "2014-01-01/2018-12-31",
        "los años ochenta|la década de los 80|la década de 1980": "1980-01-01/1989-12-31",
        "el siglo XX": "1901-01-01/2000-12-31",
        "el próximo trimestre|el tercer trimestre|T3 2031|2031-Q3|el 3er trimestre del año": (
            "2031-07-01/2031-09-30"
        ),
        "el segundo semestre de 2030|la segunda mitad del año pasado": "2030-07-01/2030-12-31",
        "este verano|el verano|el verano de 2031|el próximo verano": "2031-06-21/2031-09-21",
        "el verano pasado": "2030-06-21/2030-09-21",
        "a finales de junio|finales del mes que viene|fines de junio": "2031-06-21/2031-06-30",
        "la segunda quincena de julio": "2031-07-16/2031-07-31",
        "la primera semana de junio|la semana del 4 de junio|la semana 23": "2031-06-02/2031-06-08",
        "los primeros diez días de julio|a principios de julio": "2031-07-01/2031-07-10",
        "el último fin de semana de junio|el finde del 28 de junio": "2031-06-28/2031-06-29",
        "la semana después de la próxima": "2031-05-19/2031-05-25",
        "el resto de la semana|lo que queda de semana": "2031-05-06/2031-05-11",
        "de aquí al viernes|entre hoy y el 9": "2031-05-06/2031-05-09",
        "lo que va de año": "2031-01-01/2031-05-06",
        "abril del 87|04/1987|abr 1987": "1987-04-01/1987-04-30",
        "por tres días a partir del lunes": "2031-05-12/2031-05-14",
        "en un plazo de dos semanas": "2031-05-06/2031-05-20",
    },
    "moments.date_time": {
        "mañana a las 5|las cinco de mañana|mañana sobre las cinco": "2031-05-07T5:00?",
        "mañana por la tarde a las 5|mañana a las 5 de la tarde|5pm mañana|7/5/2031 17:00": (
            "2031-05-07T17:00"
        ),
        "las 5 de mañana por la tarde|la tarde del miércoles a las cinco": "2031-05-07T17:00",
        "esta noche a las ocho|las 8 de esta noche|hoy a las 20 h": "2031-05-06T20:00",
        "anoche a las diez": "2031-05-05T22:00",
        "hoy a medianoche|hoy a las doce de la noche|esta noche a las doce": "2031-05-07T00:00",
        "el viernes al mediodía|el mediodía del viernes": "2031-05-09T12:00",
        "mañana por la mañana a las nueve|mañana a las 9 de la mañana": "2031-05-07T09:00",
    },
    "moments.date_time_range": {
        "mañana por la mañana|la mañana del miércoles": "2031-05-07T06:00/2031-05-07T12:00",
        "el viernes de 3 a 5 de la tarde|el viernes por la tarde de 3 a 5|de 15 a 17 h el 9": (
            "2031-05-09T15:00/2031-05-09T17:00"
        ),
        "desde el jueves a las 9 am hasta el sábado a las 5 pm": (
            "2031-05-08T09:00/2031-05-10T17:00"
        ),
        "el viernes noche|el viernes por la noche": "2031-05-09T20:00/2031-05-10T06:00",
        "mañana temprano|mañana a primera hora": "2031-05-07T04:00/2031-05-07T09:00",
        "hasta mañana por la tarde": "/2031-05-07T20:00",
        "mañana antes de las 5 pm|antes de mañana a las 5 pm": "<2031-05-07T17:00",
    },
}


def described(slot):
    return f"{shown(slot.value)} {getattr(slot.value, 'currency', None) or ''}".strip()


@pytest.mark.parametrize("spelt", [str, without_accents])
@pytest.mark.parametrize("rule", READS)
def test_a_phrase_is_read_whole(rule, spelt):
    wrong = {}
    for texts, value in READS[rule].items():
        for text in map(spelt, texts.split("|")):
            found = [(slot.text, described(slot)) for slot in slots(parser_of(rule), text)]
            if found != [(text, value)]:
                wrong[text] = found
    assert wrong == {}


@pytest.mark.parametrize(
    ("zone", "hours"),
    [("UTC", 0), ("UTC+2", 2), ("GMT-5", -5), ("UTC -5", -5), ("UTC menos cinco", -5)],
)
def test_an_offset_from_utc_is_kept(zone, hours):
    (slot,) = slots(parser_of("times.time"), f"14:00 {zone}")
    assert (slot.value.hour, slot.value.utcoffset()) == (14, timedelta(hours=hours))


@pytest.fixture(scope="module")
def booking():
    rules = ["numbers.number", "money.money", "dates.date", "times.time", "durations.duration"]
    grammar = "\n".join(f"%import common.es.{rule}" for rule in rules)
    names = ", ".join(rule.split(".")[1] for rule in rules)
    return domain(grammar, names, "language: es\nrepeatable: all")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("mañana a las 5", "date=2031-05-07 time=5:00?"),
        ("esta noche a las ocho", "date=2031-05-06 time=20:00"),
        ("mañana por la mañana a las 5", "date=2031-05-07 time=05:00"),
        ("las 5 del viernes por la tarde", "time=17:00 date=2031-05-09"),
        ("el viernes 2 personas", "date=2031-05-09 number=2"),
        ("mesa para dos mañana por la noche", "number=2 date=2031-05-07"),
        ("para 4 el 5 de junio a las 9", "number=4 date=2031-06-05 time=9:00?"),
        ("el 5 de junio 2000 personas", "date=2031-06-05 number=2000"),
        ("a las 5 30 euros", "time=5:00? money=30"),
        ("por 3 días a partir del lunes", "duration=P3D date=2031-05-12"),
        ("3 días y 2 noches", "duration= duration="),  # It is one stay, and no sum.
        ("las 5 de mañana", "time=5:00? date=2031-05-07"),
        ("3/4", "date=2032-04-03"),
    ],
)
def test_neighbouring_values_stay_apart(booking, text, expected):
    assert " ".join(values(booking, text, now=NOW)) == expected
