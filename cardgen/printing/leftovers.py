"""Find what is 18+ among the files that earlier builds and exports left in a game's output folder."""

from pathlib import Path

from cardgen.files.adult.marks import has_adult_name
from cardgen.messages.problem import Location, Problem
from cardgen.model.game import Game
from cardgen.model.settings import PARTIAL, Settings
from cardgen.output.manifest import Manifest, read_manifest
from cardgen.output.publish import clear_abandoned_staging, was_cut_short

MOST_NAMED = 5


def sweep_leftovers(game: Game, settings: Settings) -> list[Problem]:
    """Clear what killed runs had staged. In a set without 18+, return a warning for each folder that holds some."""
    root = game.project.path(settings.out) / game.name
    warnings = []
    for folder in filter(Path.is_dir, [root, *sorted(root.glob("*")), *sorted((root / PARTIAL).glob("*"))]):
        clear_abandoned_staging(folder)
        if settings.adult is False and (fault := _fault_of(folder, game)):
            warnings.append(Problem(Location(folder), f"{fault} before you pass this on", "warning"))
    return warnings


def _fault_of(folder: Path, game: Game) -> str | None:
    if was_cut_short(folder):
        return "an earlier run was cut short here, so its files may hold anything; delete them"
    manifest = read_manifest(folder)
    files = [name for name in adult_files(manifest, game) if (folder / name).exists()] if manifest else []
    if not files:
        return None
    named = ", ".join(files[:MOST_NAMED])
    if len(files) > MOST_NAMED:
        named += f" and {len(files) - MOST_NAMED:,} more"
    remedy = "make the proof again" if manifest and manifest.target == "proof" else "delete them and their backs"
    return f"an earlier run left 18+ cards or pictures here, in {named}; {remedy}"


def adult_pictures(game: Game) -> set[str]:
    """Return the digests of the game's photos that are 18+: those of its cards, and its cover's."""
    named = {photo.digest for file, photo in game.pictures.items() if has_adult_name(file)}
    return named | game.adult_photos


def adult_files(manifest: Manifest, game: Game) -> list[str]:
    """Return the files of a build or an export that show anything that was 18+ then, or is now."""
    adult = game.adult_keys | manifest.adult_keys() | adult_pictures(game) | set(manifest.adult_photos or ())
    if manifest.target and manifest.pictures is None:
        # An export of release 1.0 does not say which cards it holds, so any of its pictures may be one.
        return sorted(name for name in manifest.sha256 if name.endswith(".png") and adult)
    names = {name for key, showing in manifest.files_by_piece().items() if key in adult for name in showing}
    if manifest.shows is not None:
        names.update(name for name, shown in manifest.shows.items() if not adult.isdisjoint(shown))
    elif game.cover_photo and game.cover_photo.digest in adult:
        # An earlier release did not say which files show the cover.
        names.update(name for name in manifest.sha256 if name.endswith((".pdf", ".png")))
    return sorted(names)
