"""JUnit reports keep to junit-10.xsd, since some CI services refuse any that does not."""

from xml.etree import ElementTree

from helpers import run

# From that schema, for each element: the attributes that it needs, its others, and its children.
SCHEMA = {
    "testsuites": ("", "name time tests failures errors", "testsuite"),
    "testsuite": ("name tests failures errors", "file time skipped timestamp", "testcase"),
    "testcase": ("name", "time classname group", "failure error skipped"),
    "failure": ("", "type message", ""),
    "error": ("", "type message", ""),
}
SUITE = """- {text: xylophone, frames: []}
- {text: to reno, frames: []}
- {text: to reno, expect: nope}
"""


def test_a_report_keeps_to_the_schema_and_locates_each_fault(write):
    run("test", "atis", write("s.yaml", SUITE), "--junit", "r.xml")
    root = ElementTree.parse("r.xml").getroot()
    assert {element.tag for element in root.iter()} == set(SCHEMA)
    for element in root.iter():
        needed, others, children = (set(names.split()) for names in SCHEMA[element.tag])
        assert needed <= set(element.attrib) <= needed | others
        assert {child.tag for child in element} <= children
    messages = [fault.get("message") for fault in root.findall("*/testcase/*")]
    assert [message.split(":")[:2] for message in messages] == [["s.yaml", "2"], ["s.yaml", "3"]]
