"""Get a file of the model hub: from its cache, or by one request that cannot stall.

The hub's client gives the address, the cache and the HTTP session. Its `hf_hub_download` is not
used, because that retries for minutes and has no way to be told not to.
"""

from __future__ import annotations

import hashlib
import math
import os
import time
from collections.abc import Generator
from contextlib import closing, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import BinaryIO, NamedTuple

from slotnet.errors import InputError, SlotnetError
from slotnet.support.writing import atomic_file

TIMEOUT_VARIABLE = "SLOTNET_DOWNLOAD_TIMEOUT"
_TIMEOUT = 10
_LONGEST_TIMEOUT = 86_400
_LEAST_PROGRESS = 16_384
"""A download that gains fewer bytes than this within the timeout has stalled."""


class DownloadError(SlotnetError):
    """The hub did not give the file. The message is the reason alone."""


class HubFile(NamedTuple):
    repository: str
    revision: str
    name: str


class PinnedFile(NamedTuple):
    repository: str
    revision: str
    name: str
    size: int
    sha256: str

    def has_content(self, content: bytes) -> bool:
        return hashlib.sha256(content).hexdigest() == self.sha256


def read_pinned(file: PinnedFile) -> bytes:
    """The hub is asked only if its cache has no sound copy of the file."""
    for revision in file.revision, "main":  # Another program may have fetched the same bytes.
        cached = cached_path(HubFile(file.repository, revision, file.name))
        with suppress(OSError):
            if cached is not None and file.has_content(content := cached.read_bytes()):
                return content
    return download(HubFile(file.repository, file.revision, file.name), file).read_bytes()


def cached_path(file: HubFile) -> Path | None:
    """Where the hub's cache has the file, whether `download` or the hub's client put it there."""
    from huggingface_hub import try_to_load_from_cache

    cached = try_to_load_from_cache(file.repository, file.name, revision=file.revision)
    path = Path(cached) if isinstance(cached, str) else _own_path(file)
    return path if path.is_file() else None


def download(file: HubFile, pin: PinnedFile | None = None) -> Path:
    """Put the file in the hub's cache, whole or not at all."""
    from huggingface_hub import constants

    if constants.HF_HUB_OFFLINE:
        raise DownloadError("HF_HUB_OFFLINE is set")
    path = _own_path(file)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with atomic_file(path) as copy:
            _copy(file, pin, copy)
    except OSError as error:
        raise DownloadError(f"cannot write in '{_folder(file)}': {error.strerror}") from None
    return path


def _folder(file: HubFile) -> Path:
    from huggingface_hub import constants

    return Path(constants.HF_HUB_CACHE, "--".join(["models", *file.repository.split("/")]))


def _own_path(file: HubFile) -> Path:
    return _folder(file) / "snapshots" / file.revision / file.name


def _timeout() -> float:
    try:
        seconds = float(os.environ.get(TIMEOUT_VARIABLE) or _TIMEOUT)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= _LONGEST_TIMEOUT:
        raise InputError(f"{TIMEOUT_VARIABLE} must be seconds, above 0 and up to a day")
    return seconds


def _copy(file: HubFile, pin: PinnedFile | None, copy: BinaryIO) -> None:
    from huggingface_hub.utils import tqdm

    digest, size, total = hashlib.sha256(), 0, pin and pin.size
    bar = tqdm(desc=file.name, total=total, unit="B", unit_scale=True, disable=None, leave=False)
    with bar, closing(_chunks_in_time(file, _timeout())) as chunks:
        for chunk in chunks:
            size += copy.write(chunk)
            digest.update(chunk)
            bar.update(len(chunk))
            if pin is not None and size > pin.size:
                break
    if pin is not None and digest.hexdigest() != pin.sha256:
        raise DownloadError(f"the hub sent other content for {file.name}")


def _chunks_in_time(file: HubFile, timeout: float) -> Generator[bytes, None, None]:
    """A thread makes the request, so that one clock bounds all of it.

    A socket's timeout leaves out the look-up of the name, and starts again for each address, each
    redirection and each byte.
    """
    arrivals: SimpleQueue[bytes | Exception | None] = SimpleQueue()
    abandoned = Event()
    Thread(target=_request, args=(file, timeout, arrivals, abandoned), daemon=True).start()
    deadline, gained = time.monotonic() + timeout, 0
    fault = "the hub did not answer in"
    try:
        while (arrival := arrivals.get(timeout=max(0, deadline - time.monotonic()))) is not None:
            if isinstance(arrival, Exception):
                raise DownloadError(str(arrival) or type(arrival).__name__)
            yield arrival
            gained, fault = gained + len(arrival), "the download stalled for"
            if gained >= _LEAST_PROGRESS:
                deadline, gained = time.monotonic() + timeout, 0
    except Empty:
        raise DownloadError(f"{fault} {timeout:g} s") from None
    finally:
        abandoned.set()


def _request(
    file: HubFile,
    timeout: float,
    arrivals: SimpleQueue[bytes | Exception | None],
    abandoned: Event,
) -> None:
    """The queue gets each chunk of the file, and then `None` or an error."""
    from huggingface_hub import constants, get_session, get_token, hf_hub_url

    try:
        url = hf_hub_url(file.repository, file.name, revision=file.revision)
        # The client's own headers describe the machine, if the program imported it before us.
        headers = {"user-agent": "slotnet"}
        if not constants.HF_HUB_DISABLE_IMPLICIT_TOKEN and (token := get_token()):
            headers["authorization"] = f"Bearer {token}"
        # The socket's timeout only ends a thread that nobody waits for any more.
        with get_session().stream(
            "GET", url, headers=headers, timeout=2 * timeout, follow_redirects=True
        ) as response:
            if not response.is_success:
                raise DownloadError(f"the hub answered with the status {response.status_code}")
            for chunk in response.iter_bytes():
                if abandoned.is_set():
                    return
                arrivals.put(chunk)
        arrivals.put(None)
    except Exception as error:  # Those of the hub's HTTP client have no narrower root.
        arrivals.put(error)
