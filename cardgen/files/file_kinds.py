"""Tell pictures and card files from everything else."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

from cardgen.files.cards.formats import CARD_FORMATS
from cardgen.photos import formats as picture_formats

VIDEO_SUFFIXES = {".mp4", ".mov", ".m4v", ".avi", ".3gp", ".mkv", ".webm"}

FileKind = Literal["picture", "cards", "other"]


def file_kind(name: str, head: bytes) -> FileKind:
    """Say what a file is. One that only has a picture's suffix counts as one, so that its fault is reported."""
    suffix = Path(name).suffix.lower()
    if picture_formats.picture_kind(head) or suffix in picture_formats.SUFFIXES:
        return "picture"
    return "cards" if suffix in CARD_FORMATS and not _is_sidecar(name) else "other"


def _is_sidecar(name: str) -> bool:
    """Whether it is a file such as `IMG_1.jpg.json` or `metadata.json`, which photo services put beside photos."""
    inner = [suffix.lower() for suffix in Path(name).suffixes[:-1]]
    last = Path(name).suffix.lower()
    names_media = not (picture_formats.SUFFIXES | VIDEO_SUFFIXES).isdisjoint(inner)
    return last == ".json" and (names_media or name == "metadata.json")


def head_of(path: Path, size: int = picture_formats.HEAD_BYTES) -> bytes:
    """Return a file's first bytes, or none if it cannot be read."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(size)
    return b""
