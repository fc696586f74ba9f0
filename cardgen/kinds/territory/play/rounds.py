"""The course of a game: set-up, the draw, income, free tokens and turns."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Protocol

from cardgen.kinds.territory.play import moves
from cardgen.kinds.territory.play.combat import Defender
from cardgen.kinds.territory.play.table import GameOver, Player, Table, require


class Agent(Defender, Protocol):
    """Whoever decides for a player."""

    def place(self, areas: Sequence[int]) -> int:
        """Which of these areas gets a free token."""

    def draw(self) -> None: ...

    def act(self, agents: Sequence["Agent"]) -> None: ...


def play_game(table: Table, agents: Sequence[Agent]) -> None:
    """Until someone wins or the round track ends. Seat 0 starts."""
    with suppress(GameOver):
        open_game(table, agents)
        while table.round < table.setup.rounds:
            order = begin_round(table, agents)
            for player in order:
                begin_turn(table, player, agents[player.seat])
                agents[player.seat].act(agents)


def open_game(table: Table, agents: Sequence[Agent]) -> None:
    for player in table.players:
        for deck, count in table.rules.opening_hand.items():
            for _ in range(count):
                if moves.can_draw_from(table, deck):
                    moves.deal(table, player, deck)
    for player in table.players * table.rules.opening_tokens:
        _free_token(table, player, agents[player.seat], table.open_to_all)
    fair = table.setup.fair_start
    if fair and 1 < len(table.players) < fair.rotate_from_players:
        table.players[1].money = fair.second_player_bonus


def begin_round(table: Table, agents: Sequence[Agent]) -> list[Player]:
    """The players in this round's order, each having had their draw."""
    table.round += 1
    table.price = table.rules.price.in_round(table.round)
    table.active = None
    if table.story is not None:
        table.story.append(f"Round {table.round} (tokens on the map: {', '.join(str(p.total) for p in table.players)})")
    fair = table.setup.fair_start
    players = table.players
    first = (table.round - 1) % len(players) if fair and len(players) >= fair.rotate_from_players else 0
    order = players[first:] + players[:first]
    for player in order:
        table.drawing = player
        table.drawn = 0
        agents[player.seat].draw()
    table.drawing = None
    return order


def begin_turn(table: Table, player: Player, agent: Agent) -> None:
    table.active = player
    table.attacked = set()
    if not player.total:
        table.tally.wiped_out = True
        for _ in range(table.rules.opening_tokens):
            if not _free_token(table, player, agent, table.open_to_all):
                _free_token(table, player, agent, range(len(table.areas)))
    income = table.income(player)
    player.money += income
    table.tell(player, "earns {}, and has {}", income, player.money)
    table.tally.peak_money = max(table.tally.peak_money, sum(other.money for other in table.players))
    for rule in player.effects.get("token-every", ()):
        if table.round % rule.amount == 0:
            _free_token(table, player, agent, table.areas_of(rule))
    for rule in player.effects.get("token-on-roll", ()):
        if table.roll(1)[0] >= rule.amount:
            _free_token(table, player, agent, table.areas_of(rule))


def _free_token(table: Table, player: Player, agent: Agent, areas: Sequence[int]) -> bool:
    if choices := [area for area in areas if table.free[area]]:
        area = agent.place(choices)
        require(area in choices, "a free token cannot go there")
        table.tell(player, "places a free token in {}", table.areas[area].name)
        table.put(player, area, 1)
    return bool(choices)
