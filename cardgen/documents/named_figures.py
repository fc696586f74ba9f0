"""figures.yaml: the layouts that a rulebook shows by name, and fills with its own words."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from cardgen.files.validation import validated
from cardgen.files.yaml.reader import parse
from cardgen.layout.subject import Subject
from cardgen.messages.phrases import unknown
from cardgen.messages.problem import CardgenError, Location, Problem, SourceMap, error_at
from cardgen.model.bindings import SHARED
from cardgen.model.figure import Figure
from cardgen.model.game import Template
from cardgen.model.layout import names_used


class NamedFigures:
    """Finds figures by name.

    `files` go from the user's own down to the bundled one. They are read when a figure is first asked for.
    """

    def __init__(self, files: Sequence[Template]) -> None:
        self._files = files

    @cached_property
    def _written(self) -> dict[str, tuple[Any, SourceMap]]:
        written = {}
        for file in reversed(self._files):
            parsed = parse(file.path, file.text)
            if parsed.problems:
                raise CardgenError(*parsed.problems)
            if not isinstance(parsed.value, dict | None):
                raise error_at(parsed.places.at(), "this file holds figures by name, as layouts.yaml holds layouts")
            for name, keys in (parsed.value or {}).items():
                written[name] = keys, parsed.places.under(name)
        return written

    def find(self, name: str, asked_at: Location) -> tuple[Figure, SourceMap]:
        """Return a figure, and the places of its keys. Raise if it is not there, or is not valid."""
        if name not in self._written:
            raise error_at(asked_at, unknown("figure", name, self._written) + " (in figures.yaml)")
        keys, places = self._written[name]
        problems: list[Problem] = []
        figure = validated(Figure, keys, places, problems)
        if problems:
            raise CardgenError(*problems)
        return figure, places


def subject_for(figure: Figure, values: Any, places: SourceMap) -> Subject:
    """Return what the rulebook fills a figure with. Raise for a value that the figure would not print."""
    if not isinstance(values, dict) or not all(isinstance(value, str) for value in values.values()):
        raise error_at(places.at(), "a named figure takes lines such as title: Words; put words with a : in quotes")
    used = {name for element in figure.elements for name in names_used(element, {}) if not name.startswith(SHARED)}
    for key in values:
        if key not in used:
            raise error_at(places.at_key(key), f"this figure has no use for it: {unknown('value', key, sorted(used))}")
    return Subject(values, places)
