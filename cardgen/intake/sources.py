"""Sort what was brought into pictures, files of captions, and things to pass over."""

import os
import zlib
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile, ZipInfo

from cardgen.files.file_kinds import VIDEO_SUFFIXES, file_kind, head_of
from cardgen.files.folder import is_clutter, natural_order
from cardgen.intake.camera_roll import RAW_SUFFIXES, edited_originals, reason_to_skip, reason_to_skip_in_chat
from cardgen.intake.chats.recognise import CHAT_HEAD_BYTES, is_chat, is_telegram_page
from cardgen.intake.formats import is_list, list_suffixes, size_limit
from cardgen.messages.problem import CardgenError, Location, Problem, error_at
from cardgen.model import limits
from cardgen.model.photo import Opener
from cardgen.photos.formats import HEAD_BYTES
from cardgen.system.text import read_bytes

# No picture that is worth printing shrinks this much in a zip.
_MOST_COMPRESSION = 200
_ZIP_ERRORS = (BadZipFile, OSError, RuntimeError, NotImplementedError, EOFError, ValueError, zlib.error)
# A chat that lies deeper in a folder than this is not what the folder was given for.
_DEEPEST_CHAT = 2


class OfferedPicture(NamedTuple):
    """A picture that was brought. One in an archive has an `opener`, and its `path` is only its name in messages."""

    path: Path
    opener: Opener | None = None


class _FileOnDisk(NamedTuple):
    path: Path

    def head(self, size: int) -> bytes:
        return head_of(self.path, size)

    def as_chat(self) -> bytes:
        _require_chat_within_limit(self.path, self.path.stat().st_size)
        return read_bytes(self.path, limits.CHAT_BYTES)

    def as_picture(self) -> OfferedPicture | None:
        return OfferedPicture(self.path) if self.path.is_file() else None


class _FileInZip(NamedTuple):
    path: Path
    archive: ZipFile
    member: ZipInfo

    def head(self, size: int) -> bytes:
        try:
            with self.archive.open(self.member) as file:
                return file.read(size)
        except _ZIP_ERRORS:
            raise error_at(self.path, "cannot unpack this file: it is damaged, or needs a password") from None

    def as_chat(self) -> bytes:
        _require_chat_within_limit(self.path, self.member.file_size)
        return self.head(limits.CHAT_BYTES)

    def as_picture(self) -> OfferedPicture:
        size = self.member.file_size
        is_swollen = size > max(self.member.compress_size * _MOST_COMPRESSION, 20 * limits.MEGABYTE)
        if is_swollen or size > limits.PHOTO_BYTES:
            raise error_at(self.path, f"this would unpack to {size // limits.MEGABYTE:,} MB, which no photo needs")
        return OfferedPicture(self.path, partial(self.archive.open, self.member))


_File = _FileOnDisk | _FileInZip


