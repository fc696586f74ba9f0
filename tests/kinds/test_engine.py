"""Memefection's rules, each in a worked position. Areas go by their letters on the bundled map."""

from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.files.library import find_game
from cardgen.kinds import load_game
from cardgen.kinds.territory.play import combat, moves, rounds
from cardgen.kinds.territory.play.bots.bot import STYLES, Bot
from cardgen.kinds.territory.play.setup import set_up
from cardgen.kinds.territory.play.table import GameOver, IllegalMoveError, Table
from cardgen.model.project import Project

# E, G, L, N: Neutral. I, K: Wifi. H, J: Telephone. F: Young. C, Q: Rural. M: Old.
LETTERS = "ABCDEFGHIJKLMNOPQR"
A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R = range(18)  # noqa: E741


@cache
def setup_for(players=4, fair_start=False):
    game = load_game(find_game(Project(Path.cwd()), "memefection"))
    return set_up(game, game.rules, game.map, players, fair_start)


class Scripted:
    """Takes the first choice, defends with what it is told to, and keeps a note of its turns."""

    def __init__(self, defence=None, cancels=None, log=None):
        self.defence, self.cancels, self.log = defence, cancels, log if log is not None else []

    def place(self, areas):
        return areas[0]

    give_up = place

    def defend(self, attack):
        return self.defence

    def cancel(self, attack, defence):
        return self.cancels

    def draw(self):
        self.log.append(("draw", self))

    def act(self, agents):
        self.log.append(("act", self))


def position(mine=(), theirs=(), cards=(), their_cards=(), money=0, hand=(), dice=(), round=1):
    """It is the first player's turn, and `dice` are the rolls to come."""
    table = Table(setup_for(), Random(0))
    me, rival = table.players[:2]
    for player, tokens, played in ((me, mine, cards), (rival, theirs, their_cards)):
        table.set_cards(player, list(played))
        for area, count in dict(tokens).items():
            table.put(player, area, count)
    me.money, me.hand, rolls = money, list(hand), iter(dice)
    table.active, table.round, table.price = me, round, table.rules.price.in_round(round)
    table.roll = lambda count: [next(rolls) for _ in range(count)]
    return table, me, rival


def tokens(player):
    return {area: count for area, count in enumerate(player.tokens) if count}


def attack(table, area, bought=0, moved=(), defence=None, cancels=None):
    me, rival = table.players[:2]
    return combat.attack(
        table, combat.Attack(me, rival, area, bought, dict(moved)), Scripted(defence or {area: 1}, cancels)
    )


def illegal(rule):
    return pytest.raises(IllegalMoveError, match=rule)


@pytest.mark.parametrize(("players", "areas", "spots"), [(2, 12, 70), (3, 15, 84), (4, 18, 96)])
def test_the_map_opens_with_the_players(players, areas, spots):
    setup = setup_for(players)
    assert (len(setup.areas), sum(area.spots for area in setup.areas)) == (areas, spots)
    assert "".join(LETTERS[near] for near in setup_for().areas[F].near) == "BCEGIJ"


def test_forty_tokens_win_at_once():
    table, me, _ = position({H: 7, I: 7, J: 7, K: 7, E: 6, F: 4}, money=9)
    moves.buy(table, me, G, 1)
    with pytest.raises(GameOver):
        moves.buy(table, me, G, 1)
    assert table.winner is me


def test_the_opening_is_three_and_two_cards_and_two_neutral_tokens_placed_in_turn():
    table = Table(setup_for(), Random(0), story := [])
    rounds.open_game(table, [Scripted()] * 4)
    for player in table.players:
        assert Counter(table.rules.cards[card].deck for card in player.hand) == {"requirement": 3, "attack-defense": 2}
        assert (player.total, player.money) == (2, 0)
        assert {table.areas[area].kind for area in tokens(player)} == {"neutral"}
    assert [line.split()[1] for line in story] == list("12341234")


@pytest.mark.parametrize(("fair_start", "second_round"), [(False, [0, 1, 2]), (True, [1, 2, 0])])
def test_everyone_draws_and_then_turns_go_clockwise(fair_start, second_round):
    log = []
    agents = [Scripted(log=log) for _ in range(3)]
    rounds.play_game(Table(setup_for(3, fair_start), Random(0)), agents)
    steps = [(what, agents.index(who)) for what, who in log]
    assert steps[:12] == [
        (what, seat) for order in ([0, 1, 2], second_round) for what in ("draw", "act") for seat in order
    ]


def test_a_draw_is_two_cards_from_either_deck_up_to_a_hand_of_five():
    table, me, _ = position(hand=["negation"] * 2)
    with illegal("start of a round"):
        moves.draw(table, me, "requirement")
    table.drawing = me
    moves.discard(table, me, "negation")
    moves.draw(table, me, "requirement")
    moves.draw(table, me, "attack-defense")
    with illegal("all that a round allows"):
        moves.draw(table, me, "requirement")
    table.drawn, me.hand = 0, ["negation"] * 5
    with illegal("hand is full"):
        moves.draw(table, me, "requirement")


