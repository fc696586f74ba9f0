"""The two bots.

A builder invests, and attacks when out of room or to stop a leader. A raider attacks whenever it expects a gain.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.kinds.territory.play import combat, moves
from cardgen.kinds.territory.play.bots.ground import Ground
from cardgen.kinds.territory.play.bots.shopping import Shopping
from cardgen.kinds.territory.play.combat import Attack, Tokens
from cardgen.kinds.territory.play.odds import Defence, best_defence
from cardgen.kinds.territory.play.rounds import Agent
from cardgen.kinds.territory.play.table import Player, Table

# As shares of the tokens that win: when a leader is a threat, a win is near, and there is enough to protect.
THREATENING = 0.55
NEARLY_WON = 0.85
WORTH_PROTECTING = 0.2
THREAT_SPITE = 1.3


class Style(NamedTuple):
    name: str
    payback: float
    splurge: float
    raids: bool


STYLES = (Style("builder", 0.55, 0.12, raids=False), Style("raider", 0.75, 0.3, raids=True))


class Bot:
    def __init__(self, table: Table, me: Player, style: Style) -> None:
        self.table = table
        self.me = me
        self.style = style
        self.rivals = [rival for rival in table.players if rival is not me]
        self.defenders = table.rules.combat.defenders
        self.die_sides = table.rules.combat.die_sides
        self.ground = Ground(table, me)
        self.shopping = Shopping(self.ground, style.payback, style.splurge)
        # With several rivals, one's loss is mostly the others' gain.
        self.spite = 1 / max(len(table.players) - 1, 1)

    def place(self, areas: Sequence[int]) -> int:
        return self.ground.best(areas)

    def draw(self) -> None:
        self.shopping.draw()

    def give_up(self, areas: Sequence[int]) -> int:
        return min(areas, key=self.ground.cost_of_losing)

    def defend(self, attack: Attack) -> Tokens:
        defence = self._best_defence(attack.attacker, self.me, attack.area, attack.dice)
        return {
            attack.area: defence.here,
            **self.ground.cheapest(self.table.areas[attack.area].near, defence.supporters),
        }

    def cancel(self, attack: Attack, defence: Tokens) -> str | None:
        table = self.table
        card = next((card for card in self._cancellers() if moves.can_pay_for(table, self.me, card)), None)
        if card is None:
            return None
        at_stake = sum(defence.values()) + attack.attacker.strengths.get("extra-loss", 0)
        has_nearly_won = attack.attacker.total >= table.rules.tokens_to_win * NEARLY_WON
        return card if at_stake > 1 or has_nearly_won else None

    def act(self, agents: Sequence[Agent]) -> None:
        table = self.table
        ground = self.ground
        self.shopping.buy()
        protecting = self.me.total >= table.rules.tokens_to_win * WORTH_PROTECTING
        ground.reserve = sum(table.rules.cards[card].cost for card in self._cancellers()) if protecting else 0
        ground.fill()
        while not combat.in_truce(table) and (best := max(self._attacks(), default=None)):
            _, seat, area, dice = best
            bought = min(dice, self.me.money // table.price)
            moved = ground.cheapest([source for source in range(len(table.areas)) if source != area], dice - bought)
            combat.attack(table, Attack(self.me, table.players[seat], area, bought, moved), agents[seat])
            ground.fill()
        ground.regroup()
        ground.fill()

    def _cancellers(self) -> list[str]:
        return [card for card in self.me.hand if self.table.rules.cards[card].effect == "cancel-attack"]

    def _best_defence(self, attacker: Player, defender: Player, area: int, dice: int) -> Defence:
        return best_defence(
            dice,
            defender.tokens[area],
            min(defender.nearby[area], self.defenders),
            self.defenders,
            self.die_sides,
            defender.forts.get(area, 0),
            defender.strengths.get("save-supporter", 0),
            attacker.strengths.get("extra-loss", 0),
            1 if attacker.total >= defender.total else self.spite,
        )

    def _attacks(self) -> Iterator[tuple[float, int, int, int]]:
        """Each attack that is expected to gain: its value, the rival's seat, the area and the dice."""
        table = self.table
        me = self.me
        # Tokens that could be bought but have nowhere to go cost little to lose.
        idle = (me.money - self.ground.reserve) // table.price
        if not (rivals := self._rivals_to_attack(idle)):
            return
        extra = me.strengths.get("extra-loss", 0)
        most = table.rules.combat.attackers
        army = me.money // table.price + me.total
        targets = [area for area in table.enterable(me) if area not in table.attacked]
        for rival, spite in rivals:
            for area in targets:
                if rival.tokens[area] and (dice := min(most, army - me.tokens[area])):
                    defence = self._best_defence(me, rival, area, dice)
                    gain = spite * defence.at_stake + min(idle, defence.here + extra)
                    value = defence.chance * gain - (1 - defence.chance) * (dice - 0.9 * min(idle, dice))
                    if value > 0.01 and combat.may_attack(table, me, rival, area):
                        yield value + table.random.random() * 0.01, rival.seat, area, dice

    def _rivals_to_attack(self, idle: int) -> list[tuple[Player, float]]:
        """Each with the worth of a token that they lose."""
        lead = max([rival.total for rival in self.rivals], default=0)
        is_threat = lead >= self.table.rules.tokens_to_win * THREATENING
        on_leader = 1 if self.style.raids else self.spite
        if is_threat:
            on_leader = THREAT_SPITE
        if self.style.raids or idle > 0:
            return [(rival, on_leader if rival.total == lead else self.spite) for rival in self.rivals]
        return [(rival, on_leader) for rival in self.rivals if rival.total == lead] if is_threat else []
