"""A Whisper model: its tokens, and how likely each is to come next in a recording."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from copy import copy
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from tiktoken import Encoding

from slotnet.errors import InputError, did_you_mean
from slotnet.listening import whisper_graphs
from slotnet.listening.audio import HOP, Samples, spectrum_of

Scores = NDArray[np.float32]
"""Natural logs of probabilities, by token."""
ROOT = -1
"""What the first token of a tree follows."""
SILENT_PLACES = 200
"""The encoder has 50 places for each second."""
_OTHER_CODES = {"nb": "no", "jv": "jw", "fil": "tl"}
"""Where Whisper's code of a language is not CLDR's."""
_NO_SPEECH = re.compile(rb'[][(){}<>*#"_|~^`\\\0-\x1f]|\xe2\x99|\.\.|--')
"""Whisper writes sounds in brackets, and music as notes."""
_PIECES = r"'(?:[stmd]|re|ve|ll)| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+"
"""No token reaches across two of these."""


class Whisper:
    """It never changes, and can be shared between threads."""

    def __init__(self, files: Sequence[Path], threads: int) -> None:
        """The files are those of `model_files`. With 0 threads, there is one for each core."""
        config_file, settings_file, tokens_file, weights_file = files
        try:
            self.config: dict[str, Any] = json.loads(config_file.read_bytes())
            if self.config["model_type"] != "whisper":
                raise ValueError(f"its type is {self.config['model_type']}")
            self._settings: dict[str, Any] = json.loads(settings_file.read_bytes())
            with safe_open(weights_file, "numpy") as file:

                def weights(name: str) -> NDArray[np.float32]:
                    return np.asarray(file.get_tensor(f"model.{name}"), np.float32)

                self._encoder = whisper_graphs.encoder(weights, self.config, threads)
                self.decoder = whisper_graphs.decoder(weights, self.config, threads)
                self.token_rows = weights("decoder.embed_tokens.weight")
                self.place_rows = weights("decoder.embed_positions.weight")
            self.end: int = self._settings["eos_token_id"]
            self.no_speech: int = self._settings["no_timestamps_token_id"] - 1
            self.spellings = _spellings(json.loads(tokens_file.read_bytes()))[: self.end]
            """Of the tokens of text, which come before `end`."""
        except Exception as error:  # Those of the libraries have no narrower root.
            raise InputError(
                f"cannot load a Whisper model from '{config_file.parent}': {error}"
            ) from None
        self.is_speech = np.array([not _NO_SPEECH.search(one) for one in self.spellings])
        ranks = {spelling: token for token, spelling in enumerate(self.spellings)}
        self.tokens_of = Encoding(
            "whisper", pat_str=_PIECES, mergeable_ranks=ranks, special_tokens={}
        ).encode_ordinary

    def opening(self, language: str, prompt: str) -> list[int]:
        """The tokens before the first of a transcript. The prompt stands as earlier speech."""
        settings = self._settings
        tokens = [settings["decoder_start_token_id"]]
        known = {key.strip("<|>"): one for key, one in settings.get("lang_to_id", {}).items()}
        language = re.split("[-_]", language.lower())[0]
        language = _OTHER_CODES.get(language, language)
        if language not in (known or ["en"]):
            hint = did_you_mean(language, known, "choose another model or language")
            raise InputError(f"the model does not know the language '{language}'; {hint}")
        if known:
            tokens += [known[language], settings["task_to_id"]["transcribe"]]
        before = self.tokens_of(f" {prompt}")[-len(self.place_rows) // 3 :] if prompt else []
        return [self.no_speech - 1] * bool(before) + [*before, *tokens, self.no_speech + 1]

    def hear(self, samples: Samples, is_thorough: bool = False) -> TokenTree:
        """Whisper was trained on 30 seconds. With less silence after the samples it is three times
        as fast, but now and then says a request twice."""
        places = self.config["max_source_positions"]
        if not is_thorough:
            places = min(places, len(samples) // (2 * HOP) + SILENT_PLACES)
        spectrum = spectrum_of(samples, self.config["num_mel_bins"], 2 * places)
        inputs = {"spectrum": spectrum[None], "places": np.arange(places)}
        return TokenTree(self, self._encoder.run(None, inputs))


class Start(NamedTuple):
    """The last node of an opening, and what may follow it."""

    node: int
    scores: Scores


class TokenTree:
    """The tokens that have been tried for one recording. Each is a *node*, known by its number."""

    def __init__(self, whisper: Whisper, heard: list[Scores]) -> None:
        self._whisper = whisper
        self._inputs = {f"audio{number}": one for number, one in enumerate(heard)}
        for number, one in enumerate(heard):
            self._inputs[f"tree{number}"] = one[:, :0] if number % 2 else one[:, :, :0]
        self._paths: dict[int, list[int]] = {ROOT: []}

    def copy(self) -> TokenTree:
        other = copy(self)
        other._inputs, other._paths = dict(self._inputs), dict(self._paths)
        return other

    def scores_of(self, start: Start, texts: Sequence[Sequence[int]]) -> list[list[float]]:
        """For each text after the start: the log probability of each token, and of the end."""
        first = len(self._paths) - 1
        nodes: dict[tuple[int, int], int] = {}
        paths = [[start.node] for _ in texts]
        for path, tokens in zip(paths, texts, strict=True):
            for token in tokens:
                path.append(nodes.setdefault((path[-1], token), first + len(nodes)))
        rows = dict(enumerate(self.grow(list(nodes), range(len(nodes)))[1], first))
        rows[start.node] = start.scores
        followers = [
            zip(a, [*b, self._whisper.end], strict=True) for a, b in zip(paths, texts, strict=True)
        ]
        return [[float(rows[node][token]) for node, token in pairs] for pairs in followers]

    def grow(
        self, branches: Sequence[tuple[int, int]], wanted: Sequence[int]
    ) -> tuple[int, Scores]:
        """Add each token after its parent node, which may be one of these.

        Returns the first new node, and what follows each of the branches whose index is wanted.
        """
        first = len(self._paths) - 1
        mask = np.full((len(branches), first + len(branches)), -np.inf, np.float32)
        places = []
        for index, (parent, _) in enumerate(branches):
            path = self._paths[first + index] = [*self._paths[parent], first + index]
            mask[index, path] = 0
            places.append(len(path) - 1)
        whisper, inputs = self._whisper, self._inputs
        rows = whisper.token_rows[[token for _, token in branches]] + whisper.place_rows[places]
        inputs.update(embeddings=rows, mask=mask, wanted=np.array(wanted))
        scores, *tree = whisper.decoder.run(None, inputs)
        inputs.update((f"tree{number}", one) for number, one in enumerate(tree))
        return first, scores

    def open(self, opening: Sequence[int]) -> Start:
        """Add the tokens one after another, after nothing."""
        first = len(self._paths) - 1
        parents = [ROOT, *range(first, first + len(opening) - 1)]
        _, scores = self.grow(list(zip(parents, opening, strict=True)), [len(opening) - 1])
        return Start(first + len(opening) - 1, scores[0])


def _spellings(vocabulary: dict[str, int]) -> list[bytes]:
    """The file writes a byte as itself if it is printable, and the others in turn from 256 on."""
    others = [byte for byte in range(256) if byte == 32 or not chr(byte).isprintable()]
    table = dict(enumerate(others, 256))
    written = sorted(vocabulary, key=vocabulary.__getitem__)
    return [one.translate(table).encode("latin-1") for one in written]
