"""Give the user a game folder of their own: a thin one, a copy, or a new game."""

import re
import shutil
from pathlib import Path, PurePosixPath

from cardgen.files.folder import FolderLayer, GameFolder
from cardgen.files.library import BUNDLED_GAMES, GAME_FILE, GameLocation, bundled_folder, find_game
from cardgen.files.printed import FILE_NAME as RECORD
from cardgen.files.yaml.models import load_mapping
from cardgen.files.yaml.reader import in_quotes
from cardgen.messages.phrases import quoted, unknown
from cardgen.messages.problem import CardgenError, Problem, UsageError, error_at
from cardgen.model import limits
from cardgen.model.card import MINE
from cardgen.model.project import Project
from cardgen.model.schema import FORMAT
from cardgen.system.names import is_portable
from cardgen.system.safely import DRAFT_SUFFIX, locked, write_atomically, write_text, writing
from cardgen.system.text import read_bytes, read_text

STARTER = Path(__file__).parent / "starter"
SCHEMAS = ".schemas"
_IGNORED = """# Your own cards, and the record of what you printed, stay out of git. Remove a line below to let it in.
/*/mine/
/*/mine.*
/printed.json
"""
_THIN = f"""# yaml-language-server: $schema=../{SCHEMAS}/game.json
# Your additions to a bundled game. A file here adds to the bundled ones, or replaces the one of the same path.
format: {FORMAT}
extends: {{}}
"""


def own_game(location: GameLocation) -> GameLocation:
    """Return a game that can be written to. For a bundled one, a thin game is made in ./decks to stand for it."""
    if not location.bundled:
        _ignore_in_git(location.folder)
        return location
    project = location.project
    folder = project.decks_folder / location.name
    with locked(folder):
        if not (folder / GAME_FILE).exists():
            write_atomically(folder / GAME_FILE, _THIN.format(location.name).encode())
    _ignore_in_git(folder)
    _copy_schemas(project)
    return GameLocation(project, folder)


def _ignore_in_git(folder: Path) -> None:
    """Keep the user's own cards out of any repository that the game lies in. Its comment says that this was done."""
    path = folder / ".gitignore"
    if path.is_symlink():
        return
    text = read_text(path, []) if path.exists() else "/.gitignore\n"
    if _IGNORED.partition("\n")[0] not in text:
        with locked(folder):
            write_text(path, f"{text.rstrip()}\n{_IGNORED}")


def is_thin(folder: Path) -> bool:
    keys, _ = load_mapping(folder / GAME_FILE, [])
    return "extends" in (keys or {})


def init_game(project: Project, name: str) -> int | None:
    """Copy a bundled game into ./decks. Return the number of files copied, or None if it is a full copy already."""
    if name not in BUNDLED_GAMES:
        raise error_at(None, unknown("bundled game", name, BUNDLED_GAMES))
    folder = project.decks_folder / name
    if (folder / GAME_FILE).exists() and not is_thin(folder):
        return None
    copied = _copy(FolderLayer(bundled_folder(name), bundled=True), folder)
    _copy_schemas(project)
    return copied


def new_game(project: Project, name: str, source: str | None) -> Path:
    """Make a game under ./decks, as a copy of `source` or else of the starter. Return its folder."""
    if not re.fullmatch(r"\w[\w -]{0,62}(?<! )", name):
        raise UsageError(Problem(None, f"a game cannot be called {quoted(name)}: use letters, digits, spaces, - and _"))
    folder = project.decks_folder / name
    original = find_game(project, source) if source else None
    if not is_portable(name):
        raise UsageError(Problem(None, f"a game cannot be called {quoted(name)}: Windows keeps that name for a device"))
    # Many disks ignore case.
    if name.casefold() in BUNDLED_GAMES:
        raise error_at(None, f'{name} is a bundled game; "cardgen init {name.casefold()}" copies it')
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise error_at(folder, "this is there already; choose another name")
    _copy_schemas(project)
    # The game is made under a hidden name, so that a copy that fails does not stand in the way of the next try.
    draft = folder.with_name(f".{name}{DRAFT_SUFFIX}")
    shutil.rmtree(draft, ignore_errors=True)
    try:
        if original:
            _copy(FolderLayer(original.folder, original.bundled), draft)
        else:
            words = [word[:1].upper() + word[1:] for word in re.split(r"[-_ ]+", name)]
            _copy(FolderLayer(STARTER), draft, title=" ".join(words).strip())
        with writing(folder):
            if folder.exists():
                folder.rmdir()
            draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return folder


def _copy(source: FolderLayer, target: Path, title: str | None = None) -> int:
    """Copy the files that `target` lacks, and count them. game.yaml comes last, so a part is not taken for a game."""
    problems: list[Problem] = []
    files = GameFolder((source,)).files_under("", problems, everything=True)
    if problems:
        raise CardgenError(*problems)
    copied = 0
    with locked(target):
        for relative, path, _ in sorted(files, key=lambda file: str(file[0]) == GAME_FILE):
            if _is_personal(relative, source) or (target / relative).exists():
                continue
            content = read_bytes(path, limits.PHOTO_BYTES)
            if title is not None and str(relative) == GAME_FILE:
                content = re.sub(rb"(?m)^title: .*", lambda _: f"title: {in_quotes(title)}".encode(), content)
            write_atomically(target / relative, content)
            copied += 1
    return copied


def _is_personal(relative: PurePosixPath, source: FolderLayer) -> bool:
    """Whether a file is not to be copied: the record of printing, or a user's cards among a checkout's games."""
    stems = [part.split(".")[0] for part in relative.parts]
    return str(relative) == RECORD or (source.bundled and MINE in stems)


def _copy_schemas(project: Project) -> None:
    """Copy the schemas that the first line of each YAML file points an editor at."""
    _copy(FolderLayer(bundled_folder(SCHEMAS)), project.decks_folder / SCHEMAS)
