"""Read users' SVG files: many in one child process, and through the cache."""

import json
import math
from base64 import b64decode, b64encode
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any

from cardgen.messages.problem import CardgenError, Location, Problem, error_at
from cardgen.model import limits
from cardgen.model.artwork import PREVIEW_SIDE, ArtShape, Artwork
from cardgen.model.geometry import Matrix
from cardgen.model.photo import Photo
from cardgen.system import cache
from cardgen.system.child import ChildFailedError, ask_child
from cardgen.system.packages import package_file
from cardgen.system.parallel import cores, on_all_cores
from cardgen.system.text import read_bytes

# Starting a child costs as much as drawing a few files.
_FEWEST_A_CHILD = 5
_MOST_A_CHILD = 40
_FONT = "fontpkg_barlow", "files/Barlow-Medium.ttf"


def read_artworks(paths: Iterable[Path], problems: list[Problem]) -> dict[Path, Artwork]:
    contents = {}
    for path in paths:
        try:
            contents[path] = read_bytes(path, limits.SVG_BYTES)
        except CardgenError as error:
            problems += error.problems
    artworks = {}
    for (path, content), reply in zip(contents.items(), _described(list(contents.values()), PREVIEW_SIDE), strict=True):
        if "fault" in reply:
            problems.append(
                Problem(Location(path), f"cannot use this SVG: {reply['fault']}", code=reply.get("code", ""))
            )
            continue
        problems += (Problem(Location(path), warning, "warning") for warning in reply["warnings"])
        shapes = reply["shapes"] and tuple(
            ArtShape(outline, Matrix(*matrix), *rest) for outline, matrix, *rest in reply["shapes"]
        )
        opener = partial(BytesIO, b64decode(reply["png"]))
        artworks[path] = Artwork(path, tuple(reply["size"]), sha256(content).hexdigest(), opener, content, shapes)
    return artworks


@lru_cache(maxsize=64)
def drawn_at(artwork: Artwork, side: int) -> Photo:
    """Return it as pixels, with at least so many on its longer side."""
    if side <= PREVIEW_SIDE:
        return artwork
    side = min(side, limits.SVG_SIDE_PIXELS)
    (reply,) = _described([artwork.markup], side)
    if "fault" in reply:
        raise error_at(artwork.path, f"cannot use this SVG: {reply['fault']}", reply.get("code", ""))
    return Photo(
        artwork.path, tuple(reply["size"]), f"{artwork.digest}-{side}", partial(BytesIO, b64decode(reply["png"]))
    )


def _described(contents: Sequence[bytes], side: int) -> list[dict[str, Any]]:
    keys = {content: f"svg-{sha256(content).hexdigest()[:32]}-{side}" for content in contents}
    replies = {content: json.loads(stored) for content, key in keys.items() if (stored := cache.load(key))}
    missing = [content for content in keys if content not in replies]
    size = min(max(math.ceil(len(missing) / cores()), _FEWEST_A_CHILD), _MOST_A_CHILD)
    batches = [missing[start : start + size] for start in range(0, len(missing), size)]
    for batch, answers in zip(batches, on_all_cores(partial(_ask, side=side), batches), strict=True):
        assert isinstance(answers, list)
        for content, reply in zip(batch, answers, strict=True):
            replies[content] = reply
            if "fault" not in reply:
                cache.store(keys[content], json.dumps(reply).encode())
    return [replies[content] for content in contents]


def _ask(contents: Sequence[bytes], side: int) -> list[dict[str, Any]]:
    """If the child fails, each half is tried by itself, until the file at fault is found."""
    font = str(package_file(*_FONT))
    request = json.dumps([font, side, [b64encode(content).decode() for content in contents]])
    try:
        return list(ask_child("cardgen.photos.svg.reader_child", request.encode(), 2 * limits.CHILD_SECONDS))
    except ChildFailedError as failure:
        if len(contents) == 1:
            return [{"fault": f"drawing it {failure}", "code": failure.code}]
    half = len(contents) // 2
    return _ask(contents[:half], side) + _ask(contents[half:], side)
