"""Choose a game's cover, and frame its photo by its faces."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from cardgen.editing.draft import Draft
from cardgen.editing.framing import crop_keys, face_finder, has_settings
from cardgen.files.library import GAME_FILE
from cardgen.files.mine import visible_name
from cardgen.files.pictures import load_picture
from cardgen.files.validation import validated
from cardgen.messages.problem import CardgenError, Problem, SourceMap
from cardgen.model.card import MINE
from cardgen.model.cover import Cover
from cardgen.model.game import Game
from cardgen.model.photo import Photo
from cardgen.photos.examine import examine
from cardgen.photos.faces import FaceFinder
from cardgen.photos.framing import Frame, choose_crop

# A cover's photo lies in a square, and is at its largest on the lid.
_FRAME = Frame((900, 900))


def with_cover(game: Game, changes: Mapping[str, Any]) -> Game:
    """Return the game with these keys of `cover:` changed. The photo is a path, and an empty value removes its key."""
    current = game.spec.cover or Cover()
    old = current.photo
    keys = {**current.written(), "photo": old and old.photo, **changes}
    path = keys["photo"]
    pictures = dict(game.pictures)
    values = {key: value for key, value in keys.items() if value}
    if old and old.photo == path and (old.has_settings or "photo" not in changes):
        values["photo"] = old.written()
    elif isinstance(path, str) and path:
        pictures[path] = load_picture(game, path, game.places["cover"].at())
        values["photo"] = _framed(game, path, pictures[path], face_finder([]))
    problems: list[Problem] = []
    cover = validated(Cover, values, SourceMap(game.folder / GAME_FILE), problems)
    if problems:
        raise CardgenError(*problems)
    return replace(game, spec=game.spec.model_copy(update={"cover": cover}), pictures=pictures)


def _framed(game: Game, path: str, photo: Photo, finder: FaceFinder | None) -> dict[str, Any]:
    """Return the keys of the cover's photo, with a crop round its faces. One whose card has settings needs none."""
    if finder is None or any(card.picture_identity == photo.digest and has_settings(card) for card in game.all_cards):
        return {"photo": path}
    facts = examine(photo, finder)
    keys = crop_keys(choose_crop(photo, facts, _FRAME)) if facts.faces else {}
    return {"photo": path, **keys}


def free_cover_path(game: Game, name: str, digest: str) -> str:
    """Return where to keep a photo that is only for the cover. The folder is no deck's, and git ignores it."""
    file = PurePosixPath(visible_name(name) or "cover")
    return f"_cover/{MINE}/{file.stem}-{digest[:8]}{file.suffix}"


def set_cover(draft: Draft, covered: Game) -> None:
    """Draft the cover of `covered` as the game's own."""
    keys = covered.spec.cover.written() if covered.spec.cover else {}
    if list(keys.get("photo", ())) == ["photo"]:
        keys["photo"] = keys["photo"]["photo"]
    draft.set_keys({"cover": keys or None})


def frame_cover(draft: Draft) -> bool:
    """Draft a crop for a cover's photo that has no settings. Return whether it got one."""
    cover = draft.game.spec.cover
    if not (cover and cover.photo and draft.game.cover_photo) or cover.photo.has_settings:
        return False
    covered = with_cover(draft.game, {"photo": cover.photo.photo})
    if covered.spec.cover == cover:
        return False
    set_cover(draft, covered)
    return True
