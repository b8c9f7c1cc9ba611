"""The bundled scheduling domain, in both languages and both directions."""

import random
import re
from collections import Counter

import pytest
import yaml

import slotnet
from helpers import ROOT
from scheduling_frames import Frames, listed
from slotnet.translation import Translator
from slotnet.translation.meanings import Parts, parts
from slotnet.values.forms import shown
from slotnet.workbench import run_suite

LANGUAGES = ["en", "es"]
FRAMES = 400 if slotnet.COMPILED else 40


@pytest.fixture(scope="module")
def translators(private_cache):
    parsers = {code: slotnet.load("scheduling", language=code) for code in LANGUAGES}
    return {
        (source, target): Translator("scheduling", source, target, parser=parsers[source])
        for source in LANGUAGES
        for target in LANGUAGES
    }


def unordered(value):
    """The two languages say the same parts in different orders."""
    if not isinstance(value, Parts):
        return value
    return frozenset(Counter((name, unordered(part)) for name, part in value).items())


def content(translator, text):
    meanings = translator.meanings(translator.parser.parse(text))
    return [(meaning.frame, unordered(meaning.slots)) for meaning in meanings]


def said(translators, language, text):
    """Each frame as one line, without its `item`, of which these tests ask nothing."""
    frames = translators[language, language].parser.parse(text).frames
    return [
        " ".join(
            [frame.name]
            + [f"{one.name}={shown(one.value)}" for one in frame.slots if one.name[:5] != "item."]
        )
        for frame in frames
    ]


def suite(name):
    tests = yaml.safe_load((ROOT / "frames" / name).read_text(encoding="utf-8"))
    return [test["text"] for test in tests]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_sentence_generated_from_a_random_frame_parses_back_to_it(translators, language):
    translator, frames = translators[language, language], Frames(random.Random(8))
    for _ in range(FRAMES):
        frame, slots = frames.any()
        sentence = translator.generate(frame, slots)
        assert content(translator, sentence) == [(frame, unordered(parts(slots)))], sentence


def test_the_spanish_suite_passes(translators):
    result = run_suite(translators["es", "es"].parser, ROOT / "frames/scheduling.es.tests.yaml")
    assert [one.text for one in result.failures] == []


def test_the_suites_translate_each_other_and_have_the_same_frames(translators):
    pairs = zip(suite("scheduling.es.tests.yaml"), suite("scheduling.tests.yaml"), strict=True)
    for spanish, english in pairs:
        assert translators["es", "en"].translate(spanish).text == english
        meaning = content(translators["en", "en"], english)
        assert content(translators["es", "es"], spanish) == meaning
        back = translators["en", "es"].translate(english)
        assert back.lost == [], english
        assert [frame for frame, _ in content(translators["es", "es"], back.text)] == [
            frame for frame, _ in meaning
        ], back.text


@pytest.mark.parametrize("file", ["things.txt", "activities.txt"])
def test_both_languages_list_the_same_values(file):
    assert listed(file, "es") == listed(file, "en")


