"""A layout: the face of a card or token, as elements placed in millimetres and bound to fields."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import AfterValidator, Discriminator, Field, Tag

from cardgen.model import limits
from cardgen.model.colour import to_hex
from cardgen.model.scene import Scene
from cardgen.model.schema import Angle, Coordinate, Extent, PieceSize, Schema, Share, Text, told_apart_by

BINDING = re.compile(r"\{\{|\}\}|\{([\w.-]+)\}")
# Bindings that are the same on every piece of a game. Any other names a field of the card.
SHARED = ("game.", "deck.", "words.", "rules.", "cover.")
_CONDITION = re.compile(r"(not )?\s*([\w.-]+)\s*(?:(!?=)\s*(.*))?")


class Condition(NamedTuple):
    field: str
    value: str | None
    negated: bool

    def holds(self, actual: str) -> bool:
        found = actual.casefold() not in ("", "false", "no") if self.value is None else actual == self.value
        return found != self.negated


@lru_cache(maxsize=4096)
def conditions(when: str) -> tuple[Condition, ...]:
    if not when:
        return ()
    return tuple(map(_condition, when.split(" and ")))


def _condition(clause: str) -> Condition:
    match = _CONDITION.fullmatch(clause.strip())
    if not match:
        raise ValueError('write "field", "not field", "field = value" or "field != value", joined by "and"')
    has_not, field, operator, value = match.groups()
    return Condition(field, value, negated=bool(has_not) != (operator == "!="))


@lru_cache(maxsize=4096)
def bindings(template: str) -> tuple[str, ...]:
    return tuple(filter(None, BINDING.findall(template)))


def _readable_condition(when: str) -> str:
    conditions(when)
    return when


def _colour_or_binding(colour: str) -> str:
    if not bindings(colour):
        to_hex(colour)
    return colour


BoundColour = Annotated[str, AfterValidator(_colour_or_binding)]
Thickness = Annotated[float, Field(ge=0, le=100)]
Points = Annotated[float, Field(ge=1, le=500)]
Repeats = Annotated[int, Field(ge=1, le=30)]


class BaseElement(Schema):
    """`box` is x, y, width and height. `grid` repeats the element: columns, rows, and the step across and down."""

    box: tuple[Coordinate, Coordinate, Extent, Extent]
    when: Annotated[str, AfterValidator(_readable_condition)] = ""
    rot: Angle = 0
    grid: tuple[Repeats, Repeats, Coordinate, Coordinate] | None = None

    def templates(self) -> list[str]:
        """The values that may hold bindings."""
        return [value for key, value in self.__dict__.items() if isinstance(value, str) and key != "when"]


class ShapeElement(BaseElement):
    """`rect`, `oval`, `star`, or SVG path data measured from the box's corner."""

    shape: Annotated[str, Field(max_length=20_000)]
    radius: Thickness = 0
    fill: BoundColour | None = None
    line: Thickness = 0
    colour: BoundColour = "ink"
    dash: Thickness = 0
    opacity: Share = 1


class TextElement(BaseElement):
    """Text shrinks from `size` to `min_size`. With a `bold` font, `**this**` is set in it."""

    text: Text
    font: str = "body"
    bold: str | None = None
    size: Points = 10
    min_size: Points = 6
    leading: Annotated[float, Field(ge=0.5, le=4)] = 1.16
    align: Literal["left", "centre", "center", "right"] = "centre"
    valign: Literal["top", "middle", "bottom"] = "middle"
    colour: BoundColour = "ink"
    outline: Thickness = 0
    outline_colour: BoundColour = "ink"
    upper: bool = False


class IconElement(BaseElement):
    """A Lucide icon by name, or an emoji."""

    icon: str
    colour: BoundColour = "ink"
    line: Annotated[float, Field(ge=0.5, le=5)] = 2.3


def _picture_kind(value: Any) -> str:
    if isinstance(value, str):
        return "<file>"
    return "<scenes>" if isinstance(value, list | tuple) else "<scene>"


class PictureElement(BaseElement):
    """`card` (its photo or scene), `cover`, a picture file, a scene, or scenes of which each card gets one."""

    picture: Annotated[
        Annotated[str, Tag("<file>")]
        | Annotated[Scene, Tag("<scene>")]
        | Annotated[tuple[Scene, ...], Field(min_length=1, max_length=24), Tag("<scenes>")],
        Discriminator(_picture_kind),
    ]
    radius: Thickness = 0
    line: Thickness = 0

    @property
    def scenes(self) -> tuple[Scene, ...]:
        if isinstance(self.picture, Scene):
            return (self.picture,)
        return self.picture if isinstance(self.picture, tuple) else ()


ELEMENT_KEYS = ("shape", "text", "icon", "picture")
AnyElement = (
    Annotated[ShapeElement, Tag("<shape>")]
    | Annotated[TextElement, Tag("<text>")]
    | Annotated[IconElement, Tag("<icon>")]
    | Annotated[PictureElement, Tag("<picture>")]
)
Element = Annotated[AnyElement, told_apart_by(*ELEMENT_KEYS)]


class Layout(Schema):
    """Drawn at `size`, and scaled evenly to the size of the deck that uses it."""

    size: PieceSize = (63, 88)
    elements: Annotated[tuple[Element, ...], Field(max_length=limits.LAYOUT_ELEMENTS)]


def names_printed(element: BaseElement, words: Mapping[str, str]) -> set[str]:
    """The bindings of an element, and of the words that it prints."""
    names = {name for template in element.templates() for name in bindings(template)}
    said = (words.get(name.removeprefix("words."), "") for name in names if name.startswith("words."))
    return names | {name for word in said for name in bindings(word)}


def names_used(element: BaseElement, words: Mapping[str, str]) -> set[str]:
    return names_printed(element, words) | {condition.field for condition in conditions(element.when)}
