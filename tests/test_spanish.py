"""The common Spanish rules, and the Spanish language file."""

import random
import unicodedata
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from functools import cache
from textwrap import dedent

import pytest
from num2words import num2words

import slotnet
from helpers import domain, summary, values
from slotnet import Money, OpenTime, Range

NOW = datetime(2031, 5, 6, 9, 30)  # A Tuesday.


def day(month, number, year=2031):
    return date(year, month, number)


def euros(amount):
    return Money(amount, "euro")


# For each rule, the phrases that it reads whole, with "|" between those of one value.
READS = {
    "numbers.number": {
        "un|una|uno|1": 1,
        "veintiún|veintiuna|21": 21,
        "treinta y una": 31,
        "cien": 100,
        "ciento un": 101,
        "doscientas cuarenta y una": 241,
        "mil|un mil|1000|1.000|1,000|1 000": 1000,
        "veintiún mil|21 mil|21,000": 21000,
        "dos mil quinientas|2.500|2,5 mil": 2500,
        "1.234.567|1,234,567": 1234567,
        "un cuarto de millón": 250000,
        "medio millón": 500000,
        "un millón y medio|millón y medio|1,5 millones|uno coma cinco millones": 1500000,
        "dos millones y medio|dos y medio millones|2 500 000": 2500000,
        "dos mil quinientos millones|2.500 millones|dos millardos y medio": 2500000000,
        "un billón": 10**12,
        "menos cinco|-5|menos 5": -5,
        "una docena": 12,
        "media docena": 6,
        "docena y media": 18,
        "un par": 2,
        "dos coma cinco|dos punto cinco|dos y medio|2 y media|2,5|2.5|2 coma 5": Decimal("2.5"),
        "tres coma catorce|tres coma uno cuatro|3 coma 14": Decimal("3.14"),
        "cero coma cero veinticinco|0,025|0.025": Decimal("0.025"),
        "1,250": Decimal("1.250"),
        "1.000,5|1,000.5": Decimal("1000.5"),
    },
    "numbers.ordinal": {
        "primer|primero|primera|1er|1.er|1ro|1.ª|1°": 1,
        "tercer|tercera|3.º|3º|3ra": 3,
        "undécimo|decimoprimera|décimo primer": 11,
        "decimotercero|décimo tercero|decimotercer|décima tercera": 13,
        "decimoctava|décimo octavo": 18,
        "vigésimo primero|vigesimoprimera|21.º": 21,
        "cuadringentésima cuadragésima": 440,
        "millonésimo": 10**6,
    },
    "numbers.digit": {"cero|0": 0, "siete|7": 7},
    "times.time": {
        "las cinco|cinco|las 5|5|las cinco en punto": OpenTime(5, 0),
        "la una|la 1|una": OpenTime(1, 0),
        "la una y media|la 1:30|la una treinta|una y media|la 1 y 30|1.30": OpenTime(1, 30),
        "las dos menos cuarto|la una y tres cuartos|la una cuarenta y cinco": OpenTime(1, 45),
        "cuarto para las tres|un cuarto para las 3|quince para las tres": OpenTime(2, 45),
        "diez para las cinco|10 para las 5|diez minutos para las cinco": OpenTime(4, 50),
        "las ocho y cinco|las ocho cero cinco|las 8 con 5 minutos": OpenTime(8, 5),
        "la una menos diez": OpenTime(12, 50),
        "las cinco de la tarde|las 5 por la tarde|5pm|las 5 p.m|las diecisiete": time(17),
        "las 17 horas|las 17 h|las 17h|las diecisiete horas|17:00": time(17),
        "5:30 p. m|17:30 h|17:30h|17h30|las 17.30|17.30 h|las 17 horas y 30 minutos": time(17, 30),
        "las cinco y media de la tarde|las diecisiete treinta|las 5:30 de esta tarde": time(17, 30),
        "las nueve de la mañana|9 a. m|las 9 horas|09:00|las 09|las cero nueve": time(9),
        "las nueve de la noche|las 9 en punto de la noche|las veintiuna horas": time(21),
        "las doce de la noche|medianoche|la medianoche|las cero horas|las 24 horas|12 am": time(0),
        "mediodía|el mediodía|las doce del mediodía|las doce del día|12 de la mañana": time(12),
        "las dos de la madrugada|las dos de la noche|las dos de la mañana": time(2),
        "las doce y media de la madrugada|medianoche y media": time(0, 30),
        "la una menos cuarto de la mañana": time(0, 45),
        "la una menos cuarto de la tarde|cuarto para la una de la tarde": time(12, 45),
        "las doce menos diez de la noche|diez para la medianoche": time(23, 50),
        "la una del mediodía": time(13),
    },
    "times.clock_time": {"las cinco y media|5:30": OpenTime(5, 30), "5 de la tarde": time(17)},
    "times.bare_time": {"las cinco|cinco": OpenTime(5, 0), "530|cinco treinta": OpenTime(5, 30)},
    "dates.date": {
        "hoy|esta noche|esta mañana|el martes": day(5, 6),
        "mañana": day(5, 7),
        "pasado mañana|dentro de un par de días": day(5, 8),
        "ayer|anoche": day(5, 5),
        "anteayer|antes de ayer|antier": day(5, 4),
        "el viernes|este viernes|el próximo viernes|el viernes que viene|el viernes 9": day(5, 9),
        "el martes que viene|en una semana": day(5, 13),
        "el viernes pasado|el pasado viernes|el pasado 2 de mayo": day(5, 2),
        "el viernes de la semana que viene|la próxima semana el viernes": day(5, 16),
        "el tres de mayo de dos mil treinta|3 de mayo del 2030|mayo 3 de 2030": day(5, 3, 2030),
        "3/5/2030|03-05-30|2030-05-03|3 may 2030|el 3 de mayo del año pasado": day(5, 3, 2030),
        "el primero de mayo|el uno de mayo|el 1.º de mayo|1ro de mayo": day(5, 1, 2032),
        "el treinta y uno de julio|el jueves 31 de julio|31/7": day(7, 31),
        "el dos de enero de mil novecientos noventa y nueve": day(1, 2, 1999),
        "el día 5|el cinco|día 5|el 5 del mes que viene": day(6, 5),
        "el 5 de este mes": day(5, 5),
        "el primero|el día primero": day(6, 1),
        "15/3|el 15/03": day(3, 15, 2032),
        "el primer viernes de junio": day(6, 6),
        "el cuarto lunes de junio": day(6, 23),
        "el último lunes de junio": day(6, 30),
        "3/4": day(4, 3, 2032),
        "el 29 de febrero": day(2, 29, 2032),
        "dentro de dos semanas|en 14 días": day(5, 20),
        "dos semanas a partir de mañana": day(5, 21),
        "dentro de tres meses": day(8, 6),
        "hace tres días|tres días atrás": day(5, 3),
        "hace un año": day(5, 6, 2030),
        "nochebuena": day(12, 24),
        "navidad|el día de navidad": day(12, 25),
        "la navidad pasada|navidad de 2030": day(12, 25, 2030),
        "nochevieja|fin de año": day(12, 31),
        "año nuevo": day(1, 1, 2032),
        "reyes|el día de reyes": day(1, 6, 2032),
        "pascua|el domingo de resurrección": day(3, 28, 2032),
        "viernes santo|el viernes santo": day(3, 26, 2032),
        "el viernes santo de 2031": day(4, 11),
    },
    "dates.relative_day": {"mañana": day(5, 7), "anteayer": day(5, 4)},
    "dates.weekday": {"Miércoles|mié": "miércoles", "sábados": "sábado"},
    "dates.weekday_number": {"lunes": 1, "domingo": 7},
    "dates.month": {"Sept|setiembre": "septiembre", "julio": "julio"},
    "dates.unmistakable_month": {"Mayo": "mayo"},
    "dates.month_number": {"enero": 1, "dic": 12},
    "dates.ordinal_day": {"primero|1.º": 1, "décimo tercero": 13, "trigésimo primero": 31},
    "dates.cardinal_day": {"tres|03": 3, "treinta": 30, "treinta y uno|31": 31},
    "dates.year": {"dos mil treinta y uno|2031|2.031": 2031, "mil novecientos": 1900},
    "durations.duration": {
        "hora y media|una hora y media|1,5 horas|1,5h|1h 30min|una hora y treinta": (
            timedelta(minutes=90)
        ),
        "media hora|30 min|1/2 hora": timedelta(minutes=30),
        "un cuarto de hora|cuarto de hora": timedelta(minutes=15),
        "tres cuartos de hora|3/4 de hora": timedelta(minutes=45),
        "hora y cuarto|una hora y un cuarto": timedelta(minutes=75),
        "dos horas y diez minutos|2 h 10 min|dos horas con diez minutos": timedelta(minutes=130),
        "noventa segundos|minuto y medio|un minuto y treinta segundos": timedelta(seconds=90),
        "un segundo": timedelta(seconds=1),
        "un par de horas": timedelta(hours=2),
        "un día y media hora": timedelta(days=1, minutes=30),
        "veintiún días|tres semanas": timedelta(days=21),
    },
    "durations.relative_time": {
        "dentro de diez minutos|en 10 minutos": datetime(2031, 5, 6, 9, 40),
        "hace hora y media|90 minutos atrás": datetime(2031, 5, 6, 8),
    },
    "money.money": {
        "veinte euros|20 €|20€|€20|20 EUR": euros(20),
        "cinco euros con diez|5,10 €|cinco euros y diez céntimos": euros("5.1"),
        "cinco con diez euros|cinco euros diez|5 € con 10": euros("5.1"),
        "un euro y medio|euro y medio": euros("1.5"),
        "medio euro|cincuenta céntimos de euro": euros("0.5"),
        "1,459 €": euros("1.459"),
        "un dólar|US$1|USD 1": Money(1, "dollar"),
        "$1.000|$1,000|1000 $": Money(1000),
        "$1,500": Money(1500),
        "mil quinientos pesos|$1.500 pesos|1,500 pesos": Money(1500, "peso"),
        "un millón y medio de pesos|1,5 millones de pesos": Money(1500000, "peso"),
        "cincuenta centavos": Money("0.5"),
        "veintiuna libras|£21": Money(21, "pound"),
        "cien yenes": Money(100, "yen"),
    },
    "ranges.number_range": {
        "entre cinco y diez|de 5 a 10|5-10|del 5 al 10|desde cinco hasta diez": Range(5, 10),
        "entre treinta y cinco y cuarenta": Range(35, 40),
    },
    "ranges.money_range": {
        "entre cinco y diez euros|de 5 € a 10 €|5-10 €|5€-10€|€5-10": Range(euros(5), euros(10)),
        "de 1,500 a 2,500 pesos": Range(Money(1500, "peso"), Money(2500, "peso")),
    },
    "ranges.duration_range": {
        "de dos a tres horas|2-3 horas": Range(timedelta(hours=2), timedelta(hours=3)),
        "entre media hora y una hora": Range(timedelta(minutes=30), timedelta(hours=1)),
    },
    "ranges.time_range": {
        "de cinco a siete de la tarde|5-7 pm|entre las 5 y 7 de la tarde": Range(
            time(17), time(19)
        ),
        "entre las dos y las tres|desde las 2 hasta las 3": Range(OpenTime(2, 0), OpenTime(3, 0)),
        "entre la una y media y las dos y diez": Range(OpenTime(1, 30), OpenTime(2, 10)),
        "de 9 a 17 horas|de 9h a 17h|9:00-17:00|de nueve de la mañana a cinco": Range(
            time(9), time(17)
        ),
        "de una a tres de la tarde": Range(time(13), time(15)),
        "de las diez al mediodía": Range(time(10), time(12)),
    },
    "ranges.date_range": {
        "del 3 al 5 de junio|entre el tres y el cinco de junio|3-5 de junio|del 3/6 al 5/6": Range(
            day(6, 3), day(6, 5)
        ),
        "del 20 al 25 de junio|entre el 20 y 25 de junio": Range(day(6, 20), day(6, 25)),
        "del 28 de diciembre al 3 de enero|del 28 de diciembre al 3": Range(
            day(12, 28), day(1, 3, 2032)
        ),
        "de lunes a viernes|del lunes al viernes": Range(day(5, 12), day(5, 16)),
        "desde mañana hasta el viernes": Range(day(5, 7), day(5, 9)),
        "la semana que viene|la próxima semana": Range(day(5, 12), day(5, 18)),
        "esta semana": Range(day(5, 5), day(5, 11)),
        "este fin de semana|el fin de semana que viene": Range(day(5, 10), day(5, 11)),
        "el fin de semana pasado": Range(day(5, 3), day(5, 4)),
        "junio|el mes que viene|junio de 2031|el mes de junio": Range(day(6, 1), day(6, 30)),
        "semana santa": Range(day(3, 21, 2032), day(3, 28, 2032)),
    },
    "answers.yes_no": {
        "sí|claro que sí|vale|de acuerdo|por qué no|no hay problema": True,
        "no|claro que no|no gracias|no estoy de acuerdo|para nada": False,
        "no sé|no estoy segura|ni idea": None,
    },
}