@pytest.mark.parametrize(
    ("spanish", "english"),
    [
        ("despiértame a la una", "Wake me up at 1:00."),
        ("despiértame a las 19 : 05", "Wake me up at 7:05 pm."),
        ("despiértame a las 4 de esta tarde", "Wake me up at 4:00 this afternoon."),
        ("despiértame a las cinco no a las seis", "Wake me up at 6:00."),
        ("despiértame el lunes, no el martes", "Wake me up on Monday and not Tuesday."),
        ("eh pon pon un temporizador de 90 minutos", "Set a timer for 90 minutes."),
        ("despiértame a las 18 : 30 horas", "Wake me up at 6:30 pm."),
        ("pon alarmas a las 10 y 11", "Set alarms for 10:00 and 11:00."),
        ("temporizador de 2 : 30 horas", "Timer for 2 hours 30 minutes."),
        ("temporizador de 1/2 hora", "Timer for 30 minutes."),
        ("pon un temporizador de 10", "Set a timer for 10."),
        ("pon un temporizador para el pisto", 'Set a timer for "el pisto".'),
        ("pon una alarma para zumba , a las 7 de la tarde", 'Set an alarm for "zumba" at 7:00 pm.'),
        ("no, cancela la alarma", "No. Cancel the alarm."),
        ("No. Cancela la alarma.", "No. Cancel the alarm."),
        ("no quiero mi alarma de las 5 , bórrala", "I don't want my alarm for 5:00. Delete it."),
        ("pon una alarma a las 25:70", "Set an alarm. [not translated: 25:70]"),
        ("evita poner la alarma", "Don't set the alarm."),
        ("deja de repetir la alarma", "Don't repeat the alarm."),
        ("tampoco puedo el martes", "I am not free on Tuesday."),
        ("borra digo pausa el temporizador", "Pause the timer."),
        ("borra la alarma digo el temporizador", "Delete the timer."),
        ("pon la alarma borra la de las dos", "Set the alarm. Delete the one for 2:00."),
        ("si llueve cancela la alarma", "Cancel the alarm. [not translated: si llueve]"),
        ("borra todas las alarmas menos la última", "Delete all the alarms except the last one."),
        ("avísame el tercer viernes", "Let me know on the third Friday."),
        ("solo puedo el martes", "I am free only on Tuesday."),
        ("el último viernes del mes", "The last Friday of the month."),
        ("¿estoy libre el lunes?", "Am I free on Monday?"),
        ("quedamos de hoy en ocho", "Shall we meet 1 week after today?"),
        ("quedamos a finales de mayo", "Shall we meet at the end of May?"),
        ("avísame en 10 o 15 minutos", "Let me know between 10 and 15 minutes."),
        ("apaga todo menos la alarma de las 9", "Turn off everything except the alarm for 9:00."),
        ("gracias. Mi gato come mucho", "Thank you. [not translated: Mi gato come mucho]"),
    ],
)
def test_spanish_into_english(translators, spanish, english):
    assert translators["es", "en"].translate(spanish).text == english


@pytest.mark.parametrize(
    ("english", "spanish"),
    [
        ("wake me at one", "Despiértame a la 1:00."),
        ("wake me at two", "Despiértame a las 2:00."),
        ("set a ten minute timer", "Pon un temporizador para 10 minutos."),
        ("don't delete all the paused timers", "No borres todos los temporizadores pausados."),
        ("set an alarm for one", "Pon una alarma para la 1:00."),
        ("set an alarm for seven i mean eight", "Pon una alarma para las 8:00."),
        ("set a timer for ten no fifteen minutes", "Pon un temporizador para 15 minutos."),
        ("cancel the alarm then set a timer", "Cancela la alarma. Pon un temporizador."),
        ("avoid setting the alarm", "No pongas la alarma."),
        ("don't set any alarm", "No pongas ninguna alarma."),
        ("don't set the alarm start the timer", "No pongas la alarma. Inicia el temporizador."),
        ("move the meeting from monday to friday", "Cambia la reunión del lunes para el viernes."),
        (
            "delete all alarms apart from the gym alarm",
            "Borra todas las alarmas excepto la alarma del gimnasio.",
        ),
        (
            "delete every alarm except my 7 am alarm",
            "Borra cada alarma excepto mi alarma para las 7:00 a.m.",
        ),
        (
            "delete every alarm except the 8 o'clock one",
            "Borra cada alarma excepto la de las 8:00.",
        ),
        ("let's meet the first week of june", "¿Podemos reunirnos la primera semana de junio?"),
        ("set a timer instead of an alarm", "Pon un temporizador en lugar de una alarma."),
        ("remind me the monday after easter", "Recuérdame el lunes después de Pascua."),
        ("I can't on monday", "No estoy libre el lunes."),
        ("wake me at noon, never mind", "No me despiertes a las 12:00 p.m."),
        ("delete my reminders", "Borra mis recordatorios."),
        (
            "wake me at 7, avoid sundays",
            "Despiértame a las 7:00 y no cada domingo. [en duda: avoid sundays]",
        ),
        ("add a minute to the timer", "Añade 1 minuto al temporizador."),
    ],
)
def test_english_into_spanish(translators, english, spanish):
    assert translators["en", "es"].translate(english).text == spanish


