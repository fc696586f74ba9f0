"""The checks of a territory game's decks."""

from collections.abc import Iterator
from itertools import combinations

from cardgen.kinds.backs import backs_of, odd_one_out
from cardgen.kinds.finding import Finding, holds
from cardgen.kinds.territory.rules import CardRule, TerritoryRules
from cardgen.messages.phrases import counted, quoted
from cardgen.messages.problem import Location
from cardgen.model.bindings import bindings
from cardgen.model.card import Card, normalised_text
from cardgen.model.game import Game


def findings(game: Game, rules: TerritoryRules, counts: range) -> Iterator[Finding]:
    cards = {card.id: card for card in game.cards}
    yield from _card_set(game, rules, cards)
    yield from _shared_names(game)
    yield from _numbers(game, rules)
    for players in counts:
        yield from _supply(game, rules, cards, players)
    yield from _backs(game)


def _backs(game: Game) -> Iterator[Finding]:
    """Check that the cards of a deck share one back, and that no two decks do."""
    backs = {}
    for deck in game.spec.decks:
        held = game.cards_in(deck)
        if not held:
            continue
        backs[deck] = next(backs_of(game, held))
        if odd := odd_one_out(game, held):
            yield Finding("deck-backs", -1, "this card's back differs from the rest of its deck", odd.places.at("back"))
    alike = [(a, b) for a, b in combinations(backs, 2) if backs[a] == backs[b]]
    fault = f"the decks {' and '.join(alike[0])} have the same back" if alike else ""
    yield Finding("deck-backs", holds(not alike), "each deck has one back of its own", game.places["decks"].at(), fault)


def _card_set(game: Game, rules: TerritoryRules, cards: dict[str, Card]) -> Iterator[Finding]:
    places = game.places["rules"].under("cards")
    claim = f"the {len(rules.cards)} cards of the rules, each with its deck, class and cost"
    yield Finding("card-set", 0, claim, places.at())
    for card_id, rule in rules.cards.items():
        if card_id in cards:
            yield from _compared(game, cards[card_id], rule)
        else:
            fault = f'the rules list the card "{card_id}", but the deck {rule.deck} has none with that id'
            yield Finding("card-set", -1, fault, places.at_key(card_id))
    for card in game.cards:
        if card.id not in rules.cards or cards[card.id] is not card:
            fault = (
                f'{card.label} is not in the rules; give it an id, and list that under "cards" ({places.at().brief})'
            )
            yield Finding("card-set", -1, fault, card.places.at())


def _compared(game: Game, card: Card, rule: CardRule) -> Iterator[Finding]:
    places = game.places["rules"].under("cards", card.id)
    if not card.copies:
        fault = f"{card.label} has no copies, but the rules list it ({places.at().brief})"
        yield Finding("card-set", -1, fault, card.places.at("copies"))
    printed_class = card.fields.get("class", rule.class_)
    for key, ours, theirs, said in (
        ("deck", card.deck, rule.deck, f"is in the deck {card.deck}"),
        ("cost", card.cost, rule.cost, "has no cost" if card.cost is None else f"costs {card.cost}"),
        ("class", printed_class, rule.class_, f"is of the class {printed_class}"),
    ):
        if ours != theirs:
            fault = f"{card.label} {said}, but the rules say {theirs} ({places.at(key).brief})"
            yield Finding("card-set", -1, fault, card.places.at(key))


def _shared_names(game: Game) -> Iterator[Finding]:
    """Warn of two cards with one name, since the rulebook and the players tell them apart by it."""
    first: dict[str, Card] = {}
    for card in game.cards:
        twin = first.setdefault(normalised_text(card.name), card)
        if card.name and twin.id != card.id:
            fault = f"{quoted(card.name)} is also the name of the card at {twin.places.at().brief}; rename one"
            yield Finding("card-set", -1, fault, card.places.at("name"), warning=True)


def _numbers(game: Game, rules: TerritoryRules) -> Iterator[Finding]:
    """Check the numbers of the rules against each other."""
    places = game.places["rules"]
    hand = sum(rules.opening_hand.values())
    claim = f"an opening hand of {counted(hand, 'card')}; the hand limit is {rules.hand_limit}"
    fault = f"the opening hand has {counted(hand, 'card')}, but a hand may hold only {rules.hand_limit}"
    limit = places.at("hand_limit")
    yield Finding("hand-limit", rules.hand_limit - hand, claim, places.at("opening_hand"), fault, rules=[limit])

    for card, rule in rules.cards.items():
        place = places.at("cards", card, "amount")
        if rule.effect == "token-on-roll" and rule.amount > rules.combat.die_sides:
            fault = f"{card} needs a roll of {rule.amount}, but the dice have {rules.combat.die_sides} sides"
            yield Finding("card-set", -1, fault, place, warning=True, rules=[places.at("combat", "die_sides")])
        if not rule.uses_amount and rule.amount != 1:
            what = f"the effect {rule.effect}" if rule.effect else "a card with no effect"
            if not any("amount" in bindings(other.entry.template) for other in game.cards if other.id == card):
                yield Finding("card-set", -1, f"{what} has no use for an amount; remove it", place, warning=True)


def _supply(game: Game, rules: TerritoryRules, cards: dict[str, Card], players: int) -> Iterator[Finding]:
    rule_places = game.places["rules"]
    most, draw = rule_places.at("players"), rule_places.at("draw")
    upgrade_decks = {rule.deck for rule in rules.upgrades.values()}
    for deck, dealt in rules.opening_hand.items():
        held = game.cards_in(deck)
        size = sum(card.copies for card in held)
        place = _fewest_copies(held, game.places["decks"].at_key(deck))
        hand = rule_places.at("opening_hand", deck)
        needed = dealt * players
        have = f"{counted(size, 'card')} in {deck}"
        claim = f"{have}; {players} opening hands take {needed}"
        yield Finding("deal", size - needed, claim, place, rules=[hand, most])
        if deck in upgrade_decks:
            needed += rules.draw
            claim = f"{have}; {players} opening hands and a draw take {needed}"
            yield Finding("draw-supply", size - needed, claim, place, warning=True, rules=[hand, draw, most])

    for card in (cards[card_id] for card_id in rules.upgrades if card_id in cards):
        claim = f"{counted(card.copies, 'copy', 'copies')} of {card.label}, for {players} players"
        place = card.places.at("copies")
        yield Finding("upgrade-supply", card.copies - players, claim, place, warning=True, rules=[most])

    one_use = [cards[name] for name, rule in rules.cards.items() if rule.class_ == "one-use" and name in cards]
    returning = sum(card.copies for card in one_use)
    needed = rules.draw * players
    claim = f"{counted(returning, 'one-use card')} come back to be drawn; {players} players draw {needed} a round"
    place = _fewest_copies(one_use, draw)
    yield Finding("draw-supply", returning - needed, claim, place, warning=True, rules=[draw, most])


def _fewest_copies(cards: list[Card], otherwise: Location) -> Location:
    """Return the line to mend when these cards are too few: the copies of the scarcest."""
    if not cards:
        return otherwise
    return min(cards, key=lambda card: card.copies).places.at("copies")