# What a rule finds among other words.
FINDS = [
    ("numbers.number", "al menos cinco", [5]),
    ("numbers.number", "más o menos cinco", [5]),
    ("numbers.number", "diez por ciento", [10]),
    ("numbers.number", "200 50", [200, 50]),
    ("numbers.number", "100, 200", [100, 200]),
    ("numbers.number", "10 y 7", [10, 7]),
    ("numbers.number", "para dos con tres niños", [2, 3]),
    ("numbers.number", "dos cuartos en un quinto piso", [2, 1]),
    ("numbers.number", "cuarenta eh y dos", [42]),
    ("times.time", "a las 5:30 p. m.", [time(17, 30)]),
    ("times.time", "a las cinco y un café", [OpenTime(5, 0)]),
    ("times.time", "a las cinco y dos personas", [OpenTime(5, 0)]),
    ("times.time", "a las diez para las cinco", [OpenTime(4, 50)]),
    ("times.time", "a cinco minutos", []),
    ("times.time", "a dos horas de aquí", []),
    ("times.time", "a una amiga y a un amigo", []),
    ("times.clock_time", "mesa para diez para las cinco", []),
    ("times.clock_time", "el cinco por la tarde", []),
    ("times.clock_time", "las dos maletas", []),
    ("times.day_period", "mañana por la mañana", ["mañana"]),
    ("times.day_period", "por la tarde o de noche", ["tarde", "noche"]),
    ("times.day_period", "buenas noches, llego más tarde", []),
    ("dates.date", "por la mañana", []),
    ("dates.date", "las nueve de la mañana", []),
    ("dates.date", "mañana por la mañana", [day(5, 7)]),
    ("dates.date", "el vuelo de mañana", [day(5, 7)]),
    ("dates.date", "¿el médico está mañana?", [day(5, 7)]),
    ("dates.date", "a la una mañana", [day(5, 7)]),
    ("dates.date", "a partir del 20", [day(5, 20)]),
    ("dates.date", "el 20 de Lima a Quito", [day(5, 20)]),
    ("dates.date", "el viernes dos personas", [day(5, 9)]),
    ("dates.date", "el viernes 5 de la tarde", [day(5, 9)]),
    ("dates.date", "el primer vuelo", []),
    ("dates.date", "el primero de la lista", []),
    ("dates.date", "prefiero el segundo", []),
    ("dates.date", "el cinco por ciento", []),
    ("dates.date", "el treinta y cinco", []),
    ("dates.date", "en mayo un billete", []),
    ("dates.date", "3/4 de hora", []),
    ("dates.date", "dentro de un mes y medio", [day(6, 21)]),
    ("dates.date", "hace año y medio", [day(11, 6).replace(year=2029)]),
    ("dates.date", "dentro de una semana y media", []),
    ("dates.date", "el 15.3.2031 o el 2.6.31", [day(3, 15), day(6, 2)]),
    ("times.time", "a las 8 : 30pm", [time(20, 30)]),
    ("times.time", "a las 18 : 30 horas", [time(18, 30)]),
    ("dates.date", "de Santo Domingo a la Isla de Pascua", []),
    ("dates.unmistakable_month", "con Julio junto al mar", []),
    ("durations.duration", "un segundo vuelo y una segunda maleta", []),
    ("durations.duration", "a las 17 horas", []),
    ("durations.duration", "una hora y dos cafés", [timedelta(hours=1)]),
    ("money.money", "cinco euros con dos bebidas", [euros(5)]),
    ("money.money", "20 € 30 €", [euros(20), euros(30)]),
    ("money.money", "para 2 $30", [Money(30)]),
    ("ranges.time_range", "para dos a las cinco", []),
    ("ranges.date_range", "en junio", [Range(day(6, 1), day(6, 30))]),
    ("ranges.date_range", "en julio", [Range(day(7, 1), day(7, 31))]),
    ("ranges.date_range", "con Julio de 3 a 5", []),
    ("ranges.date_range", "el 3 de junio", []),
]


