"""Speech and noise for the benchmarks of listening, at the rate that Whisper takes."""

import subprocess
from functools import cache

import av
import numpy as np

from slotnet.listening.audio import RATE, samples_of

VOICES = (
    "en_US/ljspeech/medium/en_US-ljspeech-medium",
    "en_US/john/medium/en_US-john-medium",
    "en_GB/cori/high/en_GB-cori-high",
)
FRAME = 2048
PAUSE = np.zeros(RATE // 2, np.float32)


@cache
def _voice(name: str):
    from huggingface_hub import hf_hub_download
    from piper import PiperVoice

    files = [f"en/{name}.onnx", f"en/{name}.onnx.json"]
    return PiperVoice.load(*(hf_hub_download("rhasspy/piper-voices", one) for one in files))


def in_english(text: str, number: int):
    """Piper's voices take turns by the number."""
    from piper import SynthesisConfig

    steady = SynthesisConfig(noise_scale=0, noise_w_scale=0)
    parts = list(_voice(VOICES[number % len(VOICES)]).synthesize(text, steady))
    speech = np.concatenate([part.audio_float_array for part in parts])
    return np.concatenate([PAUSE, samples_of(speech, parts[0].sample_rate), PAUSE])


def by_espeak(text: str, voice: str):
    command = ["espeak-ng", "-v", voice, "-s", "150", "--stdin", "--stdout"]
    return samples_of(subprocess.check_output(command, input=text.encode()), None)


def long_recording(path):
    """It is at the rate already, and longer than a listener takes."""
    with av.open(str(path)) as file:
        return np.concatenate([one.to_ndarray()[0] for one in file.decode(audio=0)]) / 2**15


def with_noise(speech, noise, decibels: float, seed: int):
    """The loudest frame of a random stretch of the noise is so far below that of the speech."""
    start = np.random.default_rng(seed).integers(len(noise) - len(speech))
    stretch = noise[start : start + len(speech)]
    mixed = speech + stretch * np.sqrt(_loudest(speech) / _loudest(stretch) / 10 ** (decibels / 10))
    return (mixed / max(1, np.abs(mixed).max())).astype(np.float32)


def _loudest(samples) -> float:
    return (samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME) ** 2).sum(axis=1).max()
