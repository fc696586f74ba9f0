"""What phones have sent to a game. It waits in a hidden folder until the host accepts or rejects it."""

from contextlib import AbstractContextManager, suppress
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from cardgen.files.changes import Move
from cardgen.files.folder import GameFolder
from cardgen.messages.problem import error_at
from cardgen.model import limits
from cardgen.model.flags import ADULT_FOLDER
from cardgen.photos.decode import upright_size
from cardgen.photos.formats import HEAD_BYTES, picture_kind
from cardgen.system.safely import locked, write_atomically

TRAY = ".tray"
_CAPTION_SUFFIX = ".caption"


class TrayItem(NamedTuple):
    path: Path
    adult: bool

    @property
    def caption(self) -> str | None:
        return self.path.read_text(encoding="utf-8", errors="replace") if self.path.suffix == _CAPTION_SUFFIX else None


class Tray:
    """One game's tray. It keeps nothing of the sender, not even a file's name, and each thing only once."""

    def __init__(self, game_folder: Path) -> None:
        self._game_folder = game_folder
        self._folder = game_folder / TRAY

    def items(self) -> list[TrayItem]:
        """Return what is waiting, in the order in which it came."""
        found = []
        for path in (*self._folder.glob("phone-*"), *self._folder.glob(f"{ADULT_FOLDER}/phone-*")):
            with suppress(OSError):
                if path.resolve().is_relative_to(self._game_folder.resolve()):
                    found.append((path.stat().st_mtime_ns, path))
        return [TrayItem(path, path.parent.name == ADULT_FOLDER) for _, path in sorted(found)]

    def put_caption(self, text: str, adult: bool) -> None:
        if not text.strip() or len(text) > limits.CARD_TEXT:
            raise error_at(None, f"a caption has from 1 to {limits.CARD_TEXT:,} characters")
        self._put(text.strip().encode(), _CAPTION_SUFFIX, adult)

    def put_photo(self, content: bytes, adult: bool) -> None:
        upright_size(Path("photo"), lambda: BytesIO(content))
        kind = str(picture_kind(content[:HEAD_BYTES]))
        self._put(content, {"JPEG": ".jpg", "HEIF": ".heic"}.get(kind, f".{kind.lower()}"), adult)

    def _put(self, content: bytes, suffix: str, adult: bool) -> None:
        name = f"phone-{sha256(content).hexdigest()[:10]}{suffix}"
        # This raises if a link would take the file out of the game.
        GameFolder.at(self._game_folder).find(f"{TRAY}/{ADULT_FOLDER}/{name}")
        family, marked = self._folder / name, self._folder / ADULT_FOLDER / name
        with locked(self._folder):
            if marked.exists() or (family.exists() and not adult):
                return
            if family.exists():
                Move(family, marked).apply()
                return
            sizes = [item.path.stat().st_size for item in self.items()]
            if len(sizes) >= limits.TRAY_ITEMS or sum(sizes) + len(content) > limits.TRAY_BYTES:
                most = f"{limits.TRAY_ITEMS:,} items or {limits.TRAY_BYTES // limits.MEGABYTE:,} MB"
                raise error_at(None, f"the tray is full, at {most}; ask the host to look through it")
            write_atomically(self._folder / ".gitignore", b"*\n")
            write_atomically(marked if adult else family, content)

    def held_still(self) -> AbstractContextManager[None]:
        """Keep phones from changing the tray, for the length of a block."""
        return locked(self._folder)
