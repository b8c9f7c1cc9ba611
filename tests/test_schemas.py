"""Whatever is said, a frame's values fit its JSON Schema; and values of a wrong shape do not."""

import json
import random
import re
from collections import Counter
from contextlib import suppress
from copy import deepcopy
from dataclasses import make_dataclass
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from functools import cache, partial

import pytest
from jsonschema import Draft202012Validator
from pydantic import TypeAdapter, create_model

import slotnet
from helpers import ROOT, domain, run
from slotnet.values.dates import OpenDate
from slotnet.values.functions import FAULTS, FUNCTIONS
from slotnet.values.kinds import Money, OpenDateTime, OpenTime, Range
from slotnet.values.lengths import months
from slotnet.values.value_types import call_types, type_of
from slotnet.workbench import Bench
from slotnet.workbench.sampling import walker_of

NOW = datetime(2031, 5, 6, 9, 30)
BUNDLED = [
    path
    for path in sorted(ROOT.glob("frames/*.yaml"))
    if not {".tests", ".phrasings", ".frames"} & set(path.suffixes)
]
COMMON = {
    "numbers": "number ordinal digit",
    "dates": "date relative_day weekday month weekday_number month_number ordinal_day year",
    "times": "clock_time bare_time time day_period",
    "moments": "date_time date_time_range",
    "durations": "duration relative_time",
    "money": "money",
    "ranges": "number_range money_range duration_range time_range date_range",
    "answers": "yes_no",
}
GLUE = ["no", "not", "and", "uh", "i mean", "without", "or", "zork", "y", "sin"]


def validator(schema):
    return Draft202012Validator(schema, format_checker=Draft202012Validator.FORMAT_CHECKER)


def common_grammar(language="en"):
    return "".join(
        f"%import common.{language}.{file} ({names.replace(' ', ', ')})\n"
        for file, names in COMMON.items()
    )


def sentences(bench, count, seed=0):
    """Phrases of the slots and the frames; then such words in any order, and some in capitals."""
    walker, rng = walker_of(bench, seed, []), random.Random(seed)
    nets = [*walker.nets.slot_nets, *walker.nets.evoking_nets.values()]
    nets = [net for net in nets if walker.can_walk(net)]
    for _ in range(count if nets else 0):
        words = []
        for _ in range(rng.randint(1, 4)):
            walk = walker.walk(rng.choice(nets))
            words += walk.before + walk.words + walk.after + rng.sample(GLUE, rng.random() < 0.3)
        yield " ".join(words[:30])
        rng.shuffle(words)
        yield " ".join(word.upper() if rng.random() < 0.2 else word for word in words[:12])


def places(value):
    """Each dict or list within the values, with each of its keys."""
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def misshapen(values, rng):
    """With an unknown key, or with a list in a list."""
    wrong = deepcopy(values)
    holder, key = rng.choice(list(places(wrong)))
    if isinstance(holder, dict) and rng.random() < 0.5:
        holder["no such key"] = holder[key]
    else:
        holder[key] = [[holder[key]]]
    return wrong


def check(parser, schemas, texts, **options):
    """Returns how many frames had values, and how many of those were refused when misshapen."""
    rng, seen = random.Random(0), Counter()
    validator_of = cache(lambda name: validator(schemas[name]))
    for text in texts:
        for frame in parser.parse(text, now=NOW, **options).frames:
            values, fits = frame.values, validator_of(frame.plain_name)
            faults = [(one.json_path, one.message) for one in fits.iter_errors(values)]
            assert not faults, (text, values)
            if values:
                seen.update(values=1, refused=not fits.is_valid(misshapen(values, rng)))
    return seen["values"], seen["refused"]


