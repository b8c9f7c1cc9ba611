"""Show a parse in a notebook."""

from __future__ import annotations

from html import escape
from itertools import cycle
from typing import Any

from slotnet.values.forms import shown

# See-through, so that they suit light and dark themes.
_COLOURS = ("#2aa19855", "#85990055", "#d3368255", "#b5890055", "#268bd255", "#dc322f55")
_CELL = 'style="text-align:left"'


def parse_html(parse: Any) -> str:
    """The sentence with its slots marked, and a table of their values."""
    slots = sorted((slot for one in parse.frames for slot in one.slots), key=lambda s: s.start)
    colours = dict(zip(dict.fromkeys(slot.name for slot in slots), cycle(_COLOURS)))
    sentence: list[str] = []
    end = 0
    for slot in slots:
        if slot.start >= end:
            sentence += _text(parse.text[end : slot.start]), _marked(slot.text, colours[slot.name])
            end = slot.end
    sentence.append(_text(parse.text[end:]))
    rows = []
    for frame in parse.frames:
        rows.append(f'<tr><th colspan="2" {_CELL}>{_text(frame.name)}</th></tr>')
        rows += [_row(slot, colours[slot.name]) for slot in frame.slots]
    notes = "".join(f"<br><i>doubt: {_text(doubt.message)}</i>" for doubt in parse.doubts)
    note = f"out of domain: {parse.rejection.reason}" if parse.rejection else parse.error
    table = f"<table>{''.join(rows)}</table>" if rows else f"<i>{_text(note or 'no frames')}</i>"
    # The classes keep a notebook from reading the words between two dollar signs as a formula.
    body = f"<p>{''.join(sentence)}{notes}</p>{table}"
    return f'<div class="tex2jax_ignore mathjax_ignore">{body}</div>'


def _row(slot: Any, colour: str) -> str:
    value = f"<i>{_text(slot.error)}</i>" if slot.error else _text(shown(slot.value))
    return f"<tr><td {_CELL}>{_marked(slot.name, colour)}</td><td {_CELL}>{value}</td></tr>"


def _marked(text: str, colour: str) -> str:
    return (
        f'<span style="background:{colour};padding:0 .2em;border-radius:.2em">{_text(text)}</span>'
    )


def _text(text: str) -> str:
    return escape(text.encode(errors="replace").decode())
