"""Add photos and captions to a game. It takes no card that would break the next build."""

from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path

from cardgen.editing.candidates import AddRequest, candidates
from cardgen.editing.preflight import printable_cards
from cardgen.editing.sources import Sources
from cardgen.editing.start import own_game
from cardgen.editing.store import CardStore
from cardgen.files.adult_marks import adult_photos, with_marked_photos
from cardgen.files.library import GameLocation
from cardgen.files.safely import locked
from cardgen.kinds import load_game
from cardgen.kinds.checker import prove
from cardgen.model import limits
from cardgen.model.card import Card, CardEntry, count_towards_limit, normalised_text
from cardgen.model.game import Game
from cardgen.model.phrases import quoted
from cardgen.model.problem import Problem, errors_in


@dataclass
class Outcome:
    """Each error in `problems` is something that was left out. `started` is a thin game that had to be made."""

    added: list[Card] = field(default_factory=list)
    repeats: int = 0
    passed_over: Counter[str] = field(default_factory=Counter)
    problems: list[Problem] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)
    started: Path | None = None


def add(location: GameLocation, request: AddRequest) -> Outcome:
    with ExitStack() as stack:
        sources = Sources(stack)
        sources.take_all(request.paths)
        outcome = Outcome(passed_over=sources.passed_over, problems=sources.problems)
        if not (sources.pictures or sources.card_files or request.texts or request.piped):
            return outcome
        if not request.dry_run:
            was_bundled = location.bundled
            location = own_game(location)
            outcome.started = location.folder if was_bundled else None
            stack.enter_context(locked(location.folder))
        game = load_game(location)
        store = CardStore(game)
        offered = list(candidates(game, request, sources, outcome.problems))
        offered = with_marked_photos(offered, game.adult_photos | adult_photos(offered))
        held = [card for card in game.all_cards if not store.is_unfinished(card)]
        cards = list(_new_cards(held, offered, outcome))
        cards = printable_cards(game, cards, outcome.problems)
        outcome.added = _within_the_rules(game, cards, outcome.problems)
        outcome.files = store.prepare(outcome.added)
        if not request.dry_run:
            store.write()
    return outcome


def _identity(card: Card) -> tuple[object, ...]:
    """Equal for two cards that would print the same."""
    looks = card.cost, card.entry.layout, card.entry.back, sorted(card.fields.items())
    return card.deck, normalised_text(card.name), normalised_text(card.text), card.picture_identity, str(looks)


def _new_cards(held: list[Card], offered: list[Card], outcome: Outcome) -> Iterator[Card]:
    """Yield the cards that repeat neither one in the game nor one offered before them."""
    # Of twins that are offered together, the one that is marked 18+ is kept.
    seen = {_identity(card): card for card in reversed(offered) if card.adult}
    seen |= {_identity(card): card for card in held}
    # A bare photo is a repeat of that photo, whatever caption it has since been given.
    seen |= {_identity(replace(card, entry=CardEntry(), fields={})): card for card in held if card.photo}
    keys = {card.key for card in held}
    room = limits.CARDS - count_towards_limit(held)
    for card in offered:
        twin = seen.setdefault(_identity(card), card)
        place = card.places.at()
        if twin is not card:
            outcome.repeats += 1
            if card.adult and not twin.adult:
                message = f"{quoted(card.label)} is there already, not marked 18+; mark it at {twin.places.at()}"
                outcome.problems.append(Problem(place, message))
            continue
        if card.entry.id and card.key in keys:
            outcome.problems.append(Problem(place, f'the id "{card.id}" is taken'))
            continue
        room -= count_towards_limit([card])
        if room < 0:
            message = f"left out from here on: a game holds at most {limits.CARDS:,} cards"
            outcome.problems.append(Problem(place, message))
            return
        keys.add(card.key)
        yield card


def _within_the_rules(game: Game, cards: list[Card], problems: list[Problem]) -> list[Card]:
    if not cards:
        return []
    _, faults = prove(replace(game, cards=(*game.cards, *cards)), None)
    fault_at = {fault.place: fault for fault in errors_in(faults)}
    if not fault_at:
        return cards
    kept = []
    for card in cards:
        places = [card.places.at(), *map(card.places.at, ("cost", "class", "back"))]
        own_faults = [fault_at[place] for place in places if place in fault_at]
        if own_faults:
            problems.append(own_faults[0])
        else:
            kept.append(card)
    return kept
