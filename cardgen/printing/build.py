"""Write the PDFs of a plan, and the manifest that says what lies where."""

from collections import defaultdict
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from cardgen.messages.problem import CardgenError
from cardgen.model import fingerprint
from cardgen.output.manifest import ListedFile, ListedPiece, Manifest, Place, recorded_settings
from cardgen.output.publish import publish
from cardgen.pieces.piece import Piece
from cardgen.printing.kept_files import key_of
from cardgen.printing.leftovers import adult_pictures
from cardgen.printing.plan import BOOKLET_FILE, RULEBOOK_FILE, Plan, PlannedFile
from cardgen.printing.prepare import PreparedGame
from cardgen.printing.printed_rulebook import rulebook_fingerprint
from cardgen.printing.reprint import offered
from cardgen.printing.writing import PdfWriter
from cardgen.system import cache
from cardgen.system.progress import tracked


def build(planned: Plan) -> list[Path]:
    """Write all the files of a plan, or none. Return their paths."""
    prepared = planned.prepared
    if planned.reprint:
        # Only now is it known which photos a reprint needs.
        photos = [photo for piece in planned.pieces for photo in piece.front.photos]
        if failures := prepared.renderer.render_all(photos):
            raise CardgenError(*(problem for error in failures.values() for problem in error.problems))
    writer = PdfWriter(prepared)
    files = ((file.name, partial(_write_or_copy, writer, prepared, file)) for file in planned.files)
    return publish(prepared.settings.folder_for(prepared.whole), files, _manifest(planned, writer))


def _write_or_copy(writer: PdfWriter, prepared: PreparedGame, planned: PlannedFile, file: BinaryIO) -> None:
    key = key_of(prepared, planned)
    if key is None:
        _write(writer, prepared, planned, file)
        return
    content = cache.load(key)
    if content is None:
        content = pdf_of(prepared, planned)
        cache.store(key, content)
    writer.shows[planned.name] = []
    file.write(content)


def _write(writer: PdfWriter, prepared: PreparedGame, planned: PlannedFile, file: BinaryIO) -> None:
    pages = tracked(f"Drawing {planned.name}", planned.pages(), max(planned.paper * planned.pages_a_sheet, 1))
    writer.write(planned.name, pages, file, prepared.settings.flip if planned.duplex else None)
    pieces = (slot.piece for sheet in planned.sheets for slot in sheet.slots)
    writer.note_samples(planned.name, pieces, is_rulebook=planned.name in (RULEBOOK_FILE, BOOKLET_FILE))


def pdf_of(prepared: PreparedGame, planned: PlannedFile) -> bytes:
    file = BytesIO()
    _write(PdfWriter(prepared), prepared, planned, file)
    return file.getvalue()


def _manifest(planned: Plan, writer: PdfWriter) -> Manifest:
    game = planned.prepared.whole
    settings = planned.prepared.settings
    has_rulebook = bool(planned.prepared.print_set.rulebook)
    kept = planned.reprint.kept if planned.reprint else {}
    return Manifest(
        game=game.name,
        title=game.title,
        settings=recorded_settings(settings),
        files=[ListedFile(file.name, str(file.holds), file.paper) for file in planned.files],
        pieces=listed_pieces(planned.pieces, kept, _places(planned)),
        offered=offered(game),
        kept=kept,
        shows=writer.shows,
        adult_photos=sorted(adult_pictures(game)),
        source=fingerprint.of_game(game),
        rules=rulebook_fingerprint(game, settings) if has_rulebook else None,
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
