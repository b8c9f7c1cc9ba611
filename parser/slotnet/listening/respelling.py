"""Write what was heard as the grammar writes it, since a value may be the very words."""

from __future__ import annotations

from slotnet.listening.comparing import Word, text_of
from slotnet.listening.steering import Vocabulary
from slotnet.partial.predicting import Leads


def respelt(words: list[Word], domains: list[tuple[Vocabulary, Leads]]) -> list[Word]:
    """Inside phrases, Whisper's capitals, hyphens, commas and digits give way to the grammar's."""
    done: list[Word] = []
    for word in words:
        before = text_of(done)
        for vocabulary, leads in domains:
            if vocabulary.has(word.key):
                word = _as_written(word, before, vocabulary, leads)
                break
        done.append(word)
    return done


def _as_written(word: Word, before: str, vocabulary: Vocabulary, leads: Leads) -> Word:
    marks = word.text[: len(word.text) - len(word.text.lstrip(" ,.-"))]
    spelling = word.text[len(marks) :].lower()
    others = vocabulary.read_as(word.key)
    if others or marks.strip():
        predictor = vocabulary.predictor
        sources = [one for way in predictor.outlook(before, leads).ways for one in way.sources]
        sets = [predictor.wordbook.choices(source).words for source in sources]
        expected = {key for key in (word.key, spelling, *others) if any(key in one for one in sets)}
        if word.key not in expected:
            spelling = next((one for one in others if one in expected), spelling)
        is_expected = spelling in expected and not (spelling[0].isdigit() and before[-1:].isdigit())
        if marks.strip() and is_expected and predictor.ending(before, leads).is_inside_value:
            marks = " "
    return word._replace(text=marks + spelling)
