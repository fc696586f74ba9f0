"""See the cover, and save each part of it as it is chosen."""

import re
from pathlib import Path
from shutil import copyfileobj
from typing import Any

from flask import Blueprint, request

from cardgen.editing.cover import free_cover_path, set_cover, with_cover
from cardgen.editing.draft import Draft
from cardgen.editor.requests import Reply, body, data_address, problems_json, width_asked, workspace
from cardgen.files import mine
from cardgen.files.changes import Move, Step, apply_all, rolled_back_on_failure
from cardgen.files.named_cards import DOUBTFUL_NAME
from cardgen.messages.problem import CardgenError, Problem, errors_in
from cardgen.model.cover import Cover
from cardgen.model.game import Game
from cardgen.model.schema import Schema
from cardgen.model.settings import Settings
from cardgen.photos.renderer import probe
from cardgen.printing.preview import cover_previews
from cardgen.system.safely import writing

routes = Blueprint("cover", __name__, url_prefix="/api/<game>/cover")


class CoverChange(Schema):
    """Only what is given changes, so that one tab never puts back what another has replaced."""

    photo: str | None = None
    dedication: str | None = None
    star: str | None = None
    people: str | None = None
    first: str | None = None
    second: str | None = None
    remove: bool = False


@routes.get("")
def current(game: str) -> Reply:
    """The cover as it is, the game's photos to choose from, and all that the cover goes on in the chosen set."""
    space = workspace(game)
    now = space.current()
    loaded = now.loaded_game()
    cover = loaded.spec.cover or Cover()
    photos = {
        card.photo.path.relative_to(loaded.folder).as_posix(): card.key
        for card in now.cards.values()
        if card.photo and card.photo.path.is_relative_to(loaded.folder)
    }
    pictures, problems = cover_previews(loaded, space.settings(now), width_asked())
    problems += [problem for problem in loaded.problems if problem.code == DOUBTFUL_NAME]
    return {
        "photo": cover.photo.photo if cover.photo else "",
        "dedication": cover.dedication,
        "star": cover.star,
        "people": ", ".join(cover.people),
        "named": sum(bool(card.people) for card in loaded.cards),
        "colours": _colours(loaded),
        "photos": [{"path": path, "key": key} for path, key in photos.items()],
        "pictures": [{"name": name, "image": data_address(png)} for name, png in pictures.items()],
        "problems": problems_json(problems),
    }


def _colours(game: Game) -> list[str]:
    return [game.shared_values[f"cover.colour{number}"].lower() for number in (1, 2)]


@routes.post("")
def save(game: str) -> Reply:
    asked = body(CoverChange)
    space = workspace(game)
    with space.editing() as now:
        loaded = now.loaded_game()
        if asked.remove:
            nothing = dict.fromkeys(("photo", "dedication", "colours", "for", "people"))
            return {"change": space.record("remove the cover", _save(loaded, nothing))}
        changes = _keys_to_change(loaded, asked)
        what = " and ".join(changes).replace("for", "guest of honour")
        # Each keystroke, and each shade on the way to a colour, is saved. Undo takes back the whole run of them.
        is_gradual = "photo" not in changes
        return {"change": space.record(f"change the cover’s {what}", _save(loaded, changes), joins_the_last=is_gradual)}


def _keys_to_change(game: Game, asked: CoverChange) -> dict[str, Any]:
    """Return the change as the keys of `cover` in game.yaml."""
    changes = asked.model_dump(include={"photo", "dedication"}, exclude_none=True)
    if asked.star is not None:
        changes["for"] = asked.star
    if asked.people is not None:
        changes["people"] = [name.strip() for name in re.split(r"[,;\n]", asked.people) if name.strip()]
    if asked.first or asked.second:
        first, second = _colours(game)
        changes["colours"] = [asked.first or first, asked.second or second]
    return changes


@routes.post("/photo")
def upload(game: str) -> Reply:
    """A photo for the cover alone, as the request's whole body. It does not become a card."""
    space = workspace(game)
    with space.editing() as now:
        loaded = now.loaded_game()
        received = space.trash.free_place(loaded)
        with writing(received), received.open("wb") as file:
            copyfileobj(request.stream, file)
        path = free_cover_path(loaded, Path(request.args.get("name", "")).name, _digest_of(received))
        place = mine.own_path(loaded, path)
        steps: list[Step] = [] if place.exists() else [Move(received, place)]
        apply_all(steps)
        with rolled_back_on_failure(steps):
            steps += _save(loaded, {"photo": path})
        return {"change": space.record("change the cover’s photo", steps)}


def _digest_of(path: Path) -> str:
    try:
        return probe(path).digest
    except CardgenError as error:
        raise CardgenError(*(Problem(None, problem.message) for problem in error.problems)) from None


def _save(game: Game, changes: dict[str, Any]) -> list[Step]:
    """Write the changed cover, or raise if it would not print. Whether it suits the chosen set is not asked here."""
    covered = with_cover(game, changes)
    _, problems = cover_previews(covered, Settings(), 16)
    if errors_in(problems):
        raise CardgenError(*errors_in(problems))
    draft = Draft(game)
    set_cover(draft, covered)
    return draft.save()
