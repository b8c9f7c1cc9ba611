"""Book a flight in a typed dialogue, with the domain in flights/.

    python examples/booking.py [--now 2031-05-06]

Answer as you would aloud: "boston", "to reno on friday", "no, denver", "how about monday".
"""

import argparse
import sys
from datetime import date
from pathlib import Path

import slotnet

QUESTIONS = {"origin": "Where from?", "destination": "Where to?", "date": "Which day?"}


def summary(dialogue: slotnet.Dialogue) -> str:
    origin, destination, day = (dialogue.values[name] for name in QUESTIONS)
    return f"{origin} to {destination} on {day:%A}, {day:%B} {day.day}, {day.year}"


def drop_impossible(dialogue: slotnet.Dialogue, today: date) -> None:
    values = dialogue.values
    if values.get("date", today) < today:
        print(f"{values['date']} is in the past.")
        dialogue.forget("date")
    if "origin" in values and values["origin"] == values.get("destination"):
        print(f"You are leaving from {values['origin']}.")
        dialogue.forget("destination")


def book(parser: slotnet.Parser, today: date) -> str:
    """Talk until a booking is confirmed, and return it."""
    dialogue = slotnet.Dialogue(parser, "book", now=today)
    while True:
        is_complete = not dialogue.missing
        print(f"{summary(dialogue)}. Book it?" if is_complete else QUESTIONS[dialogue.missing[0]])
        turn = input("> " if sys.stdin.isatty() else "")
        was_missing = dialogue.missing
        try:
            parse = dialogue.hear(turn)
        except slotnet.InputError as error:
            print(f"Sorry, {error}.")
            continue
        said = {slot.name: slot for frame in parse.frames for slot in frame.slots}
        said = {name: slot for name, slot in said.items() if slot.tree.name != "refusal"}
        answer = said.pop("answer.yes_no", None)
        if said:
            for slot in said.values():
                if slot.error:
                    print(f'"{slot.text}": {slot.error}.')
                elif parse.correction and dialogue.missing:
                    print(f"The {slot.name} is now {slot.value}.")
            drop_impossible(dialogue, today)
        elif taken_back := [name for name in dialogue.missing if name not in was_missing]:
            print(f"I have dropped the {' and the '.join(taken_back)}.")
        elif not is_complete or answer is None or answer.value is None:
            print("Sorry, I didn't get that.")
        elif answer.value:
            return summary(dialogue)
        else:
            print('Tell me what to change, as in "from reno", "to miami" or "on monday".')


def main() -> None:
    arguments = argparse.ArgumentParser(description="Book a flight in a typed dialogue.")
    arguments.add_argument("--now", default=str(date.today()), help="today's date, as YYYY-MM-DD")
    try:
        today = date.fromisoformat(arguments.parse_args().now)
    except ValueError:
        arguments.error("--now takes a date such as 2031-05-06")
    try:
        print(f"Booked: {book(slotnet.load(Path(__file__).parent / 'flights'), today)}.")
    except (EOFError, KeyboardInterrupt):
        print("\nNothing was booked.")


if __name__ == "__main__":
    main()
