"""Change one card, or the game's title, touching only its own lines. Call these under the game's lock."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import chain, count
from pathlib import PurePosixPath
from typing import Any

from cardgen.editing.preflight import printable_cards
from cardgen.files import mine
from cardgen.files.cards.formats import listed_card
from cardgen.files.cards.reading import Item
from cardgen.files.decks import natural_id
from cardgen.files.library import GAME_FILE
from cardgen.files.safely import write_text
from cardgen.files.text import read_text
from cardgen.files.validation import validated
from cardgen.files.yaml.edit import card_line, with_values
from cardgen.files.yaml.reader import parse
from cardgen.layout.context import LayoutContext
from cardgen.layout.engine import LayoutEngine
from cardgen.model.adult import ADULT_FOLDER, in_adult_folder
from cardgen.model.card import MINE, Card, CardEntry
from cardgen.model.game import Game, GameFile
from cardgen.model.problem import CardgenError, Problem, SourceMap, error_at, errors_in
from cardgen.pieces.cards import deck_back

EDITABLE = ("name", "text", "adult", "copies", "fit", "focus", "zoom", "rotate")
Changes = Mapping[str, Any]


def changed(card: Card, changes: Changes) -> Card:
    """Return the card as it would be. A value of None puts a key back to its default."""
    if fixed := changes.keys() - set(EDITABLE):
        raise error_at(None, f"{min(fixed)} cannot be changed here")
    values = {key: value for key, value in {**mine.written_form(card), **changes}.items() if value is not None}
    problems: list[Problem] = []
    listed = listed_card(Item(values, SourceMap(card.places.file)), frozenset(card.fields), problems)
    if problems or listed is None:
        raise CardgenError(*problems)
    entry = listed.entry
    has_same_words = (entry.name, entry.text) == (card.name, card.text)
    is_named_by_its_photo = card.photo and not entry.name and not card.name
    keeps_id = has_same_words or is_named_by_its_photo or entry.id
    card_id = card.id if keeps_id else natural_id(card.deck, listed)
    return replace(card, id=card_id, entry=entry, adult=entry.adult, copies=entry.copies)


def edit_card(game: Game, card: Card, changes: Changes) -> str:
    """Return the card's id, which follows its words."""
    new = changed(card, changes)
    problems: list[Problem] = []
    if not printable_cards(game, [new], problems):
        raise CardgenError(*errors_in(problems))
    before = mine.written_form(card)
    after = mine.written_form(new)
    differences = {key: after.get(key) for key in EDITABLE if before.get(key) != after.get(key)}
    if not differences:
        return card.id
    is_unmarked = card.adult and not new.adult
    is_writable = card.lines and (card.entry.id or card.places.file.is_relative_to(game.folder))
    must_leave_its_folder = is_unmarked and in_adult_folder(card.source)
    stays = card.is_bare_photo or bool(is_writable and not must_leave_its_folder)
    if is_unmarked:
        _refuse_if_marked_elsewhere(game, card, stays)
    if is_unmarked and in_adult_folder(card.photo_source):
        after["photo"] = differences["photo"] = _moved_out_of_adult(game, card)
    # Two cards that come to one id are told apart by their order, and the wrong one could be left out.
    card_id = _free_id(new.id, {other.id for other in game.all_cards if other is not card or not stays})
    if card_id != new.id:
        after["id"] = differences["id"] = card_id
    if stays and not card.is_bare_photo:
        _edit_in_place(game, card, differences, after)
    else:
        # A bundled card, or a row of a spreadsheet, stays as it is. It is left out, and its new form is the user's.
        write_text(*mine.appended(game, card.deck, [after]))
    left_out = _left_out_without(game, card)
    if not stays:
        left_out.append(_leave_out_entry(game, card.deck, card.id))
    if card in game.left_out:
        left_out.append(_leave_out_entry(game, card.deck, card_id))
    if set(left_out) != set(game.spec.leave_out):
        _set_left_out(game, left_out)
    return card_id


