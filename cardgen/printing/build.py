"""Write the PDFs of a plan, and the manifest that says what lies where."""

from collections import defaultdict
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from cardgen.art.credit import CREDIT
from cardgen.draw.document import PdfProperties, write_pdf
from cardgen.messages.problem import CardgenError
from cardgen.model import fingerprint
from cardgen.model.game import Game
from cardgen.output.manifest import ListedFile, ListedPiece, Manifest, Place, recorded_settings
from cardgen.output.publish import publish
from cardgen.pieces.piece import Piece
from cardgen.printing.plan import Plan, PlannedFile
from cardgen.printing.prepare import PreparedGame
from cardgen.printing.reprint import offered
from cardgen.system.progress import tracked


def build(planned: Plan) -> list[Path]:
    prepared = planned.prepared
    if planned.reprint:
        # Only now is it known which photos a reprint needs.
        photos = [photo for piece in planned.pieces for photo in piece.front.photos]
        if failures := prepared.renderer.render_all(photos):
            raise CardgenError(*(problem for error in failures.values() for problem in error.problems))
    files = ((file.name, partial(write_planned, prepared, file)) for file in planned.files)
    return publish(prepared.settings.folder_for(prepared.whole), files, _manifest(planned))


def pdf_properties(game: Game, name: str, flip_edge: str | None) -> PdfProperties:
    title = f"{game.title}: {name.removesuffix('.pdf').replace('-', ' ')}"
    return PdfProperties(title, CREDIT, game.spec.language, flip_edge)


def write_planned(prepared: PreparedGame, planned: PlannedFile, file: BinaryIO) -> None:
    properties = pdf_properties(prepared.whole, planned.name, prepared.settings.flip if planned.duplex else None)
    pages = tracked(f"Drawing {planned.name}", planned.pages(), max(planned.paper * planned.pages_a_sheet, 1))
    write_pdf(file, pages, prepared.renderer.render, properties)


def pdf_of(prepared: PreparedGame, planned: PlannedFile) -> bytes:
    file = BytesIO()
    write_planned(prepared, planned, file)
    return file.getvalue()


def _manifest(planned: Plan) -> Manifest:
    game = planned.prepared.whole
    kept = planned.reprint.kept if planned.reprint else {}
    return Manifest(
        game=game.name,
        title=game.title,
        settings=recorded_settings(planned.prepared.settings),
        files=[ListedFile(file.name, file.holds, file.paper) for file in planned.files],
        pieces=listed_pieces(planned.pieces, kept, _places(planned)),
        offered=offered(game),
        kept=kept,
        source=fingerprint.of_game(game),
    )


def listed_pieces(pieces: list[Piece], kept: dict[str, int], places: dict[str, list[Place]]) -> list[ListedPiece]:
    """Return the pieces as a manifest lists them. `kept` are the copies of each that are in the box already."""
    listed = []
    for piece in pieces:
        in_box = piece.count + kept.get(piece.key, 0)
        facts = piece.id, piece.group, piece.label, piece.adult, piece.count
        listed.append(ListedPiece(*facts, in_box, piece.fingerprint, places.get(piece.key, [])))
    return listed


def _places(planned: Plan) -> dict[str, list[Place]]:
    """Return where each copy of each piece lies, by the piece's key."""
    places = defaultdict(list)
    for file in planned.files:
        for index, sheet in enumerate(file.sheets):
            page = index * file.pages_a_sheet + 1
            for slot in sheet.slots:
                box = [round(value, 2) for value in slot.trim]
                places[slot.piece.key].append(Place(file.name, page, box, slot.turned))
    return places
