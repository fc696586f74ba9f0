"""`cover:` in game.yaml, which makes a game one person's edition."""

import re
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from cardgen.messages.phrases import quoted
from cardgen.model.colour import readable_on, tint_of, to_hex
from cardgen.model.photo import Fit
from cardgen.model.schema import Colour, QuarterTurn, Schema, Share, Zoom, shorthand

# What a layout writes after `picture:` for the cover's photo.
COVER = "cover"
MOST_DEDICATION = 140
MOST_PEOPLE = 100
_LONGEST_NAME = 40


def _short_name(typed: str) -> str:
    name = " ".join(typed.split())
    if len(name) > _LONGEST_NAME:
        raise ValueError(f"the name {quoted(name)} has {len(name)} characters; the limit is {_LONGEST_NAME}")
    return name


PersonsName = Annotated[str, AfterValidator(_short_name)]


class CoverPhoto(Schema):
    """`photo` is a path in the game. With no other key, it lies as it does on its card, if it has one."""

    photo: Annotated[str, Field(min_length=1, max_length=1000)]
    fit: Fit = "auto"
    focus: tuple[Share, Share] | None = None
    zoom: Zoom = 1
    rotate: QuarterTurn = 0

    @property
    def has_settings(self) -> bool:
        return self.model_fields_set != {"photo"}


class Cover(Schema):
    photo: Annotated[CoverPhoto | None, shorthand(lambda path: {"photo": path}, CoverPhoto | str)] = None
    dedication: Annotated[str, Field(max_length=MOST_DEDICATION)] = ""
    colours: tuple[Colour, Colour] | None = None
    # The guest of honour, and the others whom cards may name.
    star: PersonsName = Field(default="", validation_alias="for")
    people: Annotated[
        tuple[PersonsName, ...],
        Field(max_length=MOST_PEOPLE),
        shorthand(lambda names: re.split(r"[,;\n]", names), list[str] | str),
    ] = ()

    @property
    def friends(self) -> list[str]:
        """Each of `people` once, but for the guest of honour."""
        by_spelling = {name.casefold(): name for name in reversed(self.people)}
        return sorted(name for spelling, name in by_spelling.items() if spelling not in ("", self.star.casefold()))

    def written(self) -> dict[str, Any]:
        return {"for" if key == "star" else key: value for key, value in super().written().items()}


def cover_bindings(cover: Cover | None, default_colours: Sequence[str]) -> dict[str, str]:
    """Return what layouts can bind under `cover.`. Each colour has a tint, and an ink that reads on it."""
    given = cover or Cover()
    values = {
        "given": "yes" if given.photo or given.dedication or given.colours else "",
        "photo": "yes" if given.photo else "",
        "dedication": given.dedication,
    }
    for number, colour in enumerate(given.colours or default_colours, 1):
        values[f"colour{number}"] = to_hex(colour)
        values[f"tint{number}"] = tint_of(colour)
        values[f"ink{number}"] = readable_on(colour)
    return {f"cover.{name}": value for name, value in values.items()}
