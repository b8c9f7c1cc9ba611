"""The examples in the docs run, and print what the docs show.

A block with a file name after its language is saved under that name. A `console` block is run
command by command, and a `pycon` block is a doctest.
"""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import slotnet
from helpers import ROOT, run
from speaking import record, said

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
BLOCK = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
PROMPT = re.compile(r"(\(.*\) )?> ")


def text_of(page):
    return page.read_text(encoding="utf-8")


def trimmed(output):
    return "\n".join(line.rstrip() for line in output.strip().splitlines()) + "\n"


def links_of(page):
    """Give the file and the anchor of each link that stays within the project."""
    return re.findall(r"\]\(([^):#]*)#?([\w-]*)\)", BLOCK.sub("", text_of(page)))


def anchors_of(page):
    """Give the anchor that GitHub makes of each heading."""
    headings = re.findall(r"(?m)^#+ (.*)", BLOCK.sub("", text_of(page)))
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def check_command(command, expected):
    program, *arguments = shlex.split(command)
    if program == "cat":
        output = Path(*arguments).read_text()
    elif program == "espeak-ng":  # Piper stands in for it, since pip can install that.
        record(arguments[1], said(arguments[2]))
        output = ""
    elif arguments[0] == "repl":  # A capture from a terminal, which greets and echoes.
        lines = expected.splitlines()[1:]
        typed = [line.partition("> ")[2] for line in lines if PROMPT.match(line)]
        expected = "\n".join(line for line in lines if not PROMPT.match(line))
        output = run(
            *arguments, stdin="\n".join(typed), COLUMNS="80", PYTHONIOENCODING="utf-8"
        ).stdout
    else:
        done = run(*arguments, COLUMNS="100", PYTHONIOENCODING="utf-8")
        output = done.stderr + done.stdout
    if not doctest.OutputChecker().check_output(
        trimmed(expected), trimmed(output), doctest.ELLIPSIS
    ):
        pytest.fail(f"{command} printed:\n{output}")


def check_python(source, names):
    examples = doctest.DocTestParser().get_doctest(source, names, "docs", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples, clear_globs=False)
    assert (failed, attempted > 0) == (0, True)
    names.update(examples.globs)


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if re.search("```(console|pycon)", text_of(page))],
    ids=lambda page: page.relative_to(ROOT).as_posix(),
)
def test_examples(page, write):
    names = {}
    for language, file, body in BLOCK.findall(text_of(page)):
        if file:
            write(file, body)
        elif language == "pycon":
            check_python(body, names)
        elif language == "console":
            for command, expected in COMMAND.findall(body):
                check_command(command, expected)


def test_the_packages_own_example():
    check_python(slotnet.__doc__, {"load": slotnet.load})


def test_links_lead_somewhere():
    pages = [*PAGES, ROOT / "CHANGELOG.md"]
    links = [(page, *link) for page in pages for link in links_of(page)]
    assert links
    for page, file, anchor in links:
        target = page.parent / file if file else page
        assert target.exists(), (page.name, file)
        if anchor:
            assert anchor in anchors_of(target), (page.name, file, anchor)


def test_the_index_lists_every_page():
    index = ROOT / "docs/README.md"
    listed = {index.parent / file for file, _ in links_of(index)}
    assert set(ROOT.glob("docs/**/*.md")) - listed == {index}


def test_the_reference_names_every_command():
    overview = text_of(ROOT / "docs/reference/command-line.md").partition("\n## ")[0]
    commands = re.findall(r"(?m)^  ([a-z][a-z-]*)  ", run("--help").stdout)
    assert "parse" in commands
    assert [name for name in commands if not re.search(f"`{name}[ `]", overview)] == []


def test_the_terms_name_every_bundled_model_and_list():
    terms = text_of(ROOT / "docs/reference/bundled.md").splitlines()
    files = [path for kind in ("txt", "model") for path in ROOT.glob(f"grammars/**/*.{kind}")]
    assert files
    for path in files:
        folder = path.parent.relative_to(ROOT / "grammars").as_posix()
        assert any(folder in line and path.name in line for line in terms), path