@cache
def parser_of(rule, language="es"):
    more = f"language: {language}\nrepeatable: all"
    return domain(f"%import common.es.{rule}", rule.split(".")[1], more)


def slots(parser, text):
    return [slot for frame in parser.parse(text, now=NOW).frames for slot in frame.slots]


def typed(value):
    """The value with all that `==` overlooks."""
    if isinstance(value, Range):
        return Range, typed(value.start), typed(value.end)
    return type(value), value, getattr(value, "currency", None)


def misread(parser, expected):
    """The phrases that are not read whole as their value, with what they gave."""
    wrong = {}
    for text, value in expected.items():
        found = [(slot.text, typed(slot.value), slot.error) for slot in slots(parser, text)]
        if found != [(text, typed(value), None)]:
            wrong[text] = found
    return wrong


def phrases_of(rule):
    return {text: value for texts, value in READS[rule].items() for text in texts.split("|")}


def without_accents(text):
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))


@pytest.mark.parametrize("language", ["es", "en"])
@pytest.mark.parametrize("rule", READS)
def test_phrases_have_their_values_whatever_the_language_of_the_domain(rule, language):
    assert misread(parser_of(rule, language), phrases_of(rule)) == {}


@pytest.mark.parametrize("rule", READS)
def test_capitals_without_accents_read_the_same(rule):
    plain = {without_accents(text).upper(): value for text, value in phrases_of(rule).items()}
    assert misread(parser_of(rule), plain) == {}


