"""Parse logs that outgrow one machine, with Dask: a file of JSON lines for each partition.

    pip install "dask[distributed]"
    python examples/dask_logs.py atis "logs/*.txt" parsed [--scheduler tcp://HOST:8786]

With no scheduler it starts a local cluster. Workers need slotnet installed, but not the grammar
files: the parser is sent to each of them once.
"""

import argparse
import json
import os
from collections.abc import Iterable, Iterator

import dask
import dask.bag
from dask.distributed import Client

import slotnet


def parse_partition(lines: Iterable[str], parser: slotnet.Parser) -> Iterator[str]:
    for parse in parser.parse_many(line.rstrip("\r\n") for line in lines):
        yield json.dumps(parse.to_dict())


def main() -> None:
    arguments = argparse.ArgumentParser(description="Parse partitioned logs with Dask.")
    arguments.add_argument("domain")
    arguments.add_argument("logs", help="a pattern for the files, with an utterance a line")
    arguments.add_argument("out", help="a new folder for the results")
    arguments.add_argument("--scheduler", help="the address of a running cluster")
    options = arguments.parse_args()
    if os.path.lexists(options.out):
        arguments.error(f"{options.out} exists")
    parser = dask.delayed(slotnet.load(options.domain))
    # Parsing holds the GIL, so each worker is a process with one thread.
    local = {"threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    with Client(options.scheduler) if options.scheduler else Client(**local):
        lines = dask.bag.read_text(options.logs, encoding="utf-8-sig", blocksize=None)
        written = lines.map_partitions(parse_partition, parser).to_textfiles(
            f"{options.out}/*.jsonl", last_endline=True
        )
    print(f"wrote {len(written)} files to {options.out}")


if __name__ == "__main__":
    main()
