"""Print why a parse won, and why something is not in it."""

from __future__ import annotations

from itertools import groupby
from typing import Any

from rich.text import Text

from slotnet.cli.drawing import draw_parses
from slotnet.cli.showing.page import columns, say, text, where
from slotnet.results import Frame, Parse
from slotnet.values.forms import shown
from slotnet.workbench.attempts import Attempt, Expected
from slotnet.workbench.explaining import Why
from slotnet.workbench.inquiry import WhyNot
from slotnet.workbench.outlines import as_texts, one_line
from slotnet.workbench.placing import Placed
from slotnet.workbench.weighing import Weighed

_SHOWN_RULES = 4
_SHOWN_WORDS = 4
_SHOWN_OBSTACLES = 2
_SHOWN_DROPS = 5
_SHOWN_CUES = 8
_SHOWN_WEIGHED = 4
_SHOWN_PLACED = 12
_SHOWN_VALUES = 8


def summary(parse: Parse) -> str:
    frames = [f"{frame.name}({', '.join(_values(frame))})" for frame in parse.frames]
    return " ".join(frames) or ("out of domain" if parse.rejection else "no frames")


def _values(frame: Frame) -> list[str]:
    """They are nested where paths would not show what belongs together."""
    if "values" in frame.to_dict():
        return [f"{key}={one_line(value)}" for key, value in as_texts(frame.values).items()]
    return [f"{slot.name}={shown(slot.value)}" for slot in frame.slots]


def _stepped(step: int | None, reason: str) -> str:
    return reason if step is None else f"{reason} (step {step})"


def why(answer: Why) -> None:
    rows: list[list[Text | str]] = [
        [text(("winner", "bold green")), text((summary(answer.parse), "bold"), "\n", answer.basis)]
    ]
    if answer.precise is not None:
        rows.insert(0, ["precise", _verdict(answer.precise)])
    if answer.rejection is not None:
        rows.append([text(("rejected", "bold red")), answer.rejection])
    rows += [["cues", _cues(one)] for one in answer.weighed[:_SHOWN_WEIGHED]]
    choices = [choice for one in answer.placed if (choice := _choice(one))]
    rows += [["placed", choice] for choice in choices[:_SHOWN_PLACED]]
    if len(choices) > _SHOWN_PLACED:
        more = f"{len(choices) - _SHOWN_PLACED:,} more; --format json gives all"
        rows.append(["placed", text((more, "dim"))])
    for _, group in groupby(
        answer.rivals, key=lambda one: (one.reason, one.frame is None and id(one))
    ):
        first, *others = group
        names = ", ".join(str(one.frame) for one in [first, *others])
        subject = f"each of {names}" if others else summary(first.parse)
        reason = _stepped(first.step, first.reason)
        rows.append(
            ["rival" if first.frame else "runner-up", text(subject, "\n", (reason, "yellow"))]
        )
    for one in answer.dropped[:_SHOWN_DROPS]:
        rows.append(["dropped", text(f"{one.slot} {one.words}", "\n", (one.reason, "yellow"))])
    if len(answer.dropped) > _SHOWN_DROPS:
        more = f"{len(answer.dropped) - _SHOWN_DROPS:,} more, which `chart` shows"
        rows.append(["dropped", text((more, "dim"))])
    if answer.unmatched:
        rows.append(["no match", text((", ".join(answer.unmatched), "dim"))])
    columns(rows)


def _cues(weighed: Weighed) -> Text:
    strongest = sorted(weighed.cues, key=lambda cue: -abs(cue.weight))
    cues = [f"{cue.words} {cue.weight:+g}" for cue in strongest[:_SHOWN_CUES]]
    cues += [f"and {len(strongest) - _SHOWN_CUES} more"] * (len(strongest) > _SHOWN_CUES)
    return text((f"{weighed.frame} {weighed.total:g}", "bold"), f": {', '.join(cues)}")