@pytest.mark.parametrize("path", [*BUNDLED, ROOT / "examples/pizza"], ids=lambda path: path.name)
def test_the_values_of_each_domain_fit(path):
    bench = Bench(path)
    schemas = bench.parser.json_schema()
    Draft202012Validator.check_schema(max(schemas.values(), key=lambda one: len(json.dumps(one))))
    texts = list(sentences(bench, 150))
    count, refused = check(bench.parser, schemas, texts)
    assert count > 75
    assert refused == count
    for slot in bench.tables.root_name[:8]:
        check(bench.parser, schemas, texts[:20], expect=[slot])


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_values_of_each_common_rule_fit(language, write):
    names = " ".join(COMMON.values()).split()
    frames = {name: {"slots": name, "repeatable": "all"} for name in names}
    write("all.lark", common_grammar(language))
    file = {"grammar": "all.lark", "language": language, "frames": frames}
    bench = Bench(write("all.yaml", json.dumps(file)))
    walker, schemas = walker_of(bench, 0, []), bench.parser.json_schema()
    for name, net in zip(names, walker.nets.slot_nets, strict=True):
        texts = [" ".join(walker.walk(net).words) for _ in range(60)]
        assert check(bench.parser, schemas, texts, frames=[name])[0] > 10, name


def random_domain(rng):
    """Rules of every style that use each other, with lists, values, formulas and inner frames."""
    names = [f"{rng.choice(['', '', '_'])}r{number}" for number in range(5)]

    def item(depth):
        kind = rng.random()
        if kind < 0.3:
            atom = f'"{rng.choice("pqrstu")}"'
        elif kind < 0.6:
            atom = rng.choice(["_LIST", "listed", "_COUNT", "_typed", "_fixed"])
        else:
            atom = rng.choice(names) if kind < 0.9 or not depth else f"({alternatives(0)})"
        return atom + rng.choice(["", "", "", "", "?", "+", "*"])

    def alternatives(depth):
        sequences = [
            " ".join(item(depth) for _ in range(rng.randint(1, 3)))
            for _ in range(rng.randint(1, 3))
        ]
        return " | ".join(sequences)

    bodies = {name: alternatives(1) for name in names}
    rules = [
        rng.choice(["", "", "", "!"] + ["?"] * (name[0] != "_"))
        + f"{name}: {body}"
        + f' | "v" {item(0)} -> alias' * (name[0] != "_" and rng.random() < 0.25)
        for name, body in bodies.items()
    ]
    rules += ["%declare _LIST _COUNT listed", r"_typed: /\d(\.\d)?/", '_fixed: "w"']
    compose = {"_COUNT": {"1": "one", "2": "two", "days(1)": "day"}, "_typed": "number(text)"}
    values = {"_fixed": "W"}
    for name in rng.sample(names, rng.randint(0, 2)):
        parts = [one for one in [*names, "_LIST", "_COUNT", "_typed"] if one in bodies[name]]
        a, b = (rng.choice(parts or ["text"]) for _ in "ab")
        formulas = [a, f"{a} or {b}", f"{a} * {b}", "sum(parts)", f"range({a}, {b})", "None"]
        formulas += [f"today + {a}", f"join({a}, {b})", f"money({a})", f"slot(listed) or {a}"]
        if rng.random() < 0.8:
            compose[name] = rng.choice([*formulas, f"choose({a}, 'x', true)", f"time({a}, {b})"])
        else:
            values[name] = "fixed"

    def frame(inner):
        slots = rng.sample([*names, "listed"], rng.randint(1, 3))
        keys = {"slots": slots + inner, "repeatable": rng.sample(slots + inner, rng.randint(0, 1))}
        keys["at_most"] = {rng.choice(slots + inner): 2} if rng.random() < 0.3 else {}
        return keys | ({"shared": rng.choice(names)} if inner and rng.random() < 0.3 else {})

    frames = {"list": {"slots": "listed"}, "flat": frame([]), "outer": frame(["inner"])}
    frames["inner"] = frame(rng.choice([[], ["inner"]])) | {"evoked_by": "item"}
    file = {"grammar": "g.lark", "frames": frames, "compose": compose, "values": values}
    file["lists"] = {"_LIST": {"A": "aa", "B": "bb"}, "listed": "l.csv"}
    file["columns"] = {"listed": "code"}
    file["names"] = {rng.choice(names): "listed"} if rng.random() < 0.1 else {}
    return "\n".join(rules), json.dumps(file)


def test_the_values_of_random_domains_fit(write, seeds=range(40)):
    write("l.csv", "value,code\nC,1\nD,\n")
    total = 0
    for seed in seeds:
        grammar, frames = random_domain(random.Random(seed))
        write("g.lark", grammar)
        bench = Bench(write("f.yaml", frames))
        texts = [f"{'item ' * (n % 3 == 0)}{one}" for n, one in enumerate(sentences(bench, 10))]
        schemas = bench.parser.json_schema()
        for name in schemas:
            total += check(bench.parser, schemas, texts, frames=[name])[0]
    assert total > 10 * len(seeds)


