"""Write one game's export to output/<game>/<target>/, with a note on how to upload it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from pkgutil import resolve_name
from typing import BinaryIO

from cardgen.art.credit import WHOLE_CREDIT
from cardgen.documents.guide import assembly_guide
from cardgen.documents.prose import TextBlocks
from cardgen.export import TARGETS
from cardgen.export.pictures import png_files
from cardgen.export.target import Bundle, ExportJob, Medium, Pdf, Target
from cardgen.files.library import GameName
from cardgen.layout.face import Face
from cardgen.messages.problem import error_at
from cardgen.model import fingerprint, limits
from cardgen.model.project import Project
from cardgen.model.settings import Settings
from cardgen.output.manifest import Manifest, recorded_settings
from cardgen.output.publish import publish
from cardgen.pieces.parts import group_name
from cardgen.pieces.piece import Piece, PieceKind, grouped
from cardgen.printing.build import listed_pieces
from cardgen.printing.leftovers import adult_pictures
from cardgen.printing.prepare import PreparedGame, Purpose, prepare_games
from cardgen.printing.printed_rulebook import rulebook_fingerprint
from cardgen.printing.proof import proof_pages
from cardgen.printing.report import Report
from cardgen.printing.reprint import Reprint, offered, reprint
from cardgen.printing.writing import PdfWriter
from cardgen.sheets.pages import PageComposer
from cardgen.system.progress import tracked
from cardgen.system.safely import Content

NOTE = "README.txt"
_CREDITS = f"Made with cardgen. Keep this credit with the files if you pass them on.\n{WHOLE_CREDIT}"


def target_named(name: str) -> Target:
    target: Target = resolve_name(TARGETS[name])
    return target


def prepare_for(
    target: Target, project: Project, games: Sequence[GameName], settings: Settings
) -> tuple[list[PreparedGame], list[Report]]:
    purposes = {Medium.FILES: Purpose.EXPORT, Medium.PAPER: Purpose.PAPER, Medium.MACHINE: Purpose.MACHINE}
    return prepare_games(project, games, settings, purposes[target.medium])


def settings_for(target: Target, settings: Settings, bleed: float | None = None) -> Settings:
    """Return the settings for an export, in which a home printer's bleed, sides and sleeves have no say."""
    bleed = target.bleed if bleed is None else bleed
    return settings.model_copy(update={"bleed": bleed, "sides": "separate", "sleeves": False})


def export(prepared: PreparedGame, target: str, base_url: str | None) -> tuple[Path, Bundle]:
    """Write an export. Return its folder, and what is in it: no files at all, if nothing is new."""
    game = prepared.selection.game
    folder = prepared.settings.folder_for(game) / target
    changes = reprint(prepared) if prepared.settings.new else None
    chosen = changes.pieces if changes else prepared.print_set.pieces
    pieces = _with_whole_map(prepared, chosen)
    bundle = Bundle("Nothing is new, so there is nothing to print.")
    if pieces or not changes:
        bundle = target_named(target).make(_job(prepared, pieces, folder, base_url))
    if len(bundle.pictures) > limits.EXPORT_PICTURES:
        most = f"an export holds at most {limits.EXPORT_PICTURES:,} pictures"
        raise error_at(None, f"{most}, and this one needs {len(bundle.pictures):,}; choose fewer cards or copies")

    writer = PdfWriter(prepared)
    pngs = png_files(bundle.pictures, prepared.renderer, prepared.settings.low_ink)
    texts = {**bundle.texts, NOTE: f"{game.title}\n\n{bundle.steps}\n\n{_to_take_out(changes)}{_CREDITS}\n"}
    files: Iterable[tuple[str, Content]] = chain(
        ((pdf.name, partial(_write, writer, pdf)) for pdf in tracked("Drawing pages", bundle.pdfs, len(bundle.pdfs))),
        tracked("Making pictures", pngs, len(bundle.pictures)),
        ((name, text.encode()) for name, text in texts.items()),
    )
    showing = _files_by_piece(pieces, bundle)
    kept = changes.kept if changes else {}
    writer.shows.update(_photos_by_picture(bundle))
    settings = prepared.settings
    has_rulebook = any(pdf.is_rulebook for pdf in bundle.pdfs)
    manifest = Manifest(
        game=game.name,
        target=target,
        settings=recorded_settings(settings),
        pieces=listed_pieces(_exported(prepared, chosen, showing), kept, {}),
        offered=offered(prepared.whole),
        kept=kept,
        pictures=showing,
        shows=writer.shows,
        adult_photos=sorted(adult_pictures(prepared.whole)),
        warnings=[warning.message for warning in bundle.warnings],
        adult=[piece.key for piece in pieces if piece.adult],
        source=fingerprint.of_game(prepared.whole),
        rules=rulebook_fingerprint(prepared.whole, settings) if has_rulebook else None,
    )
    publish(folder, files, manifest)
    return folder, bundle


