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
from slotnet.support.extras import needing_extra
from slotnet.support.hub import DownloadError, PinnedFile, read_pinned
from slotnet.support.telemetry import turn_off_telemetry

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
# A saved model opens only with the weights that it was trained with.
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
FILES = (
    PinnedFile(
        REPOSITORY,
        REVISION,
        "onnx/model_quantized.onnx",
        22_972_370,
        "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    ),
    PinnedFile(
        REPOSITORY,
        REVISION,
        "tokenizer.json",
        711_661,
        "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
    ),
)
FOLDER_VARIABLE = "SLOTNET_ENCODER"
SIZE = 384
_MOST_PIECES = 126
_LONGEST_WORD = 100
_TOKEN = re.compile(r"[^\W_]+|\S")


class Encoder:
    def __init__(self, folder: str | None) -> None:
        turn_off_telemetry()
        with needing_extra("encoder"):
            import onnxruntime

            weights, vocabulary = (_read(file, folder) for file in FILES)
        onnxruntime.disable_telemetry_events()  # The program may have imported it before us.
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # One short sentence is too little work to share.
        try:
            self._ids: dict[str, int] = json.loads(vocabulary)["model"]["vocab"]
            self._session = onnxruntime.InferenceSession(weights, options, ["CPUExecutionProvider"])
        except Exception as error:  # Those of onnxruntime have no narrower root.
            raise _unreadable(folder or REPOSITORY, error) from None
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


def _read(file: PinnedFile, folder: str | None) -> bytes:
    if folder:
        try:
            return Path(folder, file.name).read_bytes()
        except OSError as error:
            raise _unreadable(folder, error) from None
    try:
        return read_pinned(file)
    except DownloadError as error:
        raise SlotnetError(
            f"cannot download the encoder {REPOSITORY} ({error}); "
            f"try again online, or set {FOLDER_VARIABLE} to a folder with a copy"
        ) from None


def _unreadable(source: str, error: Exception) -> SlotnetError:
    return SlotnetError(f"cannot read the encoder in '{source}': {error}")


@lru_cache(maxsize=1)
def _encoder_in(folder: str | None) -> Encoder:
    return Encoder(folder)


def shared_encoder() -> Encoder:
    return _encoder_in(os.environ.get(FOLDER_VARIABLE))
