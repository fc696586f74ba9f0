"""Sort what was given to `add` into pictures, card files, and things to pass over."""

import os
import zlib
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile, ZipInfo

from cardgen.files.cards.formats import size_limit
from cardgen.files.decks import VIDEO_SUFFIXES, file_kind, head_of
from cardgen.files.folder import is_clutter, natural_order
from cardgen.files.text import read_bytes
from cardgen.model import limits
from cardgen.model.photo import Opener
from cardgen.model.problem import CardgenError, Location, Problem, error_at
from cardgen.photos.formats import HEAD_BYTES

# No picture that is worth printing shrinks this much in a zip.
_MOST_COMPRESSION = 200
_ZIP_ERRORS = (BadZipFile, OSError, RuntimeError, NotImplementedError, EOFError, ValueError, zlib.error)


@dataclass
class Sources:
    """Archives stay open on `stack`: their pictures are read where they lie, and never unpacked."""

    stack: ExitStack
    pictures: list[tuple[Path, Opener | None]] = field(default_factory=list)
    card_files: list[tuple[Path, bytes]] = field(default_factory=list)
    passed_over: Counter[str] = field(default_factory=Counter)
    problems: list[Problem] = field(default_factory=list)

    def take(self, path: Path) -> None:
        try:
            if not os.path.exists(path):  # noqa: PTH110 (pathlib raises on a name that is too long)
                raise error_at(path, "there is no such file or folder", "no-such-path")
            if path.is_dir():
                self._take_folder(path)
            else:
                self._take_file(path)
        except CardgenError as error:
            self.problems += error.problems

    def _take_file(self, path: Path) -> None:
        head = head_of(path)
        kind = file_kind(path.name, head)
        if path.name.startswith("._") or (kind == "other" and is_clutter(path.name)):
            self._pass_over(path.name)
        elif kind == "picture":
            self.pictures.append((path, None))
        elif kind == "cards" or (not path.suffix and not head.startswith(b"PK")):
            self.card_files.append((path, read_bytes(path, size_limit(path))))
        elif path.suffix.lower() == ".zip" or (not path.suffix and head.startswith(b"PK")):
            self._take_archive(path)
        elif path.suffix.lower() in {*VIDEO_SUFFIXES, ".aae", ".xmp", ".json"}:
            self._pass_over(path.name)
        else:
            raise error_at(
                path, "this is not a photo, a zip of photos, or a TXT, CSV, TSV, XLSX, ODS, YAML or JSON list"
            )

    def _take_folder(self, folder: Path) -> None:
        def unreadable(error: OSError) -> None:
            self.problems.append(Problem(Location(Path(error.filename)), f"cannot read this folder: {error.strerror}"))

        found = [Path(parent, name) for parent, _, names in os.walk(folder, onerror=unreadable) for name in names]
        for path in sorted(found, key=natural_order):
            hidden = any(map(is_clutter, path.relative_to(folder).parts))
            if not hidden and file_kind(path.name, head_of(path)) == "picture" and path.is_file():
                self.pictures.append((path, None))
            else:
                self._pass_over(path.name)

    def _take_archive(self, path: Path) -> None:
        try:
            archive = self.stack.enter_context(ZipFile(path))
        except _ZIP_ERRORS:
            raise error_at(path, "cannot read this zip archive: it is damaged or incomplete") from None
        members = [member for member in archive.infolist() if not member.filename.endswith("/")]
        if len(members) > limits.ARCHIVE_FILES or sum(member.file_size for member in members) > limits.ARCHIVE_BYTES:
            most = f"{limits.ARCHIVE_FILES:,} files and {limits.ARCHIVE_BYTES // 10**9} GB"
            raise error_at(path, f"a zip archive may hold at most {most}; unpack it and add the folder")
        for member in sorted(members, key=lambda member: natural_order(PurePosixPath(member.filename))):
            parts = [part for part in member.filename.replace("\\", "/").split("/") if part not in ("", ".", "..")]
            shown = path.joinpath(*parts)
            try:
                if not any(map(is_clutter, parts)) and _is_picture(archive, member, shown):
                    self.pictures.append((shown, partial(archive.open, member)))
                else:
                    self._pass_over(shown.name)
            except CardgenError as error:
                self.problems += error.problems

    def _pass_over(self, name: str) -> None:
        suffix = Path(name).suffix.lower()
        is_list = file_kind(name, b"") == "cards" and suffix != ".json" and not is_clutter(name)
        self.passed_over["video" if suffix in VIDEO_SUFFIXES else "caption file" if is_list else "other file"] += 1


def _is_picture(archive: ZipFile, member: ZipInfo, shown: Path) -> bool:
    try:
        with archive.open(member) as file:
            if file_kind(shown.name, file.read(HEAD_BYTES)) != "picture":
                return False
    except _ZIP_ERRORS:
        raise error_at(shown, "cannot unpack this file: it is damaged, or needs a password") from None
    swollen = member.file_size > max(member.compress_size * _MOST_COMPRESSION, 20 * limits.MEGABYTE)
    if swollen or member.file_size > limits.PHOTO_BYTES:
        raise error_at(shown, f"this would unpack to {member.file_size // limits.MEGABYTE:,} MB, which no photo needs")
    return True