def test_the_trials_of_a_function_find_each_type_that_it_gives():
    """These arguments are not the examples that the trials use."""
    day, tried = NOW.date(), 0
    values = [
        None,
        0,
        3,
        12,
        31,
        -2,
        2031,
        Decimal("1.5"),
        Money(5, "x"),
        True,
        "3.5",
        "7:45",
        ">=",
    ]
    values += ["Europe/Paris", date(2029, 2, 28), time(0), NOW, OpenTime(12, 0), months(12)]
    values += [OpenDate(day, None, 31, None), OpenDate(day, 3, 20, None, None, months(3))]
    values += [
        timedelta(minutes=5),
        timedelta(14),
        timedelta(-3),
        OpenDateTime(day, OpenTime(3, 0)),
    ]
    values += [
        Range(1, 5),
        Range(day, date(2031, 9, 30)),
        Range(None, day),
        Range(time(22), time(3)),
    ]
    for name in sorted(FUNCTIONS.keys() - {"sum", "join", "choose", "by_letters"}):
        function = partial(FUNCTIONS[name], today=day) if name == "date" else FUNCTIONS[name]
        rng = random.Random(name)
        for _ in range(1000):
            arguments = [rng.choice(values[1:]), *rng.choices(values, k=rng.randint(0, 2))]
            arguments = [*arguments, None][:2] if name == "+" else arguments
            with suppress(*FAULTS):
                value = function(*arguments)
                types = call_types(name, *[frozenset({type_of(one)}) for one in arguments])
                assert type_of(value[0] if name == "on_weekday" else value) in types, (
                    name,
                    arguments,
                )
                tried += 1
    assert tried > 1000


def property_of(parser, name, frame="f"):
    return parser.json_schema(frame)["properties"][name]


@pytest.fixture(scope="module")
def common():
    return domain(common_grammar(), ", ".join(" ".join(COMMON.values()).split()))


@pytest.mark.parametrize(
    ("slot", "right", "wrong"),
    [
        ("number", 2.5, "two"),
        ("number", "0.3333333333333333333333333333", True),
        ("ordinal", 3, 2.5),
        ("weekday", "friday", "fri"),
        ("weekday_number", 7, 8),
        ("date", "2031-05-09", "2031-02-30"),
        ("date", None, "2031-05-09T17:30"),
        ("time", "17:00[America/Los_Angeles]", "5pm"),
        ("time", {"hour": 5, "minute": 0, "half": None}, {"hour": 17, "minute": 0, "half": None}),
        ("date_time", "2031-05-09T17:30", "2031-05-09"),
        ("duration", "-P1Y6M", 90),
        ("money", {"amount": 5, "currency": None}, 5),
        ("money", {"amount": 5, "currency": "euro"}, "5 euros"),
        ("number_range", {"start": None, "end": 4, "strict": True}, {"end": 4}),
        ("date_range", {"start": "2031-05-09", "end": None}, {"start": 5, "end": None}),
        ("yes_no", False, "no"),
        ("day_period", "Morning", None),
        ("excluded", {"date": ["2031-05-09"]}, {"date": "2031-05-09"}),
    ],
)
def test_each_common_rule_has_just_its_own_type(common, slot, right, wrong):
    fits = validator(schema_of(common))
    assert fits.is_valid({slot: right})
    assert not fits.is_valid({slot: wrong})


@cache
def schema_of(parser):
    return parser.json_schema("f")


def test_a_short_list_is_an_enum_with_its_entries_at_run_time():
    parser = domain('%declare _A b\na: _A "please"?', "a, b", "lists: {_A: [X]}")
    assert property_of(parser, "a") == {"type": "string", "enum": ["X"]}
    assert property_of(parser, "b") == {"type": "string"}
    mine = parser.with_lists({"a": {"W": ["double you"]}, "b": ["Y"]})
    assert [property_of(mine, name)["enum"] for name in "ab"] == [["W", "X"], ["Y"]]
    long = parser.with_lists({"a": [f"x{number}" for number in range(100)]})
    assert property_of(long, "a") == {"type": "string"}


