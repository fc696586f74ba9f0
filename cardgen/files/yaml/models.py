"""Read a whole YAML file of keys, and note what is wrong with it instead of raising."""

from pathlib import Path
from typing import Any

from cardgen.files.validation import validated
from cardgen.files.yaml.reader import parse
from cardgen.messages.problem import CardgenError, Problem, SourceMap
from cardgen.model.schema import FORMAT
from cardgen.system.text import read_text


def load_mapping(
    path: Path | None, problems: list[Problem], all_printed: bool = False
) -> tuple[dict[str, Any] | None, SourceMap]:
    """Return a file's keys and their places. There are no keys if there is no file, or it cannot be read."""
    if path is None:
        return None, SourceMap(Path())
    try:
        parsed = parse(path, read_text(path, problems), all_printed=all_printed)
    except CardgenError as error:
        problems += error.problems
        return None, SourceMap(path)
    if not isinstance(parsed.value, dict | None):
        problems.append(Problem(parsed.places.at(), "this file holds keys and values, such as name: value"))
        return None, parsed.places
    problems += parsed.problems
    return parsed.value or {}, parsed.places


def load_model(path: Path | None, kind: Any, problems: list[Problem]) -> tuple[Any, SourceMap]:
    """Return a file as a model of this kind, or None, and the places of its values."""
    value, places = load_mapping(path, problems)
    if value is None:
        return None, places
    return validated(kind, value, places, problems), places


def refuse_newer_format(value: dict[str, Any], places: SourceMap) -> None:
    """Raise if a file is of a newer format. Call it first, since such a file's keys would look like mistakes."""
    number = str(value.get("format", ""))
    if number.isdecimal() and int(number[:9]) > FORMAT:
        message = f"format {number} is newer than this cardgen knows ({FORMAT}); upgrade cardgen"
        raise CardgenError(Problem(places.at("format"), message))
