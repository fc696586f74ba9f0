"""A build as its manifest tells it. The page names the build that it shows, so it can never act on another."""

from collections import Counter
from contextlib import suppress
from dataclasses import asdict
from hashlib import sha256
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import Any
from zipfile import ZipFile

from cardgen.export import TARGETS
from cardgen.export.run import NOTE, target_named
from cardgen.messages.phrases import counted
from cardgen.messages.problem import CardgenError, error_at
from cardgen.model import fingerprint
from cardgen.model.game import Game
from cardgen.model.paper import paper_name
from cardgen.model.settings import WHOLE_SET, Settings
from cardgen.output.manifest import Manifest, read_manifest
from cardgen.printing.leftovers import adult_files
from cardgen.printing.printed_set import for_the_printed_set

_CHOICE_NAMES = {
    "low_ink": "ink",
    "adult": "18+",
    "sides": "backs",
    "flip": "flip edge",
    **dict.fromkeys(WHOLE_SET, "set"),
}
_SIDES = {"separate": "backs in a file of their own", "duplex": "two-sided", "fold": "to fold and glue"}
# Of an export's pictures and cut files, more than this many of a kind are counted and not listed.
_MOST_LISTED = 12


class Build:
    def __init__(self, folder: Path, manifest: Manifest) -> None:
        self.folder = folder
        self.manifest = manifest
        self.id = fingerprint.of(str(folder), manifest)
        self.target = target_named(manifest.target) if manifest.target in TARGETS else None

    def file(self, name: str) -> bytes:
        """Return a file's content. Raise unless it still holds what this build wrote."""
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

    def is_withheld(self, game: Game | None, wanted: Settings) -> bool:
        """Whether its files are kept back: 18+ is unwanted, and it has some or cannot be checked."""
        return wanted.adult is False and (game is None or bool(adult_files(self.manifest, game)))

    def as_json(self, game: Game | None, wanted: Settings) -> dict[str, Any]:
        """Return what the page shows of it. `game` is the game as it last could be read."""
        manifest = self.manifest
        missing = [name for name in manifest.sha256 if not (self.folder / name).is_file()]
        is_withheld = self.is_withheld(game, wanted)
        warnings = list(manifest.warnings or ())
        if is_withheld:
            warnings.append("this build has 18+ cards, so its files are not offered; build again")
        if missing:
            warnings.append(f"{missing[0]} has been deleted since this build; build again")
        used = manifest.choices
        with suppress(CardgenError):  # The count of the sheets tells of a damaged record.
            wanted = for_the_printed_set(game, wanted) if game else wanted
        differing = [
            _CHOICE_NAMES.get(key, key) for key in manifest.settings if getattr(used, key) != getattr(wanted, key)
        ]
        if differing:
            warnings.append(f"your choices have changed since this build ({', '.join(dict.fromkeys(differing))})")
        if game is None or manifest.source != fingerprint.of_game(game):
            warnings.append("the cards have changed since this build")
        return {
            "id": self.id,
            "target": manifest.target,
            "what": self._description(game),
            "warnings": warnings,
            "files": [] if is_withheld else self._files(missing),
            "isWhole": not missing and not is_withheld,
            "canBeMarked": not is_withheld and bool(manifest.offered) and (not self.target or self.target.is_printed),
        }

    def _files(self, missing: list[str]) -> list[dict[str, Any]]:
        if not self.target:
            return [asdict(file) for file in self.manifest.files if file.name not in missing]
        names = [name for name in self.manifest.sha256 if name not in missing]
        counts = Counter(PurePosixPath(name).suffix for name in names)
        many = {suffix: count for suffix, count in counts.items() if count > _MOST_LISTED and suffix != ".pdf"}
        files: list[dict[str, Any]] = []
        for name in names:
            if name == NOTE:
                files.insert(0, {"name": name, "holds": "Read this first"})
            elif PurePosixPath(name).suffix not in many:
                files.append({"name": name, "holds": ""})
        for suffix, count in many.items():
            files.append({"name": counted(count, f"{suffix[1:].upper()} file"), "holds": "In the zip", "isMany": True})
        return files

    def _description(self, game: Game | None) -> str:
        used = self.manifest.choices
        sets = [
            "one short evening" if used.short else "",
            f"for {used.players} players" if used.players else "",
            f"only {', '.join(used.only)}" if used.only else "",
            "only what was new" if used.new else "",
            "for children" if used.kids else "",
            f"language {used.language}" if used.language else "",
        ]
        facts = [", ".join(filter(None, sets)) or "the whole game", self._rating(game)]
        if self.target:
            return f"For {self.target.title or self.manifest.target}: {'; '.join(facts)}."
        facts.append("cards on plain paper, for sleeves" if used.sleeves else _SIDES[used.sides])
        if used.low_ink:
            facts.append("low ink")
        sheets = counted(sum(file.sheets for file in self.manifest.files), "sheet")
        return f"{sheets} of {paper_name(used.paper)}: {'; '.join(facts)}."

    def _rating(self, game: Game | None) -> str:
        keys = self.manifest.adult_keys() | (game.adult_keys if game else set())
        if cards := sum(piece.copies for piece in self.manifest.pieces if piece.key in keys):
            return f"with {counted(cards, '18+ card')}"
        return "with something 18+" if game and adult_files(self.manifest, game) else "no cards marked 18+"


def build_in(folder: Path | None) -> Build | None:
    manifest = read_manifest(folder) if folder else None
    return Build(folder, manifest) if folder and manifest else None