@pytest.mark.parametrize("method", ["precise", "robust", "combined"])
def test_a_negation_put_anywhere_is_carried_over_or_stops_the_translation(translators, method):
    translator = translators["es", "en"]
    for sentence in "borra mis alarmas", "pausa el temporizador", "puedo comer el lunes":
        words = sentence.split()
        for negation in "no", "nunca":
            for index in range(len(words)):
                heard = " ".join([*words[:index], negation, *words[index:]])
                text = translator.translate(heard, method=method).text
                assert text is None or any(sign in text for sign in ("n't", "not", negation)), heard


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("es", "pausa la música"),
        ("es", "mañana va a llover"),
        ("es", "reserva una mesa para dos a las nueve"),
        ("es", "se me olvidó poner la alarma"),
        ("es", "me niego a cancelar la reunión"),
        ("es", "quién pone la alarma"),
        ("en", "who set the alarm for seven"),
        ("en", "we might cancel the meeting"),
        ("en", "nobody is free on friday"),
        ("en", "is the motorway slow this morning"),
        ("en", "show me flights to reno on monday"),
    ],
)
def test_what_is_out_of_domain_is_left_untranslated(translators, language, text):
    result = translators[language, "en"].translate(text)
    assert (result.text, result.frames) == (None, [])
    assert "out of domain" in result.reason


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "alert me in half an hour", "alert delay.minutes=30"),
        ("en", "timer for 3/4 of an hour", "mention duration.minutes=45"),
        ("en", "timer for a third of an hour", "mention duration.minutes=20"),
        ("en", "timer for 1 1/2 hours", "mention duration.hours=1.5"),
        ("en", "timer for two and three quarter hours", "mention duration.hours=2.75"),
        ("en", "timer for an hour twenty", "mention duration.hours=1 duration.minutes=20"),
        ("en", "alert me in a day and a half", "alert delay.days=1.5"),
        ("en", "alert me in a year and two months", "alert delay.years=1 delay.months=2"),
        ("en", "alert me every hour and a half", "alert every.hours=1 every.minutes=30"),
        (
            "en",
            "timer for 5-10 minutes",
            "mention between.unitless=5 between.length.minutes=10",
        ),
        (
            "en",
            "alarm for a week from friday",
            "mention after.offset.weeks=1 after.day.weekday=friday",
        ),
        ("en", "see you friday week", "see_you after.day.weekday=friday after.offset.weeks=1"),
        (
            "en",
            "alert me the day before easter",
            "alert before.offset.days=1 before.day.holiday=easter",
        ),
        ("en", "see you the week after next", "see_you day.span=week day.which=after next"),
        ("en", "see you the last day of june", "see_you day.rank=-1 day.span=day day.month=6"),
        ("en", "see you mid-june", "see_you day.extent=middle day.month=6"),
        ("es", "avísame en semana y media", "alert delay.weeks=1.5"),
        ("es", "avísame en medio día", "alert delay.days=0.5"),
        ("es", "temporizador de 1h30", "mention duration.minutes=90"),
        (
            "es",
            "nos vemos el viernes en quince",
            "see_you after.day.weekday=friday after.offset.weeks=2",
        ),
        (
            "es",
            "avísame la víspera de pascua",
            "alert before.offset.days=1 before.day.holiday=easter",
        ),
        (
            "es",
            "nos vemos el primer lunes de junio",
            "see_you day.rank=1 day.weekday=monday day.month=6",
        ),
    ],
)
def test_a_length_or_a_day_is_read_whole(translators, language, text, expected):
    assert said(translators, language, text) == [expected]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "set a timer for 1:30"),
        ("en", "set a timer for just under an hour"),
        ("en", "set a timer for an hour minus five minutes"),
        ("es", "pon un temporizador de 1:30"),
        ("es", "pon un temporizador de casi una hora"),
        ("es", "pon un temporizador de una hora y pico"),
    ],
)
def test_a_length_that_cannot_be_read_whole_is_not_read(translators, language, text):
    assert said(translators, language, text) == ["set"]
    assert not translators[language, language].parser.parse(text).is_good


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        (
            "en",
            "Delete every alarm except the 9 o'clock one.",
            "delete except.time=9:00? except.item.elliptic=the one",
        ),
        (
            "en",
            "Clear all alarms but 6:15 and 6:45.",
            "delete except.time=6:15? except.link=and except.time=6:45?",
        ),
        (
            "en",
            "Wake me daily except Sunday at 7.",
            "wake every.cycle=day except.day.weekday=sunday time=7:00?",
        ),
        (
            "en",
            "I'm free all week but Tuesday at 3.",
            "free who=i day.extent=all day.span=week except.day.weekday=tuesday except.time=3:00?",
        ),
        ("en", "Wake me at 7 unless it's Saturday.", "wake time=7:00? except.day.weekday=saturday"),
        ("en", "Wake me at 6, Sundays excluded.", "wake time=6:00? except.every.weekday=sunday"),
        ("en", "Set a timer instead of alarms.", "set instead_of.item.type=alarms"),
        (
            "en",
            "Cancel all meetings except the one with Ida.",
            "cancel except.item.elliptic=the one except.company.person=Ida",
        ),
        ("en", "Wake me not at 7 but at 8.", "wake not.time=7:00? time=8:00?"),
        ("en", "Not Monday, Tuesday.", "mention not.day.weekday=monday day.weekday=tuesday"),
        (
            "es",
            "Borra todas las alarmas menos la de las 8.",
            "delete except.item.elliptic=the one except.time=8:00?",
        ),
        (
            "es",
            "Despiértame a las 7, pero mañana no.",
            "wake time=7:00? except.day.relative=tomorrow",
        ),
        ("es", "Despiértame no a las 7 sino a las 8.", "wake not.time=7:00? time=8:00?"),
    ],
)
def test_what_is_left_out_has_a_path_of_its_own(translators, language, text, expected):
    assert said(translators, language, text) == [expected]