def changes_to_the_box(prepared: PreparedGame, target: Target) -> Reprint | None:
    """Return what this export changes in the printed set, if it is a reprint."""
    return reprint(prepared) if prepared.settings.new and target.is_printed else None


def count_pieces(prepared: PreparedGame) -> int:
    """Count the copies that an export would be given. The rulebook counts only where it is all that there is."""
    pieces = reprint(prepared).pieces if prepared.settings.new else prepared.print_set.pieces
    return sum(piece.count for piece in pieces) or int(bool(prepared.print_set.rulebook))


def _to_take_out(changes: Reprint | None) -> str:
    if not changes or not changes.take_out:
        return ""
    labels = "".join(f"- {label}\n" for label in changes.take_out)
    return f"Take these out of the box:\n{labels}\n"


def _job(prepared: PreparedGame, pieces: list[Piece], folder: Path, base_url: str | None) -> ExportJob:
    game = prepared.selection.game
    print_set = prepared.print_set
    return ExportJob(
        name=game.name,
        title=game.title,
        groups=grouped(pieces),
        group_names={group: group_name(game, group) for group in print_set.groups},
        folder=folder,
        base_url=base_url,
        composer=PageComposer(print_set.context.fonts, game.title, prepared.settings, game.catalogue),
        prose=TextBlocks(print_set.context),
        rulebook=print_set.rulebook,
        booklet=print_set.booklet,
        proof=partial(proof_pages, prepared, pieces),
        assembly=partial(assembly_guide, print_set.context, pieces, print_set.box),
    )


def _write(writer: PdfWriter, pdf: Pdf, file: BinaryIO) -> None:
    writer.write(pdf.name, pdf.pages(), file, pdf.flip_edge, pdf.photo_side)
    writer.note_samples(pdf.name, pdf.pieces, pdf.is_rulebook)


def _photos_by_picture(bundle: Bundle) -> dict[str, list[str]]:
    photos = {}
    for picture in bundle.pictures:
        if digests := [framed.photo.digest for shown in picture.shown for framed in shown.face.photos]:
            photos[picture.name] = digests
    return photos


def _exported(prepared: PreparedGame, pieces: list[Piece], showing: dict[str, list[str]]) -> list[Piece]:
    """Return the pieces that the target took. The map's tiles count as taken if the whole map was."""
    whole_map = prepared.print_set.whole_map
    has_map = whole_map and showing.get(whole_map.key)
    return [piece for piece in pieces if showing.get(piece.key) or (has_map and piece.kind is PieceKind.MAP_TILE)]


def _files_by_piece(pieces: list[Piece], bundle: Bundle) -> dict[str, list[str]]:
    """Return the names of the files that show each piece's front, by its key."""
    names: dict[Face, dict[str, None]] = defaultdict(dict)
    for picture in bundle.pictures:
        for shown in picture.shown:
            names[shown.face][picture.name] = None
    for pdf in bundle.pdfs:
        for piece in pdf.pieces:
            names[piece.front][pdf.name] = None
    return {piece.key: list(names[piece.front]) for piece in pieces}


def _with_whole_map(prepared: PreparedGame, pieces: list[Piece]) -> list[Piece]:
    """Return the pieces with the whole map in place of its tiles."""
    print_set = prepared.print_set
    others = [piece for piece in pieces if piece.kind is not PieceKind.MAP_TILE]
    if print_set.whole_map and len(others) < len(pieces):
        others.append(print_set.whole_map)
    return others
