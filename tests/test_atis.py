"""The bundled ATIS domain."""

import pytest
import yaml

from helpers import ROOT, summary

CASES = yaml.safe_load((ROOT / "tests/atis.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize(("text", "expected"), CASES.items())
def test_sentence(atis, text, expected):
    assert summary(atis.parse(text)) == expected


def test_every_frame_has_a_sentence(atis):
    assert {expected.split("(")[0] for expected in CASES.values()} == set(atis.frame_names)


def test_twenty_thousand_words(atis):
    parse = atis.parse("flights from reno to fargo at five pm and also " * 2000)
    assert (len(parse.frames), parse.exact) == (2000, True)
    assert {len(frame.slots) for frame in parse.frames} == {3}
