"""A pretrained English sentence encoder: all-MiniLM-L6-v2 (Apache-2.0), in 8 bits for ONNX."""

from __future__ import annotations

import hashlib
import json
import os
import re
from functools import lru_cache
from pathlib import Path

import numpy as np

from slotnet.domains.arrays import Array
from slotnet.domains.lexicon import Words
from slotnet.errors import SlotnetError
from slotnet.extras import needing_extra

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
FOLDER_VARIABLE = "SLOTNET_ENCODER"
SIZE = 384
_WEIGHTS, _VOCABULARY = "onnx/model_quantized.onnx", "tokenizer.json"
_MOST_PIECES = 126
_LONGEST_WORD = 100
_TOKEN = re.compile(r"[^\W_]+|\S")


class Encoder:
    def __init__(self, folder: str | None) -> None:
        with needing_extra("encoder"):
            import onnxruntime

            paths = [Path(folder, n) if folder else _fetched(n) for n in (_WEIGHTS, _VOCABULARY)]
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # One short sentence is too little work to share.
        try:
            weights, vocabulary = (path.read_bytes() for path in paths)
            self._ids: dict[str, int] = json.loads(vocabulary)["model"]["vocab"]
            self._session = onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])
        except Exception as error:  # Those of onnxruntime have no narrower root.
            raise SlotnetError(f"cannot read the encoder in '{paths[1].parent}': {error}") from None
        self.fingerprint = hashlib.sha256(weights).hexdigest()

    def familiarity(self, sentences: list[Words]) -> float:
        """The share of their words that it knows whole."""
        known = [word in self._ids for words in sentences for word in words if word.isalpha()]
        return sum(known) / len(known) if known else 0.0

    def _pieces(self, token: str) -> list[int]:
        """WordPiece: the longest known start, again and again."""
        pieces = []
        start = 0
        while start < len(token) <= _LONGEST_WORD:
            prefix = "##" if start else ""
            ends = range(len(token), start, -1)
            end = next((end for end in ends if prefix + token[start:end] in self._ids), None)
            if end is None:
                break
            pieces.append(self._ids[prefix + token[start:end]])
            start = end
        return pieces if start == len(token) else [self._ids["[UNK]"]]

    def encode(self, words: Words) -> Array:
        """A vector of length 1. In a batch, 8-bit arithmetic would make it depend on the others."""
        tokens = _TOKEN.findall(" ".join(words[:_MOST_PIECES]))[:_MOST_PIECES]
        pieces = [piece for token in tokens for piece in self._pieces(token)][:_MOST_PIECES]
        ids = np.array([[self._ids["[CLS]"], *pieces, self._ids["[SEP]"]]], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": 0 * ids}
        total = self._session.run(None, inputs)[0][0].sum(axis=0)
        vector: Array = total / np.linalg.norm(total)
        return vector


def _fetched(name: str) -> Path:
    """The hub is asked only for a file that was never downloaded."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    cached = try_to_load_from_cache(REPOSITORY, name)
    try:
        return Path(cached if isinstance(cached, str) else hf_hub_download(REPOSITORY, name))
    except Exception as error:  # Those of the hub's HTTP client have no narrower root.
        raise SlotnetError(
            f"cannot download the encoder {REPOSITORY} ({type(error).__name__}); "
            f"go online, or set {FOLDER_VARIABLE} to a folder with a copy"
        ) from None


@lru_cache(maxsize=1)
def _encoder_in(folder: str | None) -> Encoder:
    return Encoder(folder)


def shared_encoder() -> Encoder:
    return _encoder_in(os.environ.get(FOLDER_VARIABLE))
