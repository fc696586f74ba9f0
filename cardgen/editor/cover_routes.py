"""See, try and save the cover."""

from typing import Any

from flask import Blueprint

from cardgen.editing.cover import set_cover, with_cover
from cardgen.editor.requests import Reply, body, data_address, problems_json, width_asked, workspace
from cardgen.messages.problem import CardgenError, errors_in
from cardgen.model.cover import Cover
from cardgen.printing.preview import cover_previews

routes = Blueprint("cover", __name__, url_prefix="/api/<game>/cover")


@routes.get("")
def current(game: str) -> Reply:
    """The cover as it is, and the game's photos to choose from."""
    now = workspace(game).current()
    loaded = now.loaded_game()
    cover = loaded.spec.cover or Cover()
    photos = {
        card.photo.path.relative_to(loaded.folder).as_posix(): card.key
        for card in now.cards.values()
        if card.photo and card.photo.path.is_relative_to(loaded.folder)
    }
    return {
        "photo": cover.photo.photo if cover.photo else "",
        "dedication": cover.dedication,
        "colours": [loaded.shared_values[f"cover.colour{number}"] for number in (1, 2)],
        "hasColours": cover.colours is not None,
        "photos": [{"path": path, "key": key} for path, key in photos.items()],
    }


@routes.post("/preview")
def preview(game: str) -> Reply:
    space = workspace(game)
    now = space.current()
    covered = with_cover(now.loaded_game(), body(dict[str, Any]))
    pictures, problems = cover_previews(covered, space.settings(now), width_asked())
    shown = [{"name": name, "image": data_address(png)} for name, png in pictures.items()]
    return {"pictures": shown, "problems": problems_json(problems)}


@routes.post("")
def save(game: str) -> Reply:
    space = workspace(game)
    with space.drafting("change the cover") as (now, draft, _):
        covered = with_cover(draft.game, body(dict[str, Any]))
        _, problems = cover_previews(covered, space.settings(now), 100)
        if errors_in(problems):
            raise CardgenError(*errors_in(problems))
        set_cover(draft, covered)
    return {}
