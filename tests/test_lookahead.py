"""Looking ahead saves steps, and changes no parse."""

import random
from array import array

import yaml

import slotnet
from helpers import ROOT
from slotnet.loading import tables_from_file


def blind_parser(domain):
    """A parser to which every arc looks viable before any words."""
    tables = tables_from_file(domain, cache=True)
    tables.viable = array("Q", [2**64 - 1]) * len(tables.viable)
    tables.root_shadows = array("Q")
    return slotnet.Parser(tables)


def test_disfluent_sentences_parse_the_same_without_it(atis):
    blind = blind_parser("atis")
    rng = random.Random(0)
    cases = yaml.safe_load((ROOT / "frames/atis.tests.yaml").read_text(encoding="utf-8"))
    for sentence in [case["text"] for case in cases if "text" in case]:
        for _ in range(4):
            words = sentence.split()
            for extra in rng.choices(["uh", "you know", ",", "dc-10", "one", "and", "no"], k=3):
                words.insert(rng.randint(0, len(words)), extra)
            text = " ".join(words)
            assert atis.parse(text) == blind.parse(text), text


def test_words_that_fit_many_patterns_parse_the_same_without_it():
    path = ROOT / "frames/scheduling.es.yaml"
    seeing, blind = slotnet.load(path), blind_parser(str(path))
    cases = yaml.safe_load(path.with_suffix(".tests.yaml").read_text(encoding="utf-8"))
    for text in [case["text"] for case in cases if "text" in case][:30]:
        assert seeing.parse(text) == blind.parse(text), text
