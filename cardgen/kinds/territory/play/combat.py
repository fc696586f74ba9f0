"""An attack, from its declaration to the last token removed."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from cardgen.kinds.territory.play import moves
from cardgen.kinds.territory.play.table import Player, Table, require

# How many tokens from each area.
Tokens = Mapping[int, int]


class Attack(NamedTuple):
    attacker: Player
    defender: Player
    area: int
    bought: int
    moved: Tokens

    @property
    def dice(self) -> int:
        return self.bought + sum(self.moved.values())


class Defender(Protocol):
    def defend(self, attack: Attack) -> Tokens:
        """The tokens to roll for, in the area and next to it."""

    def cancel(self, attack: Attack, defence: Tokens) -> str | None:
        """Asked when the roll is lost: a card to play against it."""

    def give_up(self, areas: Sequence[int]) -> int:
        """Which of these areas loses a token."""


def in_truce(table: Table) -> bool:
    return bool(table.setup.fair_start and table.round <= table.setup.fair_start.truce_rounds)


def may_attack(table: Table, attacker: Player, defender: Player, area: int) -> bool:
    held = defender.tokens[area]
    if not held or defender is attacker or area in table.attacked or not table.may_enter(attacker, area):
        return False
    return held < table.areas[area].spots or attacker.nearby[area] > 0


def attack(table: Table, declared: Attack, rival: Defender) -> bool:
    """Whether the attacker won."""
    attacker, defender, area, bought, moved = declared
    defence = _declare(table, declared, rival)
    table.attacked.add(area)
    table.tally.attacks[area] += 1
    table.tally.peak_tokens = max(table.tally.peak_tokens, attacker.total + bought)
    dice = declared.dice
    ours = sorted(table.roll(dice))
    theirs = table.roll(sum(defence.values()))
    counted = ours[: max(dice - defender.forts.get(area, 0), 0)]
    story = "attacks player {} in {} with {} ({} new): {} against {}"
    table.tell(attacker, story, defender.seat + 1, table.areas[area].name, dice, bought, counted, theirs)
    if sum(counted) <= sum(theirs):
        table.tell(attacker, "is beaten, and loses {}", dice)
        attacker.money -= bought * table.price
        for source, count in moved.items():
            table.put(attacker, source, -count)
        return False
    if card := rival.cancel(declared, defence):
        require(
            moves.can_pay_for(table, defender, card) and table.rules.cards[card].effect == "cancel-attack",
            "that card cannot cancel it",
        )
        moves.pay_for(table, defender, card)
        return False
    _take_losses(table, declared, defence, rival)
    _move_in(table, declared)
    return True


def _declare(table: Table, declared: Attack, rival: Defender) -> Tokens:
    attacker, defender, area, bought, moved = declared
    combat = table.rules.combat
    near = table.areas[area].near
    moves.require_turn(table, attacker)
    require(not in_truce(table), "there are no attacks yet")
    require(may_attack(table, attacker, defender, area), "you may not attack that player there")
    require(1 <= declared.dice <= combat.attackers, "that is too few or too many attackers")
    require(0 <= bought * table.price <= attacker.money, "you cannot pay for them")
    for source, count in moved.items():
        require(source != area and 0 <= count <= attacker.tokens[source], "attackers come from your other areas")
    defence = rival.defend(declared)
    require(
        defence.get(area, 0) >= 1 and sum(defence.values()) <= combat.defenders, "that is too few or too many defenders"
    )
    for source, count in defence.items():
        is_in_reach = source == area or source in near
        require(is_in_reach and 0 <= count <= defender.tokens[source], "supporters are your own, from next door")
    return defence


def _take_losses(table: Table, declared: Attack, defence: Tokens, rival: Defender) -> None:
    attacker, defender, area, _, _ = declared
    before = defender.total
    table.put(defender, area, -defence[area])
    supporters = [source for source, count in defence.items() if source != area for _ in range(count)]
    for _ in range(len(supporters) - defender.strengths.get("save-supporter", 0)):
        source = _chosen(rival, supporters)
        supporters.remove(source)
        table.put(defender, source, -1)
    for _ in range(attacker.strengths.get("extra-loss", 0)):
        reach = [area] if defender.tokens[area] else table.areas[area].near
        if held := [source for source in reach if defender.tokens[source]]:
            table.put(defender, _chosen(rival, held), -1)
    table.tell(defender, "is beaten, and loses {}", before - defender.total)


def _chosen(rival: Defender, areas: Sequence[int]) -> int:
    area = rival.give_up(areas)
    require(area in areas, "that token is not at stake")
    return area


def _move_in(table: Table, declared: Attack) -> None:
    """New tokens go in first. Those that find no spot are not paid for, and the others stay where they were."""
    attacker, _, area, bought, moved = declared
    arriving = min(bought, table.free[area])
    attacker.money -= arriving * table.price
    for source, count in moved.items():
        count = min(count, table.free[area] - arriving)
        table.put(attacker, source, -count)
        arriving += count
    table.tell(attacker, "moves in with {}", arriving)
    table.put(attacker, area, arriving)
