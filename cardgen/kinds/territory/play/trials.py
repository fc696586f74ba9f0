"""Play many games, on all cores. Game i has the seed `seed + i`, so the figures do not depend on the cores."""

import math
import signal
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cached_property, partial
from random import Random
from typing import NamedTuple

from cardgen.kinds.territory.play.bots.bot import STYLES, Bot
from cardgen.kinds.territory.play.rounds import play_game
from cardgen.kinds.territory.play.setup import Setup
from cardgen.kinds.territory.play.table import Table, Tally
from cardgen.system.progress import report_progress

# The share of games for which the printed money should be enough. In the rest, the rules let players note the excess.
BANK_COVERS = 0.99

BATCH = 25
# Standard errors in a margin of error: 95% confidence.
CONFIDENCE = 1.96


class Result(NamedTuple):
    winner: int | None
    rounds: int
    tally: Tally


def play_one(setup: Setup, seed: int, story: list[str] | None = None) -> Table:
    """Each seat is a builder or a raider, at random."""
    table = Table(setup, Random(seed), story)
    bots = [Bot(table, player, table.random.choice(STYLES)) for player in table.players]
    for bot in bots:
        table.tell(bot.me, "is a {}", bot.style.name)
    play_game(table, bots)
    return table


def _play_batch(setup: Setup, seeds: range) -> list[Result]:
    tables = (play_one(setup, seed) for seed in seeds)
    return [Result(table.winner.seat if table.winner else None, table.round, table.tally) for table in tables]


def run_trials(setup: Setup, games: int, seed: int, cores: int) -> "PlaytestStats":
    results: list[Result] = []
    batches = [range(start, min(start + BATCH, seed + games)) for start in range(seed, seed + games, BATCH)]
    for batch in _in_parallel(setup, batches, cores):
        results += batch
        report_progress(f"Playing with {setup.players}", len(results), games)
    return PlaytestStats(setup, results)


def _in_parallel(setup: Setup, batches: Sequence[range], cores: int) -> Iterator[list[Result]]:
    if min(cores, len(batches)) < 2:
        yield from map(partial(_play_batch, setup), batches)
        return
    # Ctrl-C is the parent's to handle.
    pool = ProcessPoolExecutor(
        min(cores, len(batches), 60), initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)
    )
    try:
        yield from pool.map(partial(_play_batch, setup), batches)
    finally:
        pool.shutdown(cancel_futures=True)


def percentile(values: Sequence[int], share: float) -> int | None:
    return sorted(values)[min(int(share * len(values)), len(values) - 1)] if values else None


@dataclass(frozen=True)
class PlaytestStats:
    """Lengths and wins count only the games that ended."""

    setup: Setup
    results: list[Result]

    @cached_property
    def lengths(self) -> list[int]:
        return [result.rounds for result in self.results if result.winner is not None]

    @property
    def ended(self) -> float:
        return len(self.lengths) / len(self.results)

    @property
    def wins(self) -> list[tuple[float, float]]:
        """Each seat's share, and its margin of error."""
        won = Counter(result.winner for result in self.results)
        games = max(len(self.lengths), 1)
        shares = (won[seat] / games for seat in range(self.setup.players))
        return [(share, CONFIDENCE * math.sqrt(share * (1 - share) / games)) for share in shares]

    @property
    def bought(self) -> dict[str, float]:
        """The share of games in which anyone paid for each card."""
        counts = Counter(card for result in self.results for card in result.tally.bought)
        return {card: counts[card] / len(self.results) for card in self.setup.names}

    @property
    def attacks(self) -> dict[str, float]:
        """The mean number in a game, for each open area."""
        totals = map(sum, zip(*(result.tally.attacks for result in self.results), strict=True))
        return {area.letter: total / len(self.results) for area, total in zip(self.setup.areas, totals, strict=True)}

    @property
    def wiped_out(self) -> float:
        return sum(result.tally.wiped_out for result in self.results) / len(self.results)

    @property
    def peak_tokens(self) -> int:
        return max(result.tally.peak_tokens for result in self.results)

    def peak_money(self, share: float) -> int:
        """All players' retweets together, in all but the richest games."""
        return percentile([result.tally.peak_money for result in self.results], share) or 0
