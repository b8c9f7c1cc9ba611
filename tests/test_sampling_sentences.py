"""`sample` says a frame in its own sentences."""

from slotnet.workbench import Bench, sample

GRAMMAR = """_send: "send" _item ("and" _item)?
_item: count ("parcel" | "letter")
count: "one" | "two"
room: "hall"
"""
FRAMES = """grammar: post.lark
frames:
  send: {sentences: <_send>, slots: [parcel, letter], repeatable: all}
  parcel: {evoked_by: parcel, started_by: <count>, slots: count}
  letter: {evoked_by: letter, started_by: <count>, slots: count}
  stop: {evoked_by: stop, sentences: [stop it now, that is enough]}
  light: {evoked_by: light, slots: room}
"""


def test_samples_are_the_sentences_of_the_frames_that_have_some(write):
    write("post.lark", GRAMMAR)
    bench = Bench(write("post.yaml", FRAMES))
    assert {one.text for one in sample(bench, "stop", 20)} == {"stop it now", "that is enough"}
    for parse in sample(bench, "letter", 10):
        assert (parse.method, parse.text.split()[0]) == ("precise", "send")
        assert "letter" in parse.frames[0].values
    assert {one.frames[0].name for one in sample(bench, None, 30)} == {"send", "stop", "light"}
