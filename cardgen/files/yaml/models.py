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
    value, places = load_mapping(path, problems)
    return None if value is None else validated(kind, value, places, problems), places


def refuse_newer_format(value: dict[str, Any], places: SourceMap) -> None:
    """Before anything else is judged: a newer format's keys would only look like mistakes."""
    number = str(value.get("format", ""))
    if number.isdecimal() and int(number[:9]) > FORMAT:
        message = f"format {number} is newer than this cardgen knows ({FORMAT}); upgrade cardgen"
        raise CardgenError(Problem(places.at("format"), message))
