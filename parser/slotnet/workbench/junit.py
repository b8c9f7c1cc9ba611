"""Test results in JUnit's XML, which CI services read. It keeps to the schema junit-10.xsd."""

import re
from pathlib import Path
from xml.etree import ElementTree

from slotnet.errors import InputError
from slotnet.support.writing import write_new
from slotnet.workbench.suites import SuiteResult

_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write_junit(results: list[SuiteResult], path: Path) -> None:
    """Only an earlier report is replaced."""
    if path.is_file() and path.stat().st_size and b"<testsuite" not in path.read_bytes()[:200]:
        raise InputError(f"'{path}' exists and is no JUnit report; choose another name")
    write_new(path, _report(results), overwrite=True)


def _report(results: list[SuiteResult]) -> bytes:
    root = ElementTree.Element("testsuites", name="slotnet")
    for result in results:
        errors = sum(one.status == "error" for one in result.outcomes)
        counts = {"tests": len(result.outcomes), "failures": len(result.failures) - errors}
        suite = _add(root, "testsuite", name=result.file, file=result.file, errors=errors, **counts)
        for one in result.outcomes:
            case = _add(suite, "testcase", name=one.text or "(no words)", classname=result.file)
            if one.status != "passed":
                lines = [f"- {line}" for line in one.missing] + [f"+ {x}" for x in one.unexpected]
                tag = "error" if one.status == "error" else "failure"
                fault = _add(case, tag, message=f"{one.place}: {one.status}")
                fault.text = _NOT_IN_XML.sub("\ufffd", "\n".join(lines))
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True)) + b"\n"


def _add(parent: ElementTree.Element, tag: str, **attributes: object) -> ElementTree.Element:
    safe = {name: _NOT_IN_XML.sub("\ufffd", str(value)) for name, value in attributes.items()}
    return ElementTree.SubElement(parent, tag, safe)
