"""`slotnet export`."""

from __future__ import annotations

from pathlib import Path

import click

from slotnet.cli.options import language_option
from slotnet.cli.terminal import complain, write_output


@click.group("export")
def export_command() -> None:
    """Convert a domain to a grammar for a recogniser."""


@export_command.command("jsgf")
@click.argument("domain")
@click.option(
    "--frame", "frames", metavar="NAME", multiple=True, help="Only this frame; may be repeated."
)
@click.option(
    "--list",
    "lists",
    metavar="NAME=FILE",
    multiple=True,
    help="Add a file's entries to a word list, as at run time; may be repeated.",
)
@click.option("--words", metavar="FILE", help="Words for wildcards, and for between the slots.")
@click.option(
    "--dictionary",
    metavar="FILE",
    help="The recogniser's words.  [default: for English, those of an installed PocketSphinx]",
)
@click.option("--drop-unknown", is_flag=True, help="Leave out phrases that the dictionary lacks.")
@click.option(
    "--size",
    metavar="N",
    type=click.IntRange(min=1),
    help="Loosen a grammar that would give the recogniser more arcs than about this.",
)
@language_option
def jsgf_command(
    domain: str,
    frames: tuple[str, ...],
    lists: tuple[str, ...],
    words: str | None,
    dictionary: str | None,
    drop_unknown: bool,
    size: int | None,
    language: str | None,
) -> None:
    """Print a domain as JSGF, and say how the two differ."""
    from slotnet.formats.standards.exporting import export_jsgf
    from slotnet.grammar.files import Files

    entries: dict[str, dict[str, list[str]]] = {}
    for one in lists:
        name, _, file = one.partition("=")
        if not (name and file):
            raise click.BadParameter(f"'{one}' is not NAME=FILE", param_hint="--list")
        entries.setdefault(name, {}).update(_entries(name, file))
    exported = export_jsgf(
        domain,
        frames=frames or None,
        lists=entries,
        words=Files().read(Path(words)).text.split() if words else (),
        dictionary=dictionary,
        drop_unknown=drop_unknown,
        size=size,
        language=language,
    )
    write_output(exported.text.encode())
    for note in exported.notes:
        complain(f"note: {note}")


def _entries(name: str, file: str) -> dict[str, list[str]]:
    """The file is read as if a frames file named it under `lists`."""
    from slotnet.grammar.files import Files, source_of
    from slotnet.grammar.word_lists import read_word_list
    from slotnet.grammar.yaml_nodes import read_yaml
    from slotnet.grammar.yaml_writer import block

    files = Files()
    option = read_yaml(source_of("--list", block({name: file})), "a list", files.budget)
    entries = read_word_list(name, option.pairs()[0][1], Path(), files)
    phrases: dict[str, list[str]] = {}
    for phrase, value in zip(entries.phrases, entries.values, strict=True):
        phrases.setdefault(str(value), []).append(phrase)
    return {value: said[1:] for value, said in phrases.items()}