def test_the_words_of_a_rule_are_only_examples():
    parser = domain('s: "very"? "big" | "small"')
    assert parser.parse("BIG").frames[0].values == {"s": "BIG"}
    assert sorted(property_of(parser, "s")["examples"]) == ["big", "small", "very big"]
    assert "enum" not in property_of(parser, "s")


def test_only_what_is_always_there_is_required():
    schema = domain('s: a b? c+\na: "a"\nb: "b"\nc: "c"').json_schema("f")
    assert "required" not in schema
    assert schema["$defs"]["s"]["required"] == ["a", "c"]


def test_a_frame_may_hold_itself():
    frames = """
    frames:
      pack: {slots: box, at_most: {box: 2}}
      box: {slots: [thing, box], started_by: box}
    """
    schema = slotnet.load(grammar='thing: "hat"', frames=frames).json_schema("pack")
    assert schema["$defs"]["box"]["properties"]["box"] == {"$ref": "#/$defs/box"}
    assert validator(schema).is_valid({"box": [{"box": {"box": {"thing": "hat"}}}, {}]})
    assert not validator(schema).is_valid({"box": [{}, {}, {}]})


def test_a_long_chain_of_rules_needs_no_deep_stack():
    rules = [f'r{n}: "a" r{n + 1}' for n in range(1200)]
    parser = domain("\n".join([*rules, 'r1200: "b"']), "r0")
    assert list(parser.json_schema("f")["properties"]) == ["r0", "excluded"]


def test_a_formula_that_multiplies_its_own_types_may_give_anything():
    grammar = common_grammar() + 'r: number | date | time | duration | "x" a b\na: r\nb: r'
    parser = domain(grammar, "r", "compose: {r: 'range(a, b) or sum(parts)'}")
    assert property_of(parser, "r") == {}


def test_a_value_has_the_type_of_the_slot_that_it_reads():
    grammar = common_grammar() + 'stay: "for" duration'
    parser = domain(grammar, "date, stay", "compose: {stay: (slot(date) or today) + duration}")
    assert property_of(parser, "stay") == {"type": ["string", "null"], "format": "date"}


def test_names_of_requests(atis):
    assert atis.json_schema("not_flight") == atis.json_schema()["flight"]
    with pytest.raises(slotnet.InputError, match="no request named 'flite'; did you mean 'flight'"):
        atis.json_schema("flite")
    with pytest.raises(slotnet.InputError, match="the requests are: flight"):
        atis.json_schema(["x"])


def test_the_command():
    pizza = ROOT / "examples/pizza"
    schemas = slotnet.load(pizza).json_schema()
    assert json.loads(run("schema", pizza).stdout) == schemas
    assert json.loads(run("schema", pizza, "order").stdout) == schemas["order"]
    done = run("schema", pizza, "ordr")
    assert (done.returncode, "did you mean 'order'" in done.stderr) == (1, True)


DEFAULTS = """
%declare size later
inches: /\\d+/
topping: size? inches+
_group: size inches
"""


def with_default(slot, default, more=""):
    imports = [line for line in common_grammar().splitlines() if re.search(rf"\b{slot}\b", line)]
    frames = (
        f"frames: {{f: {{slots: [{slot}], evoked_by: go, {more} defaults: {{{slot}: {default}}}}}}}"
    )
    lists = "lists: {size: [small, large, 12]}"
    return slotnet.load(grammar="\n".join([*imports, DEFAULTS]), frames=f"{frames}\n{lists}")


@pytest.mark.parametrize(
    ("slot", "default", "value"),
    [
        ("inches", "12", "12"),
        ("inches", "true", "true"),
        ("size", "12", "12"),
        ("later", "anything", "anything"),
        ("number", "12", 12),
        ("number", "-0.50", -0.5),
        ("weekday_number", "7", 7),
        ("yes_no", "false", False),
        ("date", "2031-05-06", "2031-05-06"),
        ("time", "9:30", "09:30"),
        ("time", "{hour: 5}", {"hour": 5, "minute": 0, "half": None}),
        ("date_time", "2031-05-06 17:30:00", "2031-05-06T17:30"),
        ("duration", "PT90M", "PT1H30M"),
        ("duration", "P18M", "P1Y6M"),
        ("money", "5", {"amount": 5, "currency": None}),
        ("money", "{amount: 5.5, currency: euro}", {"amount": 5.5, "currency": "euro"}),
        ("number_range", "{end: 4, strict: true}", {"start": None, "end": 4, "strict": True}),
        ("topping", "{inches: 7, size: small}", {"inches": ["7"], "size": "small"}),
    ],
)
def test_a_default_has_the_type_of_its_slot(slot, default, value):
    parser = with_default(slot, default).with_lists({"later": ["other"]})
    values = parser.parse("go").frames[0].values
    assert json.dumps(values) == json.dumps({slot: value})
    schema = parser.json_schema("f")
    assert (schema["required"], schema["properties"][slot]["default"]) == ([slot], value)
    assert validator(schema).is_valid(values)


