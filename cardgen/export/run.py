"""Write one game's export to output/<game>/<target>/, with a note on how to upload it."""

from itertools import chain
from pathlib import Path
from pkgutil import resolve_name

from cardgen.art.credit import CREDIT
from cardgen.export import TARGETS
from cardgen.export.pictures import png_files
from cardgen.export.target import Bundle, ExportJob, Target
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
    job = ExportJob(game.name, game.title, grouped(_pieces(prepared)), deck_names, folder, base_url)
    bundle = target_named(target).make(job)
    pngs = png_files(bundle.pictures, prepared.renderer, prepared.settings.low_ink)
    texts = {**bundle.texts, NOTE: f"{game.title}\n\n{bundle.steps}\n\n{CREDIT}\n"}
    files = chain(
        tracked("Making pictures", pngs, len(bundle.pictures)),
        ((name, text.encode()) for name, text in texts.items()),
    )
    publish(folder, files, {"game": game.name, "target": target})
    return folder, bundle


def _pieces(prepared: PreparedGame) -> list[Piece]:
    """The map goes in one piece, not as tiles."""
    print_set = prepared.print_set
    pieces = reprint(prepared).pieces if prepared.settings.new else print_set.pieces
    others = [piece for piece in pieces if piece.kind is not PieceKind.MAP_TILE]
    if print_set.whole_map and len(others) < len(pieces):
        others.append(print_set.whole_map)
    return others
