"""Let bots play a game as it would be printed."""

from dataclasses import dataclass

from cardgen.kinds.checker import player_counts, prove, require_serves
from cardgen.kinds.protocol import PlaytestOptions
from cardgen.kinds.territory.map_checks import NEEDS_A_MAP
from cardgen.kinds.territory.play.setup import Setup, set_up
from cardgen.kinds.territory.play.trials import play_one, run_trials
from cardgen.kinds.territory.report import BotReport
from cardgen.kinds.territory.rules import TerritoryRules
from cardgen.messages.phrases import counted
from cardgen.messages.problem import CardgenError, error_at
from cardgen.model.game import Game
from cardgen.pieces.board.faults import map_faults
from cardgen.system.parallel import cores


@dataclass(frozen=True)
class BotPlaytester:
    game: Game
    rules: TerritoryRules
    options: PlaytestOptions

    def run(self) -> BotReport:
        """Play the games, even if a check fails: the figures then show what the fault does."""
        options = self.options
        runs = [run_trials(setup, options.games, options.seed, cores()) for setup in self._setups()]
        simulated = {card for card, rule in self.rules.cards.items() if rule.effect}
        not_simulated = [card.label for card in self.game.cards if card.id not in simulated]
        _, problems = prove(self.game, options.players)
        return BotReport(self.game, options.seed, runs, not_simulated, problems)

    def replay(self, seed: int) -> list[str]:
        """Tell one game move by move. It has the most players, unless a number is given."""
        setup = self._setups()[-1]
        story = [f"{self.game.title}, {setup.players} players, seed {seed}"]
        table = play_one(setup, seed, story)
        if winner := table.winner:
            ending = f"Player {winner.seat + 1} wins in round {table.round}, with {counted(winner.total, 'token')}."
        else:
            ending = f"Nobody has won after {counted(table.round, 'round')}."
        return [*story, ending]

    def _setups(self) -> list[Setup]:
        game = self.game
        if game.map is None:
            raise error_at(game.places["rules"].at("kind"), NEEDS_A_MAP)
        if faults := list(map_faults(game.map, game.places["map"])):
            raise CardgenError(*faults)
        require_serves(game, self.options.players)
        if self.options.fair_start and not self.rules.fair_start:
            raise error_at(game.places["rules"].at(), "these rules have no fair_start to play with")
        counts = player_counts(game, self.options.players)
        return [set_up(game, self.rules, game.map, count, self.options.fair_start) for count in counts]
