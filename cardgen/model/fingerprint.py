"""The one scheme of fingerprints, by which printed.json knows whether a piece has changed.

A fingerprint is of what a piece was made from, never of its drawing. Ink, paper and later releases leave it the same.
Users have stored these values, so a change to any function here needs a migration.
"""

from collections.abc import Iterable
from hashlib import sha256
from itertools import groupby
from typing import NamedTuple

from cardgen.model.card import Card
from cardgen.model.game import Game
from cardgen.model.geometry import Size
from cardgen.model.photo import Photo
from cardgen.model.schema import Schema


def of(*sources: object) -> str:
    return sha256(repr(sources).encode(errors="backslashreplace")).hexdigest()[:16]


def of_element(element: Schema, picture: Photo | None, shared_values: Iterable[str | None]) -> str:
    """Of one element of a layout, with the picture file and the game's words that it shows."""
    written = element.written()
    # An element that is shown unless there is a cover is what it was before there were covers.
    if written.get("when") == "not cover.given":
        del written["when"]
    return of(ascii(sorted(written.items())), picture and picture.digest, *shared_values)


class Shown(NamedTuple):
    """An element's fingerprint, and the values that it shows. One that is `per_card` differs on nearly every card."""

    element: str
    per_card: bool
    values: tuple[object, ...]


# A bundled element that was restyled counts as what it replaced, so that printed cards stay printed.
# The id in an Image card's margin was once on a white tab.
_RESTYLED = {"14494169fb3f63aa": (Shown("5d85668e5c93510d", False, ()), "1e6c660dca895a7e")}


def of_face(shown: Iterable[Shown]) -> str:
    """It joins one fingerprint for each run of elements that are all `per_card`, or all not."""
    before_restyling = []
    for item in shown:
        if item.element in _RESTYLED:
            removed, element = _RESTYLED[item.element]
            before_restyling += [removed, item._replace(element=element)]
        else:
            before_restyling.append(item)
    return "".join([_of_run(*run) for _, run in groupby(before_restyling, lambda item: item.per_card)])


def _of_run(*run: Shown) -> str:
    return of([item.element for item in run], [item.values for item in run])


def of_card_picture(card: Card) -> tuple[object, ...]:
    entry = card.entry
    if card.photo:
        return card.photo.digest, entry.fit, entry.focus, float(entry.zoom), entry.rotate
    return (entry.scene and entry.scene.canonical(),)


def of_piece(size: Size, front: str, back: str) -> str:
    return of(tuple(map(float, size)), front, back)


def of_game(game: Game) -> str:
    """Of all that a build is made from. Only a manifest holds it, so it may change between releases."""
    pictures = [photo.digest for photo in (*game.pictures.values(), *game.icons.values())]
    described = [game.spec, game.rules, game.map, *game.layouts.values()]
    shared = (
        [model and model.__dict__ for model in described],
        game.words,
        pictures,
        game.rulebook and game.rulebook.text,
    )
    digest = sha256(of(*shared).encode())
    for card in game.cards:
        own = card.key, card.adult, card.fields, card.photo and card.photo.digest, *card.entry.__dict__.values()
        digest.update(ascii(own).encode())
    return digest.hexdigest()[:16]
