"""Change cards, or the game's title, touching only their own lines."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from cardgen.editing.draft import Draft
from cardgen.editing.originals import restore_original
from cardgen.editing.preflight import completed, printable_cards
from cardgen.editing.rules import RulesText, card_numbers
from cardgen.files import mine
from cardgen.files.cards.formats import listed_card
from cardgen.files.cards.reading import Item, ReadOptions
from cardgen.files.decks import natural_id
from cardgen.files.library import GAME_FILE
from cardgen.files.validation import validated
from cardgen.files.yaml.edit import card_line, with_values
from cardgen.files.yaml.reader import parse
from cardgen.layout.context import LayoutContext
from cardgen.layout.engine import LayoutEngine
from cardgen.messages.problem import CardgenError, Problem, SourceMap, error_at, errors_in
from cardgen.model.card import Card, CardEntry
from cardgen.model.fields import FieldSpec, folded_name
from cardgen.model.flags import ADULT_FOLDER, in_adult_folder
from cardgen.model.game import Game, GameFile
from cardgen.model.people import roles_in
from cardgen.pieces.cards import deck_back

EDITABLE = ("name", "text", "cost", "adult", "copies", "fit", "focus", "zoom", "rotate")
# By the key of a card, of a field that its deck declares, or of a number that the rules list for it.
Changes = Mapping[str, Any]


def own_fields(game: Game, card: Card) -> dict[str, FieldSpec]:
    """Return the fields that a card's deck declares, each by the name that the card spells it with."""
    spelt = {folded_name(name): name for name in reversed(list(card.fields))}
    declared = game.spec.decks[card.deck].fields
    return {spelt.get(folded_name(name), name): spec for name, spec in declared.items() if name not in ("name", "text")}


def rule_changes(game: Game, card: Card, changes: Changes) -> dict[str, Any]:
    """Return those of the changes that are to numbers which the rules list for the card."""
    numbers = card_numbers(game, card)
    return {key: changes[key] for key, number in numbers.items() if key in changes and changes[key] != number}


def changed(game: Game, card: Card, changes: Changes) -> Card:
    """Return the card as it would be. A value of None puts a key back to its default."""
    fields = own_fields(game, card)
    if fixed := changes.keys() - {*EDITABLE, *fields, *card_numbers(game, card)}:
        raise error_at(None, f"{min(fixed)} cannot be changed here")
    own = {key: value for key, value in changes.items() if key in EDITABLE or key in fields}
    # A field stands under every spelling that the game uses for it, and these must not keep its old value.
    refolded = {folded_name(name) for name in own.keys() & fields.keys()}
    own = {name: None for name in card.fields if folded_name(name) in refolded} | own
    if "text" in own:
        own |= _wording(card, own["text"])
    values = {key: value for key, value in {**mine.written_form(card), **own}.items() if value is not None}
    problems: list[Problem] = []
    options = ReadOptions(frozenset({*card.fields, *fields}), declares_cost="cost" in {*card.fields, *fields})
    listed = listed_card(Item(values, SourceMap(card.places.file)), options, problems)
    if problems or listed is None:
        raise CardgenError(*problems)
    entry = listed.entry
    has_same_words = (entry.name, entry.text) == (card.name, card.entry.text)
    is_named_by_its_photo = card.photo and not entry.name and not card.name
    keeps_id = has_same_words or is_named_by_its_photo or entry.id
    card_id = card.id if keeps_id else natural_id(card.deck, listed)
    return replace(card, id=card_id, entry=entry, fields=listed.fields, adult=entry.adult, copies=entry.copies)


def _wording(card: Card, text: Any) -> dict[str, Any]:
    """Return the keys that give a card this text. New words take a template's place, or are one if they name a role."""
    if text == card.text:
        return {"text": None if card.entry.template else text}
    if roles_in(str(text or "")):
        return {"text": None, "template": text}
    if card.entry.template:
        return {"text": text, "template": None}
    return {"text": text}


def as_it_would_print(game: Game, card: Card, changes: Changes) -> tuple[Game, Card]:
    """Return the game and the card with these changes, and with all that follows from them filled in."""
    if numbers := rule_changes(game, card, changes):
        game = RulesText(game).set(("cards", card.id), numbers)
    problems: list[Problem] = []
    new = completed(game, changed(game, card, changes), problems)
    if errors_in(problems):
        raise CardgenError(*errors_in(problems))
    return game, new


def edit_cards(draft: Draft, changes: Mapping[Card, Changes]) -> list[str]:
    """Change all of the cards or none. Return their keys, which follow their words."""
    game = draft.game
    for card, wanted in changes.items():
        if numbers := rule_changes(game, card, wanted):
            game = draft.set_rules(("cards", card.id), numbers)
    new_forms = {card: changed(game, card, wanted) for card, wanted in changes.items()}
    # A card with a fault of its own can still be marked, or given copies.
    restyled = [new for card, new in new_forms.items() if _differences(card, new).keys() - {"adult", "copies"}]
    problems: list[Problem] = []
    if len(printable_cards(game, restyled, problems)) < len(restyled):
        raise CardgenError(*errors_in(problems))
    _refuse_if_marked_elsewhere(game, [card for card, new in new_forms.items() if card.adult and not new.adult])
    return [f"{card.deck}/{_record(draft, card, new)}" for card, new in new_forms.items()]


def _differences(card: Card, new: Card) -> dict[str, Any]:
    before = mine.written_form(card)
    after = mine.written_form(new)
    keys = *EDITABLE, "template", *card.fields, *new.fields
    return {key: after.get(key) for key in keys if before.get(key) != after.get(key)}


