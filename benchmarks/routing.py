"""Routing between domains, and turning away what is in none."""

import slotnet
from benchmarks.measure import Setting, best_of, header, parsing, rate, row

# `flights` is left out, since it shares its topic with `atis`.
MIXES = ["atis,restaurant", "atis,restaurant,scheduling"]


def _share(flags: list[bool]) -> str:
    return f"{100 * sum(flags) / len(flags):.2f}% of {len(flags):,}"


def _with_slots(setting: Setting, part: str) -> tuple[dict[str, list[str]], list[dict]]:
    """The texts of each domain, and DSTC2's turns."""
    flights = [
        one["text"]
        for one in setting.records(f"data/atis/{part}.jsonl")
        if set(one["tags"]) != {"O"}
    ]
    turns = [
        one
        for one in setting.records(f"data/dstc2/{part}.jsonl")
        if any(frame["slots"] for frame in one["frames"])
    ]
    return {"atis": flights, "restaurant": [one["text"] for one in turns]}, turns


def routing(setting: Setting, part: str = "dev") -> None:
    texts, turns = _with_slots(setting, part)
    header("Domains", "ATIS", "DSTC2", "Both", "DSTC2, 10-best")
    for names in MIXES:
        router = slotnet.load(names)
        right = [[router.parse(text).domain == name for text in texts[name]] for name in texts]
        heard = [router.parse_nbest(one["nbest"]).domain == "restaurant" for one in turns]
        row(f"`{names}`", *map(_share, [*right, right[0] + right[1], heard]))


def cost(setting: Setting) -> None:
    texts, _ = _with_slots(setting, "dev")
    header("Sentences", "Domains", "Alone, utterances/s", "Routed", "Time against alone")
    for name, own in texts.items():
        for names in MIXES:
            parsers = slotnet.load(name), slotnet.load(names)
            alone, routed = best_of(15, *(parsing(parser, own) for parser in parsers))
            row(name, f"`{names}`", rate(alone), rate(routed), f"{routed / alone:.2f}x")


def rejection(setting: Setting, part: str = "dev") -> None:
    def texts(corpus: str) -> list[str]:
        records = setting.records(f"data/{corpus}/{part}.jsonl")
        return [one["text"] for one in records if one.get("domain") != "travel"]

    corpora = {"ATIS": "atis", "CLINC150 but travel": "clinc150", "SNIPS": "snips"}
    header("Sentences", "No ATIS frame", "With `rejection: none`")
    parsers = slotnet.load("atis"), slotnet.load(frames="{extends: atis, rejection: none}")
    for name, corpus in corpora.items():
        said = texts(corpus)
        row(name, *(_share([not one.parse(text).frames for text in said]) for one in parsers))
