"""What a layout is filled with, and how the bindings of an element get their values from it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple
from zlib import crc32

from cardgen.layout.context import LayoutContext
from cardgen.messages.problem import CardgenError, Location, Problem, SourceMap
from cardgen.model.bindings import bindings
from cardgen.model.card import Card
from cardgen.model.colour import to_hex
from cardgen.model.layout import BaseElement


class Subject(NamedTuple):
    """What a layout is being filled with. `places` are those of its `values`."""

    values: Mapping[str, str]
    places: SourceMap | None = None
    card: Card | None = None

    @property
    def written(self) -> Mapping[str, str]:
        """The values before any translation. All but the printed words go by these."""
        if self.card and self.card.written:
            return {**self.values, **self.card.written}
        return self.values

    def pick(self, choices: int) -> int:
        """Return the index of one of so many choices. It is the same for one id, every time."""
        return crc32(self.values.get("id", "").encode()) % choices


class Binder:
    """Fills in the bindings of elements for one subject, and knows which line is to blame for a bad value."""

    def __init__(self, context: LayoutContext, subject: Subject) -> None:
        self.context = context
        self.subject = subject
        self.card_id = subject.card.id if subject.card else None

    @contextmanager
    def value(self, element: BaseElement, key: str, places: SourceMap) -> Iterator[str]:
        """Yield a key's value with its bindings filled. A ValueError in the block becomes a problem with a place."""
        template = getattr(element, key) or ""
        values = self.subject.values if key == "text" else self.subject.written
        try:
            value = self.context.game.filled(template, values)
        except ValueError as error:
            raise self.error(places.at(key), str(error)) from None
        try:
            yield value
        except ValueError as error:
            raise self._bad_value(template, places.at(key), str(error)) from None

    def colour(self, element: BaseElement, key: str, places: SourceMap) -> str:
        """Return the colour that a key gives or binds."""
        colour: str = getattr(element, key)
        if "{" not in colour:
            return colour
        with self.value(element, key, places) as filled:
            return to_hex(filled)

    def place_to_report(self, template: str, in_layout: Location) -> Location:
        """Return the card's own line if the template shows one of its fields, else the word's or the layout's."""
        game = self.context.game
        for name in bindings(template):
            if name in self.subject.values and self.subject.places and "." not in name:
                return self.subject.places.at(name)
            if name.startswith("words.") and name.removeprefix("words.") in game.words:
                return game.word_place(name.removeprefix("words."))
            if name == "cover.dedication":
                return game.places["cover"].at("dedication")
            if name == "game.title":
                return game.places["title"].at()
        return in_layout

    def error(self, place: Location, message: str) -> CardgenError:
        """Return an error about the subject's card, if it has one."""
        return CardgenError(Problem(place, message, card=self.card_id))

    def _bad_value(self, template: str, in_layout: Location, message: str) -> CardgenError:
        """Return the error for a value that cannot be used. If a field is empty, that is the likelier fault."""
        place = self.place_to_report(template, in_layout)
        for name in bindings(template):
            if "." not in name and not self.subject.values.get(name):
                if self.subject.places:
                    place = self.subject.places.at()
                return self.error(place, f'the layout needs "{name}" here ({in_layout.brief})')
        return self.error(place, message)
