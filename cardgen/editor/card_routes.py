"""See, add, change and delete cards."""

import re
from base64 import b64encode
from dataclasses import asdict
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryDirectory
from typing import Any

from flask import Blueprint, Response, request
from pydantic import Field

from cardgen.editing import edit
from cardgen.editing.add import add
from cardgen.editing.candidates import AddRequest, deck_for
from cardgen.editing.delete import can_delete, delete_cards
from cardgen.editor.requests import body, picture, problems_json, width_asked, workspace
from cardgen.editor.workspace import Snapshot, StaleError
from cardgen.files.library import GAME_FILE
from cardgen.files.safely import writing
from cardgen.kinds import kind_of
from cardgen.model import fingerprint
from cardgen.model.card import Card
from cardgen.model.problem import Problem, error_at
from cardgen.model.schema import Schema
from cardgen.printing.preview import card_preview, whole_photo

routes = Blueprint("cards", __name__, url_prefix="/api/<game>")
Reply = dict[str, Any]


class Change(Schema):
    """With no `key`, a caption that is not in the game yet."""

    key: str | None = None
    deck: str | None = None
    revision: str = ""
    changes: dict[str, Any] = Field(default_factory=dict)


class Caption(Schema):
    text: str
    adult: bool = False
    deck: str | None = None


class LeftOut(Schema):
    key: str
    left_out: bool


class Title(Schema):
    title: str
    revision: str


@routes.get("/stamp")
def stamp(game: str) -> Reply:
    return {"stamp": workspace(game).current().stamp}


@routes.get("/cards")
def cards(game: str) -> Reply:
    return _listing(workspace(game).current())


def _listing(now: Snapshot) -> Reply:
    if (game := now.game) is None:
        return {"stamp": now.stamp, "broken": True}
    files = {path: now.revision(path) for path in {card.places.file for card in now.cards.values()}}
    shared = (
        revision
        for path, revision in now.revisions.items()
        if Path(path).stem in ("layouts", "words", "rules") or "fonts" in path
    )
    left_out = set(game.left_out)
    return {
        "stamp": now.stamp,
        "title": game.title,
        "revision": now.revision(game.folder / GAME_FILE),
        "knowsItsDecks": bool(kind_of(game).deck_for(has_picture=False)) or len(game.spec.decks) == 1,
        "look": fingerprint.of(
            game.title, game.spec.language, game.spec.decks, now.settings.low_ink, game.pictures, *shared
        ),
        "decks": [
            {"id": name, "name": game.deck_name(name), "size": deck.size} for name, deck in game.spec.decks.items()
        ],
        "cards": [
            _described(card)
            | {"revision": files[card.places.file], "leftOut": card in left_out, "deletable": can_delete(game, card)}
            for card in now.cards.values()
        ],
    }


def _described(card: Card) -> Reply:
    entry = card.entry
    is_plain = not (card.photo or card.fields or entry.model_fields_set - {"text", "adult", "copies"})
    # A plain caption's id follows its words, so thousands of them need no hash.
    version: object = int(card.adult)
    if not is_plain:
        version = fingerprint.of(entry.source(), card.fields, card.adult, card.photo and card.photo.digest)
    return {
        "key": card.key,
        "id": card.id,
        "deck": card.deck,
        "label": card.label,
        "name": card.name,
        "text": card.text,
        "adult": card.adult,
        "copies": card.copies,
        "mine": card.mine,
        "scene": bool(entry.scene),
        "crop": asdict(entry.crop) if card.photo else None,
        "version": version,
    }


@routes.get("/card.png")
def thumbnail(game: str) -> Response:
    now = workspace(game).latest()
    card = now.cards.get(request.args.get("key", "")) if now.game else None
    if card is None or now.game is None:
        # The page will learn of the change in a moment. Until then, a gap is better than an error.
        return Response(status=204)
    return picture(card_preview(now.game, card, width_asked(), now.settings, "back" in request.args).png)


