"""The chances of a roll, and the defence that makes the most of them."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from math import comb


@cache
def totals(dice: int, sides: int, dropped: int = 0) -> dict[int, float]:
    """The chance of each total, when the highest `dropped` dice are ignored."""
    kept = max(dice - dropped, 0)
    # Faces are dealt out from the lowest up, so the first `kept` dice dealt are those that count.
    ways: dict[tuple[int, int], int] = {(0, 0): 1}
    for face in range(1, sides + 1):
        after: dict[tuple[int, int], int] = defaultdict(int)
        for (dealt, total), count in ways.items():
            for more in range(dice - dealt + 1):
                counting = min(dealt + more, kept) - min(dealt, kept)
                after[dealt + more, total + face * counting] += count * comb(dice - dealt, more)
        ways = after
    return {total: count / sides**dice for (dealt, total), count in ways.items() if dealt == dice}


@cache
def chance_to_win(attackers: int, defenders: int, sides: int, dropped: int) -> float:
    ours = totals(attackers, sides, dropped)
    theirs = totals(defenders, sides)
    return sum(p * q for mine, p in ours.items() for other, q in theirs.items() if mine > other)


@dataclass(frozen=True, slots=True)
class Defence:
    here: int
    supporters: int
    chance: float
    at_stake: int


@cache
def best_defence(
    attackers: int, here: int, near: int, most: int, sides: int, dropped: int, saved: int, extra: int, spite: float
) -> Defence:
    """Return the defence that loses least, out of the tokens `here` and `near`, with at `most` so many dice.

    `spite` is the worth of a token that the attacker loses.
    """

    def expected_loss(defence: Defence) -> float:
        return round(defence.chance * defence.at_stake - spite * (1 - defence.chance) * attackers, 9)

    options = []
    for local in range(1, min(here, most) + 1):
        for supporters in range(min(near, most - local) + 1):
            chance = chance_to_win(attackers, local + supporters, sides, dropped)
            at_stake = local + max(supporters - saved, 0) + extra
            options.append(Defence(local, supporters, chance, at_stake))
    return min(options, key=expected_loss)
