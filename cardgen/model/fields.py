"""The fields that a deck declares for its cards, and the values that each allows."""

import re
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from cardgen.messages.phrases import quoted, unknown
from cardgen.model.flags import as_flag
from cardgen.model.numbers import as_number, saved_number
from cardgen.model.schema import Schema

FieldValue = str | int | float | bool | None
_MOST_DIGITS = 15


class FieldSpec(Schema):
    type: Literal["text", "integer", "number", "flag"] = "text"
    min: float | None = None
    max: float | None = None
    required: bool = False
    one_of: Annotated[tuple[str, ...], Field(min_length=1, max_length=1000)] | None = None

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if (self.min, self.max) != (None, None) and self.type not in ("integer", "number"):
            raise ValueError("min and max are for a field of type integer or number")
        if self.min is not None and self.max is not None and self.min > self.max:
            raise ValueError("min is larger than max")
        return self

    def value_of(self, name: str, text: str) -> FieldValue:
        """Return the typed value, or None for an empty one. Raise ValueError if the field does not allow it."""
        if not text and self.required and self.type != "flag":
            raise ValueError(f'this card has no "{name}", which its deck requires')
        if self.type == "flag":
            if (flag := as_flag(text)) is None:
                raise ValueError(f"{name} must be yes or no, not {quoted(text)}")
            return flag
        if not text:
            return None
        value = text if self.type == "text" else self._number(name, text)
        if self.one_of and value not in (self.one_of if self.type == "text" else map(as_number, self.one_of)):
            raise ValueError(unknown(name, text, self.one_of))
        return value

    def _number(self, name: str, text: str) -> int | float:
        number = saved_number(text)
        if number is None or abs(number) >= 10**_MOST_DIGITS or (self.type == "integer" and not number.is_integer()):
            raise ValueError(
                f"{name} must be {'a whole' if self.type == 'integer' else 'a'} number, not {quoted(text)}"
            )
        if self.min is not None and number < self.min:
            raise ValueError(f"{name} must be at least {self.min:g}, not {text}")
        if self.max is not None and number > self.max:
            raise ValueError(f"{name} must be at most {self.max:g}, not {text}")
        return int(number) if self.type == "integer" else number


def folded_name(name: str) -> str:
    """Return a form that is equal for `Rules Text` and `rules_text`."""
    return re.sub(r"[^\w+]|_", "", name.casefold())
