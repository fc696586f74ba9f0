"""cardgen.yaml: the options that a folder keeps."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from cardgen.files.safely import locked, write_text
from cardgen.files.text import read_text
from cardgen.files.validation import validated
from cardgen.files.yaml.edit import with_values
from cardgen.files.yaml.models import load_mapping, refuse_newer_format
from cardgen.model.paper import LETTER_REGIONS
from cardgen.model.problem import CardgenError, Key, Location, Problem, SourceMap, UsageError, errors_in
from cardgen.model.project import Project
from cardgen.model.schema import FORMAT
from cardgen.model.settings import WHOLE_SET, Settings

_OPPOSITES = dict.fromkeys(("true", "yes", "on", "t", "y", "1"), False)
_OPPOSITES |= dict.fromkeys(("false", "no", "off", "f", "n", "0"), True)


def load_settings(project: Project, options: dict[str, Any]) -> Settings:
    """The locale's paper, then the file, then `options`, each over the last."""
    kept = stored_settings(project)
    values = {key: getattr(kept, key) for key in kept.model_fields_set}
    if options.keys() & WHOLE_SET.keys():
        values |= WHOLE_SET
    problems: list[Problem] = []
    settings: Settings | None = validated(
        Settings, {"paper": local_paper(), **values, **options}, SourceMap(Path()), problems
    )
    if problems or settings is None:
        raise UsageError(*(Problem(None, problem.message) for problem in problems))
    return settings


def stored_settings(project: Project) -> Settings:
    path = project.settings_file
    problems: list[Problem] = []
    typed, places = load_mapping(path if path.exists() else None, problems)
    refuse_newer_format(typed or {}, places)
    values: dict[str, Any] = {}
    marks: dict[tuple[Key, ...], tuple[int, int]] = {}
    for key, value in (typed or {}).items():
        name, values[name] = _as_setting(key, value)
        marks |= {(name, *path[1:]): mark for path, mark in places.marks.items() if path[:1] == (key,)}
    settings: Settings | None = validated(Settings, values, SourceMap(path, marks), problems)
    if errors_in(problems) or settings is None:
        raise CardgenError(*problems)
    return settings


def _as_setting(key: str, value: Any) -> tuple[str, Any]:
    """Keys may be spelt as their flags are: `low-ink`, `no-adult`."""
    name = key.replace("-", "_")
    if name != "no_adult":
        return name, value
    return "adult", _OPPOSITES.get(str(value).lower(), value)


def save_settings(project: Project, changes: dict[str, Any]) -> None:
    """A value of None removes its key. Comments and all other keys stay as they are."""
    path = project.settings_file
    with locked(path.parent):
        stored_settings(project)
        text = read_text(path, []) if path.exists() else f"format: {FORMAT}\n"
        typed, _ = load_mapping(path if path.exists() else None, [])
        respelt = {key: None for key in typed or {} if key not in changes and _as_setting(key, "")[0] in changes}
        write_text(path, with_values(path, text, (), {**changes, **respelt}))


def local_paper() -> str:
    return "letter" if _region() in LETTER_REGIONS else "a4"


def _region() -> str:
    """Windows and macOS have a setting for it, which counts unless LC_PAPER is set."""
    asks_the_system = not os.environ.get("LC_PAPER")
    if sys.platform == "win32" and asks_the_system:
        import ctypes

        name = ctypes.create_unicode_buffer(16)
        ctypes.windll.kernel32.GetUserDefaultGeoName(name, len(name))
        return name.value
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), "")
    if sys.platform == "darwin" and asks_the_system:
        locale = _locale_of_a_mac() or locale
    # A Mac adds `@rg=gbzzzz` where the region is not the language's own.
    region = re.search(r"[@;]rg=([a-z]{2})", locale) or re.match(r"[a-z]+(?:[_-][A-Z][a-z]{3})?[_-]([A-Z]{2})", locale)
    return region[1].upper() if region else ""


def _locale_of_a_mac() -> str:
    """There LANG is often empty, or says only the language."""
    import plistlib

    try:
        preferences = plistlib.loads((Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes())
        return str(preferences["AppleLocale"])
    except Exception:  # A missing or odd file says nothing of the paper.
        return ""


def output_warnings(project: Project, settings: Settings, is_typed: bool) -> list[Problem]:
    """Say where output leaves the project by a link, or by an `out` that the user did not just type."""
    root = Path(os.path.realpath(project.root))
    out = Path(os.path.normpath(project.path(settings.out)))
    if not out.is_relative_to(project.root):
        message = f"cardgen.yaml sends the output outside this folder, to {os.path.realpath(out)}"
        return [] if is_typed else [Problem(Location(project.settings_file), message, "warning")]
    folders = [out]
    with suppress(OSError):
        folders += [*out.glob("*"), *out.glob("*/*")]
    warnings: list[Problem] = []
    for folder in folders:
        target = Path(os.path.realpath(folder))
        if not target.is_relative_to(root) and not target.is_file():
            message = f"a link sends the output outside this folder, to {target}"
            warnings.append(Problem(Location(folder), message, "warning"))
            break
    return warnings
