"""The one scheme of fingerprints, by which printed.json knows whether a piece has changed.

A fingerprint is of what a piece was made from, never of its drawing. Ink, paper and later releases leave it the same.
Users have stored these values, so a change to any function here needs a migration.
"""

from collections.abc import Iterable
from hashlib import sha256

from cardgen.model.card import Card
from cardgen.model.game import Game
from cardgen.model.geometry import Size
from cardgen.model.photo import Photo
from cardgen.model.schema import Schema


def of(*sources: object) -> str:
    return sha256(repr(sources).encode(errors="backslashreplace")).hexdigest()[:16]


def of_element(element: Schema, picture: Photo | None, shared_values: Iterable[str | None]) -> str:
    """Of one element of a layout, with the picture file and the game's words that it shows."""
    return of(element.source(), picture and picture.digest, *shared_values)


def of_card_picture(card: Card) -> tuple[object, ...]:
    entry = card.entry
    if card.photo:
        return card.photo.digest, entry.fit, entry.focus, float(entry.zoom), entry.rotate
    return (entry.scene and entry.scene.source(),)


def of_elements(elements: list[str], values: list[tuple[object, ...]]) -> str:
    """Of a run of elements, with the values that each shows. A face's fingerprint joins those of its runs."""
    return of(elements, values)


def of_piece(size: Size, front: str, back: str) -> str:
    return of(tuple(map(float, size)), front, back)


def of_game(game: Game) -> str:
    """Of all that a build is made from. Only a manifest holds it, so it may change between releases."""
    pictures = [photo.digest for photo in game.pictures.values()]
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
