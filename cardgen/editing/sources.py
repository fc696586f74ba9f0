"""Sort what was given to `add` into pictures, card files, and things to pass over."""

import os
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile, ZipInfo

from cardgen.editing.camera_roll import RAW_SUFFIXES, edited_originals, reason_to_skip, reason_to_skip_in_chat
from cardgen.files.cards.chats.recognise import CHAT_HEAD_BYTES, is_chat
from cardgen.files.cards.formats import CARD_FORMATS, size_limit
from cardgen.files.file_kinds import VIDEO_SUFFIXES, file_kind, head_of
from cardgen.files.folder import is_clutter, natural_order
from cardgen.messages.problem import CardgenError, Location, Problem, error_at
from cardgen.model import limits
from cardgen.model.photo import Opener
from cardgen.photos.formats import HEAD_BYTES
from cardgen.system.text import read_bytes, require_within

# No picture that is worth printing shrinks this much in a zip.
_MOST_COMPRESSION = 200
_ZIP_ERRORS = (BadZipFile, OSError, RuntimeError, NotImplementedError, EOFError, ValueError, zlib.error)


class OfferedPicture(NamedTuple):
    """One inside an archive has an `opener`, and its `path` is only its name in messages."""

    path: Path
    opener: Opener | None = None


@dataclass
class Sources:
    """Archives stay open on `stack`: their pictures are read where they lie, and never unpacked."""

    stack: ExitStack
    pictures: list[OfferedPicture] = field(default_factory=list)
    card_files: list[tuple[Path, bytes]] = field(default_factory=list)
    # The name of each file that is passed over, and what it is.
    skipped: list[tuple[str, str]] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def take_all(self, paths: Iterable[Path]) -> None:
        for path in paths:
            try:
                self._take(path)
            except CardgenError as error:
                self.problems += error.problems
        originals = edited_originals([picture.path for picture in self.pictures])
        self.pictures = [picture for picture in self.pictures if picture.path not in originals]
        self.skipped += [(path.name, "unedited original") for path in sorted(originals)]

    def _take(self, path: Path) -> None:
        if not os.path.exists(path):  # noqa: PTH110 (pathlib raises on a name that is too long)
            raise error_at(path, "there is no such file or folder", "no-such-path")
        if path.is_dir():
            self._take_folder(path)
        else:
            self._take_file(path)

    def _take_file(self, path: Path) -> None:
        head = head_of(path)
        kind = file_kind(path.name, head)
        suffix = path.suffix.lower()
        is_unnamed_zip = not suffix and head.startswith(b"PK")
        if path.name.startswith("._") or suffix in RAW_SUFFIXES or (kind == "other" and is_clutter(path.name)):
            self._pass_over([path.name], reason_to_skip([path.name]))
        elif kind == "picture":
            self.pictures.append(OfferedPicture(path))
        elif suffix == ".zip" or is_unnamed_zip:
            self._take_archive(path)
        elif kind in ("cards", "document") or not suffix:
            self.card_files.append((path, read_bytes(path, size_limit(path))))
        elif suffix in {*VIDEO_SUFFIXES, ".aae", ".xmp", ".json"}:
            self._pass_over([path.name], reason_to_skip([path.name]))
        else:
            lists = ", ".join(suffix[1:].upper() for suffix in CARD_FORMATS)
            raise error_at(path, f"this is not a photo, a zip of photos, or a list of one of these kinds: {lists}")

    def _take_folder(self, folder: Path) -> None:
        def unreadable(error: OSError) -> None:
            self.problems.append(Problem(Location(Path(error.filename)), f"cannot read this folder: {error.strerror}"))

        found = [Path(parent, name) for parent, _, names in os.walk(folder, onerror=unreadable) for name in names]
        self.take_from_folder(folder, sorted(found, key=natural_order))

    def take_from_folder(self, folder: Path, paths: Sequence[Path]) -> None:
        """Take the pictures among these, and a chat if the folder is an export of one."""
        at_the_top = (path for path in paths if path.parent == folder and _may_be_a_chat(path.name))
        chats = [path for path in at_the_top if is_chat(path.name, head_of(path, CHAT_HEAD_BYTES))]
        self.card_files += [(path, read_bytes(path)) for path in chats]
        for path in paths:
            if path in chats:
                continue
            parts = path.relative_to(folder).parts
            reason = reason_to_skip_in_chat(parts) if chats else reason_to_skip(parts)
            if not reason and file_kind(path.name, head_of(path)) == "picture" and path.is_file():
                self.pictures.append(OfferedPicture(path))
            else:
                self._pass_over(parts, reason)

    def _take_archive(self, path: Path) -> None:
        try:
            archive = self.stack.enter_context(ZipFile(path))
        except _ZIP_ERRORS:
            raise error_at(path, "cannot read this zip archive: it is damaged or incomplete") from None
        members = [member for member in archive.infolist() if not member.filename.endswith("/")]
        if len(members) > limits.ARCHIVE_FILES or sum(member.file_size for member in members) > limits.ARCHIVE_BYTES:
            most = f"{limits.ARCHIVE_FILES:,} files and {limits.ARCHIVE_BYTES // 10**9} GB"
            raise error_at(path, f"a zip archive may hold at most {most}; unpack it and add the folder")

        members.sort(key=lambda member: natural_order(PurePosixPath(member.filename)))
        chats = [member for member in members if _is_chat(archive, member)]
        for member in members:
            parts = _parts_of(member)
            shown = path.joinpath(*parts)
            reason = reason_to_skip_in_chat(parts) if chats else reason_to_skip(parts)
            try:
                if member in chats:
                    require_within(shown, member.file_size, limits.CARD_FILE_BYTES)
                    self.card_files.append((shown, _unpacked(archive, member, shown, limits.CARD_FILE_BYTES)))
                elif not reason and _is_picture(archive, member, shown):
                    self.pictures.append(OfferedPicture(shown, partial(archive.open, member)))
                else:
                    self._pass_over(parts, reason)
            except CardgenError as error:
                self.problems += error.problems

    def _pass_over(self, parts: Sequence[str], reason: str | None) -> None:
        name = parts[-1]
        is_list = file_kind(name, b"") in ("cards", "document") and not name.lower().endswith(".json")
        self.skipped.append((name, reason or ("caption file" if is_list else "other file")))

    @property
    def passed_over(self) -> Counter[str]:
        return Counter(reason for _, reason in self.skipped)


