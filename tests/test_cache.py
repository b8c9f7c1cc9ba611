"""A stale, damaged or unwritable cache costs only a recompile."""

import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

import slotnet
from helpers import values
from slotnet.loading import tables_from_file


@pytest.fixture
def files(write, monkeypatch):
    monkeypatch.setenv("SLOTNET_CACHE", "cache")
    write("inner.lark", 't: "a"')
    write("g.lark", "%import .inner.t\n%declare w\ns: t | w")
    write("w.txt", "one")
    write("f.yaml", "grammar: g.lark\nframes: {f: {slots: [s]}}\nlists: {w: w.txt}")


def heavy_imports():
    code = "import slotnet, sys; slotnet.load('f.yaml').parse('a').to_dict(); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    return {"lark", "networkx", "rich", "yaml"} & set(modules)


def test_a_cached_parse_imports_nothing_heavy(files):
    assert "yaml" in heavy_imports()
    assert heavy_imports() == set()


@pytest.mark.parametrize(
    ("name", "content", "slot"), [("inner.lark", 't: "b"', "s.t=b"), ("w.txt", "two", "s.w=two")]
)
def test_an_edit_with_the_same_size_and_time_is_seen(files, write, name, content, slot):
    slotnet.load("f.yaml")
    before = Path(name).stat()
    os.utime(write(name, content), ns=(before.st_atime_ns, before.st_mtime_ns))
    assert values(slotnet.load("f.yaml"), "b two") == [slot]


def test_a_deleted_file_is_missed(files):
    slotnet.load("f.yaml")
    Path("inner.lark").unlink()
    with pytest.raises(slotnet.GrammarError):
        slotnet.load("f.yaml")


def test_damaged_entries(files):
    slotnet.load("f.yaml")
    (entry,) = Path("cache").iterdir()
    whole = entry.read_bytes()
    rng = random.Random(0)
    places = [rng.randrange(len(whole)) for _ in range(15)]
    flipped = [whole[:i] + bytes([whole[i] ^ 16]) + whole[i + 1 :] for i in places]
    for damaged in [b"", b"[]\n", b"{}\n", *(whole[:i] for i in places[:5]), *flipped]:
        entry.write_bytes(damaged)
        assert values(slotnet.load("f.yaml"), "a") == ["s.t=a"]


def test_an_unwritable_cache(files, write):
    write("cache", "a file where the folder should be")
    assert values(slotnet.load("f.yaml"), "a") == ["s.t=a"]


def test_the_cache_can_be_left_alone(files):
    slotnet.load("f.yaml", cache=False)
    assert not Path("cache").exists()


@pytest.mark.parametrize("column", ["arc_target", "net_start", "symbol_class", "entry_net"])
def test_wrong_tables_cannot_index_past_an_array(column):
    tables = tables_from_file("atis", cache=True)
    rows = getattr(tables, column)
    for row in range(len(rows)):
        rows[row] += 1 << 20  # Past every array, yet small enough to multiply in 32 bits.
    with pytest.raises(IndexError):
        slotnet.Parser(tables).parse("flights from boston")
