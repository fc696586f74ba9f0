"""What an export target is given, and what it gives back."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cardgen.export.pictures import Picture
from cardgen.model.problem import Problem
from cardgen.pieces.piece import Piece, PieceKind


@dataclass(frozen=True)
class ExportJob:
    """`groups` are the pieces by their deck or part. The files will lie in `folder`, or be hosted at `base_url`."""

    name: str
    title: str
    groups: Mapping[str, Sequence[Piece]]
    deck_names: Mapping[str, str]
    folder: Path
    base_url: str | None

    @property
    def decks(self) -> dict[str, Sequence[Piece]]:
        return {group: pieces for group, pieces in self.groups.items() if pieces[0].kind is PieceKind.CARD}


@dataclass
class Bundle:
    """The files of an export. `steps` tell the user what to do with them."""

    steps: str
    pictures: list[Picture] = field(default_factory=list)
    texts: dict[str, str] = field(default_factory=dict)
    warnings: list[Problem] = field(default_factory=list)


@dataclass(frozen=True)
class Target:
    """`bleed` is in mm, or None to let the user choose."""

    make: Callable[[ExportJob], Bundle]
    bleed: float | None = 0
    takes_base_url: bool = False
