"""Hold candidates against a game: find the repeats, and those that would break the next build."""

from collections.abc import Sequence
from dataclasses import replace

from cardgen.editing.preflight import printable_cards
from cardgen.intake.candidate import Candidate, Verdict
from cardgen.intake.store import CardStore
from cardgen.kinds.checker import prove
from cardgen.messages.problem import Problem, errors_in
from cardgen.model import limits
from cardgen.model.card import Card, CardEntry, count_towards_limit, normalised_text
from cardgen.model.game import Game


def with_repeats_found(game: Game, candidates: Sequence[Candidate]) -> list[Candidate]:
    """Judge each candidate a repeat if the game has it, or if it was brought twice."""
    held = _held_cards(game)
    by_key = {card.key: card for card in held}
    # What has been edited since it was added is a repeat of the card that it became.
    in_the_game = {_identity(original): by_key[key] for key, original in game.originals.items() if key in by_key}
    in_the_game |= {_identity(card): card for card in held}
    # A bare photo is a repeat of that photo, whatever caption it has since been given.
    for card in held:
        if card.photo:
            in_the_game.setdefault(_identity(replace(card, entry=CardEntry(), fields={})), card)
    identities = {candidate.key: _identity(candidate.card) for candidate in candidates}
    adult = {identities[candidate.key] for candidate in candidates if candidate.card.adult}
    # Of twins that are brought together, one that is not set aside is kept. It is 18+ if any of them is.
    kept: dict[object, str] = {}
    for candidate in sorted(candidates, key=lambda candidate: candidate.verdict is Verdict.SET_ASIDE):
        kept.setdefault(identities[candidate.key], candidate.key)
    judged = []
    for candidate in candidates:
        identity = identities[candidate.key]
        if kept[identity] != candidate.key:
            judged.append(replace(candidate.judged(Verdict.REPEAT, "brought twice"), twin=None))
            continue
        candidate = replace(candidate.marked(identity in adult), twin=in_the_game.get(identity))
        judged.append(candidate.judged(Verdict.REPEAT, "already in the game") if candidate.twin else candidate)
    return judged


def _held_cards(game: Game) -> list[Card]:
    store = CardStore(game)
    return [card for card in game.all_cards if not store.is_unfinished(card)]


def _identity(card: Card) -> tuple[object, ...]:
    """Return something that is equal for two cards that would print the same."""
    looks = card.cost, card.entry.layout, card.entry.back, sorted(card.fields.items())
    words = normalised_text(card.name), normalised_text(card.entry.template or card.text)
    return card.deck, words, card.picture_identity, str(looks)


def refusals(game: Game, cards: Sequence[Card], problems: list[Problem]) -> dict[Card, str]:
    """Return the cards that would break the next build, each with the reason, which is also added to `problems`."""
    refused: dict[Card, str] = {}
    for check in (without_room, _unprintable, _against_the_rules):
        remaining = [card for card in cards if card not in refused]
        if remaining:
            refused |= check(game, remaining, problems)
    return refused


def without_room(game: Game, cards: Sequence[Card], problems: list[Problem]) -> dict[Card, str]:
    """Return the cards whose id is taken, and those past the limit."""
    held = _held_cards(game)
    keys = {card.key for card in held}
    room = limits.CARDS - count_towards_limit([*held, *game.set_aside, *game.unnamed])
    refused = {}
    for index, card in enumerate(cards):
        if card.entry.id and card.key in keys:
            refused[card] = f'the id "{card.id}" is taken'
            problems.append(Problem(card.places.at(), refused[card]))
            continue
        keys.add(card.key)
        room -= count_towards_limit([card])
        if room < 0:
            reason = f"a game holds at most {limits.CARDS:,} cards"
            problems.append(Problem(card.places.at(), f"left out from here on: {reason}"))
            return refused | dict.fromkeys(cards[index:], reason)
    return refused


def _unprintable(game: Game, cards: Sequence[Card], problems: list[Problem]) -> dict[Card, str]:
    found: list[Problem] = []
    printable = set(printable_cards(game, list(cards), found))
    problems += found
    reasons = {(fault.place.file, fault.place.line): fault.message for fault in errors_in(found) if fault.place}
    refused = {}
    for card in cards:
        if card not in printable:
            refused[card] = reasons.get((card.places.file, card.places.at().line), "it cannot be printed")
    return refused


def _against_the_rules(game: Game, cards: Sequence[Card], problems: list[Problem]) -> dict[Card, str]:
    _, faults = prove(replace(game, cards=(*game.cards, *cards)), None)
    fault_at = {fault.place: fault for fault in errors_in(faults)}
    if not fault_at:
        return {}
    refused = {}
    for card in cards:
        places = [card.places.at(), *map(card.places.at, ("cost", "class", "back"))]
        own_faults = [fault_at[place] for place in places if place in fault_at]
        if own_faults:
            problems.append(own_faults[0])
            refused[card] = own_faults[0].message
    return refused
