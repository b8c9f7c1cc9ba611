"""Get a pinned file of the model hub: from its cache, or by one request that cannot stall.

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
from typing import NamedTuple

from slotnet.errors import InputError, SlotnetError
from slotnet.support.writing import atomic_file

TIMEOUT_VARIABLE = "SLOTNET_DOWNLOAD_TIMEOUT"
_TIMEOUT = 10
_LONGEST_TIMEOUT = 86_400
_LEAST_PROGRESS = 16_384
"""A download that gains fewer bytes than this within the timeout has stalled."""


class DownloadError(SlotnetError):
    """The hub did not give the file. The message is the reason alone."""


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
    from huggingface_hub import constants, try_to_load_from_cache

    for revision in file.revision, "main":  # Another program may have fetched the same bytes.
        cached = try_to_load_from_cache(file.repository, file.name, revision=revision)
        with suppress(OSError):
            if isinstance(cached, str) and file.has_content(content := Path(cached).read_bytes()):
                return content
    if constants.HF_HUB_OFFLINE:
        raise DownloadError("HF_HUB_OFFLINE is set")
    folder = Path(constants.HF_HUB_CACHE, "--".join(["models", *file.repository.split("/")]))
    path = folder / "snapshots" / file.revision / file.name
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with atomic_file(path) as copy:
            content = _download(file)
            copy.write(content)
    except OSError as error:
        raise DownloadError(f"cannot write in '{folder}': {error.strerror}") from None
    return content


def _timeout() -> float:
    try:
        seconds = float(os.environ.get(TIMEOUT_VARIABLE) or _TIMEOUT)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= _LONGEST_TIMEOUT:
        raise InputError(f"{TIMEOUT_VARIABLE} must be seconds, above 0 and up to a day")
    return seconds


def _download(file: PinnedFile) -> bytes:
    from huggingface_hub.utils import tqdm

    content = bytearray()
    bar = tqdm(
        desc=file.name, total=file.size, unit="B", unit_scale=True, disable=None, leave=False
    )
    with bar, closing(_chunks_in_time(file, _timeout())) as chunks:
        for chunk in chunks:
            content += chunk
            bar.update(len(chunk))
            if len(content) > file.size:
                break
    if not file.has_content(bytes(content)):
        raise DownloadError(f"the hub sent other content for {file.name}")
    return bytes(content)


def _chunks_in_time(file: PinnedFile, timeout: float) -> Generator[bytes, None, None]:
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
    file: PinnedFile,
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
