"""Add photos and captions to a game. It takes no card that would break the next build."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path

from cardgen.editing.candidates import AddRequest, candidates
from cardgen.editing.preflight import printable_cards
from cardgen.editing.sources import Sources
from cardgen.editing.start import own_game
from cardgen.files import mine
from cardgen.files.library import GameLocation
from cardgen.files.safely import locked, write_text
from cardgen.kinds import load_game
from cardgen.kinds.checker import prove
from cardgen.model import limits
from cardgen.model.card import Card, CardEntry, count_towards_limit, normalised_text
from cardgen.model.game import Game
from cardgen.model.phrases import quoted
from cardgen.model.problem import Problem, errors_in
from cardgen.model.progress import tracked


@dataclass
class Outcome:
    """Each error in `problems` is something that was left out. `started` is a thin game that had to be made."""

    added: list[Card] = field(default_factory=list)
    repeats: int = 0
    passed_over: Counter[str] = field(default_factory=Counter)
    problems: list[Problem] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)
    started: Path | None = None


def add(location: GameLocation, request: AddRequest, dry_run: bool = False) -> Outcome:
    with ExitStack() as stack:
        sources = Sources(stack)
        for path in request.paths:
            sources.take(path)
        outcome = Outcome(passed_over=sources.passed_over, problems=sources.problems)
        if not (sources.pictures or sources.card_files or request.texts or request.piped):
            return outcome
        if not dry_run:
            if location.bundled:
                location = own_game(location)
                outcome.started = location.folder
            stack.enter_context(locked(location.folder))
        game = load_game(location)
        offered = list(_new_cards(game, candidates(game, request, sources, outcome.problems), outcome))
        is_valid = printable_cards(game, offered, outcome.problems)
        outcome.added = _within_the_rules(game, is_valid, outcome.problems)
        _store(game, outcome, dry_run)
    return outcome


def _identity(card: Card) -> tuple[object, ...]:
    picture = card.photo.digest if card.photo else card.entry.scene and card.entry.scene.source()
    looks = card.cost, card.entry.layout, card.entry.back, sorted(card.fields.items())
    return card.deck, normalised_text(card.name), normalised_text(card.text), picture, str(looks)


def _new_cards(game: Game, offered: Iterable[Card], outcome: Outcome) -> Iterator[Card]:
    held = [*game.cards, *game.left_out]
    cards = list(offered)
    # Of twins in one offer, the one that is marked 18+ is kept.
    seen = {_identity(card): card for card in (*(card for card in reversed(cards) if card.adult), *held)}
    # A bare photo is a repeat of that photo, whatever caption it has since been given.
    seen |= {_identity(replace(card, entry=CardEntry(), fields={})): card for card in held if card.photo}
    ids = {card.key for card in held}
    room = limits.CARDS - count_towards_limit(held)
    for card in cards:
        twin = seen.setdefault(_identity(card), card)
        place = card.places.at()
        if twin is not card:
            outcome.repeats += 1
            if card.adult and not twin.adult:
                message = f"{quoted(card.label)} is there already, not marked 18+; mark it at {twin.places.at()}"
                outcome.problems.append(Problem(place, message))
        elif card.entry.id and card.key in ids:
            outcome.problems.append(Problem(place, f'the id "{card.id}" is taken'))
        elif (room := room - count_towards_limit([card])) < 0:
            outcome.problems.append(
                Problem(place, f"left out from here on: a game holds at most {limits.CARDS:,} cards")
            )
            return
        else:
            ids.add(card.key)
            yield card


def _within_the_rules(game: Game, cards: list[Card], problems: list[Problem]) -> list[Card]:
    _, faults = prove(replace(game, cards=(*game.cards, *cards)), None) if cards else ([], [])
    blamed = {fault.place: fault for fault in errors_in(faults)}
    kept = []
    for card in cards:
        places = (card.places.at(*key) for key in ((), ("cost",), ("class",), ("back",))) if blamed else ()
        if fault := next((blamed[place] for place in places if place in blamed), None):
            problems.append(fault)
        else:
            kept.append(card)
    return kept


def _store(game: Game, outcome: Outcome, dry_run: bool) -> None:
    """Every text is prepared, and so proved to load, before any file is touched."""
    taken: set[str] = set()
    names = {
        card: mine.free_photo_name(game, card.deck, card.photo, card.adult, taken)
        for card in outcome.added
        if card.photo
    }
    entries: dict[str, list[dict[str, object]]] = {}
    for card in outcome.added:
        entry = mine.written_form(card) | ({"photo": str(names[card])} if card in names else {})
        if not card.photo or entry.keys() - {"photo", "adult"}:
            entries.setdefault(card.deck, []).append(entry)
    texts = [mine.appended(game, deck, cards) for deck, cards in entries.items()]
    folders = (game.folder / card.deck / name.parts[0] for card, name in names.items())
    outcome.files = [*dict.fromkeys(folders), *(path for path, _ in texts)]
    if dry_run:
        return
    for card, name in tracked("Copying photos", names.items(), len(names)):
        assert card.photo
        mine.copy_photo(game, card.deck, card.photo, name)
    for path, text in texts:
        write_text(path, text)
