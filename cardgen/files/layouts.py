"""Read layouts.yaml. A thin game's layouts lie over those of its bundled game, and one layout can extend another."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cardgen.files.validation import validated
from cardgen.files.yaml.models import load_mapping
from cardgen.messages.phrases import unknown
from cardgen.messages.problem import Problem, SourceMap
from cardgen.model import limits
from cardgen.model.layout import BaseElement, Layout, with_members
from cardgen.model.scene import Scene

# It stands in for a layout that could not be read, so that its users raise no further problems.
BROKEN_LAYOUT = Layout.model_construct()
_WORD = re.compile(r"[\w-]+")


@dataclass
class Layouts:
    """A game's layouts. Any word of a broken one may be a field, so no card is blamed for those `maybe_fields`."""

    by_name: dict[str, Layout] = field(default_factory=dict)
    element_places: dict[str, tuple[SourceMap, ...]] = field(default_factory=dict)
    maybe_fields: set[str] = field(default_factory=set)

    def elements(self) -> Iterator[tuple[BaseElement, SourceMap]]:
        """Yield every element, those in rows and columns too."""
        for name, layout in self.by_name.items():
            for element, places in zip(layout.elements, self.element_places[name], strict=True):
                yield from ((inner, places.under(*keys)) for inner, keys in with_members(element))


def load_layouts(paths: Sequence[Path], problems: list[Problem]) -> Layouts | None:
    """Read these files, of which the user's own is the first. Return None if one cannot be read at all."""
    # Layouts and cards both hold scenes. Built first, the scene's validator is built once.
    Scene.model_rebuild()
    layouts = Layouts()
    for path in reversed(paths):
        value, places = load_mapping(path, problems)
        if value is None:
            return None
        own: dict[str, Layout | None] = {}
        for name, keys in value.items():
            own[name] = validated(Layout, keys, places.under(name), problems)
            if own[name] is None:
                layouts.maybe_fields.update(_WORD.findall(str(keys)))
        _FileOfLayouts(layouts, own, places, problems).add_all()
    return layouts


class _FileOfLayouts:
    def __init__(
        self, layouts: Layouts, own: dict[str, Layout | None], places: SourceMap, problems: list[Problem]
    ) -> None:
        self._layouts = layouts
        self._waiting = own
        self._places = places
        self._problems = problems

    def add_all(self) -> None:
        """Add each layout of the file, after the one that it extends."""
        while self._waiting:
            chain = [next(iter(self._waiting))]
            while (base := self._base_of(chain[-1])) in self._waiting and base not in chain:
                chain.append(str(base))
            for name in reversed(chain):
                self._add(name, self._waiting.pop(name) or BROKEN_LAYOUT)

    def _base_of(self, name: str) -> str | None:
        layout = self._waiting[name]
        return layout.extends if layout else None

    def _add(self, name: str, layout: Layout) -> None:
        """Add a layout, with the elements of its base. One that extends its own name extends the bundled game's."""
        known = self._layouts.by_name
        own_places = tuple(self._places.under(name, "elements", index) for index in range(len(layout.elements)))
        if layout.extends and (fault := self._fault(name, layout)):
            self._problems.append(Problem(self._places.at(name, "extends"), fault))
            layout, own_places = BROKEN_LAYOUT, ()
        elif layout.extends:
            base = known[layout.extends]
            own_places = self._layouts.element_places[layout.extends] + own_places
            layout = base.model_copy(update={"elements": base.elements + layout.elements})
        known[name] = layout
        self._layouts.element_places[name] = own_places

    def _fault(self, name: str, layout: Layout) -> str | None:
        known = self._layouts.by_name
        wanted = str(layout.extends)
        if wanted in self._waiting or (wanted == name and name not in known):
            return f"{name} would extend itself"
        if wanted not in known:
            return unknown("layout", wanted, [*known, *self._waiting])
        if "size" in layout.model_fields_set and layout.size != known[wanted].size:
            return "a layout has the size of the one that it extends; remove its own"
        if len(known[wanted].elements + layout.elements) > limits.LAYOUT_ELEMENTS:
            return f"with those of {wanted}, it has more than {limits.LAYOUT_ELEMENTS} elements"
        return None
