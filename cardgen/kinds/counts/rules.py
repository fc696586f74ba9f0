"""rules.yaml of a game of counts."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from cardgen.model import limits
from cardgen.model.conditions import When, conditions
from cardgen.model.rules import Rules
from cardgen.model.schema import Name, Schema

Amount = Annotated[int, Field(ge=0, le=limits.CARDS)]


class Need(Schema):
    """`of` is a deck or a part's id. `where` chooses among its cards, and no two may share the field `unique`."""

    of: Name
    where: When = ""
    at_least: Amount | None = None
    at_most: Amount | None = None
    exactly: Amount | None = None
    per_player: bool = False
    unique: Annotated[str, Field(min_length=1, max_length=64)] | None = None

    @model_validator(mode="after")
    def _asks_something(self) -> Self:
        has_bound = self.at_least is not None or self.at_most is not None
        if not has_bound and self.exactly is None and (self.per_player or not self.unique):
            raise ValueError("a need says at_least, at_most, exactly or unique")
        if has_bound and self.exactly is not None:
            raise ValueError("exactly cannot go with at_least or at_most")
        return self

    @property
    def fields(self) -> set[str]:
        return {condition.field for condition in conditions(self.where)} | ({self.unique} if self.unique else set())


class CountsRules(Rules):
    kind: Literal["counts"]
    needs: Annotated[tuple[Need, ...], Field(max_length=200)]

    def fields_used(self) -> set[str]:
        return {field for need in self.needs for field in need.fields}
