"""Add photos and captions to a game. It takes no card that would break the next build."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path

from cardgen.editing.candidates import AddRequest, SetAside, candidates
from cardgen.editing.preflight import printable_cards
from cardgen.editing.sources import Sources
from cardgen.editing.start import own_game
from cardgen.editing.store import CardStore, Stored
from cardgen.files.adult.marks import adult_photos, with_marked_photos
from cardgen.files.library import GameLocation
from cardgen.kinds import load_game
from cardgen.kinds.checker import prove
from cardgen.messages.phrases import quoted
from cardgen.messages.problem import Problem, errors_in
from cardgen.model import limits
from cardgen.model.card import Card, CardEntry, count_towards_limit, normalised_text
from cardgen.model.game import Game
from cardgen.system.safely import locked


@dataclass
class Outcome:
    """Each error in `problems` is something that was left out. `started` is a thin game that had to be made."""

    added: list[Card] = field(default_factory=list)
    repeats: int = 0
    passed_over: Counter[str] = field(default_factory=Counter)
    # The photos that are not among the best. Only with `best` are they left out.
    set_aside: list[SetAside] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)
    started: Path | None = None
    stored: Stored = field(default_factory=Stored)


def add(location: GameLocation, request: AddRequest, on_photos: Callable[[], None] = lambda: None) -> Outcome:
    """`on_photos` is called first, if any photos were given."""
    with ExitStack() as stack:
        sources = Sources(stack)
        sources.take_all(request.paths)
        outcome = Outcome(passed_over=sources.passed_over, problems=sources.problems)
        if not (sources.pictures or sources.card_files or request.texts or request.piped):
            return outcome
        if sources.pictures:
            on_photos()
        if not request.dry_run:
            was_bundled = location.bundled
            location = own_game(location)
            outcome.started = location.folder if was_bundled else None
            stack.enter_context(locked(location.folder))
        game = load_game(location)
        offered = list(candidates(game, request, sources, outcome.problems))
        offered = with_marked_photos(offered, game.adult_photos | adult_photos(offered))
        if any(card.photo for card in offered):
            offered = _looked_at(game, offered, request, outcome)
        store_cards(game, offered, outcome, request.dry_run)
    if request.best is None:
        added = set(outcome.added)
        outcome.set_aside = [photo for photo in outcome.set_aside if photo.card in added]
    return outcome


def _looked_at(game: Game, offered: list[Card], request: AddRequest, outcome: Outcome) -> list[Card]:
    """The best are chosen before repeats are skipped, so that the same command run again adds no more."""
    # Captions alone need not pay for importing numpy.
    from cardgen.editing.roll import look_at

    roll = look_at(game, offered, request, outcome.problems)
    outcome.set_aside = roll.set_aside
    left_out = {photo.card for photo in roll.set_aside if request.best is not None}
    return [card for card in roll.cards if card not in left_out]


def store_cards(game: Game, offered: list[Card], outcome: Outcome, dry_run: bool = False) -> None:
    """Store those that are new and would print. Call it under the game's lock."""
    store = CardStore(game)
    held = [card for card in game.all_cards if not store.is_unfinished(card)]
    cards = list(_new_cards(held, offered, outcome))
    cards = printable_cards(game, cards, outcome.problems)
    outcome.added = _within_the_rules(game, cards, outcome.problems)
    outcome.files = store.prepare(outcome.added)
    if not dry_run:
        outcome.stored = store.write()


def _identity(card: Card) -> tuple[object, ...]:
    """Equal for two cards that would print the same."""
    looks = card.cost, card.entry.layout, card.entry.back, sorted(card.fields.items())
    return (
        card.deck,
        normalised_text(card.name),
        normalised_text(card.entry.template or card.text),
        card.picture_identity,
        str(looks),
    )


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