@pytest.mark.parametrize(("rule", "text", "expected"), FINDS)
def test_context_decides(rule, text, expected):
    assert [typed(slot.value) for slot in slots(parser_of(rule), text)] == [*map(typed, expected)]


@pytest.mark.parametrize(
    "text",
    [
        "el treinta de febrero",
        "el treinta y dos de mayo",
        "el 29 de febrero de 2031",
        "31/4",
        "15/13/2031",
        "2031-02-30",
    ],
)
def test_an_impossible_date_has_no_value(text):
    (slot,) = slots(parser_of("dates.date"), text)
    assert (slot.text, slot.value) == (text, None)
    assert "no such date" in slot.error


def test_cardinals_agree_with_num2words():
    pick = random.Random(1)
    sample = [pick.randrange(10**digits) for digits in range(4, 12) for _ in range(150)]
    numbers = [*range(1101), *sample, *(10**power for power in range(12)), *range(-30, 0)]
    said = {num2words(number, lang="es"): number for number in numbers}
    written = {f"{number:,}".replace(",", "."): number for number in numbers}
    assert misread(parser_of("numbers.number"), said | written) == {}


def test_decimals_agree_with_num2words():
    pick = random.Random(2)
    texts = [f"{pick.randrange(5000)}.{pick.randrange(1, 1000):03}".rstrip("0") for _ in range(300)]
    said = {num2words(float(text), lang="es"): Decimal(text) for text in texts}
    with_comma = {text.replace("punto", "coma"): value for text, value in said.items()}
    assert misread(parser_of("numbers.number"), said | with_comma) == {}


