"""Write the PDFs of a plan, and the manifest that says what lies where."""

from collections import defaultdict
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO

from cardgen.art.credit import CREDIT
from cardgen.draw.document import PdfProperties, write_pdf
from cardgen.messages.problem import CardgenError
from cardgen.model import fingerprint
from cardgen.model.game import Game
from cardgen.output.publish import publish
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


def _manifest(planned: Plan) -> dict[str, Any]:
    game = planned.prepared.whole
    kept = planned.reprint.kept if planned.reprint else {}
    places = _places(planned)
    pieces = [
        {
            "id": piece.id,
            "group": piece.group,
            "label": piece.label,
            "adult": piece.adult,
            "copies": piece.count,
            "in_box": piece.count + kept.get(piece.key, 0),
            "fingerprint": piece.fingerprint,
            "places": places[piece.key],
        }
        for piece in planned.pieces
    ]
    return {
        "game": game.name,
        "title": game.title,
        "settings": planned.prepared.settings.model_dump(mode="json", exclude={"format", "out"}),
        "files": [{"name": file.name, "holds": file.holds, "sheets": file.paper} for file in planned.files],
        "pieces": pieces,
        "offered": offered(game),
        "kept": kept,
        "source": fingerprint.of_game(game),
    }


def _places(planned: Plan) -> dict[str, list[dict[str, Any]]]:
    """Return where each copy of each piece lies, by the piece's key."""
    places = defaultdict(list)
    for file in planned.files:
        for index, sheet in enumerate(file.sheets):
            page = index * file.pages_a_sheet + 1
            for slot in sheet.slots:
                box = [round(value, 2) for value in slot.trim]
                places[slot.piece.key].append({"file": file.name, "page": page, "box": box, "turned": slot.turned})
    return places