@routes.get("/photo.jpg")
def photo(game: str) -> Response:
    card = edit.changed(
        workspace(game).latest().card(request.args.get("key", "")), {"rotate": request.args.get("rotate")}
    )
    if card.photo is None:
        raise error_at(None, "this card has no photo")
    return picture(whole_photo(card.photo, card.entry.rotate), "image/jpeg")


@routes.post("/preview")
def preview(game: str) -> Reply:
    now = workspace(game).latest()
    change = body(Change)
    loaded = now.loaded_game()
    if change.key:
        card = now.card(change.key)
    else:
        card = edit.blank_caption(loaded, deck_for(loaded, change.deck, has_picture=False))
    shown = card_preview(loaded, edit.changed(card, change.changes), width_asked(), now.settings)
    reply: Reply = {
        "image": "data:image/png;base64," + b64encode(shown.png).decode(),
        "problems": problems_json(shown.problems),
    }
    if shown.photo:
        width, height = shown.photo.turned_size
        window = shown.photo.window
        reply["window"] = [window.x / width, window.y / height, window.width / width, window.height / height]
        reply["frame"] = shown.photo.pixels
    return reply


@routes.post("/captions")
def add_caption(game: str) -> Reply:
    caption = body(Caption)
    return _added(game, AddRequest(texts=(caption.text,), adult=caption.adult, deck=caption.deck))


@routes.post("/uploads")
def upload(game: str) -> Reply:
    """One file, as the request's whole body. Only the last part of its name is used."""
    last_part = re.split(r"[/\\]", request.args.get("name", ""))[-1]
    name = re.sub(r'[\x00-\x1f<>:"|?*]', "", last_part)[-60:].strip(". ") or "upload"
    deck = request.args.get("deck") or None
    with TemporaryDirectory(prefix="cardgen-") as folder:
        path = Path(folder, name)
        with writing(path), path.open("wb") as file:
            copyfileobj(request.stream, file)
        reply = _added(game, AddRequest((path,), adult="adult" in request.args, deck=deck, may_name_photos=False))
    for problem in reply["problems"]:
        problem["file"] = problem["file"] and problem["file"].removeprefix(folder).lstrip("/\\")
    return reply


def _added(game: str, request: AddRequest) -> Reply:
    outcome = add(workspace(game).location, request)
    skipped = sum(outcome.passed_over.values())
    return {
        "added": len(outcome.added),
        "repeats": outcome.repeats,
        "skipped": skipped,
        "problems": problems_json(outcome.problems),
    }


@routes.post("/edit")
def edit_card(game: str) -> Reply:
    change = body(Change)
    with workspace(game).drafting("change a card") as (now, draft):
        card = now.card(change.key or "", change.revision)
        return {"key": edit.edit_cards(draft, {card: change.changes})[0]}


@routes.post("/leave-out")
def leave_out(game: str) -> Reply:
    asked = body(LeftOut)
    with workspace(game).drafting("leave out") as (now, draft):
        edit.set_left_out(draft, [now.card(asked.key)], asked.left_out)
    return {}


@routes.post("/delete")
def delete(game: str) -> Reply:
    change = body(Change)
    space = workspace(game)
    with space.drafting("delete") as (now, draft):
        delete_cards(draft, [now.card(change.key or "", change.revision)], space.trash)
    return {"ticket": ""}


@routes.post("/undo")
def undo(game: str) -> Reply:
    space = workspace(game)
    with space.editing():
        return {"label": space.history.undo()}


@routes.post("/title")
def retitle(game: str) -> Reply:
    asked = body(Title)
    space = workspace(game)
    was_bundled = space.current().loaded_game().bundled
    with space.drafting("change the title") as (now, draft):
        if not was_bundled and asked.revision != now.revision(draft.game.folder / GAME_FILE):
            raise StaleError(Problem(None, f"{GAME_FILE} has changed since you began, so nothing was saved"))
        edit.retitle(draft, asked.title)
    return {}