def test_ordinals_agree_with_num2words():
    misspelt = {
        "quadra": "cuadra",
        "cuadrig": "cuadring",
        "septig": "septing",
        "octig": "octing",
    }
    said = {}
    for number in [*range(1, 1101), *random.Random(3).sample(range(1101, 11000), 300)]:
        text = num2words(number, lang="es", to="ordinal")
        for wrong, right in misspelt.items():
            text = text.replace(wrong, right)
        said[text] = number
    assert misread(parser_of("numbers.ordinal"), said) == {}


@pytest.fixture(scope="module")
def booking():
    grammar = """
        %import common.es.numbers (number)
        %import common.es.dates (date)
        %import common.es.times (time)
        %import common.es.answers (yes_no)
        guests: "para" number
        hour: "a" time
        seat: "primera clase" | "fila 21" | "dos camas"
    """
    frames = """
        language: es
        repeatable: [date]
        frames:
          table: {slots: [guests, date, hour, yes_no], evoked_by: mesa}
          flight: {slots: [seat, date], evoked_by: vuelo}
    """
    return slotnet.load(grammar=dedent(grammar), frames=dedent(frames))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "mesa para dos mañana a las nueve de la mañana",
            "table(guests.number=2, date=2031-05-07, hour.time=09:00)",
        ),
        ("mesa el 20 a las, em, cinco", "table(date=2031-05-20, hour.time=5:00?)"),
        ("si mesa el 20", "table(yes_no=true, date=2031-05-20)"),
        ("vuelo hoy o mañana", "flight(date=2031-05-06, date=2031-05-07)"),
        ("vuelo hoy, digo, mañana", "flight(date=2031-05-07)"),
        ("vuelo hoy, mejor dicho, mañana", "flight(date=2031-05-07)"),
        ("vuelo hoy y mañana una mesa", "flight(date=2031-05-06) table(date=2031-05-07)"),
        ("vuelo en 1ª clase", "flight(seat=1ª clase)"),
        ("vuelo en fila veintiuno", "flight(seat=fila veintiuno)"),
        ("vuelo con 2 camas", "flight(seat=2 camas)"),
    ],
)
def test_speech(booking, text, expected):
    assert summary(booking.parse(text, now=NOW)) == expected


@pytest.mark.parametrize("language", ["es", "en"])
def test_a_domain_imports_both_languages(language):
    rules = ["numbers.number", "dates.date", "times.clock_time", "money.money", "ranges.date_range"]
    names = {
        f"{code}_{rule.split('.')[1]}": (code, rule) for code in ("en", "es") for rule in rules
    }
    grammar = "\n".join(f"%import common.{c}.{rule} -> {name}" for name, (c, rule) in names.items())
    parser = domain(grammar, ", ".join(names), f"language: {language}")
    assert values(parser, "forty two, cuarenta y tres") == ["en_number=42", "es_number=43"]
    assert values(parser, "ten dollars o nueve euros") == ["en_money=10", "es_money=9"]
    assert values(parser, "june third at noon, el dos de julio a medianoche", now=NOW) == [
        "en_date=2031-06-03",
        "en_clock_time=12:00",
        "es_date=2031-07-02",
        "es_clock_time=00:00",
    ]