def test_an_empty_deck_is_its_discards_shuffled_or_cannot_be_drawn_from():
    table, me, _ = position()
    table.drawing, table.decks["requirement"], table.discards["requirement"] = me, [], ["telephone"]
    moves.draw(table, me, "requirement")
    assert me.hand == ["telephone"]
    with illegal("empty"):
        moves.draw(table, me, "requirement")


def test_tokens_move_for_free_to_any_neutral_area():
    table, me, _ = position({A: 3})
    moves.move(table, me, A, R, 2)
    assert (tokens(me), me.money) == ({A: 1, R: 2}, 0)
    with illegal("empty spots"):
        moves.move(table, me, A, R, 3)


def test_a_restricted_area_takes_the_upgrade_in_play_and_a_token_next_door():
    table, me, _ = position({E: 1}, hand=["faster-wifi"], money=20)
    with illegal("may not enter"):
        moves.buy(table, me, I, 1)
    moves.play(table, me, "faster-wifi")
    with illegal("may not enter"):
        moves.buy(table, me, K, 1)
    moves.move(table, me, E, I, 1)
    moves.buy(table, me, I, 1)
    assert (tokens(me), me.money) == ({I: 2}, 8)


@pytest.mark.parametrize(
    ("mine", "theirs", "cards", "income"),
    [
        ({E: 2, G: 5}, {}, [], 2 + 5 + 3),
        ({I: 7, H: 2}, {}, ["faster-wifi"], 14 + 3 + 2),
        ({I: 2, H: 2}, {}, ["telephone"], 2 + 4),
        ({C: 2, Q: 1}, {C: 1, Q: 1}, ["rural-area"], 3 + 1),
    ],
)
def test_income_arrives_as_the_turn_begins_and_carries_over(mine, theirs, cards, income):
    table, me, _ = position(mine, theirs, cards, money=100)
    rounds.begin_turn(table, me, Scripted())
    assert me.money == 100 + income


@pytest.mark.parametrize(("round", "price"), [(10, 2), (11, 4)])
def test_the_price_rises_after_round_ten(round, price):
    table, me, _ = position(money=5, round=round - 1)
    rounds.begin_round(table, [Scripted()] * 4)
    table.active = me
    moves.buy(table, me, E, 1)
    assert me.money == 5 - price
    with illegal("cannot pay"):
        moves.buy(table, me, E, 2)


@pytest.mark.parametrize(
    ("card", "round", "dice", "gained"),
    [
        ("young-population", 2, [], {F: 1}),
        ("young-population", 3, [], {}),
        ("old-population", 1, [4], {B: 1}),
        ("old-population", 1, [3], {}),
    ],
)
def test_young_and_old_give_free_tokens_with_no_neighbour(card, round, dice, gained):
    table, me, _ = position({R: 1}, cards=[card], round=round, dice=dice)
    rounds.begin_turn(table, me, Scripted())
    assert tokens(me) == {R: 1, **gained}


def test_three_different_upgrades_but_any_number_of_combat_cards():
    held = ["rural-area", "old-population", *["devastation"] * 4]
    table, me, _ = position(cards=["rural-area", "telephone", "faster-wifi"], hand=held, money=38)
    with illegal("all be different"):
        moves.play(table, me, "rural-area", replacing="telephone")
    with illegal("all the upgrades"):
        moves.play(table, me, "old-population")
    moves.play(table, me, "old-population", replacing="telephone")
    for _ in range(4):
        moves.play(table, me, "devastation")
    assert (me.upgrades, len(me.cards), me.money) == (["rural-area", "faster-wifi", "old-population"], 7, 0)
    assert table.discards["requirement"] == ["telephone"]


def test_the_higher_total_wins_and_the_loser_loses_supporters_too():
    table, me, rival = position({A: 1}, {E: 2, F: 2}, money=4, dice=[6, 4, 2, 5, 3, 3])
    assert attack(table, E, bought=2, moved={A: 1}, defence={E: 2, F: 1})
    assert (tokens(me), tokens(rival), me.money) == ({E: 3}, {F: 1}, 0)


def test_a_tie_goes_to_the_defender_and_each_area_is_attacked_once_a_turn():
    table, me, rival = position({A: 2}, {E: 1}, money=2, dice=[2, 3, 5])
    assert not attack(table, E, bought=1, moved={A: 1})
    assert (tokens(me), tokens(rival), me.money) == ({A: 1}, {E: 1}, 0)
    with illegal("may not attack"):
        attack(table, E, moved={A: 1})


@pytest.mark.parametrize(
    ("declared", "rule"),
    [
        ({"bought": 6}, "too many attackers"),
        ({"bought": 0}, "too few"),
        ({"moved": {E: 1}}, "other areas"),
        ({"bought": 1, "defence": {F: 1}}, "defenders"),
        ({"bought": 1, "defence": {E: 3, F: 3}}, "defenders"),
        ({"bought": 1, "defence": {E: 1, R: 1}}, "next door"),
    ],
)
def test_one_to_five_attack_and_one_to_five_defend(declared, rule):
    table, *_ = position({E: 1}, {E: 3, F: 3, R: 1}, money=99)
    with illegal(rule):
        attack(table, E, **declared)


