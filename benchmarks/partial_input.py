"""What one more word costs a stream, as the utterance grows."""

from collections.abc import Callable
from itertools import cycle, islice

import slotnet
from benchmarks.growth import LENGTHS
from benchmarks.measure import Setting, best_of, cpu_seconds, header, row

WORDS_TIMED = 400


def _words(setting: Setting, corpus: str) -> list[str]:
    texts = (record["text"] for record in setting.records(f"data/{corpus}/train.jsonl"))
    return " ".join(texts).split()


def _growing_texts(words: list[str], length: int) -> list[list[str]]:
    """For each of some utterances, the text after each of its last words."""
    count, said = min(length // 2, WORDS_TIMED), cycle(words)
    utterances = [list(islice(said, length)) for _ in range(WORDS_TIMED // count)]
    ends = range(length - count, length + 1)
    return [[" ".join(utterance[:end]) for end in ends] for utterance in utterances]


def _streaming(parser: slotnet.Parser, utterances: list[list[str]]) -> Callable[[], float]:
    def follow(stream: slotnet.Stream, texts: list[str]) -> None:
        for text in texts:
            progress = stream.update(text)
            _ = progress.frames, progress.needs_more, progress.is_complete

    def seconds_a_word() -> float:
        total = 0.0
        for first, *rest in utterances:
            stream = parser.stream()
            follow(stream, [first])
            total += cpu_seconds(lambda stream=stream, rest=rest: follow(stream, rest))
        return total / WORDS_TIMED

    return seconds_a_word


def _parsing_again(parser: slotnet.Parser, utterances: list[list[str]]) -> Callable[[], float]:
    texts = [one[-1] for one in utterances]
    return lambda: cpu_seconds(lambda: [parser.parse(one).is_good for one in texts]) / len(texts)


def added_words(setting: Setting) -> None:
    header("µs an added word", *(f"{n:,} words" for n in LENGTHS), "Slowest / fastest")
    for domain in "flights", "atis":
        parser, words = slotnet.load(domain), _words(setting, domain)
        inputs = [_growing_texts(words, length) for length in LENGTHS]
        for name, timer in ("stream", _streaming), ("parse again", _parsing_again):
            times = best_of(3, *(timer(parser, utterances) for utterances in inputs))
            cells = [f"{seconds * 1e6:,.0f}" for seconds in times]
            row(f"{domain}, {name}", *cells, f"{max(times) / min(times):.1f}")