def can_change_in_place(game: Game, card: Card) -> bool:
    """Whether a card can be changed where it lies. A bundled one, or a spreadsheet's row, is replaced instead."""
    is_writable = card.lines and (card.entry.id or card.places.file.is_relative_to(game.folder))
    return card.is_bare_photo or bool(is_writable)


def _stays(game: Game, card: Card, is_unmarked: bool) -> bool:
    must_leave_its_folder = is_unmarked and in_adult_folder(card.source) and not card.is_bare_photo
    return can_change_in_place(game, card) and not must_leave_its_folder


def _record(draft: Draft, card: Card, new: Card) -> str:
    """Draft a card's new form, in place or as a card of the user's that replaces it. Return its id."""
    differences = _differences(card, new)
    if not differences:
        return card.id
    whole = mine.written_form(new)
    original = draft.game.originals.get(card.key)
    if original and _prints_as(whole, original):
        return restore_original(draft, card)
    is_unmarked = card.adult and not new.adult
    stays = _stays(draft.game, card, is_unmarked)
    if is_unmarked and in_adult_folder(card.photo_source):
        whole["photo"] = differences["photo"] = _move_out_of_adult(draft, card)
    card_id = card.id if stays and new.id == card.id else draft.free_id(new.id, card, stays)
    if card_id != new.id:
        whole["id"] = differences["id"] = card_id
    # A game may have a field of its own by that name. There the original is left out instead.
    is_replaced = not stays and "replaces" not in draft.game.field_names
    if is_replaced:
        whole["replaces"] = card.id
    if stays and not card.is_bare_photo:
        _edit_in_place(draft, card, differences, whole)
    else:
        draft.append(card.deck, whole)

    if draft.is_left_out(card) and card_id != card.id:
        draft.bring_back(card)
        draft.leave_out(card.deck, card_id)
    if not stays and not is_replaced:
        draft.leave_out(card.deck, card.id)
    return card_id


def _prints_as(keys: Changes, original: Card) -> bool:
    own = {key: value for key, value in keys.items() if key not in ("id", "replaces")}
    return own == {key: value for key, value in mine.written_form(original).items() if key != "id"}


def _refuse_if_marked_elsewhere(game: Game, unmarked: list[Card]) -> None:
    """Raise if one of these cards' photos is 18+ on another card too: unmarking it would only seem to work."""
    digests = {card.photo.digest for card in unmarked if card.photo}
    losing_their_mark = {card for card in unmarked if _stays(game, card, is_unmarked=True)}
    for other in game.all_cards:
        if other.photo is None or other.photo.digest not in digests or other in losing_their_mark:
            continue
        if other.entry.adult or in_adult_folder(other.source, other.photo_source):
            raise error_at(None, f"this photo is also marked 18+ at {other.places.at().brief}; change or delete that")


def _move_out_of_adult(draft: Draft, card: Card) -> str:
    """Return the photo's new path within its deck."""
    game = draft.game
    if not card.photo or not mine.holds_photo(game, card):
        raise error_at(card.places.file, f"this photo lies in a folder named {ADULT_FOLDER}; move it out to unmark it")
    steps = card.photo.path.relative_to(game.folder / card.deck).parts
    name = PurePosixPath(*(step for step in steps if step != ADULT_FOLDER))
    draft.move(card.photo.path, mine.own_path(game, card.deck, name))
    if game.spec.cover and game.spec.cover.photo and card.photo == game.cover_photo:
        photo = game.spec.cover.photo.written() | {"photo": f"{card.deck}/{name}"}
        draft.set_keys({"cover": game.spec.cover.written() | {"photo": photo}})
    return str(name)


def _edit_in_place(draft: Draft, card: Card, differences: Changes, whole: Changes) -> None:
    text = "\n".join(draft.lines_of(card))
    path = card.places.file
    is_mapping = any(len(key) > 1 for key in card.places.marks)
    if is_mapping:
        text = with_values(path, text, (0,), differences)
    else:
        comment = text[parse(path, text).spans[0,][1] :] if card.places.prefix else ""
        indent = text[: len(text) - len(text.lstrip())]
        text = indent + card_line(whole).rstrip("\n") + comment.rstrip()
    draft.replace_lines(card, text.split("\n"))


def set_left_out(draft: Draft, cards: Iterable[Card], left_out: bool) -> None:
    for card in cards:
        if not left_out:
            draft.bring_back(card)
        elif not draft.is_left_out(card):
            draft.leave_out(card.deck, card.id)


def retitle(draft: Draft, title: str) -> None:
    """Draft a new title. Raise if it would not fit on the backs."""
    game = draft.game
    title = " ".join(title.split())
    problems: list[Problem] = []
    validated(GameFile, {"format": 1, "title": title}, SourceMap(game.folder / GAME_FILE), problems)
    if problems:
        raise CardgenError(problems[0])
    context = LayoutContext(replace(game, spec=game.spec.model_copy(update={"title": title})))
    for deck in game.spec.decks:
        deck_back(LayoutEngine(context), deck)
    if faults := errors_in(context.problems):
        raise CardgenError(faults[0])
    draft.set_keys({"title": title or None})


def blank_caption(game: Game, deck: str) -> Card:
    """Return an empty card of a deck, to try words on before they are stored."""
    places = SourceMap(game.folder / deck / mine.MINE_FILE)
    return Card("", deck, CardEntry(), {}, False, 1, None, PurePosixPath(mine.MINE_FILE), places)
