"""The smaller sets of a caption game."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from pathlib import PurePosixPath

from cardgen.kinds.caption.checks import captions_for_rare_freestyles, images_for_a_win
from cardgen.kinds.caption.rules import CaptionRules
from cardgen.model.card import Card
from cardgen.model.game import Game
from cardgen.model.people import in_fair_order


def short_set(game: Game, rules: CaptionRules, players: int | None) -> Game:
    """Return one evening's set. It grows so that each player can judge twice, and Freestyle stays rare."""
    wanted = {
        rules.images: max(rules.short.images, 2 * (players or 0)),
        rules.captions: max(rules.short.captions, captions_for_rare_freestyles(rules, players or 0)),
    }
    return _trimmed(game, rules, wanted, keeps_all_own=True)


def set_for_players(game: Game, rules: CaptionRules, players: int) -> Game:
    wanted = {
        rules.images: images_for_a_win(rules, players),
        rules.captions: rules.deals_in_a_set * rules.hand * players,
    }
    return _trimmed(game, rules, wanted, keeps_all_own=False)


def with_one_freestyle(game: Game, rules: CaptionRules) -> Game:
    """Keep one Freestyle card. Among the children's fewer captions, more would come up too often."""
    cards = (replace(card, copies=min(card.copies, 1)) if card.id == rules.freestyle else card for card in game.cards)
    return replace(game, cards=tuple(cards))


def _trimmed(game: Game, rules: CaptionRules, wanted: dict[str, int], keeps_all_own: bool) -> Game:
    """Keep one Freestyle card, and of each deck the number `wanted`."""
    copies = {card: 1 for card in game.cards if card.id == rules.freestyle and card.copies}
    for deck, count in wanted.items():
        for card in _by_preference([card for card in game.cards_in(deck) if card.id != rules.freestyle]):
            if card.own and keeps_all_own:
                copies[card] = card.copies
            else:
                copies[card] = min(card.copies, max(count, 0))
            count -= copies[card]
    cards = [replace(card, copies=copies.get(card, 0)) if card.deck in wanted else card for card in game.cards]
    return replace(game, cards=tuple(card for card in cards if card.copies))


def _by_preference(cards: Sequence[Card]) -> list[Card]:
    """Return the user's own cards first, then those with names, then one from each of our files in turn."""
    own = []
    named = []
    themes: dict[PurePosixPath, list[Card]] = {}
    for card in cards:
        if card.own:
            own.append(card)
        elif card.people:
            named.append(card)
        else:
            themes.setdefault(card.source, []).append(card)
    others = [card for row in zip_longest(*themes.values()) for card in row if card]
    return own + in_fair_order(named) + others
