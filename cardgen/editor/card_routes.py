"""See the cards."""

from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, request
from pydantic import Field

from cardgen.editing import edit
from cardgen.editing.delete import can_delete
from cardgen.editing.originals import original_of
from cardgen.editor.requests import (
    Reply,
    body,
    data_address,
    phone,
    picture,
    problems_json,
    width_asked,
    workspace,
    workspaces,
)
from cardgen.editor.workspace import Snapshot
from cardgen.files.library import GAME_FILE
from cardgen.files.read_options import options_for
from cardgen.intake.decks import deck_for
from cardgen.intake.tray import Tray
from cardgen.kinds import kind_of
from cardgen.messages.problem import CardgenError, error_at
from cardgen.model import fingerprint
from cardgen.model.card import Card
from cardgen.model.game import Game
from cardgen.model.schema import Schema
from cardgen.photos import face_model
from cardgen.printing.preview import (
    card_preview,
    card_thumbnail,
    chosen_keys,
    translated_cards,
    translated_game,
    whole_photo,
)

routes = Blueprint("cards", __name__, url_prefix="/api/<game>")


class Trial(Schema):
    """A card to preview with changes that are not saved. With no `key`, it is a caption not in the game yet."""

    key: str | None = None
    deck: str | None = None
    changes: dict[str, Any] = Field(default_factory=dict)


@routes.get("/status")
def status(game: str) -> Reply:
    """What the page asks for every second."""
    space = workspace(game)
    now = space.current()
    return {
        "stamp": now.stamp,
        "printStamp": fingerprint.of(space.set_choice, space.target, space.times_built(now)),
        "games": workspaces().names(),
        "tray": len(Tray(space.location.folder).items()),
        "phoneIsOpen": phone().is_open,
        "modelQuestion": face_model.QUESTION if face_model.needs_fetching() else None,
        "reviews": [name for name, review in space.reviews.items() if not review.tray and review.needs_a_person],
        "reviewStamp": space.review_stamp,
        **space.history.as_json(),
    }


@routes.get("/cards")
def cards(game: str) -> Reply:
    now = workspace(game).current()
    if now.game is None:
        return {"stamp": now.stamp, "broken": problems_json(now.problems[:5])}
    return _listing(now, now.game)


def _listing(now: Snapshot, game: Game) -> Reply:
    files = {path: now.revision(path) for path in {card.places.file for card in now.cards.values()}}
    left_out = set(game.left_out)
    shown = now.shown_cards()
    printing_names = {deck for deck in game.spec.decks if "name" in options_for(game, deck).printed}
    return {
        "stamp": now.stamp,
        "broken": None,
        "title": game.title,
        "revision": now.revision(game.folder / GAME_FILE),
        "knowsItsDecks": bool(kind_of(game).deck_for(has_picture=False)) or len(game.spec.decks) == 1,
        "patterns": [pattern.label for pattern in kind_of(game).card_patterns()],
        "look": _look(now, game),
        "decks": [
            {"id": name, "name": game.deck_name(name), "size": deck.size} for name, deck in game.spec.decks.items()
        ],
        "cards": [
            _described(card)
            | _standing(game, card, card.deck in printing_names)
            | {"revision": files[card.places.file], "leftOut": card in left_out}
            | {"translation": _translation(card, shown[card.key])}
            for card in now.cards.values()
        ],
    }


def _translation(card: Card, shown: Card) -> str:
    """Return those of the words that a card prints which are not as they are written."""
    if shown is card:
        return ""
    written = {card.name, card.text, *card.all_fields.values()}
    return " ".join(words for words in (shown.name, shown.text, *shown.all_fields.values()) if words not in written)


def _look(now: Snapshot, game: Game) -> str:
    """Return a fingerprint of all that the cards share. When it changes, every thumbnail is drawn again."""
    revisions = []
    for path, revision in now.revisions.items():
        if Path(path).stem in ("layouts", "words", "rules") or "fonts" in path or path.endswith(".po"):
            revisions.append(revision)
    spec = game.spec
    drawn_with = game.cover_crop, now.settings.low_ink, now.settings.language, game.pictures, game.icons.in_use
    return fingerprint.of(game.title, spec.language, spec.decks, spec.cover, *drawn_with, *revisions)


