"""Speak the Spanish `text` of each JSON line with espeak-ng, and add what Whisper hears as `nbest`.

It needs torch, transformers, soundfile and soxr. WHISPER may name another model.
"""

import io
import json
import os
import re
import subprocess
import sys

import soundfile
import soxr
from transformers import logging, pipeline

VOICES = ("es", "es-419")
WORDS_A_MINUTE = 150
RATE = 16_000


def as_written(text: str) -> str:
    """Undo the corpus's tokenising, or "7 : 30" would be spoken as seven, colon, thirty."""
    text = re.sub(r"(?<=\d) : (?=\d)", ":", text)
    text = re.sub(r"(?<![^\W\d])([ap]) ?\. ?m\b ?\.?", r" \1m", text, flags=re.IGNORECASE)
    text = re.sub(r"(?<=\d):00(?!\d)", "", text)
    text = re.sub(r"\b0?(\d\d?):0?(\d\d?)", r"\1 y \2", text)
    text = re.sub(r"(?<=\d) *([ap])m\b", r" \1 eme", text, flags=re.IGNORECASE)
    return re.sub(r" ([,.?!:])", r"\1", re.sub(r"\b0(?=\d)", "", text))


def spoken(text: str, voice: str):
    command = ["espeak-ng", "-v", voice, "-s", str(WORDS_A_MINUTE), "--stdin", "--stdout"]
    sound = subprocess.check_output(command, input=as_written(text).encode())
    samples, rate = soundfile.read(io.BytesIO(sound), dtype="float32")
    return soxr.resample(samples, rate, RATE)


def main() -> None:
    logging.set_verbosity_error()
    model = os.environ.get("WHISPER", "openai/whisper-small")
    whisper = pipeline("automatic-speech-recognition", model, device="cpu")
    options = {"language": "spanish", "task": "transcribe", "num_beams": 1, "max_new_tokens": 80}
    for number, line in enumerate(sys.stdin):
        record = json.loads(line)
        sound = spoken(record["text"], VOICES[number % len(VOICES)])
        heard = whisper(sound, generate_kwargs=options)["text"].strip()
        print(json.dumps({**record, "nbest": [{"text": heard, "score": 0}]}), flush=True)
        print(f"heard {number + 1}", end="\r", file=sys.stderr)


if __name__ == "__main__":
    main()
