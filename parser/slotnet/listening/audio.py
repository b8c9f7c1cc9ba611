"""Read a recording, and turn it into the spectrum that Whisper takes."""

from __future__ import annotations

import io
import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, BinaryIO

import av
import numpy as np
from numpy.typing import NDArray

from slotnet.errors import InputError, LimitError
from slotnet.limits import MAX_AUDIO_SECONDS

Samples = NDArray[np.float32]
"""One channel at `RATE`, from -1 to 1."""
RATE = 16_000
HOP = 160
"""The samples in one step of the spectrum."""
_WINDOW = 400
_SLACK_BYTES, _SIZE_OF_A_STREAM = 64, 1 << 30
"""Writers miscount their headers, and one that cannot go back to its header gives a huge size."""
_RATES = range(2_000, 768_001)


def samples_of(audio: Any, rate: int | None) -> Samples:
    """Of a path, the bytes of a file, an open file, or an array that has the `rate`."""
    if isinstance(audio, str | os.PathLike):
        name = f"'{audio}'"
        try:
            with Path(audio).open("rb") as file:
                return _decoded(file, name)
        except OSError as error:
            raise InputError(f"cannot read {name}: {error.strerror}") from None
    if isinstance(audio, bytes | bytearray):
        return _decoded(io.BytesIO(audio), "the audio")
    if hasattr(audio, "read"):
        return _decoded(audio, "the audio")
    return _resampled([_frame_of(audio, rate)], "the audio")


def _decoded(file: BinaryIO, name: str) -> Samples:
    # A playlist would otherwise make FFmpeg open the files and addresses that it names.
    options = {"protocol_whitelist": "none", "err_detect": "explode"}
    try:
        if file.seekable() and _is_cut_short(file):
            raise InputError(f"{name} is cut short: its header promises more audio")
        with av.open(file, "r", options=options) as container:
            if not container.streams.audio:
                raise InputError(f"{name} has no audio")
            return _resampled(container.decode(audio=0), name)
    except (av.FFmpegError, OSError, ValueError):
        raise InputError(f"cannot read {name}: it is empty, damaged or no audio") from None


def _is_cut_short(file: BinaryIO) -> bool:
    """Of a WAV file. FFmpeg would give the first part of the request, and no error."""
    start, head, end = file.tell(), file.read(8), file.seek(0, os.SEEK_END)
    file.seek(start)
    promised = int.from_bytes(head[4:], "little")
    return head[:4] == b"RIFF" and end - start + _SLACK_BYTES < promised < _SIZE_OF_A_STREAM


def _frame_of(audio: Any, rate: int | None) -> av.AudioFrame:
    array = np.asarray(audio)
    if array.dtype.kind not in "fi" or array.ndim not in (1, 2):
        raise InputError("audio must be a path, the bytes of a file, or an array of samples")
    if not isinstance(rate, int) or rate not in _RATES:
        raise InputError("an array of samples needs its rate in hertz, as in rate=16000")
    if not array.size:
        raise InputError("the audio is empty")
    if array.ndim == 2:  # Libraries differ in which axis is the channel.
        array = array.mean(axis=int(np.argmin(array.shape)))
    _check_length(len(array) / rate, "the audio")
    array = array.astype(np.float32)
    array /= max(1, np.abs(array).max())  # Whole numbers may have any scale.
    frame = av.AudioFrame.from_ndarray(array[None], "flt", "mono")
    frame.sample_rate = rate
    return frame


def _resampled(frames: Iterable[av.AudioFrame], name: str) -> Samples:
    resampler = av.AudioResampler("flt", "mono", RATE)
    pieces, seconds = [], 0.0
    for frame in frames:
        seconds += frame.samples / frame.sample_rate
        _check_length(seconds, name)
        pieces += resampler.resample(frame)
    if not seconds:
        raise InputError(f"{name} is empty")
    pieces += resampler.resample(None)
    samples = np.concatenate([np.zeros(1, np.float32), *(one.to_ndarray()[0] for one in pieces)])
    if not np.isfinite(samples).all():
        raise InputError(f"{name} has samples that are no numbers")
    return samples


def _check_length(seconds: float, name: str) -> None:
    if seconds > MAX_AUDIO_SECONDS:
        raise LimitError(f"{name} is longer than {MAX_AUDIO_SECONDS} seconds; cut it into requests")


def spectrum_of(samples: Samples, bands: int, steps: int) -> Samples:
    """The log mel spectrum, by band and then by step, with silence after the samples."""
    padded = np.zeros(steps * HOP + _WINDOW, np.float32)
    kept = samples[: steps * HOP]
    padded[_WINDOW // 2 :][: len(kept)] = kept
    heard = min(steps, len(kept) // HOP + 3)
    windows = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::HOP][:heard]
    power = np.abs(np.fft.rfft(windows * np.hanning(_WINDOW + 1)[:-1])) ** 2
    energy = np.zeros((bands, steps), np.float32)
    energy[:, :heard] = np.einsum("bf,sf->bs", _mel_filters(bands), power)
    levels = np.log10(np.maximum(energy, 1e-10))
    spectrum: Samples = (np.maximum(levels, levels.max() - 8) + 4) / 4
    return spectrum


@cache
def _mel_filters(bands: int) -> NDArray[np.float64]:
    """Triangles of equal area on Slaney's scale, which is linear up to 15 mels, or 1,000 Hz."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, bands + 2)
    corners = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))
    hertz = np.fft.rfftfreq(_WINDOW, 1 / RATE)
    triangles = [corners[band : band + 3] for band in range(bands)]
    return np.array([np.interp(hertz, one, [0, 2 / (one[2] - one[0]), 0]) for one in triangles])
