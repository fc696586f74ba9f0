"""Write one game's export to output/<game>/<target>/, with a note on how to upload it."""

from collections import defaultdict
from itertools import chain
from pathlib import Path
from pkgutil import resolve_name

from cardgen.art.credit import CREDIT
from cardgen.export import TARGETS
from cardgen.export.pictures import png_files
from cardgen.export.target import Bundle, ExportJob, Target
from cardgen.layout.face import Face
from cardgen.model import limits
from cardgen.model.problem import error_at
from cardgen.model.progress import tracked
from cardgen.output.publish import publish
from cardgen.pieces.piece import Piece, PieceKind, grouped
from cardgen.printing.prepare import PreparedGame
from cardgen.printing.reprint import reprint

NOTE = "README.txt"


def target_named(name: str) -> Target:
    target: Target = resolve_name(TARGETS[name])
    return target


def export(prepared: PreparedGame, target: str, base_url: str | None) -> tuple[Path, Bundle]:
    """Return the folder that was written, and what is in it."""
    game = prepared.selection.game
    folder = prepared.settings.folder_for(game) / target
    deck_names = {deck: game.deck_name(deck) for deck in game.spec.decks}
    pieces = _pieces(prepared)
    bundle = target_named(target).make(ExportJob(game.name, game.title, grouped(pieces), deck_names, folder, base_url))
    if len(bundle.pictures) > limits.EXPORT_PICTURES:
        most = f"an export holds at most {limits.EXPORT_PICTURES:,} pictures"
        raise error_at(None, f"{most}, and this one needs {len(bundle.pictures):,}; choose fewer cards or copies")
    pngs = png_files(bundle.pictures, prepared.renderer, prepared.settings.low_ink)
    texts = {**bundle.texts, NOTE: f"{game.title}\n\n{bundle.steps}\n\n{CREDIT}\n"}
    files = chain(
        tracked("Making pictures", pngs, len(bundle.pictures)),
        ((name, text.encode()) for name, text in texts.items()),
    )
    contents = {"pictures": _pictures_by_piece(pieces, bundle), "adult": [piece.key for piece in pieces if piece.adult]}
    publish(folder, files, {"game": game.name, "target": target, **contents})
    return folder, bundle


def _pictures_by_piece(pieces: list[Piece], bundle: Bundle) -> dict[str, list[str]]:
    names: dict[Face, list[str]] = defaultdict(list)
    for picture in bundle.pictures:
        for shown in picture.shown:
            names[shown.face].append(picture.name)
    return {piece.key: names[piece.front] for piece in pieces}


def _pieces(prepared: PreparedGame) -> list[Piece]:
    """The map goes in one piece, not as tiles."""
    print_set = prepared.print_set
    pieces = reprint(prepared).pieces if prepared.settings.new else print_set.pieces
    others = [piece for piece in pieces if piece.kind is not PieceKind.MAP_TILE]
    if print_set.whole_map and len(others) < len(pieces):
        others.append(print_set.whole_map)
    return others
