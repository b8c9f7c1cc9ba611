"""Book a flight in a typed dialogue, with the bundled `flights` domain.

    python examples/booking.py [--now 2031-05-06] [--home boston]

Answer as you would aloud: "to reno on friday", "no, denver", "and back a week later".
"""

import argparse
import json
import sys
from datetime import date

import slotnet

QUESTIONS = {"origin": "Where from?", "destination": "Where to?", "depart_date": "Which day?"}


def drop_impossible(dialogue: slotnet.Dialogue, today: date) -> None:
    trip, day = dialogue.nested, dialogue.values.get("depart_date")
    if isinstance(day, date) and day < today:
        print(f"{day} is in the past.")
        dialogue.forget("depart_date")
    if "origin" in trip and trip["origin"] == trip.get("destination"):
        print("You are leaving from there.")
        dialogue.forget("destination")


def book(dialogue: slotnet.Dialogue, today: date) -> str:
    """Talk until a trip is confirmed, and return it as a booking system takes it."""
    while True:
        trip, missing = dialogue.nested, dialogue.missing
        print(QUESTIONS[missing[0]] if missing else f"{json.dumps(trip, sort_keys=True)} Book it?")
        try:
            parse = dialogue.hear(input("> " if sys.stdin.isatty() else ""))
        except slotnet.InputError as error:
            print(f"Sorry, {error}.")
            continue
        said = {frame.name for frame in parse.frames}
        faulty = [slot for frame in parse.frames for slot in frame.slots if slot.error]
        if dialogue.problems:
            print(f'Sorry, I am not sure about "{dialogue.problems[0].text}".')
        elif faulty:
            print(f'"{faulty[0].text}": {faulty[0].error}.')
        elif "start_over" in said:
            dialogue.forget()
        elif dialogue.nested != trip:
            if parse.doubts and not dialogue.changes:
                print(f"I may have misheard: {parse.doubts[0].message}.")
        elif missing or parse.doubts or not said & {"yes", "no", "book"}:
            print("Sorry, I didn't get that.")
        elif said <= {"yes", "book", "thanks"}:
            return json.dumps(trip, sort_keys=True)
        else:
            print('Tell me what to change, as in "from reno", "to miami" or "on monday".')
        drop_impossible(dialogue, today)


def main() -> None:
    arguments = argparse.ArgumentParser(description="Book a flight in a typed dialogue.")
    arguments.add_argument("--now", default=str(date.today()), help="today's date, as YYYY-MM-DD")
    arguments.add_argument("--home", help="the city or airport to leave from, unless you say")
    given = arguments.parse_args()
    try:
        today = date.fromisoformat(given.now)
    except ValueError:
        arguments.error("--now takes a date such as 2031-05-06")
    try:
        dialogue = slotnet.Dialogue(slotnet.load("flights"), "book", now=today)
        dialogue.fill({"origin": given.home} if given.home else {})
        print(f"Booked: {book(dialogue, today)}")
    except slotnet.InputError:
        arguments.error(f"--home takes a city or an airport, and '{given.home}' is unknown")
    except (EOFError, KeyboardInterrupt):
        print("\nNothing was booked.")


if __name__ == "__main__":
    main()
