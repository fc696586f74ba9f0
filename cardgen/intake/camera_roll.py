"""Which files of a camera roll are photos of their own, and why the others are not."""

import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path, PurePath

from cardgen.files.file_kinds import VIDEO_SUFFIXES
from cardgen.files.folder import is_clutter, is_drive_folder

RAW_SUFFIXES = {".dng", ".cr2", ".cr3", ".crw", ".nef", ".nrw", ".arw", ".sr2", ".orf", ".rw2", ".raf", ".pef", ".srw"}
RAW_SUFFIXES |= {".raw", ".rwl", ".3fr", ".iiq", ".x3f", ".gpr"}
_THUMBNAIL_FOLDER = re.compile(r"_?thumb(?:nail)?s|.*\.lrdata", re.IGNORECASE)
_BIN_FOLDER = re.compile(r"trash|bin|recycle ?bin|recycler|recently deleted|papierkorb|corbeille", re.IGNORECASE)
# How photo services and editors, in their languages, name the edited copy.
_EDITED_STEM = re.compile(
    r"(.+?)[-_ ]+\(?(?:edit|edited|bearbeitet|modifié|editado|editada|modificato|bewerkt|edytowane|redigerad|redigeret"
    r"|編集済み)\)?(\(\d+\))?",
    re.IGNORECASE,
)
_EDITED_ON_AN_IPHONE = re.compile(r"(IMG_)E(\d+)", re.IGNORECASE)


_STICKER = re.compile(r"STK-.*\.\w+|.*-STICKER-.*")
# Where Telegram keeps pictures that nobody sent as a photo.
_NOT_SENT = {"stickers", "profile_pictures", "images"}


def reason_to_skip_in_chat(parts: Sequence[str]) -> str | None:
    """Return what a file of an exported chat is, if it is no photo to print. There every WebP picture is a sticker."""
    *folders, name = parts
    if name.lower().endswith((".webp", ".tgs")) or not _NOT_SENT.isdisjoint(folders):
        return "sticker"
    return "thumbnail" if re.search(r"_thumb(?: \(\d+\))?\.\w+$", name) else reason_to_skip(parts)


def reason_to_skip(parts: Sequence[str]) -> str | None:
    """Return what a file is, if its path within the roll shows that it is no photo to print."""
    *folders, name = parts
    suffix = PurePath(name).suffix.lower()
    if suffix == ".thm" or any(_is_thumbnail_folder(folder) for folder in folders):
        return "thumbnail"
    if any(is_drive_folder(folder) or _BIN_FOLDER.fullmatch(folder) for folder in folders):
        return "deleted file"
    if any(map(is_clutter, parts)):
        return "other file"
    if _STICKER.fullmatch(name):
        return "sticker"
    if suffix in RAW_SUFFIXES:
        return "RAW file"
    return "video" if suffix in VIDEO_SUFFIXES else None


def _is_thumbnail_folder(name: str) -> bool:
    return name.casefold() == "@eadir" or bool(_THUMBNAIL_FOLDER.fullmatch(name.lstrip(".@_")))


def edited_originals(paths: Sequence[Path]) -> set[Path]:
    """Return the photos that have an edited copy beside them."""
    originals = set()
    for path in paths:
        stem = unicodedata.normalize("NFC", path.stem)
        if edited := _EDITED_STEM.fullmatch(stem) or _EDITED_ON_AN_IPHONE.fullmatch(stem):
            originals.add((path.parent, (edited[1] + (edited[2] or "")).casefold()))
    return {path for path in paths if (path.parent, unicodedata.normalize("NFC", path.stem).casefold()) in originals}