def _choice(placed: Placed) -> Text | None:
    """A match that joins a frame is shown only if a frame of another kind could have had it."""
    others = [one for one in placed.others if placed.starts or one.frame != placed.frame]
    if not (placed.starts or others):
        return None
    signs = {None: "", "starter": ", as a starter"}
    sign = signs.get(placed.sign, f", after the {placed.sign}")
    line = text(f"{placed.words} {'starts' if placed.starts else 'joins'} {placed.frame}{sign}")
    for other in others[:1]:
        line += text("\n", (_stepped(other.step, str(other)), "yellow"))
    return line


def _verdict(parse: Parse) -> Text:
    if parse.method == "precise" and parse.frames:
        note = "the precise parse is Good, and is used in place of the robust winner below"
        return text((summary(parse), "bold"), "\n", note)
    reason = parse.rejection.reason if parse.rejection else "it reads no sentence"
    return text((reason, "yellow"))


def why_not(answers: list[WhyNot]) -> None:
    for answer in answers:
        subject = f"The {answer.kind} ", (answer.name, "bold")
        if answer.kind == "word":
            verb = "was skipped" if answer.verdict == "skipped" else "is in the parse"
            say((f'"{answer.name}"', "bold"), f" {verb}.")
        elif answer.verdict == "present" and (answer.losses or answer.attempts):
            read = ", ".join(map(str, answer.read[:_SHOWN_VALUES]))
            more = " and others" * (len(answer.read) > _SHOWN_VALUES)
            say(*subject, " is in the parse, with ", (read, "cyan"), f"{more}. It does not have:")
        elif answer.verdict == "present":
            say(*subject, " is in the parse.")
        elif answer.verdict == "lost":
            say(*subject, " lost." if answer.kind == "frame" else " matched, but lost.")
        else:
            say(*subject, " did not match.")
        for loss in answer.losses:
            words = f"{loss.words}: " if loss.words else ""
            say((words, "cyan"), _stepped(loss.step, loss.reason), indent=2)
        for one in answer.attempts:
            attempt(one)


def tried(result: dict[str, Any]) -> None:
    draw_parses([result["parse"]], end="")
    for one in result["attempts"]:
        attempt(one)


def attempt(tried_net: Attempt) -> None:
    subject = (tried_net.rule, "bold"), (f" ({where(tried_net.place)})", "dim")
    if tried_net.matches:
        say(*subject, f" matches {tried_net.matches[0]}, inside a longer phrase.", indent=2)
        return
    if tried_net.read is None:
        start = " It starts with:" if tried_net.expected else ""
        say(*subject, f" could not start at any word.{start}", indent=2)
    else:
        stop = (
            ("the end", "") if tried_net.stopped_at is None else (str(tried_net.stopped_at), "red")
        )
        unknown = ", which no slot uses" if tried_net.is_unknown else ""
        read = " read ", (str(tried_net.read), "cyan")
        say(
            *subject,
            *read,
            " and stopped at ",
            stop,
            f"{unknown}.",
            " It expected:" if tried_net.expected else "",
            indent=2,
        )
    expected = tried_net.expected or []
    for one in expected[:_SHOWN_RULES]:
        _expected(one)
    if rest := [one.rule for one in expected[_SHOWN_RULES:]]:
        more = f" and {len(rest) - _SHOWN_RULES} more" if len(rest) > _SHOWN_RULES else ""
        say((f"or {', '.join(rest[:_SHOWN_RULES])}{more}", "dim"), indent=4)
    if not expected and not tried_net.obstacles:
        say("A list is empty, or conditions failed: `trace` shows which.", indent=4)
    for obstacle in (tried_net.obstacles or [])[:_SHOWN_OBSTACLES]:
        place = f" ({where(obstacle.place)})", "dim"
        words, condition = (str(obstacle.words), "cyan"), (obstacle.condition, "yellow")
        say("It would match ", words, ", but for ", condition, place, ".", indent=2)


def _expected(expected: Expected) -> None:
    more = expected.count - _SHOWN_WORDS
    words = ", ".join(expected.words[:_SHOWN_WORDS]) + (f" and {more:,} more" if more > 0 else "")
    say((expected.rule, "bold"), f": {words}", (f" ({where(expected.place)})", "dim"), indent=4)
