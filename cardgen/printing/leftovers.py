"""Find the 18+ cards that earlier builds and exports left in a game's output folder."""

from pathlib import Path

from cardgen.messages.problem import Location, Problem
from cardgen.model.game import Game
from cardgen.model.settings import PARTIAL, Settings
from cardgen.output.manifest import read_manifest

MOST_NAMED = 5


def adult_leftovers(game: Game, settings: Settings) -> list[Problem]:
    """Return a warning for each folder that still holds some, if they were to be left out."""
    if settings.adult is not False:
        return []
    root = game.project.path(settings.out) / game.name
    adult_now = {card.key for card in game.all_cards if card.adult}
    warnings = []
    for folder in [root, *sorted(root.glob("*")), *sorted((root / PARTIAL).glob("*"))]:
        files = _adult_files(folder, adult_now)
        if files:
            named = ", ".join(files[:MOST_NAMED])
            if len(files) > MOST_NAMED:
                named += f" and {len(files) - MOST_NAMED:,} more"
            message = (
                f"an earlier run left 18+ cards here, in {named}; delete them and their backs before you pass this on"
            )
            warnings.append(Problem(Location(folder), message, "warning"))
    return warnings


def _adult_files(folder: Path, adult_now: set[str]) -> list[str]:
    manifest = read_manifest(folder)
    if manifest is None:
        return []
    if manifest.target and manifest.pictures is None:
        # An export of release 1.0 does not say which cards it holds, so any of its pictures may be one.
        names = {name for name in manifest.sha256 if name.endswith(".png") and adult_now}
    else:
        showing = manifest.files_by_piece()
        names = {name for key in adult_now | manifest.adult_keys() for name in showing.get(key, ())}
    return sorted(name for name in names if (folder / name).exists())
