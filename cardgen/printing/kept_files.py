"""Keep finished sheets of cards in the cache, so that a rebuild draws only the decks that changed.

A key must cover all that a file is drawn from, since the cache may never change a byte of output.
"""

from functools import cache
from pathlib import Path

from cardgen.model import fingerprint
from cardgen.pieces.piece import PieceKind
from cardgen.printing.plan import PlannedFile
from cardgen.printing.prepare import PreparedGame
from cardgen.system.packages import package_file


def key_of(prepared: PreparedGame, file: PlannedFile) -> str | None:
    """Return None for a file that is not kept: one that holds no cards, or has photos, which have their own cache."""
    pieces = [slot.piece for sheet in file.sheets for slot in sheet.slots]
    if not pieces or any(piece.kind is not PieceKind.CARD for piece in pieces):
        return None
    if any(face.photos for piece in pieces for face in piece.faces):
        return None
    game = prepared.selection.game
    fonts = [*(font.path for font in game.fonts.named), *game.fonts.fallback]
    # A fingerprint leaves out a layout's size, and a restyling of ours.
    layouts = {name: (layout.size, [part.box for part in layout.elements]) for name, layout in game.layouts.items()}
    shared = prepared.settings, game.spec.decks, game.spec.language, layouts, game.words, game.catalogue, game.fonts
    own = [(piece.id, piece.label, piece.adult, piece.fingerprint) for piece in pieces]
    return "pdf-" + fingerprint.of(_program(), list(map(_stamp, fonts)), shared, file.name, game.title, own)


@cache
def _program() -> list[tuple[int, int]]:
    """Return what changes when cardgen's code or art does, or the libraries that write its PDFs."""
    package = Path(__file__).parents[1]
    files = [*package.glob("*/*.py"), *package.glob("draw/text/*.py"), *package.glob("art/shapes/**/*.yaml")]
    libraries = [package_file(name, "__init__.py") for name in ("reportlab", "uharfbuzz", "pyphen")]
    return [_stamp(path) for path in (*sorted(files), *libraries)]


def _stamp(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_size, status.st_mtime_ns
