"""The compiled engine does what its source does, on random domains and utterances."""

import pytest

import slotnet
from fuzzing import plain_results, results


@pytest.mark.skipif(not slotnet.COMPILED, reason="it compares the compiled engine with this one")
def test_compiled_and_plain_agree():
    seeds = range(12)
    compiled = [results(seed) for seed in seeds]
    assert compiled == plain_results(seeds)
    parsed = [one for found in compiled for one in found if isinstance(one, list)]
    assert sum(bool(one[0]["frames"]) for one in parsed) > len(seeds)
