"""The programs and domains in examples/."""

import json
import subprocess
import sys
from pathlib import Path

import slotnet
from helpers import ROOT, summary

EXAMPLES = ROOT / "examples"


def output_of(name, *arguments):
    command = [sys.executable, EXAMPLES / name, *arguments]
    return subprocess.check_output(command, text=True, timeout=120).splitlines()


def test_cafe():
    parse = slotnet.load(EXAMPLES / "cafe").parse(
        "i'd like two teas with milk and honey at two pm thanks"
    )
    assert summary(parse) == (
        "order(count=2, drink=tea, extra.addition=milk, extra.addition=honey, "
        "pickup.clock_time=14:00) thanks()"
    )


def test_booking():
    assert output_of("booking.py", "from boston to reno no to denver on friday", "to reno") == [
        "Searching Boston -> Denver, friday.",
        "Tell me where from and which day.",
    ]


def test_dask_on_a_local_cluster(write, atis):
    logs = [["to reno", "", "fares from miami"], ["taxis in fargo"]]
    for index, lines in enumerate(logs):
        write(f"logs/{index}.txt", "\n".join(lines))
    assert output_of("dask_logs.py", "atis", "logs/*.txt", "out") == ["wrote 2 files to out"]
    written = [path.read_text().splitlines() for path in sorted(Path("out").iterdir())]
    assert [list(map(json.loads, lines)) for lines in written] == [
        [atis.parse(line).to_dict() for line in lines] for lines in logs
    ]
