"""`when` in a layout, and `where` in the rules: tests of fields, joined by `and` and then by `or`."""

import operator
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, Field

from cardgen.messages.phrases import quoted
from cardgen.model.numbers import as_number, saved_number

_NAME = r"[\w.-]+"
_COMPARISON = re.compile(rf"(not )?\s*({_NAME}(?: {_NAME})*?)\s*(!=|<=|>=|=|<|>)\s*(.*)")
_FLAG = re.compile(rf"(not )?\s*({_NAME})")
_ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_CARD_FLAGS = ("adult", "photo", "scene")


class Condition(NamedTuple):
    """With no `value`, the field is a flag."""

    field: str
    value: str | None
    negated: bool
    sign: str = "="

    def holds(self, actual: str) -> bool:
        if self.value is None:
            found = actual.casefold() not in ("", "false", "no")
        elif self.sign in _ORDERS:
            number = as_number(actual)
            found = number is not None and _ORDERS[self.sign](number, float(self.value))
        else:
            found = actual == self.value
        return found != self.negated


def is_true(when: str, value_of: Callable[[str], str]) -> bool:
    return any(all(test.holds(value_of(test.field)) for test in tests) for tests in _alternatives(when))


def conditions(when: str) -> list[Condition]:
    return [condition for alternative in _alternatives(when) for condition in alternative]


@lru_cache(maxsize=4096)
def _alternatives(when: str) -> list[list[Condition]]:
    alternatives: list[list[Condition]] = [[]]
    for clause in when.split(" and ") if when else ():
        first, *others = _split_at_or(clause)
        alternatives[-1].append(_condition(first))
        alternatives += [[_condition(other)] for other in others]
    return alternatives


def _split_at_or(clause: str) -> list[str]:
    """A value may hold the word, as in `name = Trick or Treat`. After one, only a plain test starts afresh."""
    parts: list[str] = []
    for part in clause.split(" or "):
        follows_a_value = bool(parts) and re.search(r"(?<![<>])=", parts[-1])
        flag = _FLAG.fullmatch(part.strip())
        is_plainly_a_test = _COMPARISON.fullmatch(part.strip()) or (flag and (flag[1] or flag[2] in _CARD_FLAGS))
        if follows_a_value and not is_plainly_a_test:
            parts[-1] += f" or {part}"
        else:
            parts.append(part)
    return parts


def _condition(clause: str) -> Condition:
    if flag := _FLAG.fullmatch(clause.strip()):
        return Condition(flag[2], None, negated=bool(flag[1]))
    comparison = _COMPARISON.fullmatch(clause.strip())
    if not comparison:
        raise ValueError('write "field", "not field" or "field = value" (or !=, <, <=, >, >=), joined by "and" or "or"')
    has_not, field, sign, value = comparison.groups()
    if sign not in _ORDERS:
        return Condition(field, value, negated=bool(has_not) != (sign == "!="))
    number = saved_number(value)
    if number is None:
        raise ValueError(f"{sign} compares with a number, and {quoted(value)} is none")
    return Condition(field, str(number), bool(has_not), sign)


def _readable(when: str) -> str:
    conditions(when)
    return when


When = Annotated[str, Field(max_length=2000), AfterValidator(_readable)]
