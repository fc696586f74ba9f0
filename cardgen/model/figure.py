"""A rulebook's figure: a layout that can also show the game's real pieces and its map."""

from typing import Annotated

from pydantic import Field, Tag

from cardgen.model import limits
from cardgen.model.geometry import Box
from cardgen.model.layout import ELEMENT_KEYS, AnyElement, BaseElement
from cardgen.model.schema import Schema, shorthand, told_apart_by

# What a rulebook prints on. It is the same on every paper, so that pages break alike.
PAGE = Box(0, 0, 186, 253)

Names = Annotated[tuple[str, ...], Field(max_length=60), shorthand(lambda name: (name,), list[str] | str)]


class PieceElement(BaseElement):
    """The first of these that the game has: a card's or part's id, `DECK/back`, or `DECK/3` for a deck's third card."""

    piece: Names

    def templates(self) -> list[str]:
        return [*super().templates(), *self.piece]


class MapElement(BaseElement):
    """The map around these areas, or all of it. `tokens` puts parts, by id, on an area's spots."""

    map: Names
    tokens: dict[str, Names] = Field(default_factory=dict)

    def templates(self) -> list[str]:
        tokens = [name for names in self.tokens.values() for name in names]
        return [*super().templates(), *self.map, *self.tokens, *tokens]


class Figure(Schema):
    size: tuple[Annotated[float, Field(ge=1, le=PAGE.width)], Annotated[float, Field(ge=1, le=PAGE.height)]]
    elements: Annotated[
        tuple[
            Annotated[
                AnyElement | Annotated[PieceElement, Tag("<piece>")] | Annotated[MapElement, Tag("<map>")],
                told_apart_by(*ELEMENT_KEYS, "piece", "map"),
            ],
            ...,
        ],
        Field(max_length=limits.LAYOUT_ELEMENTS),
    ]