@pytest.mark.parametrize(
    ("default", "values"), [("small", ["small"]), ("[12, large]", ["12", "large"])]
)
def test_a_repeatable_slot_has_a_list_of_defaults(default, values):
    parser = with_default("size", default, "repeatable: all,")
    assert parser.parse("go").frames[0].values == {"size": values}


@pytest.mark.parametrize(
    ("slot", "default", "place", "message", "suggestion"),
    [
        ("size", "larg", "larg", "'larg' is not a value of 'size'", "did you mean 'large'?"),
        ("size", "huge", "huge", "'huge' is not a value of 'size'", "one of: 12, large, small"),
        ("size", "[small]", "[small]", "its default is no list", "without brackets"),
        ("size", "{a: b}", "{a: b}", "this is not a value of 'size'", "one of: 12"),
        ("number", "two", "two", "'two' is not a value of 'number'", "write a number"),
        ("ordinal", "2.5", "2.5", "not a value", "write a whole number"),
        ("weekday_number", "8", "8", "not a value", "one of: 1, 2"),
        ("yes_no", "yes", "yes", "not a value", "one of: false, true"),
        ("date", "2031-02-30", "2031-02-30", "not a value", "a date, like 2031-05-06"),
        ("time", "5pm", "5pm", "not a value", "a time, like 17:30"),
        ("duration", "90", "90", "not a value", "a duration, like"),
        ("money", "{amont: 5}", "amont", "unknown key", "did you mean 'amount'?"),
        ("date_range", "{start: 5}", "5", "not a value", "a date"),
        ("topping", "ham", "ham", "'topping' has named parts", "like {inches: ...}"),
        ("topping", "{size: small}", "{size: small}", "always has its 'inches'", "a value too"),
        ("topping", "{inches: 1, size: x}", "x", "not a value of 'size'", "one of: 12"),
        ("_group", "small", "small", "never has a value named '_group'", "size, inches"),
    ],
)
def test_a_wrong_default_is_refused_at_its_place(slot, default, place, message, suggestion):
    with pytest.raises(slotnet.GrammarError) as raised:
        with_default(slot, default)
    error = raised.value
    assert error.place.source.text[error.column - 1 :][: error.place.width] == place
    assert message in error.message
    assert suggestion in error.suggestion


def test_there_are_no_more_defaults_than_a_slot_may_have_values():
    with pytest.raises(slotnet.GrammarError, match="'size' has at most 2 values"):
        with_default("size", "[small, small, large]", "at_most: {size: 2},")


@pytest.mark.parametrize(
    ("slot", "text", "value"),
    [
        ("number", "twelve", 12),
        ("number", "a third", Decimal(1) / 3),
        ("date", "friday", date(2031, 5, 9)),
        ("time", "5:30 pm", time(17, 30)),
        ("date_time", "friday at 5 pm", datetime(2031, 5, 9, 17)),
        ("date_time", "friday at 5 pm utc", datetime(2031, 5, 9, 17, tzinfo=UTC)),
        ("duration", "an hour and a half", timedelta(minutes=90)),
        ("duration", "two weeks", timedelta(14)),
        ("yes_no", "sure", True),
    ],
)
def test_values_load_into_a_dataclass_and_a_model(common, slot, text, value):
    values = common.parse(text, now=NOW, expect=[slot]).frames[0].values
    record = make_dataclass("Record", [(slot, type(value))])
    assert TypeAdapter(record).validate_python(values) == record(value)
    model = create_model("Model", **{slot: (type(value), ...)})
    assert getattr(model.model_validate(values), slot) == value
