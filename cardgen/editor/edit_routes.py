"""Change cards, one or many, and take changes back."""

from collections.abc import Iterable
from typing import Any, Literal

from flask import Blueprint
from pydantic import Field

from cardgen.editing import edit
from cardgen.editing.delete import delete_cards
from cardgen.editing.draft import Draft
from cardgen.editing.framing import frame_cards
from cardgen.editing.originals import original_of, restore_original
from cardgen.editing.trash import Trash
from cardgen.editor.requests import Reply, body, problems_json, workspace
from cardgen.editor.workspace import StaleError
from cardgen.files.library import GAME_FILE
from cardgen.messages.phrases import counted
from cardgen.messages.problem import Problem, error_at, errors_in
from cardgen.model.card import Card
from cardgen.model.game import Game
from cardgen.model.schema import Schema
from cardgen.photos import face_model
from cardgen.photos.faces import FaceFinder
from cardgen.printing.consequences import what_would_break

routes = Blueprint("editing", __name__, url_prefix="/api/<game>")


class Edit(Schema):
    """Changes to one card. Unless `anyway`, those that would stop the build are not made, and the reply says why."""

    key: str
    revision: str
    changes: dict[str, Any] = Field(default_factory=dict)
    left_out: bool | None = None
    anyway: bool = False


class Action(Schema):
    action: Literal["mark", "unmark", "leave out", "restore", "delete", "revert", "frame", "set copies of"]
    keys: tuple[str, ...]
    copies: int = 1
    anyway: bool = False


class Title(Schema):
    """`was` is the title that it replaces. While that is still the game's, other changes to the file do not matter."""

    title: str
    revision: str
    was: str | None = None


class ChangeName(Schema):
    change: int | None = None


@routes.post("/edit")
def edit_card(game: str) -> Reply:
    asked = body(Edit)
    with workspace(game).drafting("change a card") as (now, draft, change):
        card = now.card(asked.key, asked.revision)
        goes = asked.left_out or asked.changes.get("copies") == 0
        if goes and not asked.anyway:
            breaks = what_would_break(draft.game, {card}, stay_listed=not asked.left_out)
            if breaks:
                return {"breaks": breaks}
        if asked.left_out is not None:
            edit.set_left_out(draft, [card], asked.left_out)
        return {"key": edit.edit_cards(draft, {card: asked.changes})[0], "change": change}


@routes.post("/act")
def act(game: str) -> Reply:
    """Do one thing to all the selected cards. The reply has the keys that they now go by."""
    asked = body(Action)
    space = workspace(game)
    with space.drafting(f"{asked.action} {counted(len(asked.keys), 'card')}") as (now, draft, change):
        cards = [now.card(key) for key in dict.fromkeys(asked.keys)]
        they_go = asked.action in ("leave out", "delete") or asked.copies == 0
        if they_go and not asked.anyway:
            breaks = what_would_break(draft.game, set(cards), stay_listed=asked.copies == 0)
            if breaks:
                return {"breaks": breaks}
        reply = {"keys": asked.keys, "changed": len(cards), "problems": [], "change": change}
        return reply | _act(asked, draft, cards, space.trash)


def _act(asked: Action, draft: Draft, cards: list[Card], trash: Trash) -> Reply:
    match asked.action:
        case "leave out" | "restore":
            edit.set_left_out(draft, cards, asked.action == "leave out")
            return {}
        case "delete":
            delete_cards(draft, cards, trash)
            return {"keys": []}
        case "revert":
            _refuse_to_unmark(draft.game, cards)
            return {"keys": [f"{card.deck}/{restore_original(draft, card)}" for card in cards]}
        case "frame":
            outcome = frame_cards(draft, cards, FaceFinder())
            return {"changed": len(outcome.framed), "problems": problems_json(errors_in(outcome.problems))}
    changes = {"copies": asked.copies} if asked.action == "set copies of" else {"adult": asked.action == "mark"}
    return {"keys": edit.edit_cards(draft, dict.fromkeys(cards, changes))}


@routes.post("/<any(undo, redo):way>")
def take_back(game: str, way: str) -> Reply:
    """Undo or redo the change that the page names, unless later changes have come to rest on it."""
    space = workspace(game)
    history = space.history
    forth, back = (history.undo, history.redo) if way == "undo" else (history.redo, history.undo)
    asked = body(ChangeName).change
    with space.editing() as before:
        is_in_turn = asked is None or history.is_next(asked)
        change = forth(asked)
        if not is_in_turn and space.current().count_errors() > before.count_errors():
            back(change.id)
            raise error_at(None, "a later change needs what this one did; take that back first")
    return {"label": change.label}


@routes.post("/title")
def retitle(game: str) -> Reply:
    asked = body(Title)
    space = workspace(game)
    was_bundled = space.current().loaded_game().bundled
    with space.drafting("change the title") as (now, draft, _):
        has_changed = not was_bundled and asked.revision != now.revision(draft.game.folder / GAME_FILE)
        if has_changed and asked.was != draft.game.title:
            raise StaleError(Problem(None, f"{GAME_FILE} has changed since you began, so nothing was saved"))
        edit.retitle(draft, asked.title)
    return {}


@routes.post("/face-model")
def fetch_face_model(game: str) -> Reply:
    if face_model.needs_fetching():
        face_model.fetch_model()
    return {}


def _refuse_to_unmark(game: Game, cards: Iterable[Card]) -> None:
    """Going back to the original must not put an 18+ card into family sets unnoticed."""
    for card in cards:
        original = original_of(game, card)
        if card.adult and original and not original.adult:
            raise error_at(None, "its original is not marked 18+; take the mark off and save, and then go back to it")
