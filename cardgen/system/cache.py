"""A bounded folder of things that are slow to work out. Missing, read-only or damaged, it only costs time."""

import math
import os
import time
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from threading import get_ident

# Raise it when the same photo would give another result. Entries of other versions then fail their checksum.
VERSION = 3
# Entries with such a key are large and only save time, so they are the first to go.
MASTER_PREFIX = "master-"
LIMIT_BYTES = 500_000_000
SLACK = 0.1
_CHECKSUM_BYTES = 16
_SUFFIX = ".cached"
# What a file costs on disk however small it is.
_BLOCK_BYTES = 4096
_SECONDS_A_DAY = 86_400


def folder() -> Path:
    if chosen := os.environ.get("CARDGEN_CACHE"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("cardgen", appauthor=False)


def _checksum(key: str, content: bytes) -> bytes:
    return blake2b(f"{VERSION} {key}".encode() + content, digest_size=_CHECKSUM_BYTES).digest()


def load(key: str) -> bytes | None:
    path = folder() / (key + _SUFFIX)
    try:
        stored = path.read_bytes()
    except OSError:
        return None
    with suppress(OSError):
        path.touch()
    content = stored[_CHECKSUM_BYTES:]
    return content if stored[:_CHECKSUM_BYTES] == _checksum(key, content) else None


def store(key: str, content: bytes) -> None:
    draft = folder() / f"{key}-{os.getpid()}-{get_ident()}{_SUFFIX}"
    with suppress(OSError):
        try:
            draft.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            draft.write_bytes(_checksum(key, content) + content)
            draft.replace(draft.with_name(key + _SUFFIX))
        finally:
            draft.unlink(missing_ok=True)
    if _growth.calls_for_a_trim(len(content)):
        _trim()


class _Growth:
    """Trimming looks at every entry, so it is done at a process's first write, and then once for each `SLACK`."""

    def __init__(self) -> None:
        self._written: float = math.inf

    def calls_for_a_trim(self, size: int) -> bool:
        self._written += max(size, _BLOCK_BYTES)
        if self._written < LIMIT_BYTES * SLACK:
            return False
        self._written = 0
        return True


_growth = _Growth()


def _trim() -> None:
    """Drop what was used longest ago, until there is room for what may be written before the next time."""
    with suppress(OSError):
        entries = []
        for path in folder().glob("*" + _SUFFIX):
            # Another thread's draft may be gone by now.
            with suppress(FileNotFoundError):
                entries.append((path.stat(), path))
        total = 0
        for status, path in sorted(entries, key=_order_to_keep):
            total += max(status.st_size, _BLOCK_BYTES)
            if total > LIMIT_BYTES * (1 - SLACK):
                path.unlink(missing_ok=True)


def _order_to_keep(entry: tuple[os.stat_result, Path]) -> tuple[int, int]:
    """What was used today comes before the rest, and masters come last of that."""
    status, path = entry
    if time.time() - status.st_mtime > _SECONDS_A_DAY:
        return 2, -status.st_mtime_ns
    return int(path.name.startswith(MASTER_PREFIX)), -status.st_mtime_ns