def _refuse_if_marked_elsewhere(game: Game, card: Card, stays: bool) -> None:
    """A photo that is 18+ anywhere is so everywhere, so unmarking one of its cards would only seem to work."""
    if card.photo is None:
        return
    for other in game.all_cards:
        is_marked_itself = other.entry.adult or in_adult_folder(other.source, other.photo_source)
        remains = other is not card or not stays
        if remains and is_marked_itself and other.picture_identity == card.photo.digest:
            raise error_at(None, f"this photo is also marked 18+ at {other.places.at().brief}; change or delete that")


def _free_id(wanted: str, taken: set[str]) -> str:
    variants = (f"{wanted[:50]}-{MINE}{number or ''}" for number in count())
    return next(variant for variant in chain([wanted], variants) if variant not in taken)


def _moved_out_of_adult(game: Game, card: Card) -> str:
    if not card.photo or not mine.holds_photo(game, card):
        raise error_at(card.places.file, f"this photo lies in a folder named {ADULT_FOLDER}; move it out to unmark it")
    name = PurePosixPath(
        *(part for part in card.photo.path.relative_to(game.folder / card.deck).parts if part != ADULT_FOLDER)
    )
    mine.move(card.photo.path, mine.own_path(game, card.deck, name))
    return str(name)


def _edit_in_place(game: Game, card: Card, differences: Changes, whole: Changes) -> None:
    """A bundled file is copied into the game as it is changed."""
    before, own, after = mine.own_lines(card)
    text = "\n".join(own)
    path = card.places.file
    if any(len(key) > 1 for key in card.places.marks):
        text = with_values(path, text, (0,), differences)
    else:
        comment = text[parse(path, text).spans[0,][1] :] if card.places.prefix else ""
        text = text[: len(text) - len(text.lstrip())] + card_line(whole).rstrip("\n") + comment.rstrip()
    mine.rewrite(game, mine.own_path(game, card.deck, card.source), "\n".join([*before, text, *after]))


def leave_out(game: Game, card: Card, left_out: bool) -> None:
    entries = _left_out_without(game, card)
    if left_out:
        entries.append(_leave_out_entry(game, card.deck, card.id))
    _set_left_out(game, entries)


def _leave_out_entry(game: Game, deck: str, card_id: str) -> str:
    """A bare id would also leave out a card of that id in another deck."""
    is_shared = any(other.id == card_id and other.deck != deck for other in game.all_cards)
    return f"{deck}/{card_id}" if is_shared else card_id


def _left_out_without(game: Game, card: Card) -> list[str]:
    """Return the entries of leave_out, such that they leave out what they do now, but for this card."""
    entries = [entry for entry in game.spec.leave_out if entry not in (card.id, card.key)]
    namesakes = [other.key for other in game.left_out if other.id == card.id and other is not card]
    return list(dict.fromkeys(entries + namesakes))


def _set_left_out(game: Game, ids: list[str]) -> None:
    _set_keys(game, {"leave_out": ids or None})


def retitle(game: Game, title: str) -> None:
    title = " ".join(title.split())
    problems: list[Problem] = []
    validated(GameFile, {"format": 1, "title": title}, SourceMap(game.folder / GAME_FILE), problems)
    context = LayoutContext(replace(game, spec=game.spec.model_copy(update={"title": title})))
    if problems:
        raise CardgenError(problems[0])
    for deck in game.spec.decks:
        deck_back(LayoutEngine(context), deck)
    if faults := errors_in(context.problems):
        raise CardgenError(faults[0])
    _set_keys(game, {"title": title or None})


def _set_keys(game: Game, changes: Changes) -> None:
    path = mine.own_path(game, GAME_FILE)
    write_text(path, with_values(path, read_text(path, []), (), changes))


def blank_caption(game: Game, deck: str) -> Card:
    """What a caption that is being typed is previewed on."""
    places = SourceMap(game.folder / deck / mine.MINE_FILE)
    return Card("", deck, CardEntry(), {}, False, 1, None, PurePosixPath(mine.MINE_FILE), places)
