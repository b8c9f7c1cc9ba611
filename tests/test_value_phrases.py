"""The common rules on the tables in tests/phrases, whose values are model-labelled."""

from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from helpers import domain
from slotnet.values.forms import shown
from test_english_values import FILE_OF, NOW


def sections():
    for path in sorted((Path(__file__).parent / "phrases").glob("*.txt")):
        for section in path.read_text("utf-8").split("\n[")[1:]:
            rules, rows = section.split("]\n", 1)
            yield pytest.param(path.stem, rules, rows.strip(), id=f"{path.stem}-{rules}")


@cache
def parser_of(language, rules):
    imports = [f"%import common.{language}.{FILE_OF[rule]} ({rule})" for rule in rules.split()]
    return domain("\n".join(imports), ", ".join(rules.split()), f"language: {language}")


def described(parse):
    """Replaced values are shown too, so that a phrase which was read in parts fails."""
    slots = [slot for frame in parse.frames for slot in frame.slots + frame.replaced]
    values = [slot.value for slot in slots if slot.error is None]
    texts = [f"{shown(one)} {getattr(one, 'currency', None) or ''}".strip() for one in values]
    is_contradictory = any(doubt.reason == "contradiction" for doubt in parse.doubts)
    return ("; ".join(texts).replace("2031-", "") or "-") + "!" * is_contradictory


@pytest.mark.parametrize(("language", "rules", "rows"), list(sections()))
def test_a_phrase_is_read_whole_or_not_at_all(language, rules, rows):
    wrong = {}
    for row in rows.splitlines():
        expected, texts = row.split(" = ", 1)
        for text in texts.split(" | "):
            found = described(parser_of(language, rules).parse(text, now=NOW))
            if found != expected:
                wrong[text] = found
    assert wrong == {}


@pytest.mark.parametrize(("language", "text"), [("en", "in two hours"), ("es", "en dos horas")])
def test_hours_are_real_time_in_each_language(language, text):
    now = datetime(2027, 3, 14, 1, 30, tzinfo=ZoneInfo("America/New_York"))
    (slot,) = parser_of(language, "relative_time").parse(text, now=now).frames[0].slots
    assert slot.value.astimezone(UTC) - now.astimezone(UTC) == timedelta(hours=2)