@dataclass
class Sources:
    """What was brought, sorted. Archives stay open on `stack`, since their pictures are never unpacked."""

    stack: ExitStack
    pictures: list[OfferedPicture] = field(default_factory=list)
    card_files: list[tuple[Path, bytes]] = field(default_factory=list)
    # The name of each file that is passed over, and what it is.
    skipped: list[tuple[str, str]] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def take_all(self, paths: Iterable[Path]) -> None:
        """Sort these files, and all that is in these folders and zips. What cannot be read goes to `problems`."""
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
        head = head_of(path, CHAT_HEAD_BYTES)
        is_picture = file_kind(path.name, head) == "picture"
        suffix = path.suffix.lower()
        is_unknown = not is_picture and not is_list(path.name)
        if path.name.startswith("._") or suffix in RAW_SUFFIXES or (is_unknown and is_clutter(path.name)):
            self._pass_over(path.name, reason_to_skip([path.name]))
        elif is_picture:
            self.pictures.append(OfferedPicture(path))
        elif suffix == ".zip" or (not suffix and head.startswith(b"PK")):
            self._take_archive(path)
        elif _is_a_chat(_FileOnDisk(path), path):
            self.card_files.append((path, _FileOnDisk(path).as_chat()))
        elif is_list(path.name) or not suffix:
            self.card_files.append((path, read_bytes(path, size_limit(path))))
        elif suffix in {*VIDEO_SUFFIXES, ".aae", ".xmp", ".json"}:
            self._pass_over(path.name, reason_to_skip([path.name]))
        else:
            lists = ", ".join(suffix[1:].upper() for suffix in list_suffixes())
            raise error_at(path, f"this is not a photo, a zip of photos, or a list of one of these kinds: {lists}")

    def _take_folder(self, folder: Path) -> None:
        def unreadable(error: OSError) -> None:
            self.problems.append(Problem(Location(Path(error.filename)), f"cannot read this folder: {error.strerror}"))

        found = [Path(parent, name) for parent, _, names in os.walk(folder, onerror=unreadable) for name in names]
        self._take_within(folder, [_FileOnDisk(path) for path in found])

    def _take_archive(self, path: Path) -> None:
        try:
            archive = self.stack.enter_context(ZipFile(path))
        except _ZIP_ERRORS:
            raise error_at(path, "cannot read this zip archive: it is damaged or incomplete") from None
        members = [member for member in archive.infolist() if not member.filename.endswith("/")]
        if len(members) > limits.ARCHIVE_FILES or sum(member.file_size for member in members) > limits.ARCHIVE_BYTES:
            most = f"{limits.ARCHIVE_FILES:,} files and {limits.ARCHIVE_BYTES // 10**9} GB"
            raise error_at(path, f"a zip archive may hold at most {most}; unpack it and add the folder")
        self._take_within(path, [_FileInZip(path.joinpath(*_steps_of(member)), archive, member) for member in members])

    def _take_within(self, root: Path, files: Sequence[_File]) -> None:
        """Take the pictures of a folder or a zip, and a chat if it is an export of one."""
        files = sorted(files, key=lambda file: natural_order(file.path))
        near_the_top = [file for file in files if len(file.path.relative_to(root).parts) <= _DEEPEST_CHAT]
        chats = [file for file in near_the_top if _is_a_chat(file, root)]
        for file in files:
            steps = file.path.relative_to(root).parts
            is_of_a_chat = any(file.path.is_relative_to(chat.path.parent) for chat in chats)
            reason = reason_to_skip_in_chat(steps) if is_of_a_chat else reason_to_skip(steps)
            try:
                if file in chats:
                    self.card_files.append((file.path, file.as_chat()))
                elif not reason and (picture := _picture_in(file)):
                    self.pictures.append(picture)
                else:
                    self._pass_over(file.path.name, reason)
            except CardgenError as error:
                self.problems += error.problems

    def _pass_over(self, name: str, reason: str | None) -> None:
        has_captions = is_list(name) and not name.lower().endswith(".json")
        self.skipped.append((name, reason or ("caption file" if has_captions else "other file")))


def _picture_in(file: _File) -> OfferedPicture | None:
    return file.as_picture() if file_kind(file.path.name, file.head(HEAD_BYTES)) == "picture" else None


def _steps_of(member: ZipInfo) -> list[str]:
    steps = member.filename.replace("\\", "/").split("/")
    return [step for step in steps if step not in ("", ".", "..")] or ["unnamed"]


def _is_a_chat(file: _File, brought: Path) -> bool:
    """Whether a file is a chat's export. Raise if it is one in a form that cannot be read."""
    name = file.path.name
    if not name.lower().endswith((".txt", ".json", ".html")) or is_clutter(name):
        return False
    try:
        head = file.head(CHAT_HEAD_BYTES)
    except CardgenError:
        return False
    if is_telegram_page(name, head):
        advice = 'export it again, and under "Format" choose "Machine-readable JSON"'
        raise error_at(brought, f"this is a Telegram chat exported as HTML, so nothing was taken from it; {advice}")
    return not name.lower().endswith(".html") and is_chat(name, head)


def _require_chat_within_limit(path: Path, size: int) -> None:
    if size > limits.CHAT_BYTES:
        most = limits.CHAT_BYTES // limits.MEGABYTE
        raise error_at(path, f"this chat is larger than the limit of {most} MB; export a shorter span of time")