def check_good(translators, language, text, expected):
    """It has these frames, no doubts, and a whole translation."""
    assert "; ".join(said(translators, language, text)) == expected
    other = LANGUAGES[language == "en"]
    assert translators[language, other].translate(text).is_good


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "Don't delete the alarm", "not_delete negated=true"),
        ("en", "Wake me at noon, actually, never mind.", "not_wake time=12:00 negated=true"),
        ("en", "pause the timer scratch that", "not_pause negated=true"),
        ("en", "Delete the alarm, no, snooze it.", "not_delete negated=true; snooze"),
        ("en", "don't turn it off just pause it", "not_turn_off negated=true; pause"),
        ("en", "No alarm on Sunday.", "not_want negated=true day.weekday=sunday"),
        ("en", "stop waking me at 6", "not_wake negated=true time=6:00?"),
        ("en", "can't do monday", "not_free negated=true day.weekday=monday"),
        ("en", "let's not meet today", "not_suggest negated=true plan=meet day.relative=today"),
        ("es", "no puedo", "not_free negated=true who=i"),
        ("es", "No borres la alarma.", "not_delete negated=true"),
        ("es", "Despiértame a las 7, no, olvídalo.", "not_wake time=7:00? negated=true"),
        ("es", "nada de alarmas hoy", "not_want negated=true day.relative=today"),
        ("es", "no quedemos hoy", "not_suggest negated=true plan=meet day.relative=today"),
        # These negations leave the request standing.
        ("en", "why didn't my alarm go off", "ask_why negated=true"),
        ("en", "delete the alarm I don't need it", "delete"),
        ("en", "don't forget to wake me at 7", "wake manner=be sure time=7:00?"),
        ("es", "no ponme la alarma a las 8", "deny; set time=8:00?"),
        (
            "es",
            "no puedo avísame mañana",
            "not_free negated=true who=i; alert day.relative=tomorrow",
        ),
    ],
)
def test_a_negated_or_withdrawn_request_has_another_name(translators, language, text, expected):
    check_good(translators, language, text, expected)


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        (
            "en",
            "Remind me in half an hour to call",
            "remind delay.minutes=30 purpose.activity=call",
        ),
        ("en", "Set an alarm for 7, no, 7:30.", "set time=7:30?"),
        ("en", "remind me to oil the hinges", "remind label.text=oil the hinges"),
        ("en", "at 6 remind me not to nod off", "remind time=6:00? label.text=not to nod off"),
        ("en", "I have to descale it, remind me", "remind label.text=descale it"),
        ("en", "forty five minute timer", "mention duration.minutes=45"),
        ("en", "remind me to test the car alarm", "remind label.text=test the car alarm"),
        ("en", "how does thursday sound", "ask_free day.weekday=thursday"),
        (
            "en",
            "Not Friday, I'm away.",
            "mention not.day.weekday=friday; busy who=i away=away",
        ),
        (
            "en",
            "Monday doesn't work, Tuesday?",
            "reject day.weekday=monday; mention day.weekday=tuesday",
        ),
        (
            "en",
            "I prefer Tuesday to Monday.",
            "prefer day.weekday=tuesday instead_of.day.weekday=monday",
        ),
        (
            "es",
            "Prefiero el martes al lunes.",
            "prefer day.weekday=tuesday instead_of.day.weekday=monday",
        ),
        (
            "es",
            "El lunes estoy fuera, así que el martes.",
            "busy day.weekday=monday who=i away=away; mention day.weekday=tuesday",
        ),
        (
            "es",
            "recuérdame porfa llamar al contador",
            "remind please=true purpose.activity=call purpose.text=contador",
        ),
        ("es", "claro que no", "deny"),
        ("en", "make the gym alarm 7:15", "change new.time=7:15?"),
        ("en", "move it to friday at 3", "change new.day.weekday=friday new.time=3:00?"),
        ("en", "two more minutes", "add_time amount.minutes=2"),
        ("en", "what did I set the timer to", "ask_length"),
        ("en", "friday works?", "ask_free day.weekday=friday"),
        ("en", "any day bar friday works", "accept adverb=any day except.day.weekday=friday"),
        ("en", "reminder keys in the bag", "mention label.text=keys in the bag"),
        ("es", "¿el viernes está bien?", "ask_free day.weekday=friday"),
        ("es", "pon una alarma pa las 6", "set time=6:00?"),
        (
            "es",
            "pasa la cita del lunes al jueves",
            "change day.weekday=monday new.day.weekday=thursday",
        ),
        ("en", "pause the timer for a sec", "pause duration.vague=moment"),
        ("en", "a three quarters of an hour timer", "mention duration.minutes=45"),
        ("en", "wake me every second monday", "wake every.count=2 every.weekday=monday"),
        ("en", "monday's all clear", "accept day.weekday=monday"),
        (
            "en",
            "I'm free except from 2 to 4",
            "free who=i except.starting.time=2:00? except.until.time=4:00?",
        ),
        (
            "en",
            "it's snowing so wake me at 6",
            "wake clause.text=it's snowing clause.conjunction=because time=6:00?",
        ),
        (
            "en",
            "book an hour with Ida",
            "suggest plan=meet duration.hours=1 company.person=Ida",
        ),
        (
            "es",
            "hoy recuérdame engrasar la verja",
            "remind day.relative=today label.text=engrasar la verja",
        ),
        ("es", "pon la alarma de las 7 a las 8", "change old.time=7:00? new.time=8:00?"),
        ("es", "pon el temporizador en 9 minutos", "set duration.minutes=9"),
        ("es", "puedo de una a dos", "free who=i starting.time=1:00? until.time=2:00?"),
        (
            "es",
            "quita la alarma de las 6 pero deja la de las 7",
            "delete time=6:00? except.item.elliptic=the one except.time=7:00?",
        ),
    ],
)
def test_each_value_has_its_role(translators, language, text, expected):
    check_good(translators, language, text, expected)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "wake me at 6 if it snows"),
        ("en", "let's meet at 3 pm your time"),
        ("en", "wake me at ten to eihgt"),
        ("en", "remind me to oil the hinges at lunchtime"),
        ("en", "remind me to oil the hinges when I get home"),
        ("en", "I doubt I'm free on friday"),
        ("en", "why did I set an alarm"),
        ("en", "I think I'm free on friday"),
        ("en", "remind me at 5 to cancel the meeting"),
        ("en", "you're busy on friday?"),
        ("es", "¿tienes planes el viernes?"),
        ("en", "remind me to oil the hinges first thing"),
        ("es", "baja la alarma"),
        ("es", "despiértame a las 7 mañana y pasado"),
        ("es", "si nieva despiértame a las 6"),
        ("es", "a lo mejor puedo el viernes"),
        ("es", "recuérdame engrasar la verja a las cinco y pico"),
    ],
)
def test_a_request_that_drops_a_part_is_not_good(translators, language, text):
    result = translators[language, "en"].translate(text)
    assert not result.parse.is_good
    assert result.text is None or result.text.endswith("]")


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "remind me about the hinges june third that's a chore"),
        ("es", "recuérdame lo de la verja el tres de junio que es urgente"),
    ],
)
def test_free_text_does_not_run_over_a_day(translators, language, text):
    assert "day.month=6" in said(translators, language, text)[0]


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "Set an alarm for 6, no, 6:30.", "set time=6:30?"),
        ("en", "Set an alarm for 6. No, 6:30.", "set time=6:30?"),
        ("en", "Set a timer for ten, no, twenty minutes.", "set duration.minutes=20"),
        ("en", "Wake me at 8. Hmm, make it 9.", "wake time=9:00?"),
        ("en", "Wake me at 8, on second thought, 9.", "wake time=9:00?"),
        ("es", "Despiértame a las 8, o mejor a las 9.", "wake time=9:00?"),
        ("en", "Wake me at 7, well, 7:15.", "wake time=7:15?"),
        ("en", "How about Thursday? No, Friday.", "suggest day.weekday=friday"),
        ("en", "Are there alarms, set for today?", "ask_any state=set day.relative=today"),
        ("en", "Alarm named choir, for Sunday.", "mention name.text=choir day.weekday=sunday"),
        ("es", "Borra las alarmas, hasta el lunes.", "delete until.day.weekday=monday"),
        ("en", "Delete, no, pause the timer.", "pause"),
        ("en", "Set a timer for, like, 10 minutes.", "set duration.minutes=10"),
        ("es", "Pon una alarma a las 6, no, a las 6:30.", "set time=6:30?"),
        ("es", "Pon una alarma a las 6. Espera, mejor a las 8.", "set time=8:00?"),
        ("es", "¿Qué tal el jueves? No, el viernes.", "suggest day.weekday=friday"),
    ],
)
def test_punctuation_makes_no_difference(translators, language, text, expected):
    bare = re.sub("[,.¿?]", "", text.lower())
    assert said(translators, language, text) == said(translators, language, bare) == [expected]
