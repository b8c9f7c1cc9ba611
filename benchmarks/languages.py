"""The numbers of derived languages, against those that num2words spells."""

import random

from num2words import num2words

import slotnet
from benchmarks.measure import header, row

LANGUAGES = "de fr it nl pt ru uk pl cs fi hu tr ro id vi ja ko th ar he sv da no"
COUNT = 2000


def agreement() -> None:
    """Each length from one digit to eight is as likely as any other."""
    header("Language", "Right and Good", "Wrong and Good")
    for code in LANGUAGES.split():
        grammar = f"%import common.{code}.numbers (number)"
        frames = f"{{language: {code}, frames: {{count: {{slots: [number]}}}}}}"
        parser, chance = slotnet.load(grammar=grammar, frames=frames), random.Random(1)
        right = wrong = 0
        for _ in range(COUNT):
            digits = chance.randint(1, 8)
            number = chance.randrange(10 ** (digits - 1), 10**digits)
            parse = parser.parse(num2words(number, lang=code))
            if parse.is_good:
                is_right = [slot.value for slot in parse.frames[0].slots] == [number]
                right, wrong = right + is_right, wrong + (not is_right)
        row(code, f"{right / COUNT:.1%}", f"{wrong / COUNT:.1%}")


if __name__ == "__main__":
    agreement()