def _standing(game: Game, card: Card, deck_prints_names: bool) -> Reply:
    """What can be done with a card. One that was edited keeps the place of its original in the grid."""
    original = original_of(game, card)
    return {
        "mine": card.mine and not original,
        "edited": original is not None,
        "sortsAsAdult": (original or card).adult,
        "deletable": can_delete(game, card),
        "hasName": deck_prints_names or bool(card.name and (card.text or not card.entry.scene)),
        "fields": _fields(game, card),
    }


def _fields(game: Game, card: Card) -> list[Reply]:
    """Return its cost, the numbers that the rules list for it, and the fields that its deck declares."""
    numbers = {} if card.entry.cost is None else {"cost": card.entry.cost}
    numbers |= game.rules.card_numbers(card) if game.rules else {}
    fields: list[Reply] = [{"name": name, "kind": "count", "value": value} for name, value in numbers.items()]
    if game.spec.decks[card.deck].fields:
        for name, spec in edit.own_fields(game, card).items():
            fields.append({"name": name, "kind": spec.type, "value": card.fields.get(name, ""), "choices": spec.one_of})
    return fields


@routes.get("/chosen")
def chosen(game: str) -> Reply:
    """The keys of the cards in the set that is chosen for printing."""
    space = workspace(game)
    now = space.current()
    settings = space.settings(now)
    return {"keys": now.once(f"chosen {settings}", lambda: chosen_keys(now.loaded_game(), settings))}


def _described(card: Card) -> Reply:
    entry = card.entry
    is_plain = not (card.photo or card.fields or entry.model_fields_set - {"text", "adult", "copies"})
    # A plain caption's id follows its words, so thousands of them need no hash.
    version: object = int(card.adult)
    if not is_plain:
        version = fingerprint.of(entry.canonical(), card.fields, card.adult, card.photo and card.photo.digest)
    return {
        "key": card.key,
        "id": card.id,
        "deck": card.deck,
        "label": card.label,
        "name": card.name,
        "text": card.text,
        "adult": card.adult,
        "copies": card.copies,
        "scene": bool(entry.scene),
        "crop": asdict(entry.crop) if card.photo else None,
        "version": version,
    }


@routes.get("/card.png")
def thumbnail(game: str) -> Response:
    now = workspace(game).latest()
    card = now.shown_cards().get(request.args.get("key", "")) if now.game else None
    if card is None:
        # The page will learn of the change in a moment. Until then, a gap is better than an error.
        return Response(status=204)
    try:
        return picture(card_thumbnail(now.shown_game(), card, width_asked(), now.settings, "back" in request.args))
    except CardgenError:
        return Response(status=204)


@routes.get("/photo.jpg")
def photo(game: str) -> Response:
    now = workspace(game).latest()
    card = edit.changed(
        now.loaded_game(), now.card(request.args.get("key", "")), {"rotate": request.args.get("rotate")}
    )
    if card.photo is None:
        raise error_at(None, "this card has no photo")
    return picture(whole_photo(card.photo, card.entry.rotate), "image/jpeg")


@routes.post("/preview")
def preview(game: str) -> Reply:
    now = workspace(game).latest()
    change = body(Trial)
    loaded = now.loaded_game()
    if change.key:
        card = now.card(change.key)
    else:
        card = edit.blank_caption(loaded, deck_for(loaded, change.deck, has_picture=False))
    changed_game, changed = edit.as_it_would_print(loaded, card, change.changes)
    if (changed.name, changed.text) != (card.name, card.text) and not edit.can_change_in_place(loaded, card):
        # Once saved it is the user's own, and those print as they are typed.
        changed = replace(changed, own=True)
    language = now.settings.language
    shown_game = now.shown_game() if changed_game is loaded else translated_game(changed_game, language)
    (translated,) = translated_cards(changed_game, shown_game, (changed,), language)
    shown = card_preview(shown_game, translated, width_asked(), now.settings)
    reply: Reply = {
        "image": data_address(shown.png),
        "problems": problems_json(shown.problems),
        "text": changed.text,
        "isTranslated": bool(_translation(changed, translated)),
        "size": shown.size,
        "boxes": shown.boxes,
    }
    if shown.photo:
        width, height = shown.photo.turned_size
        window = shown.photo.window
        reply["window"] = [window.x / width, window.y / height, window.width / width, window.height / height]
        reply["frame"] = shown.photo.pixels
    return reply
