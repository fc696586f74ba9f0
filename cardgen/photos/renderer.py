"""Probe and develop many photos at once: on all cores, within a memory budget, and through the cache."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from hashlib import blake2b, file_digest, sha256
from pathlib import Path
from threading import Condition

from cardgen.model.parallel import on_all_cores
from cardgen.model.photo import FramedPhoto, Opener, Photo
from cardgen.model.problem import CardgenError, error_at
from cardgen.model.progress import tracked
from cardgen.photos import cache

# Part of every cache key: raise it when the same photo would be developed differently.
CACHE_VERSION = 1
MEMORY_BUDGET = 400_000_000


def probe(path: Path) -> Photo:
    """Reads the file only if its size or times have changed since it was last seen."""
    try:
        status = path.stat()
        stamp = (os.fsencode(path.absolute()), status.st_size, status.st_mtime_ns, status.st_ctime_ns, CACHE_VERSION)
        key = blake2b(repr(stamp).encode(), digest_size=12).hexdigest()
        if known := cache.load(key):
            width, height, digest = known.decode().split()
            return Photo(path, (int(width), int(height)), digest)
        from cardgen.photos.decode import upright_size

        size = upright_size(path)
        with path.open("rb") as file:
            digest = file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise error_at(path, f"cannot read this picture: {error.strerror}") from error
    cache.store(key, f"{size[0]} {size[1]} {digest}".encode())
    return Photo(path, size, digest)


def probe_archived(path: Path, opener: Opener) -> Photo:
    """`path` is only its name in messages."""
    from cardgen.photos.decode import opened, upright_size

    with opened(path, opener), opener() as file:
        digest = sha256()
        while chunk := file.read(2**20):
            digest.update(chunk)
    return Photo(path, upright_size(path, opener), digest.hexdigest(), opener)


class PhotoRenderer:
    """Holds the JPEG of each print that it has developed."""

    def __init__(self) -> None:
        self._jpegs: dict[str, bytes] = {}
        self._in_use = 0
        self._freed = Condition()

    def render(self, framed: FramedPhoto) -> bytes:
        if framed.key not in self._jpegs:
            key = f"{framed.key}-{CACHE_VERSION}"
            if (jpeg := cache.load(key)) is None:
                from cardgen.photos import decode

                with self._memory(decode.working_bytes(framed)):
                    jpeg = decode.render(framed)
                cache.store(key, jpeg)
            self._jpegs[framed.key] = jpeg
        return self._jpegs[framed.key]

    def render_all(self, photos: Iterable[FramedPhoto]) -> dict[FramedPhoto, CardgenError]:
        """Render them on all cores. Return those that failed, and why."""
        jobs = list(dict.fromkeys(photos))
        results = tracked("Preparing photos", on_all_cores(self.render, jobs), len(jobs))
        outcomes = zip(jobs, results, strict=True)
        return {framed: result for framed, result in outcomes if isinstance(result, CardgenError)}

    @contextmanager
    def _memory(self, wanted: int) -> Iterator[None]:
        """A photo larger than the whole budget waits until it is alone."""
        with self._freed:
            self._freed.wait_for(lambda: not self._in_use or self._in_use + wanted <= MEMORY_BUDGET)
            self._in_use += wanted
        try:
            yield
        finally:
            with self._freed:
                self._in_use -= wanted
                self._freed.notify_all()
