"""The programs and domains in examples/."""

import json
import re
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

import slotnet
from helpers import ROOT, summary

EXAMPLES = ROOT / "examples"


def output_of(name, *arguments, typed=""):
    command = [sys.executable, EXAMPLES / name, *arguments]
    return subprocess.check_output(command, input=typed, text=True, timeout=120).splitlines()


def test_cafe():
    parse = slotnet.load(EXAMPLES / "cafe").parse(
        "i'd like two teas with milk and honey at two pm thanks"
    )
    assert summary(parse) == (
        "order(count=2, drink=tea, extra.addition=milk, extra.addition=honey, "
        "pickup.clock_time=14:00) thanks()"
    )


CONVERSATIONS = {
    "bare answers": """
        Where from?
        > hello
        Sorry, I didn't get that.
        Where from?
        > boston
        Where to?
        > reno
        Which day?
        > tomorrow
        Boston Reno 2031-05-07 Book it?
        > yes please
        Booked: Boston Reno 2031-05-07
    """,
    "over-answers, corrections and follow-ups": """
        Where from?
        > boston to reno
        Which day?
        > no, denver
        Which day?
        > june fifth
        Boston Denver 2031-06-05 Book it?
        > how about friday
        Boston Denver 2031-05-09 Book it?
        > how about miami
        Boston Miami 2031-05-09 Book it?
        > sure
        Booked: Boston Miami 2031-05-09
    """,
    "impossible requests": """
        Where from?
        > from reno to reno on february thirtieth
        "february thirtieth": there is no such date.
        You are leaving from there.
        Where to?
        > tampa yesterday
        2031-05-05 is in the past.
        Which day?
        Nothing was booked.
    """,
    "only a plain yes books": """
        Where from?
        > from boston to reno on friday
        Boston Reno 2031-05-09 Book it?
        > that's not quite right
        Sorry, I didn't get that.
        Boston Reno 2031-05-09 Book it?
        > ok cancel
        Sorry, I didn't get that.
        Boston Reno 2031-05-09 Book it?
        > not sure
        Sorry, I didn't get that.
        Boston Reno 2031-05-09 Book it?
        > no
        Tell me what to change, as in "from reno", "to miami" or "on monday".
        Boston Reno 2031-05-09 Book it?
        > yes but from dallas
        Dallas Reno 2031-05-09 Book it?
        Nothing was booked.
    """,
}


def briefly(found):
    trip = json.loads(found[0])
    assert len(trip) == 3
    return f"{trip['origin']['city']} {trip['destination']['city']} {trip['depart_date']}"


@pytest.mark.parametrize("name", CONVERSATIONS)
def test_booking(name):
    lines = [line.strip() for line in CONVERSATIONS[name].strip().splitlines()]
    turns = [line.removeprefix("> ") for line in lines if line.startswith("> ")]
    replies = output_of("booking.py", "--now", "2031-05-06", typed="\n".join(turns))
    replies = [re.sub("{.*}", briefly, reply) for reply in replies if reply]
    assert replies == [line for line in lines if not line.startswith("> ")]


def test_booking_from_home_with_a_second_leg():
    typed = "to paris on june 3\nand then to rome on the 9th\nyes"
    replies = output_of("booking.py", "--now", "2031-05-06", "--home", "boston", typed=typed)
    assert replies[0] == "Where to?"
    assert json.loads(replies[-1].removeprefix("Booked: ")) == {
        "origin": {"city": "Boston"},
        "destination": {"city": "Paris"},
        "depart_date": "2031-06-03",
        "next_leg": [{"destination": {"city": "Rome"}, "depart_date": "2031-06-09"}],
    }


def test_booking_ends_on_an_interrupt():
    command = [sys.executable, EXAMPLES / "booking.py"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    # A test run in the background would pass on its own deafness to interrupts.
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, preexec_fn=listen, **pipes) as process:
        assert process.stdout.readline() == "Where from?\n"
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=30)[0] == "\nNothing was booked.\n"
    assert process.returncode == 0


def test_dask_on_a_local_cluster(write, atis):
    logs = [["to reno", "", "fares from miami"], ["taxis in fargo"]]
    for index, lines in enumerate(logs):
        write(f"logs/{index}.txt", "\n".join(lines))
    assert output_of("dask_logs.py", "atis", "logs/*.txt", "out") == ["wrote 2 files to out"]
    written = [path.read_text().splitlines() for path in sorted(Path("out").iterdir())]
    assert [list(map(json.loads, lines)) for lines in written] == [
        [atis.parse(line).to_dict() for line in lines] for lines in logs
    ]
