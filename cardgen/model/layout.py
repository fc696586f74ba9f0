"""A layout: the face of a card or token, as elements placed in millimetres and bound to fields."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Discriminator, Field, Tag, model_validator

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
MOST_MEMBERS = 40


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
    """`card` (its photo or scene), `cover`, a picture file, a scene, or scenes of which each card gets one.

    With `placeholder`, a picture that is not there yet prints as a labelled box.
    """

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
    placeholder: bool = False

    @model_validator(mode="after")
    def _crops_only_files(self) -> Self:
        if self.scenes and self.has_crop:
            raise ValueError("fit, focus and zoom are for a picture file; a scene has a focus and a zoom of its own")
        if self.scenes and self.placeholder:
            raise ValueError("placeholder is for a picture file or a card's picture; a scene is never missing")
        return self

    @property
    def has_crop(self) -> bool:
        return bool(self.fit or self.focus or self.zoom != 1)

    @property
    def scenes(self) -> tuple[Scene, ...]:
        if isinstance(self.picture, Scene):
            return (self.picture,)
        return self.picture if isinstance(self.picture, tuple) else ()


class Member(Schema):
    """An element in a row or column. It has a `size` in place of a `box`, so the size of its type is `font_size`."""

    model_config = ConfigDict(extra="allow")

    size: tuple[Length, Length]
    font_size: Points | None = None


def _with_a_box(member: Any) -> Any:
    """Return a member as an ordinary element, which lies at the origin until its row places it."""
    if not isinstance(member, dict):
        return member
    if placing := member.keys() & {"box", "step", "grid"}:
        raise ValueError(f"a row or column places its elements, so remove {min(placing)}; give size: [width, height]")
    size = member.get("size")
    if not isinstance(size, list) or len(size) != 2:
        raise ValueError("in a row or column, an element needs size: [width, height]; its type's size is font_size")
    element = {key: value for key, value in member.items() if key != "size"} | {"box": [0, 0, *size]}
    if "text" in element and "font_size" in element:
        element["size"] = element.pop("font_size")
    if "repeat" in element:
        element["step"] = [0, 0]
    return element


_Member = Annotated["Element", BeforeValidator(_with_a_box, json_schema_input_type=Member)]
_Members = Annotated[tuple[_Member, ...], Field(min_length=1, max_length=MOST_MEMBERS)]


class GroupElement(BaseElement):
    """It lines up those of its elements that show, `gap` apart, and aligns them in its box as one."""

    gap: Thickness = 0
    align: Literal["left", "centre", "center", "right"] = "centre"
    valign: Literal["top", "middle", "bottom"] = "middle"

    @property
    def key(self) -> str:
        return "row" if isinstance(self, RowElement) else "column"

    @property
    def members(self) -> tuple[BaseElement, ...]:
        return tuple(getattr(self, self.key))

    def templates(self) -> list[str]:
        return [*super().templates(), *(template for member in self.members for template in member.templates())]


class RowElement(GroupElement):
    """Elements side by side."""

    row: _Members


class ColumnElement(GroupElement):
    """Elements one under another."""

    column: _Members


ELEMENT_KEYS = ("shape", "text", "icon", "picture", "row", "column")
AnyElement = (
    Annotated[ShapeElement, Tag("<shape>")]
    | Annotated[TextElement, Tag("<text>")]
    | Annotated[IconElement, Tag("<icon>")]
    | Annotated[PictureElement, Tag("<picture>")]
    | Annotated[RowElement, Tag("<row>")]
    | Annotated[ColumnElement, Tag("<column>")]
)
Element = Annotated[AnyElement, told_apart_by(*ELEMENT_KEYS)]


def with_members(element: BaseElement) -> Iterator[tuple[BaseElement, tuple[str | int, ...]]]:
    """Yield an element and all that are inside it, each with the keys that lead to it."""
    yield element, ()
    if isinstance(element, GroupElement):
        for index, member in enumerate(element.members):
            for inner, keys in with_members(member):
                yield inner, (element.key, index, *keys)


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
    asked = {condition.field for inner, _ in with_members(element) for condition in conditions(inner.when)}
    return names_printed(element, words) | asked