def test_a_complete_area_needs_a_bordering_token_and_leftover_attackers_go_back():
    table, me, rival = position({A: 2}, {R: 4}, money=6, dice=[6] * 5 + [1])
    with illegal("may not attack"):
        attack(table, R, bought=3)
    moves.move(table, me, A, N, 1)
    assert attack(table, R, bought=3, moved={A: 1, N: 1})
    assert (tokens(me), tokens(rival), me.money) == ({A: 1, N: 1, R: 1}, {R: 3}, 4)


def test_a_restricted_area_cannot_be_attacked_without_its_upgrade():
    table, *_ = position({E: 1}, {I: 1}, money=2)
    with illegal("may not attack"):
        attack(table, I, bought=1)


def test_negation_cancels_an_attack_after_the_roll():
    table, me, rival = position({}, {E: 1}, money=2, dice=[6, 1])
    rival.hand, rival.money = ["negation"], 3
    assert not attack(table, E, bought=1, cancels="negation")
    assert (tokens(rival), rival.money, me.money, table.discards["attack-defense"], table.attacked) == (
        {E: 1},
        1,
        2,
        ["negation"],
        {E},
    )


def test_removal_takes_a_random_upgrade_whose_tokens_stay_and_earn_one():
    table, me, rival = position({}, {I: 2}, their_cards=["faster-wifi", "devastation"], hand=["removal"], money=6)
    moves.play(table, me, "removal", rival=rival)
    assert (rival.cards, me.cards, me.money, table.income(rival)) == (["devastation"], [], 0, 2)
    assert not table.may_enter(rival, I)


@pytest.mark.parametrize(("copies", "left"), [(1, {F: 1, R: 1}), (2, {R: 1}), (3, {R: 1})])
def test_devastation_takes_more_from_the_area_or_else_next_door(copies, left):
    table, _, rival = position({}, {E: 2, F: 1, R: 1}, cards=["devastation"] * copies, money=2, dice=[6, 1])
    attack(table, E, bought=1)
    assert tokens(rival) == left


def test_a_fortress_on_a_controlled_area_cancels_the_highest_die():
    table, me, rival = position({E: 1, G: 2}, {E: 1, G: 1}, hand=["fortress"] * 2, money=8, dice=[6, 2, 2])
    with illegal("that you control"):
        moves.play(table, me, "fortress", area=E)
    moves.play(table, me, "fortress", area=G)
    with illegal("already"):
        moves.play(table, me, "fortress", area=G)
    table.active, rival.money = rival, 4
    assert not combat.attack(table, combat.Attack(rival, me, G, 2, {}), Scripted({G: 1}))


def test_unbreakable_defense_saves_one_supporter_a_copy():
    table, _, rival = position({}, {E: 1, F: 2}, their_cards=["unbreakable-defense"], money=2, dice=[6, 1, 1, 1])
    attack(table, E, bought=1, defence={E: 1, F: 2})
    assert tokens(rival) == {F: 1}


def test_a_player_with_no_tokens_places_two_before_income():
    table, me, _ = position()
    rounds.begin_turn(table, me, Scripted())
    assert (tokens(me), me.money) == ({A: 2}, 2)


def test_fair_start_has_a_truce_and_a_retweet_for_the_second_of_two():
    table = Table(setup_for(2, True), Random(0))
    rounds.open_game(table, [Scripted()] * 2)
    assert [player.money for player in table.players] == [0, 1]
    table.round, table.active, table.players[0].money = 3, table.players[0], 2
    area = next(iter(tokens(table.players[1])))
    with illegal("no attacks yet"):
        attack(table, area, bought=1)
    table.round = 4
    attack(table, area, bought=1)
    assert table.attacked == {area}


@settings(max_examples=150)
@given(st.integers(0, 10**6), st.integers(2, 4), st.booleans())
def test_cards_and_tokens_are_conserved_and_the_limits_hold(seed, players, fair_start):
    table = Table(setup_for(players, fair_start), Random(seed))
    everything = Counter(card for deck in table.setup.decks.values() for card in deck)

    def audit():
        piles = [*table.decks.values(), *table.discards.values(), *(p.hand + p.cards for p in table.players)]
        assert Counter(card for pile in piles for card in pile) == everything
        for index, area in enumerate(table.areas):
            held = [table.free[index], *(player.tokens[index] for player in table.players)]
            assert sum(held) == area.spots and min(held) >= 0
        for player in table.players:
            assert len(player.hand) <= 5 and len(set(player.upgrades)) == len(player.upgrades) <= 3
            assert player.money >= 0 and player.total == sum(player.tokens)
            assert player.nearby == [sum(player.tokens[near] for near in area.near) for area in table.areas]
            assert (player.total >= 40) == (player is table.winner)

    class Audited(Bot):
        def act(self, agents):
            audit()
            super().act(agents)

    rounds.play_game(table, [Audited(table, player, table.random.choice(STYLES)) for player in table.players])
    audit()
