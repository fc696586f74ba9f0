"""Record a game's last build or export as printed."""

from collections.abc import Iterable
from pathlib import Path

from cardgen.files.changes import TextChange
from cardgen.files.library import GameLocation
from cardgen.files.printed import OnPaper, Record, load_record, save_record
from cardgen.messages.problem import error_at
from cardgen.model.settings import PARTIAL, Settings
from cardgen.output.manifest import MANIFEST, ListedPiece, Manifest, read_manifest
from cardgen.printing.printed_set import topped_up


def last_build_folder(location: GameLocation, out: Path, targets: Iterable[str] = ("",)) -> Path | None:
    """Return the folder of the game's newest export to these targets, whole or partial. No name means a build."""
    whole = out / location.name
    places = [parent / target for parent in (whole, whole / PARTIAL) for target in targets]
    folders = [folder for folder in places if read_manifest(folder)]
    return max(folders, key=lambda folder: (folder / MANIFEST).stat().st_mtime_ns, default=None)


def mark_printed(location: GameLocation, manifest: Manifest) -> TextChange:
    """Record a build or an export in a game of the user's own, under its lock. Return the change to its record."""
    if manifest.target and not manifest.offered:
        raise error_at(None, "this export does not list its pieces; export again, and mark that")
    old = load_record(location.folder)
    is_reprinted_rulebook = bool(old and manifest.rules)
    if manifest.choices.only and not manifest.pieces and not is_reprinted_rulebook:
        raise error_at(None, f"the last build of {location.name} has no cards or parts; build what you printed again")
    return save_record(location.folder, _updated(old, manifest))


def _updated(old: Record | None, manifest: Manifest) -> Record:
    """Return the record with this build in it. Marking the same build twice changes nothing."""
    on_offer = manifest.offered
    settings = manifest.choices
    is_whole = not settings.only and not settings.new
    pieces = dict(old.pieces) if old else {}
    if is_whole:
        pieces = {key: known for key, known in pieces.items() if key in on_offer}
    for key, left in manifest.kept.items():
        if key in pieces:
            update = {"printed": min(left, pieces[key].printed), "offered": on_offer.get(key, 0)}
            pieces[key] = pieces[key].model_copy(update=update)
    if is_whole or old is None:
        # What a whole set passes over is left out on purpose, and so is all that was there at the first mark.
        for key, count in on_offer.items():
            known = pieces.get(key, OnPaper(fingerprint="", label="", printed=0, offered=count))
            pieces[key] = known.model_copy(update={"offered": count})
        wants_adult = settings.adult is not False
    else:
        # A part of the game can add the 18+ cards to the box, but only a whole set says that they are unwanted.
        wants_adult = old.adult or bool(settings.adult)
    for piece in manifest.pieces:
        key = piece.key
        if key in on_offer:
            pieces[key] = _on_paper(piece, pieces.get(key), on_offer[key])
    relevant = {key: known for key, known in pieces.items() if known.printed or key in on_offer}
    old = old or _first_record(settings)
    return Record(
        adult=wants_adult,
        language=old.language if settings.only else settings.language,
        options=settings if is_whole else topped_up(old.options, settings),
        rules=manifest.rules or old.rules,
        pieces=relevant,
    )


def _first_record(settings: Settings) -> Record:
    """A children's set may be printed a deck at a time, and its first deck makes the box one for children."""
    options = settings.model_copy(update={"only": ()}) if settings.kids else None
    return Record(language=settings.language, options=options)


def _on_paper(piece: ListedPiece, known: OnPaper | None, offered: int) -> OnPaper:
    printed = piece.in_box
    if known and known.fingerprint == piece.fingerprint:
        printed = max(printed, known.printed)
    return OnPaper(
        fingerprint=piece.fingerprint, label=piece.label, adult=piece.adult, printed=printed, offered=offered
    )
