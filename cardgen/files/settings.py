"""cardgen.yaml: the options that a folder keeps."""

from pathlib import Path
from typing import Any

from cardgen.files.validation import validated
from cardgen.files.yaml.edit import with_values
from cardgen.files.yaml.models import load_mapping, refuse_newer_format
from cardgen.messages.problem import CardgenError, Key, Problem, SourceMap, UsageError, errors_in
from cardgen.model.project import Project
from cardgen.model.schema import FORMAT
from cardgen.model.settings import WHOLE_SET, Settings
from cardgen.system.region import local_paper
from cardgen.system.safely import locked, write_text
from cardgen.system.text import read_text

_OPPOSITES = dict.fromkeys(("true", "yes", "on", "t", "y", "1"), False)
_OPPOSITES |= dict.fromkeys(("false", "no", "off", "f", "n", "0"), True)


def load_settings(project: Project, options: dict[str, Any]) -> Settings:
    """The locale's paper, then the file, then `options`, each over the last."""
    kept = stored_settings(project)
    values = {key: getattr(kept, key) for key in kept.model_fields_set}
    if options.keys() & WHOLE_SET.keys():
        values |= WHOLE_SET
    if options.get("adult") and options.get("kids"):
        raise UsageError(Problem(None, "a set for children has no 18+ cards; choose one or the other"))
    if kept.kids and (options.get("adult") or options.get("kids") is False):
        # It was the children's set that left the 18+ cards out.
        values |= {"kids": False, "adult": stored_settings(project, without="kids").adult}
    problems: list[Problem] = []
    settings: Settings | None = validated(Settings, values | options, SourceMap(Path()), problems)
    if problems or settings is None:
        raise UsageError(*(Problem(None, problem.message) for problem in problems))
    if "paper" in settings.model_fields_set:
        return settings
    # The region's paper is only a guess, so it does not count as chosen, and a reprint keeps to the paper it had.
    return Settings.model_construct(settings.model_fields_set, **(dict(settings) | {"paper": local_paper()}))


def stored_settings(project: Project, without: str = "") -> Settings:
    """Return what cardgen.yaml says, or what it would say `without` one key."""
    path = project.settings_file
    problems: list[Problem] = []
    typed, places = load_mapping(path if path.exists() else None, problems)
    refuse_newer_format(typed or {}, places)
    values: dict[str, Any] = {}
    marks: dict[tuple[Key, ...], tuple[int, int]] = {}
    for key, value in (typed or {}).items():
        name, values[name] = _as_setting(key, value)
        marks |= {(name, *path[1:]): mark for path, mark in places.marks.items() if path[:1] == (key,)}
    values.pop(without, None)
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
