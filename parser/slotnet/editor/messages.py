"""Put what the workbench gives into the protocol's terms."""

from __future__ import annotations

import re

from lsprotocol import types

from slotnet.workbench.editing.completing import Offer
from slotnet.workbench.editing.describing import Description
from slotnet.workbench.findings import Finding

_SEVERITIES = {
    "error": types.DiagnosticSeverity.Error,
    "warning": types.DiagnosticSeverity.Warning,
    "note": types.DiagnosticSeverity.Information,
}
_ITEM_KINDS = {
    "rule": types.CompletionItemKind.Variable,
    "alias": types.CompletionItemKind.EnumMember,
    "parameter": types.CompletionItemKind.TypeParameter,
    "frame": types.CompletionItemKind.Class,
    "set": types.CompletionItemKind.Enum,
    "key": types.CompletionItemKind.Property,
    "word": types.CompletionItemKind.Keyword,
    "function": types.CompletionItemKind.Function,
    "module": types.CompletionItemKind.Module,
    "folder": types.CompletionItemKind.Folder,
    "file": types.CompletionItemKind.File,
}
_MARKUP = re.compile(r"[\\`*_\[\]<>&|~]")


def diagnostic(finding: Finding, stretch: types.Range) -> types.Diagnostic:
    severity = _SEVERITIES[finding.severity]
    return types.Diagnostic(
        range=stretch,
        message=finding.with_advice(),
        severity=severity,
        code=finding.kind,
        source="slotnet",
    )


def completion_item(offer: Offer, stretch: types.Range) -> types.CompletionItem:
    return types.CompletionItem(
        offer.name,
        kind=_ITEM_KINDS[offer.kind],
        detail=offer.detail or None,
        text_edit=types.TextEdit(stretch, offer.name + offer.after),
    )


def hover_text(descriptions: list[Description], is_markdown: bool) -> types.MarkupContent:
    """In Markdown, all that users have written is escaped or fenced, so that it stays text."""
    fenced = _fenced if is_markdown else lambda text, _: text
    parts = []
    for one in descriptions:
        parts.append(_MARKUP.sub(r"\\\g<0>", one.text) if is_markdown else one.text)
        parts += [fenced(one.definition, one.notation)] if one.definition else []
        parts += ["Sample phrases:", fenced("\n".join(one.phrases), "text")] if one.phrases else []
    kind = types.MarkupKind.Markdown if is_markdown else types.MarkupKind.PlainText
    return types.MarkupContent(kind, "\n\n".join(parts))


def _fenced(text: str, notation: str) -> str:
    fence = max(["``", *re.findall("`+", text)], key=len) + "`"
    return f"{fence}{notation}\n{text}\n{fence}"
