"""From a recording of one request to frames, with the PocketSphinx recogniser.

    pip install ".[audio]"
    python examples/audio.py atis request.wav

The recogniser's bundled model is for general US English, and knows nothing of the domain.
"""

import argparse
import math
import sys
from itertools import islice
from pathlib import Path

import slotnet

try:
    import pocketsphinx
    import soundfile
    import soxr
except ImportError as error:
    sys.exit(f'{error.name} is missing. In a clone of slotnet, run: pip install ".[audio]"')

SAMPLE_RATE = 16_000
MOST_SECONDS = 30
MOST_HYPOTHESES = 100
# PocketSphinx divides its log scores by this, to keep them in small integers.
SCORE_DIVISOR = 1024


def read_audio(path: Path) -> bytes:
    """The recording as the recogniser takes it: one channel of 16-bit samples."""
    with path.open("rb") as file, soundfile.SoundFile(file) as sound:
        if sound.frames > MOST_SECONDS * sound.samplerate:
            sys.exit(f"'{path}' is longer than {MOST_SECONDS} seconds: cut it into requests")
        mono = sound.read(always_2d=True).mean(axis=1)
        samples = soxr.resample(mono, sound.samplerate, SAMPLE_RATE)
    return (samples.clip(-1, 1) * 32767).astype("int16").tobytes()


def recognise(audio: bytes) -> list[tuple[str, float]]:
    """The n-best list, with natural-log scores."""
    if not any(audio):
        return []
    decoder = pocketsphinx.Decoder(samprate=SAMPLE_RATE, loglevel="FATAL")
    decoder.start_utt()
    decoder.process_raw(audio, full_utt=True)
    decoder.end_utt()
    # Raw likelihoods would give all the weight to one hypothesis. `ascale` is what PocketSphinx
    # itself divides them by for confidences.
    scale = SCORE_DIVISOR / decoder.config["ascale"]
    return [
        (hypothesis.hypstr, scale * math.log(hypothesis.score))
        for hypothesis in islice(decoder.nbest() or (), MOST_HYPOTHESES)
        if hypothesis and hypothesis.score > 0
    ]


def main() -> None:
    arguments = argparse.ArgumentParser(description="Parse a recording of one request.")
    arguments.add_argument("domain", help="a bundled domain such as atis, or a frames file")
    arguments.add_argument("file", type=Path, help="a WAV, FLAC, Ogg or MP3 file")
    options = arguments.parse_args()
    try:
        parser = slotnet.load(options.domain)
        audio = read_audio(options.file)
    except slotnet.SlotnetError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"cannot read '{options.file}': {error.strerror}")
    except soundfile.LibsndfileError as error:
        sys.exit(f"cannot read '{options.file}' as audio: {error.error_string}")
    nbest = recognise(audio)
    if not nbest:
        sys.exit(f"no words were recognised in '{options.file}'")
    parse = parser.parse_nbest(nbest)
    print(parse.text)
    for frame in parse.frames:
        print(f"{frame.confidence:.2f}  {frame.name}")
        for slot in frame.slots:
            print(f"{slot.confidence:.2f}    {slot.name} = {slot.error or repr(slot.value)}")


if __name__ == "__main__":
    main()
