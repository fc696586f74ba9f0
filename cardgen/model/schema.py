"""The base of every model that users write in YAML, and the value types that they share."""

import re
from collections.abc import Callable
from functools import cache
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Discriminator, Field

from cardgen.messages.phrases import unknown
from cardgen.model import limits
from cardgen.model.colour import to_hex
from cardgen.model.geometry import MM_PER_INCH
from cardgen.model.paper import CARD_SIZES

FORMAT = 1


class Schema(BaseModel):
    # Deferred, so that a command pays only for the validators of the files it reads.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)

    def written(self) -> dict[str, Any]:
        """The keys that differ from their defaults, as plain data."""
        defaults = _defaults(type(self))
        # __dict__ also holds whatever the model has cached so far.
        fields = {key: value for key, value in self.__dict__.items() if key in type(self).model_fields}
        return {key: _plain(value) for key, value in fields.items() if key not in defaults or value != defaults[key]}

    def canonical(self) -> str:
        """What the user wrote, in a form that later releases with more fields still agree on."""
        return ascii(sorted(self.written().items()))


@cache
def _defaults(model: type[Schema]) -> dict[str, Any]:
    optional = {name: field for name, field in model.model_fields.items() if not field.is_required()}
    return {name: field.get_default(call_default_factory=True) for name, field in optional.items()}


def _plain(value: Any) -> Any:
    if isinstance(value, Schema):
        return dict(sorted(value.written().items()))
    if isinstance(value, tuple):
        return list(map(_plain, value))
    return {key: _plain(inner) for key, inner in value.items()} if isinstance(value, dict) else value


def _known_colour(colour: str) -> str:
    to_hex(colour)
    return colour


def _named_size(name: str) -> tuple[float, float]:
    if name not in CARD_SIZES:
        raise ValueError(unknown("size", name, CARD_SIZES) + " (or give [width, height] in mm)")
    return CARD_SIZES[name]


def _in_millimetres(side: float) -> float:
    if side < 5:
        raise ValueError(
            f"a size is in millimetres, and at least 5; {side:g} inches would be {side * MM_PER_INCH:g}, or {side:g}in"
        )
    return side


def _quarter_turn(degrees: int) -> int:
    if degrees % 90:
        raise ValueError("a photo turns by 0, 90, 180 or 270 degrees")
    return degrees % 360


def shorthand(expand: Callable[[str], object], accepted: object) -> BeforeValidator:
    """Let one word stand for a longer form."""
    return BeforeValidator(
        lambda value: expand(value) if isinstance(value, str) else value, json_schema_input_type=accepted
    )


def _from_any_unit(value: object) -> object:
    typed = _WITH_UNIT.fullmatch(value) if isinstance(value, str) else None
    if typed is None:
        return value
    return round(float(typed[1]) * (MM_PER_INCH if typed[2] == "in" else 1), 4)


_WITH_UNIT = re.compile(r"(-?(?:\d+\.?\d*|\.\d+)) ?(in|mm)")
# A length is in millimetres, unless it ends in `in`.
IN_ANY_UNIT = BeforeValidator(_from_any_unit, json_schema_input_type=float | str)


def told_apart_by(*keys: str) -> Discriminator:
    """Choose among models tagged `<key>` by which of the keys a mapping has."""

    def tag(value: Any) -> str | None:
        present = type(value).model_fields if isinstance(value, BaseModel) else value
        if not isinstance(present, dict):
            return None
        return next((f"<{key}>" for key in keys if key in present), None)

    return Discriminator(
        tag,
        custom_error_type="kind_unknown",
        custom_error_message="needs one of the keys {keys}",
        custom_error_context={"keys": ", ".join(keys)},
    )


Format = Annotated[int, Field(ge=1, le=FORMAT)]
Colour = Annotated[str, AfterValidator(_known_colour)]
Text = Annotated[str, Field(max_length=limits.CARD_TEXT)]
# Names become file names, so they hold nothing that a path would take for a step.
Name = Annotated[str, Field(pattern=r"^\w[\w-]*$", max_length=64)]
Coordinate = Annotated[float, Field(ge=-2000, le=2000)]
Extent = Annotated[float, Field(ge=0.01, le=2000)]
Angle = Annotated[float, Field(ge=-360, le=360)]
Share = Annotated[float, Field(ge=0, le=1)]

Zoom = Annotated[float, Field(ge=1, le=20)]
QuarterTurn = Annotated[int, AfterValidator(_quarter_turn)]
Position = tuple[Coordinate, Coordinate]
_Side = Annotated[float, Field(le=limits.PIECE_MM), AfterValidator(_in_millimetres), IN_ANY_UNIT]
PieceSize = Annotated[tuple[_Side, _Side], shorthand(_named_size, tuple[float | str, float | str] | str)]
