"""What an export target is given, and what it gives back."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cardgen.documents.flow import DocumentPage
from cardgen.documents.prose import TextBlocks
from cardgen.draw.document import Page
from cardgen.export.pictures import Picture
from cardgen.messages.problem import Problem
from cardgen.pieces.piece import Piece, PieceKind
from cardgen.sheets.pages import PageComposer


class Medium(Enum):
    # Faces of any size. There are no boxes and no rulebook.
    FILES = auto()
    PAPER = auto()
    # Paper that a machine cuts.
    MACHINE = auto()


@dataclass(frozen=True)
class ExportJob:
    """What a target is given to export.

    `groups` are the pieces by their deck or part. The files will lie in `folder`, or be hosted at `base_url`.
    """

    name: str
    title: str
    groups: Mapping[str, Sequence[Piece]]
    group_names: Mapping[str, str]
    folder: Path
    base_url: str | None
    composer: PageComposer
    prose: TextBlocks
    rulebook: Sequence[DocumentPage]
    booklet: Sequence[DocumentPage]
    # It lays out the pages of the proof.
    proof: Callable[[], Sequence[Page]]
    # It lays out the steps for putting the boxes and other folded pieces together, if there are any.
    assembly: Callable[[], Sequence[DocumentPage]]

    @property
    def pieces(self) -> list[Piece]:
        return [piece for pieces in self.groups.values() for piece in pieces]

    @property
    def decks(self) -> dict[str, Sequence[Piece]]:
        return {group: pieces for group, pieces in self.groups.items() if pieces[0].kind is PieceKind.CARD}

    def assembly_pdfs(self) -> list["Pdf"]:
        """Return the file that shows how to put the pieces together, if any are folded."""
        pages = self.assembly()
        return [Pdf("assembly.pdf", partial(self.composer.document, pages, "Assembly"))] if pages else []


class Pdf(NamedTuple):
    """A PDF to write. `pieces` are those whose fronts it shows. One with a `flip_edge` is two-sided.

    With a `photo_side`, its photos are shrunk to so many pixels.
    """

    name: str
    pages: Callable[[], Iterable[Page]]
    pieces: Sequence[Piece] = ()
    flip_edge: str | None = None
    photo_side: int = 0
    is_rulebook: bool = False


@dataclass
class Bundle:
    """The files of an export. `steps` tell the user what to do with them."""

    steps: str
    pictures: list[Picture] = field(default_factory=list)
    texts: dict[str, str] = field(default_factory=dict)
    warnings: list[Problem] = field(default_factory=list)
    pdfs: list[Pdf] = field(default_factory=list)


@dataclass(frozen=True)
class Target:
    """A service to export for.

    `bleed` is in mm. `where` is the answer to "Where will you print?" that leads to this target.
    `title` follows the word "for", as in "for a copy shop".
    """

    make: Callable[[ExportJob], Bundle]
    bleed: float = 0
    takes_bleed: bool = False
    takes_base_url: bool = False
    where: str = ""
    medium: Medium = Medium.FILES
    title: str = ""
    # Whether its pieces end up on paper, so that it can be marked as printed.
    is_printed: bool = True
