"""Grading sheets, and the automatic measures."""

import csv
import json
from pathlib import Path

import pytest

import slotnet
from helpers import run
from slotnet import InputError
from slotnet.corpora.examples import Example
from slotnet.translation import Translator, measure, read_samples, summarise, write_sheet

HEADER = "id,translation,in_domain,grade,methods\n"
SHEET = f"""{HEADER}u1s1,A,yes,Perfect,precise combined
u1s1,B,yes,Bad,robust
u2s1,C,yes,OK,precise robust combined
u3s1,,no,,precise combined
u3s1,D,yes,bad,robust
u4s1,E,yes,Recognition Error,precise robust combined
u5s1,,yes,,precise robust combined
"""


@pytest.fixture(scope="module")
def translator():
    return Translator("scheduling", "es", "en")


def shares(*paths):
    return {(one.scope, one.method): one[2:] for one in summarise(paths).shares}


def test_a_sheet_has_a_row_for_each_sentence(translator, write):
    texts = ["hola pausa el temporizador", "Gracias. Llueve en Lugo.", "=2+2 cmd"]
    write_sheet(translator, [Example("", text) for text in texts], "sheet.csv")
    assert Path("sheet.csv").read_bytes().startswith(b"\xef\xbb\xbfid,")
    with Path("sheet.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [row for row in csv.DictReader(file) if "combined" in row["methods"]]
    assert [(row["id"], row["sentence"]) for row in rows] == [
        ("u1s1", "hola"),
        ("u1s2", "pausa el temporizador"),
        ("u2s1", "Gracias."),
        ("u2s2", "Llueve en Lugo."),
        ("u3s1", "'=2+2 cmd"),
    ]
    assert [rows[index]["translation"] for index in (0, 1, 3)] == ["Hello.", "Pause the timer.", ""]
    assert rows[1]["methods"] == "precise robust combined"


def test_shares_by_scope_and_method(write):
    found = shares(write("a.csv", SHEET))
    assert found["in domain", "combined"] == (4, 25, 25, 25, 25, 50)
    assert found["in domain", "robust"] == (4, 0, 25, 50, 25, 25)
    assert found["out of domain", "precise"] == (1, 0, 100, 0, 0, 100)
    assert found["out of domain", "robust"] == (1, 0, 0, 100, 0, 0)
    assert found["all", "combined"][-1] == 60


def test_graders_are_averaged(write):
    paths = write("a.csv", SHEET), write("b.csv", SHEET.replace("OK", "B"))
    assert shares(*paths)["in domain", "combined"][-1] == 37.5
    assert summarise(paths).agreement == 80


@pytest.mark.parametrize(
    "saved",
    [
        ("\ufeff" + SHEET.replace("\n", "\r\n")).encode(),
        ("Notas de María\n\n" + SHEET.replace(",", ";") + ";;;;\n").encode("cp1252"),
        SHEET.upper().replace(",", "\t").replace("IN_DOMAIN", "In domain").encode(),
        (HEADER + "".join(SHEET.splitlines(keepends=True)[:0:-1])).encode(),
    ],
)
def test_a_sheet_reads_the_same_as_a_spreadsheet_saves_it(write, saved):
    clean = write("a.csv", SHEET)
    Path("b.csv").write_bytes(saved)
    assert shares("b.csv") == shares(clean)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Perfect", "", "row 2: this row has no grade"),
        ("Perfect", "Good", "row 2: 'good' is no grade"),
        ("A,yes", "A,maybe", "row 2: in_domain"),
        ("u1s1,B,yes,Bad,robust\n", "", "u1s1 has lost its row for the method robust"),
        ("Bad,robust", "Bad,robust precise", "two grades"),
        ("grade", "mark", "no grading sheet"),
        ("u4s1", "u9s1", "grade different sentences"),
    ],
)
def test_a_faulty_sheet_is_refused(write, old, new, message):
    with pytest.raises(InputError, match=message):
        summarise([write("a.csv", SHEET), write("b.csv", SHEET.replace(old, new))])


def test_measures_compare_with_references(translator, write):
    pairs = [
        ("pausa el temporizador", "Pause the timer."),
        ("pon una alarma a las 7", "set an alarm for 8"),
        ("llueve en Lugo", "it rains in Lugo"),
        ("borra mi alarma", "Delete my alarm."),
    ]
    path = write("in.jsonl", "\n".join(json.dumps({"es": es, "en": en}) for es, en in pairs))
    samples, english = read_samples(path, "es", "en"), slotnet.load("scheduling")
    combined = measure(translator, english, samples)[-1]
    assert combined[:5] == ("combined", 4, 75, 75, 50)
    assert combined.slot_f1 == pytest.approx(100 * 6 / 7)
    assert 40 < combined.chrf < 90
    assert measure(translator, english, samples[:1])[-1].chrf == 100


def test_from_export_to_report(write):
    write("in.txt", "pausa el temporizador\n")
    export = "grade", "export", "scheduling", "in.txt", "--from", "es", "--to", "en", "-o", "s.csv"
    assert run(*export).returncode == 0
    Path("s.csv").write_bytes(Path("s.csv").read_bytes().replace(b"yes,,", b"yes,P,"))
    assert "exists already" in run(*export).stderr
    report = json.loads(run("grade", "report", "s.csv", "-f", "json").stdout)
    assert {one["perfect"] for one in report["shares"]} == {100}
