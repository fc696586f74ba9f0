"""How a bot values ground: where to put tokens, and which to part with."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cardgen.kinds.territory.play import moves
from cardgen.kinds.territory.play.table import Player, Table

REGROUPINGS = 4


@dataclass
class Ground:
    """`reserve` is money kept back for cancelling attacks."""

    table: Table
    me: Player
    reserve: int = 0

    def pays_extra(self, area: int) -> bool:
        return self.me.rates[area] > 1

    def worth(self, area: int) -> float:
        """What a token there adds to income, with a little noise to settle ties."""
        table = self.table
        free = self.table.free[area]
        can_complete = free + self.me.tokens[area] == table.areas[area].spots
        completing = table.rules.income.complete_area / free if can_complete else 0
        return self.me.rates[area] - 1 + completing + table.random.random() * 0.05

    def cost_of_losing(self, area: int) -> tuple[bool, bool, int]:
        held = self.me.tokens[area]
        return held == self.table.areas[area].spots, self.pays_extra(area), held

    def best(self, areas: Sequence[int]) -> int:
        return max(areas, key=self.worth)

    def cheapest(self, areas: Iterable[int], count: int) -> dict[int, int]:
        """Return the tokens in these areas that would be missed least."""
        if count <= 0:
            return {}
        tokens = self.me.tokens
        chosen = {}
        for area in sorted([area for area in areas if tokens[area]], key=self.cost_of_losing):
            chosen[area] = min(count, tokens[area])
            count -= chosen[area]
            if not count:
                break
        return chosen

    def open_ground(self) -> list[int]:
        free = self.table.free
        return [area for area in self.table.enterable(self.me) if free[area]]

    def spare_money(self) -> int:
        """What is left after filling every spot in reach. Negative while there is room to grow."""
        table = self.table
        return self.me.money - table.price * sum([table.free[area] for area in table.enterable(self.me)])

    def could_buy_a_win(self) -> bool:
        return self.me.total + self.me.money // self.table.price >= self.table.rules.tokens_to_win

    def fill(self) -> None:
        """Buy tokens while there is money and room."""
        table = self.table
        me = self.me
        while True:
            spendable = me.money if self.could_buy_a_win() else me.money - self.reserve
            affordable = spendable // table.price
            areas = self.open_ground() if affordable > 0 else []
            if not areas:
                return
            area = self.best(areas)
            moves.buy(table, me, area, min(table.free[area], affordable, table.rules.tokens_to_win - me.total))

    def regroup(self) -> None:
        """Gather stray tokens where they earn more."""
        table = self.table
        me = self.me
        for _ in range(REGROUPINGS):
            if not (ground := self.open_ground()):
                return
            strays = [
                area
                for area, held in enumerate(me.tokens)
                if 0 < held < table.areas[area].spots and me.rates[area] == 1
            ]
            if not strays:
                return
            count = sum([me.tokens[area] for area in strays])
            from_elsewhere = {area: count - me.tokens[area] for area in strays}
            targets = [area for area in ground if self._gains_from(area, from_elsewhere.get(area, count))]
            if not targets:
                return
            target = self.best(targets)
            sources = [area for area in strays if area != target]
            for source, number in self.cheapest(sources, table.free[target]).items():
                moves.move(table, me, source, target, number)

    def _gains_from(self, area: int, tokens: int) -> bool:
        free = self.table.free[area]
        completes = tokens >= free and free + self.me.tokens[area] == self.table.areas[area].spots
        return completes or (tokens > 0 and self.me.rates[area] > 1)
