"""Speech for the tests. It downloads a voice of 63 MB, once."""

from functools import cache

import av
import numpy as np

RATE = 22_050


@cache
def _voice():
    from huggingface_hub import hf_hub_download
    from piper import PiperVoice

    model = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
    files = [hf_hub_download("rhasspy/piper-voices", name) for name in (model, f"{model}.json")]
    return PiperVoice.load(*files)


@cache
def said(text):
    from piper import SynthesisConfig

    parts = _voice().synthesize(text, SynthesisConfig(noise_scale=0, noise_w_scale=0))
    return np.pad(np.concatenate([part.audio_float_array for part in parts]), RATE // 3)


def record(path, samples, codec="pcm_s16le", rate=RATE, layout="mono"):
    frame = av.AudioFrame.from_ndarray(np.asarray(samples, np.float32)[None], "flt", "mono")
    frame.sample_rate = RATE
    with av.open(str(path), "w") as file:
        stream = file.add_stream(codec, rate=rate, layout=layout)
        file.mux([*stream.encode(frame), *stream.encode(None)])
    return path