def _parts_of(member: ZipInfo) -> list[str]:
    return [part for part in member.filename.replace("\\", "/").split("/") if part not in ("", ".", "..")] or [
        "unnamed"
    ]


def _unpacked(archive: ZipFile, member: ZipInfo, shown: Path, most_bytes: int) -> bytes:
    try:
        with archive.open(member) as file:
            return file.read(most_bytes)
    except _ZIP_ERRORS:
        raise error_at(shown, "cannot unpack this file: it is damaged, or needs a password") from None


def _may_be_a_chat(name: str) -> bool:
    return (name.lower().endswith(".txt") or name == "result.json") and not is_clutter(name)


def _is_chat(archive: ZipFile, member: ZipInfo) -> bool:
    name = _parts_of(member)[-1]
    with suppress(CardgenError):
        return _may_be_a_chat(name) and is_chat(name, _unpacked(archive, member, Path(name), CHAT_HEAD_BYTES))
    return False


def _is_picture(archive: ZipFile, member: ZipInfo, shown: Path) -> bool:
    if file_kind(shown.name, _unpacked(archive, member, shown, HEAD_BYTES)) != "picture":
        return False
    is_swollen = member.file_size > max(member.compress_size * _MOST_COMPRESSION, 20 * limits.MEGABYTE)
    if is_swollen or member.file_size > limits.PHOTO_BYTES:
        raise error_at(shown, f"this would unpack to {member.file_size // limits.MEGABYTE:,} MB, which no photo needs")
    return True
