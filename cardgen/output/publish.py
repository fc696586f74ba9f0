"""Replace a folder's files with those of a new build: all of them, or none.

Files are staged in a hidden folder, and the manifest is moved in last. A journal names the files that are
about to be replaced, so the build after a kill still knows which are ours.
"""

import json
import os
import shutil
import stat
import sys
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from hashlib import file_digest
from itertools import count
from pathlib import Path, PurePosixPath

from cardgen.messages.problem import Location, OutputError, Problem
from cardgen.output.manifest import GENERATOR, MANIFEST, Manifest, json_object_in, read_manifest
from cardgen.system.names import is_portable
from cardgen.system.safely import Content, is_locked, locked, write_atomically, write_fully, writing

STAGING = ".cardgen-staging"
JOURNAL = ".cardgen-journal"
_OUR_PDF = b"/Producer (cardgen)"


def publish(folder: Path, files: Iterable[tuple[str, Content]], manifest: Manifest) -> list[Path]:
    """Write the files, which are made one at a time, and then the manifest with their digests. Return their paths."""
    with locked(folder):
        staging = _fresh_staging(folder)
        try:
            digests = _stage(folder, staging, files, manifest)
            _swap(folder, staging, digests)
        finally:
            shutil.rmtree(staging, ignore_errors=True)
    return [folder / name for name in digests]


def publish_alone(path: Path, pdf: bytes) -> None:
    """One PDF, in a folder that has no manifest."""
    with locked(path.parent):
        _require_replaceable(path.parent, path.name, listed=False)
        write_atomically(path, pdf)


def clear_abandoned_staging(folder: Path) -> None:
    """Remove the files that a killed run had staged in a folder."""
    if any(folder.glob(f"{STAGING}*")) and not is_locked(folder):
        with locked(folder):
            _clear_staging(folder)


def was_cut_short(folder: Path) -> bool:
    """Whether a run was killed while it replaced the folder's files, so that the manifest may not describe them."""
    return (folder / JOURNAL).exists() and not is_locked(folder)


def _clear_staging(folder: Path) -> None:
    for earlier in folder.glob(f"{STAGING}*"):
        shutil.rmtree(earlier, ignore_errors=True)


def _fresh_staging(folder: Path) -> Path:
    """On Windows, an earlier one cannot be removed while a viewer still has one of its old files open."""
    _clear_staging(folder)
    candidates = (folder / f"{STAGING}{number or ''}" for number in count())
    staging = next(path for path in candidates if not os.path.lexists(path))
    with writing(folder):
        staging.mkdir()
    return staging


def _stage(folder: Path, staging: Path, files: Iterable[tuple[str, Content]], manifest: Manifest) -> dict[str, str]:
    digests = {}

    def put(name: str, content: Content) -> str:
        if sys.platform == "win32" and not all(map(is_portable, name.split("/"))):
            raise OutputError(Problem(Location(folder), f"Windows cannot have a file called {name}; rename its deck"))
        path = staging / "new" / name
        with writing(folder / name):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_fully(path, content)
            with path.open("rb") as file:
                return file_digest(file, "sha256").hexdigest()

    for name, content in files:
        digests[name] = put(name, content)
    put(MANIFEST, replace(manifest, sha256=digests).as_text().encode())
    return digests


def _swap(folder: Path, staging: Path, digests: dict[str, str]) -> None:
    ours = _our_files(folder)
    stale = sorted(ours.keys() - digests.keys())
    for name in [*digests, *stale, MANIFEST]:
        _require_replaceable(folder, name, name in ours)
    journal: dict[str, list[str]] = {name: [digest] for name, digest in ours.items()}
    for name, digest in digests.items():
        journal.setdefault(name, []).append(digest)
    done = []
    with writing(folder):
        write_fully(staging / JOURNAL, json.dumps(journal).encode())
        (staging / JOURNAL).replace(folder / JOURNAL)
    try:
        # The stale go first: where case is ignored, one of them may have a new file's name.
        for index, name in enumerate([*stale, *digests, MANIFEST]):
            with writing(folder / name):
                done.append((folder / name, _kept(folder / name, staging / str(index))))
                if name in stale:
                    (folder / name).unlink()
                else:
                    (folder / name).parent.mkdir(parents=True, exist_ok=True)
                    (staging / "new" / name).replace(folder / name)
    except BaseException:
        _roll_back(done)
        raise
    with suppress(OSError):
        (folder / JOURNAL).unlink()
    for parent in {(folder / name).parent for name in stale} - {folder}:
        with suppress(OSError):
            parent.rmdir()


def _kept(path: Path, spare: Path) -> Path | None:
    """A second name for the old file, to put back if a later one cannot be replaced."""
    if not path.exists():
        return None
    try:
        os.link(path, spare)
    except OSError:
        shutil.copy2(path, spare)
    return spare


def _roll_back(done: list[tuple[Path, Path | None]]) -> None:
    for path, spare in reversed(done):
        with suppress(OSError):
            if spare:
                spare.replace(path)
            else:
                path.unlink()


def _our_files(folder: Path) -> dict[str, str]:
    """Return the files that we listed and that still hold what we wrote, with their digests."""
    manifest = read_manifest(folder)
    listed = manifest.sha256 if manifest else {}
    journal = json_object_in(folder / JOURNAL)
    ours = {}
    for name in {*listed, *journal}:
        digest = _digest_inside(folder, name)
        if digest and (digest == listed.get(name) or digest in str(journal.get(name))):
            ours[name] = digest
    return ours


def _digest_inside(folder: Path, name: str) -> str | None:
    """Return None unless the name leads, by no link, to a file inside the folder."""
    path = folder / name
    with suppress(OSError, ValueError):
        is_inside = not Path(name).is_absolute() and path.resolve() == folder.resolve() / PurePosixPath(name)
        if is_inside and path.is_file():
            with path.open("rb") as file:
                return file_digest(file, "sha256").hexdigest()
    return None


def _require_replaceable(folder: Path, name: str, listed: bool) -> None:
    path = folder / name
    if not os.path.lexists(path):
        return
    with writing(path):
        if not listed and (path.is_symlink() or not path.is_file() or not _was_written_by_us(path)):
            raise OutputError(
                Problem(Location(path), "cardgen did not write this file, so will not replace it; move it away")
            )
        if not path.stat().st_mode & stat.S_IWUSR:
            raise OutputError(Problem(Location(path), "this file is read-only; make it writable, or move it away"))
        # On Windows a PDF that is open in a viewer cannot be opened for writing.
        path.open("r+b").close()


def _was_written_by_us(path: Path) -> bool:
    mark = f'"generator": "{GENERATOR}"'.encode() if path.name == MANIFEST else _OUR_PDF
    return mark in path.read_bytes()
