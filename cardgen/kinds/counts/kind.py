"""A game of counts as a GameKind."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from cardgen.kinds.counts.rules import CountsRules, Need
from cardgen.kinds.finding import Finding
from cardgen.kinds.protocol import GameKind
from cardgen.messages.phrases import counted, quoted, unknown
from cardgen.messages.problem import Location, SourceMap
from cardgen.model.card import normalised_text
from cardgen.model.conditions import conditions, is_true
from cardgen.model.fields import folded_name


class _Counted(NamedTuple):
    """A card or a part."""

    values: Mapping[str, str]
    copies: int
    places: SourceMap


class CountsKind(GameKind):
    rules_schema = CountsRules

    def findings(self, player_counts: range) -> Iterator[Finding]:
        """Each need is a check of its own, named by what it counts."""
        assert isinstance(self.game.rules, CountsRules)
        seen: Counter[str] = Counter()
        for index, need in enumerate(self.game.rules.needs):
            seen[need.of] += 1
            check = need.of if seen[need.of] == 1 else f"{need.of} ({seen[need.of]})"
            places = self.game.places["rules"].under("needs", index)
            if fault := self._misspelling(need, places):
                yield Finding(check, -1, *fault)
                continue
            chosen = [one for one in self._counted(need.of) if is_true(need.where, partial(_value, one))]
            yield from _amounts(check, need, self._noun(need), sum(one.copies for one in chosen), player_counts, places)
            if need.unique:
                yield from _uniqueness(check, need.unique, chosen, places.at("unique"))

    def _counted(self, name: str) -> list[_Counted]:
        game = self.game
        if name in game.spec.decks:
            return [_Counted(card.values(), card.copies, card.places) for card in game.cards_in(name) if card.copies]
        return [_Counted(part.values(), part.copies, game.places["tokens"]) for part in game.parts if part.id == name]

    def _noun(self, need: Need) -> str:
        what = f"cards in {need.of}" if need.of in self.game.spec.decks else f"of {need.of}"
        return f"{what} where {need.where}" if need.where else what

    def _misspelling(self, need: Need, places: SourceMap) -> tuple[str, Location] | None:
        """Return what a need misspells, and where. It would count nothing, and so pass `at_most` unnoticed."""
        game = self.game
        names = [*game.spec.decks, *(part.id for part in game.parts)]
        if need.of not in names:
            return unknown("deck or part", need.of, names), places.at("of")
        declared = game.spec.decks[need.of].fields if need.of in game.spec.decks else {}
        known = {*declared, *(field for one in self._counted(need.of) for field in one.values)}
        missing = [field for field in sorted(need.fields) if folded_name(field) not in map(folded_name, known)]
        if missing and self._counted(need.of):
            key = "unique" if missing[0] == need.unique else "where"
            return unknown("field", missing[0], sorted(known)), places.at(key)
        for condition in conditions(need.where):
            spec = declared.get(condition.field)
            if spec and spec.one_of and condition.sign == "=" and condition.value not in (None, *spec.one_of):
                return unknown(condition.field, str(condition.value), spec.one_of), places.at("where")
        return None


def _value(one: _Counted, field: str) -> str:
    """A field may be named in any case and spacing."""
    if field in one.values:
        return one.values[field]
    return next((value for name, value in one.values.items() if folded_name(name) == folded_name(field)), "")


def _amounts(
    check: str, need: Need, noun: str, count: int, player_counts: range, places: SourceMap
) -> Iterator[Finding]:
    for players, key in product(player_counts, ("at_least", "at_most", "exactly")):
        if (amount := getattr(need, key)) is None:
            continue
        wanted = amount * players if need.per_player else amount
        margin = {"at_least": count - wanted, "at_most": wanted - count, "exactly": -abs(count - wanted)}[key]
        who = f"with {counted(players, 'player')} the rules" if need.per_player else "the rules"
        yield Finding(check, margin, f"{count:,} {noun}; {who} need {key.replace('_', ' ')} {wanted:,}", places.at(key))


def _uniqueness(check: str, field: str, chosen: Sequence[_Counted], place: Location) -> Iterator[Finding]:
    """Check that no two cards share a value of the field. Copies of one card, and empty values, do not count."""
    first: dict[str, _Counted] = {}
    for one in chosen:
        value = _value(one, field)
        twin = first.setdefault(normalised_text(value), one)
        if value and twin is not one:
            fault = f"the {field} {quoted(value)} must be unique, but is also at {twin.places.at(field).brief}"
            yield Finding(check, -1, fault, one.places.at(field))
    yield Finding(check, len(chosen), f"no two of {counted(len(chosen), 'card')} have the same {field}", place)
