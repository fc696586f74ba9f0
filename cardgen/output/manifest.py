"""manifest.json: what cardgen wrote in a folder, and what is on each page of it."""

import json
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, Literal

from pydantic import ValidationError

from cardgen.files.validation import adapter
from cardgen.model.schema import FORMAT
from cardgen.model.settings import Settings

MANIFEST = "manifest.json"
GENERATOR: Literal["cardgen"] = "cardgen"
# A build always has these, even if they are empty.
_KEYS_OF_A_BUILD = ("files", "pieces", "offered", "kept")


@dataclass(frozen=True)
class ListedFile:
    name: str
    holds: str
    sheets: int


@dataclass(frozen=True)
class Place:
    """Where one copy of a piece lies. `box` is x, y, width and height, in mm from the page's top left."""

    file: str
    page: int
    box: list[float]
    turned: bool


@dataclass(frozen=True)
class ListedPiece:
    """`copies` are in these files. `in_box` counts those that were printed before, too."""

    id: str
    group: str
    label: str
    adult: bool
    copies: int
    in_box: int
    fingerprint: str
    places: list[Place]

    @property
    def key(self) -> str:
        return f"{self.group}/{self.id}"


@dataclass(frozen=True, kw_only=True)
class Manifest:
    """That of a build or, with a `target`, of an export. What an earlier release did not write has its default."""

    format: int = FORMAT
    generator: Literal["cardgen"] = GENERATOR
    # The digest of each file, by its name.
    sha256: dict[str, str] = field(default_factory=dict)
    game: str
    title: str | None = None
    target: str | None = None
    settings: dict[str, Any] = field(default_factory=dict)
    files: list[ListedFile] = field(default_factory=list)
    pieces: list[ListedPiece] = field(default_factory=list)
    # The copies of every piece that the game had, whatever was chosen.
    offered: dict[str, int] = field(default_factory=dict)
    # For a reprint: how many copies stay in the box, of each piece that changes.
    kept: dict[str, int] = field(default_factory=dict)
    # For an export: the files that show each piece, and the pieces that are 18+.
    pictures: dict[str, list[str]] | None = None
    adult: list[str] | None = None
    # What each PDF shows apart from its pieces: the digest of each photo, and the key of each card that is an example.
    shows: dict[str, list[str]] | None = None
    # The digests of the photos that were 18+.
    adult_photos: list[str] | None = None
    # The warnings that an export gave.
    warnings: list[str] | None = None
    # The fingerprint of the game that it was made from.
    source: str = ""
    # The fingerprint of its rulebook, if it holds one.
    rules: str | None = None

    @property
    def choices(self) -> Settings:
        """The options that it was made with."""
        return Settings.model_validate(self.settings)

    def files_by_piece(self) -> dict[str, list[str]]:
        """Return the names of the files that show each piece's front, by the piece's key."""
        if self.pictures is not None:
            return self.pictures
        return {piece.key: [place.file for place in piece.places] for piece in self.pieces}

    def adult_keys(self) -> set[str]:
        """Return the keys of the pieces that were 18+ when it was made."""
        return {*(self.adult or ()), *(piece.key for piece in self.pieces if piece.adult)}

    def as_text(self) -> str:
        """One line for each key and each piece: readable, and many times faster than json's own indenting."""
        entries = []
        for key in (known.name for known in fields(self)):
            value = getattr(self, key)
            if value is None or (self.target and key in _KEYS_OF_A_BUILD and not value):
                continue
            if isinstance(value, list):
                lines = [json.dumps(item, default=vars) for item in value]
                entries.append(f'"{key}": [\n' + ",\n".join(lines) + "\n]")
            else:
                entries.append(f'"{key}": {json.dumps(value)}')
        return "{\n" + ",\n".join(entries) + "\n}\n"


def read_manifest(folder: Path) -> Manifest | None:
    """Return None if there is none of ours, or if it is damaged."""
    values = json_object_in(folder / MANIFEST)
    if values.get("generator") != GENERATOR:
        return None
    try:
        manifest: Manifest = adapter(Manifest).validate_python(values)
        Settings.model_validate(manifest.settings)
    except ValidationError:
        return None
    return manifest


def recorded_settings(settings: Settings) -> dict[str, Any]:
    """Return the options as a manifest lists them."""
    return settings.model_dump(mode="json", exclude={"format", "out"})


def json_object_in(path: Path) -> dict[str, Any]:
    """Return an empty object if the file is missing or holds anything else."""
    try:
        value = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}
