"""The checks of a caption game."""

from collections.abc import Iterator
from math import prod

from cardgen.kinds.backs import odd_one_out
from cardgen.kinds.caption.rules import CaptionRules
from cardgen.kinds.finding import FAMILY_CLAIM, Finding, holds
from cardgen.messages.phrases import counted, quoted
from cardgen.model.card import Card, normalised_text
from cardgen.model.game import Game

MOST_FREESTYLE_ROUNDS = 1 / 3


def images_for_a_win(rules: CaptionRules, players: int) -> int:
    return (rules.points_to_win - 1) * players + 1


def captions_for_rare_freestyles(rules: CaptionRules, players: int) -> int:
    """Return how many captions keep a single Freestyle card out of most rounds."""
    return round(rules.hand * players / MOST_FREESTYLE_ROUNDS)


def findings(game: Game, rules: CaptionRules, counts: range) -> Iterator[Finding]:
    most = count_captions(game, rules) // rules.hand
    least = rules.players.min
    claim = f"the captions serve up to {counted(most, 'player')}; the rules need {least}"
    asked_by = [game.places["rules"].at(key) for key in ("hand", "players")]
    yield Finding("players", most - least, claim, game.places["decks"].at(rules.captions), rules=asked_by)

    for players in counts:
        yield from _supply(game, rules, players)
    yield Finding("family", 0, FAMILY_CLAIM, game.places["decks"].at())

    text_cards = game.cards_in(rules.captions)
    odd = odd_one_out(game, text_cards)
    place = odd.places.at("back") if odd else game.places["decks"].at()
    fault = "this card's back differs from the others', so the judge would know it"
    yield Finding("secret-backs", holds(not odd), f"every card in {rules.captions} has the same back", place, fault)
    yield from _distinct(game)
    yield from _props(game, rules, counts[-1])


def count_captions(game: Game, rules: CaptionRules) -> int:
    """Count the copies in the deck of captions, apart from Freestyle."""
    return sum(card.copies for card in game.cards_in(rules.captions) if card.id != rules.freestyle)


def _supply(game: Game, rules: CaptionRules, players: int) -> Iterator[Finding]:
    captions = count_captions(game, rules)
    images = sum(card.copies for card in game.cards_in(rules.images))
    freestyles = sum(card.copies for card in game.cards_in(rules.captions) if card.id == rules.freestyle)
    text_place = game.places["decks"].at_key(rules.captions)
    image_place = game.places["decks"].at_key(rules.images)
    hand, points, most = (game.places["rules"].at(key) for key in ("hand", "points_to_win", "players"))
    deal = rules.hand * players
    needed = images_for_a_win(rules, players)
    have = counted(captions, "caption")
    claim = f"{have}; a deal for {players} players takes {deal}"
    yield Finding("deal", captions - deal, claim, text_place, rules=[hand, most])
    claim = f"{have}; two deals for {players} players take {2 * deal}"
    yield Finding("redeal", captions - 2 * deal, claim, text_place, warning=True, rules=[hand, most])
    claim = (
        f"{counted(images, 'picture')}; {needed} make sure that one of {players} players reaches {rules.points_to_win}"
    )
    fault = claim + (", so the game may have to end early" if images else "")
    yield Finding("win-reachable", images - needed, claim, image_place, fault, warning=images > 0, rules=[points, most])

    # The chance that no hand of a deal has a Freestyle card.
    none_dealt = prod(max(captions - drawn, 0) / max(captions + freestyles - drawn, 1) for drawn in range(deal))
    name = game.shared_values["rules.freestyle_name"]
    claim = f"{counted(freestyles, f'{name} card')}, in {1 - none_dealt:.0%} of rounds with {players} players"
    if freestyles:
        fault = f"{claim}; keep that under a third with fewer copies or more captions"
        place = next(card for card in game.cards if card.id == rules.freestyle).places.at("copies")
        margin = MOST_FREESTYLE_ROUNDS - 1 + none_dealt
        yield Finding("freestyle", margin, claim, place, fault, warning=True, rules=[hand, most])
    else:
        fault = f'the deck {rules.captions} has no card with the id "{rules.freestyle}"'
        if any(card.id == rules.freestyle for card in game.left_out):
            fault = f'the rules need the card "{rules.freestyle}", but it is left out; restore it'
        places = game.places["rules"]
        yield Finding("freestyle", -1, fault, places.at("freestyle"), rules=[places.at("captions")])


def _distinct(game: Game) -> Iterator[Finding]:
    first: dict[tuple[str, ...], Card] = {}
    for card in game.cards:
        twin = first.setdefault((card.deck, normalised_text(card.text), card.picture_identity), card)
        if twin is not card:
            fault = f"{quoted(card.label)} is the same as the card at {twin.places.at().brief}"
            yield Finding("distinct", -1, fault, card.places.at(), warning=True)
    yield Finding("distinct", 0, f"all {len(game.cards):,} cards differ", game.places["decks"].at())


def _props(game: Game, rules: CaptionRules, players: int) -> Iterator[Finding]:
    place = game.places["extras"].at()
    width, height = game.spec.decks[rules.images].size
    easels = [easel for easel in game.with_role("easel") if easel.copies]
    fits = any(easel.size[0] >= width and easel.size[1] >= height for easel in easels)
    slips = sum(slip.copies for slip in game.with_role("slip"))
    if not fits:
        yield Finding("props", -1, f"no easel holds a card of {width:g} x {height:g} mm; give one that size", place)
    claim = f"an easel, and {counted(slips, 'slip')}; {players} players need {players - 1}"
    yield Finding("props", slips - players + 1, claim, place, rules=[game.places["rules"].at("players")])
