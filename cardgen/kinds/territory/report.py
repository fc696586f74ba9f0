"""What the bots found, judged and set out as a table, as JSON and as pages."""

from collections.abc import Iterator
from dataclasses import dataclass

from cardgen.documents.flow import DocumentPage
from cardgen.kinds.territory.charts import playtest_pages
from cardgen.kinds.territory.part_checks import money_in_bank, per_player
from cardgen.kinds.territory.play.trials import BANK_COVERS, PlaytestStats, percentile
from cardgen.layout.context import LayoutContext
from cardgen.messages.problem import Problem
from cardgen.model.game import Game

LEAST_THAT_END = 0.95
CAVEAT = "Bots are not people: they are greedy, make no deals and hold no grudges. Read these figures as a smoke test."


@dataclass(frozen=True)
class BotReport:
    """`runs` holds the figures for each number of players."""

    game: Game
    seed: int
    runs: list[PlaytestStats]
    not_simulated: list[str]
    check_problems: list[Problem]

    @property
    def tokens_printed(self) -> int:
        return min(per_player(self.game, "token").values(), default=0)

    @property
    def money_printed(self) -> int:
        return money_in_bank(self.game)

    @property
    def problems(self) -> list[Problem]:
        return self.check_problems + [problem for run in self.runs for problem in self._problems_of(run)]

    def _problems_of(self, run: PlaytestStats) -> Iterator[Problem]:
        places = self.game.places
        start = f"with {run.setup.players} players,"
        if run.ended < LEAST_THAT_END:
            ending = f"only {run.ended:.1%} of games end within {run.setup.rounds} rounds"
            yield Problem(places["map"].at_key("areas"), f"{start} {ending}; {LEAST_THAT_END:.0%} should")
        if run.peak_tokens > self.tokens_printed:
            message = f"{start} one player needed {run.peak_tokens} tokens, but a colour has only {self.tokens_printed}"
            yield Problem(places["tokens"].at(), message)
        money = run.peak_money(BANK_COVERS)
        if money > self.money_printed:
            message = f"{start} 1 game in 100 needed {money} from a bank of {self.money_printed}"
            yield Problem(places["tokens"].at(), message, "warning")

    def as_json(self) -> dict[str, object]:
        results = [self._run_as_json(run) for run in self.runs]
        return {"seed": self.seed, "caveat": CAVEAT, "not_simulated": self.not_simulated, "results": results}

    def _run_as_json(self, run: PlaytestStats) -> dict[str, object]:
        return {
            "players": run.setup.players,
            "fair_start": run.setup.fair_start is not None,
            "games": len(run.results),
            "ended": round(run.ended, 4),
            "rounds": {"median": percentile(run.lengths, 0.5), "p95": percentile(run.lengths, 0.95)},
            "wins": [{"share": round(share, 4), "margin": round(margin, 4)} for share, margin in run.wins],
            "wiped_out": round(run.wiped_out, 4),
            "bought": {card: round(share, 4) for card, share in run.bought.items()},
            "attacks": {area: round(mean, 2) for area, mean in run.attacks.items()},
            "tokens": {"peak": run.peak_tokens, "printed": self.tokens_printed},
            "money": {"p99": run.peak_money(BANK_COVERS), "peak": run.peak_money(1), "printed": self.money_printed},
        }

    def headline(self) -> str:
        first = self.runs[0]
        variant = ", with Fair Start" if first.setup.fair_start else ""
        return f"{self.game.title}{variant}: {len(first.results):,} games for each number of players"

    def table(self) -> list[list[str]]:
        runs = self.runs
        setup = runs[0].setup
        rows = [
            ["", *(f"{run.setup.players} players" for run in runs)],
            [f"End within {setup.rounds} rounds", *(f"{run.ended:.1%}" for run in runs)],
            ["Rounds: median, 95%", *map(_lengths, runs)],
        ]
        for seat in range(runs[-1].setup.players):
            rows.append([f"Seat {seat + 1} wins", *(_wins(run, seat) for run in runs)])
        money = [f"{run.peak_money(BANK_COVERS)}, {run.peak_money(1)}" for run in runs]
        rows += [
            ["Someone is wiped out", *(f"{run.wiped_out:.0%}" for run in runs)],
            [f"Peak tokens, of {self.tokens_printed}", *(str(run.peak_tokens) for run in runs)],
            [f"Peak retweets, of {self.money_printed}: 99%, max", *money],
        ]
        for card, name in setup.names.items():
            rows.append([f"Bought: {name}", *(f"{run.bought[card]:.0%}" for run in runs)])
        return rows

    def notes(self) -> list[str]:
        lines = []
        if self.not_simulated:
            names = ", ".join(self.not_simulated)
            lines.append(f"Not simulated, as rules.yaml gives no effect (entry still counts): {names}")
        return [*lines, "", CAVEAT]

    def pages(self, context: LayoutContext) -> list[DocumentPage]:
        notes = [
            CAVEAT,
            *(f"Not simulated: {name}." for name in self.not_simulated[:5]),
            *(f"{problem.severity.title()}: {problem.message}." for problem in self.problems[:4]),
        ]
        return playtest_pages(context, self.runs, (self.tokens_printed, self.money_printed), notes)


def _lengths(run: PlaytestStats) -> str:
    if not run.lengths:
        return "-"
    return f"{percentile(run.lengths, 0.5)}, {percentile(run.lengths, 0.95)}"


def _wins(run: PlaytestStats, seat: int) -> str:
    if seat >= run.setup.players or not run.lengths:
        return "-"
    share, margin = run.wins[seat]
    return f"{share:.0%} +/-{margin * 100:.1f}"
