"""Probe and render many photos at once: on all cores, and through the cache. Pillow is imported only on a miss."""

import os
from collections.abc import Iterable
from hashlib import blake2b, file_digest, sha256
from pathlib import Path

from cardgen.messages.problem import CardgenError, Problem, error_at
from cardgen.model.photo import FramedPhoto, Opener, Photo, RenderedPhoto
from cardgen.system import cache
from cardgen.system.parallel import on_all_cores
from cardgen.system.progress import tracked

MOST_HELD_BYTES = 30_000_000
_LENGTH_BYTES = 4


def probe(path: Path) -> Photo:
    """Reads the file only if its size or times have changed since it was last seen."""
    try:
        status = path.stat()
        stamp = (os.fsencode(path.absolute()), status.st_size, status.st_mtime_ns, status.st_ctime_ns)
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


def probe_all(paths: Iterable[Path], problems: list[Problem]) -> dict[Path, Photo]:
    photos = {}
    for result in on_all_cores(probe, list(dict.fromkeys(paths))):
        if isinstance(result, CardgenError):
            problems += result.problems
        else:
            photos[result.path] = result
    return photos


def probe_archived(path: Path, opener: Opener) -> Photo:
    """`path` is only its name in messages."""
    from cardgen.photos.decode import opened, upright_size

    with opened(path, opener), opener() as file:
        digest = sha256()
        while chunk := file.read(2**20):
            digest.update(chunk)
    return Photo(path, upright_size(path, opener), digest.hexdigest(), opener)


class PhotoRenderer:
    """It holds what it has rendered, up to a limit. Past that it relies on the cache."""

    def __init__(self) -> None:
        self._held: dict[str, RenderedPhoto] = {}
        self._held_bytes = 0

    def render(self, framed: FramedPhoto) -> RenderedPhoto:
        if framed.key in self._held:
            return self._held[framed.key]
        rendered = _render_through_cache(framed)
        if self._held_bytes < MOST_HELD_BYTES:
            self._held[framed.key] = rendered
            self._held_bytes += sum(map(len, rendered))
        return rendered

    def render_all(self, photos: Iterable[FramedPhoto]) -> dict[FramedPhoto, CardgenError]:
        """Render them on all cores. Return those that failed, and why."""

        def attempt(framed: FramedPhoto) -> None:
            self.render(framed)

        jobs = list(dict.fromkeys(photos))
        results = tracked("Preparing photos", on_all_cores(attempt, jobs), len(jobs))
        return {framed: failure for framed, failure in zip(jobs, results, strict=True) if failure}


def _render_through_cache(framed: FramedPhoto) -> RenderedPhoto:
    if stored := cache.load(framed.key):
        end = _LENGTH_BYTES + int.from_bytes(stored[:_LENGTH_BYTES])
        return RenderedPhoto(stored[_LENGTH_BYTES:end], stored[end:])
    from cardgen.photos.compose import compose

    rendered = compose(framed)
    cache.store(framed.key, len(rendered.jpeg).to_bytes(_LENGTH_BYTES) + rendered.jpeg + rendered.opacity)
    return rendered
