"""A build as its manifest tells it. The page names the build that it shows, so it can never act on another."""

from contextlib import suppress
from dataclasses import asdict
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from cardgen.export.run import NOTE
from cardgen.messages.problem import error_at
from cardgen.model import fingerprint
from cardgen.model.game import Game
from cardgen.model.paper import paper_name
from cardgen.model.settings import WHOLE_SET, Settings
from cardgen.output.manifest import Manifest, read_manifest

_CHOICE_NAMES = {
    "low_ink": "ink",
    "adult": "18+",
    "sides": "backs",
    "flip": "flip edge",
    **dict.fromkeys(WHOLE_SET, "set"),
}


class Build:
    def __init__(self, folder: Path, manifest: Manifest) -> None:
        self.folder = folder
        self.manifest = manifest
        self.id = fingerprint.of(str(folder), manifest)

    def file(self, name: str) -> bytes:
        """Raise unless the file still holds what this build wrote."""
        digest = self.manifest.sha256.get(name)
        path = self.folder / name
        with suppress(OSError):
            if digest and path.resolve().is_relative_to(self.folder.resolve()):
                content = path.read_bytes()
                if sha256(content).hexdigest() == digest:
                    return content
        raise error_at(None, "this file has been replaced or removed since that build; build again")

    def zipped(self) -> bytes:
        content = BytesIO()
        with ZipFile(content, "w") as archive:
            for name in self.manifest.sha256:
                archive.writestr(f"{self.manifest.game}/{name}", self.file(name))
        return content.getvalue()

    def _count_adult(self, adult_now: set[str]) -> int:
        adult = adult_now | self.manifest.adult_keys()
        if self.manifest.target:
            return len(adult.intersection(self.manifest.files_by_piece()))
        return sum(piece.copies for piece in self.manifest.pieces if piece.key in adult)

    def _files_of_an_export(self) -> list[dict[str, Any]]:
        """Its pictures and cut files are many, and come in the zip."""
        names = [name for name in self.manifest.sha256 if name.endswith((".pdf", ".txt"))]
        return [{"name": name, "holds": "Read this first" if name == NOTE else "", "sheets": 0} for name in names]

    def as_json(self, game: Game | None, wanted: Settings) -> dict[str, Any]:
        manifest = self.manifest
        used = manifest.choices
        adult_now = {card.key for card in game.all_cards if card.adult} if game else set()
        adult = self._count_adult(adult_now)
        files = [asdict(file) for file in manifest.files] or self._files_of_an_export()
        if game and game.cover_photo and game.cover_photo.digest in game.adult_photos:
            adult = max(adult, 1)
        differing = [key for key in manifest.settings if getattr(used, key) != getattr(wanted, key)]
        return {
            "id": self.id,
            "settings": manifest.settings,
            "paper": paper_name(used.paper),
            "sheets": sum(file["sheets"] for file in files),
            "target": manifest.target,
            "adult": adult,
            # With 18+ cards unwanted, a build that has some is not offered at all.
            "files": [] if adult and wanted.adult is False else files,
            "choicesChanged": list(dict.fromkeys(_CHOICE_NAMES.get(key, key) for key in differing)),
            "cardsChanged": game is None or manifest.source != fingerprint.of_game(game),
        }


def build_in(folder: Path | None) -> Build | None:
    manifest = read_manifest(folder) if folder else None
    return Build(folder, manifest) if folder and manifest else None
