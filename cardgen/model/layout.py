"""A layout: the face of a card or token, as elements placed in millimetres and bound to fields."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Discriminator, Field, Tag, model_validator

from cardgen.model import limits
from cardgen.model.bindings import bindings
from cardgen.model.colour import to_hex
from cardgen.model.conditions import When, conditions
from cardgen.model.paper import CARD_SIZES
from cardgen.model.scene import Scene
from cardgen.model.schema import (
    IN_ANY_UNIT,
    Angle,
    Coordinate,
    Extent,
    PieceSize,
    Schema,
    Share,
    Text,
    Zoom,
    told_apart_by,
)

MOST_REPEATS = 100


def _colour_or_binding(colour: str) -> str:
    if not bindings(colour):
        to_hex(colour)
    return colour


BoundColour = Annotated[str, AfterValidator(_colour_or_binding)]
Thickness = Annotated[float, Field(ge=0, le=100), IN_ANY_UNIT]
Distance = Annotated[Coordinate, IN_ANY_UNIT]
Length = Annotated[Extent, IN_ANY_UNIT]
_Colours = Annotated[tuple[BoundColour, ...], Field(min_length=2, max_length=8)]
Points = Annotated[float, Field(ge=1, le=500)]
Repeats = Annotated[int, Field(ge=1, le=30)]


class Gradient(Schema):
    """Evenly spaced colours: along a line that `angle` turns clockwise from pointing down, or out from the middle."""

    linear: _Colours | None = None
    radial: _Colours | None = None
    angle: Angle = 0

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if bool(self.linear) == bool(self.radial) or (self.radial and self.angle):
            raise ValueError("a gradient is {linear: [colours], angle: degrees} or {radial: [colours]}")
        return self

    @property
    def colours(self) -> tuple[str, ...]:
        return self.linear or self.radial or ()


Fill = Annotated[
    Annotated[BoundColour, Tag("<colour>")] | Annotated[Gradient, Tag("<gradient>")],
    Discriminator(lambda value: "<gradient>" if isinstance(value, dict | Gradient) else "<colour>"),
]


class BaseElement(Schema):
    """`box` is x, y, width and height. `grid` repeats the element: columns, rows, and the step across and down.

    `repeat` draws it so many times, each a `step` on from the last.
    """

    box: tuple[Distance, Distance, Length, Length]
    when: When = ""
    rot: Angle = 0
    opacity: Share = 1
    grid: tuple[Repeats, Repeats, Distance, Distance] | None = None
    repeat: str | None = None
    step: tuple[Distance, Distance] | None = None

    @model_validator(mode="after")
    def _repeats_one_way(self) -> Self:
        if (self.repeat is None) != (self.step is None):
            raise ValueError('repeat and step go together, as in repeat: "{power}", step: [5, 0]')
        if self.repeat is not None and self.grid:
            raise ValueError("an element has a grid or a repeat, not both")
        return self

    def templates(self) -> list[str]:
        """The values that may hold bindings."""
        values = [value for key, value in self.__dict__.items() if key != "when"]
        colours = [colour for value in values if isinstance(value, Gradient) for colour in value.colours]
        return [value for value in values if isinstance(value, str)] + colours


class ShapeElement(BaseElement):
    """`rect`, `oval`, `star`, or SVG path data measured from the box's corner."""

    shape: Annotated[str, Field(max_length=20_000)]
    radius: Thickness = 0
    fill: Fill | None = None
    line: Thickness = 0
    colour: BoundColour = "ink"
    dash: Thickness = 0


class TextElement(BaseElement):
    """Text shrinks from `size` to `min_size`. `**This**` is set in the `bold` font, and `*this*` in the `italic`."""

    text: Text
    font: str = "body"
    bold: str | None = None
    italic: str | None = None
    inline_icons: bool = False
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
    """One of the game's own icons, a Lucide icon, or an emoji. The game's own is tinted only if `colour` is given."""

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
    fit: Literal["cover", "whole"] | None = None
    focus: tuple[Share, Share] | None = None
    zoom: Zoom = 1
    flip: bool = False

    @model_validator(mode="after")
    def _crops_only_files(self) -> Self:
        if self.scenes and self.has_crop:
            raise ValueError("fit, focus and zoom are for a picture file; a scene has a focus and a zoom of its own")
        return self

    @property
    def has_crop(self) -> bool:
        return bool(self.fit or self.focus or self.zoom != 1)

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
    """Drawn at `size`, and scaled evenly to the size of the deck that uses it.

    With `extends`, its elements are drawn over those of that layout, whose size it takes.
    """

    extends: str | None = None
    size: PieceSize = CARD_SIZES["poker"]
    elements: Annotated[tuple[Element, ...], Field(max_length=limits.LAYOUT_ELEMENTS)] = ()

    @model_validator(mode="after")
    def _has_something(self) -> Self:
        if not self.extends and "elements" not in self.model_fields_set:
            raise ValueError('"elements" is missing')
        return self


def names_printed(element: BaseElement, words: Mapping[str, str]) -> set[str]:
    """The bindings of an element, and of the words that it prints."""
    names = {name for template in element.templates() for name in bindings(template)}
    said = (words.get(name.removeprefix("words."), "") for name in names if name.startswith("words."))
    return names | {name for word in said for name in bindings(word)}


def names_used(element: BaseElement, words: Mapping[str, str]) -> set[str]:
    return names_printed(element, words) | {condition.field for condition in conditions(element.when)}
