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

# The title's banner on an Image card's back was moved clear of the dedication. It counts as lying where it did.
_MOVED_FROM = {
    (11.9, 64.8, 65, 11.2): (11.9, 63.4, 65.0, 12.5),
    (11, 64, 65, 11.2): (11.0, 62.5, 65.0, 12.5),
    (14.2, 65.2, 58.5, 8.8): (14.2, 64.0, 58.5, 9.5),
}


def of(*sources: object) -> str:
    return sha256(repr(sources).encode(errors="backslashreplace")).hexdigest()[:16]


def of_element(element: Schema, picture: Photo | None, shared_values: Iterable[str | None]) -> str:
    """Of one element of a layout, with the picture file and the game's words that it shows."""
    written = element.written()
    written.pop("placeholder", None)
    # An element that is shown unless there is a cover is what it was before there were covers.
    if written.get("when") == "not cover.given":
        del written["when"]
    if written.get("when") == "cover.given" and tuple(written["box"]) in _MOVED_FROM:
        written["box"] = type(written["box"])(_MOVED_FROM[tuple(written["box"])])
    return of(ascii(sorted(written.items())), picture and picture.digest, *shared_values)


class Shown(NamedTuple):
    """An element's fingerprint, and the values that it shows. One that is `per_card` differs on nearly every card."""

    element: str
    per_card: bool
    values: tuple[object, ...]


# A bundled element that was restyled counts as what it replaced, so that printed cards stay printed.
_RESTYLED = {
    # The id on an Image card.
    "14494169fb3f63aa": "1e6c660dca895a7e",
    # The id on a Memefection card and on the Freestyle card, which was shown whatever the card's name.
    "46c8089e8e4b64bb": "7ec2e1712367a7aa",
    "1304ea11a64bb21d": "34f857166a7ce964",
}
# What lay under a restyled element: the id on an Image card was on a white tab.
_ONCE_UNDER = {"14494169fb3f63aa": [Shown("5d85668e5c93510d", False, ())]}
# An element that binds a name which was once typed out counts as it did, for as long as the name is the same.
_ONCE_TYPED = {
    # The name on each deck's back, without a cover and with one.
    Shown("a6cdd7193ed6c88a", False, ("Attack / Defense", None)): "a85a2404347fa286",
    Shown("1ef97f9b063d4e52", False, ("Attack / Defense", None)): "82c97d273eaf4769",
    Shown("9987e3516a230c6c", False, ("Requirement", None)): "6364e10637de6c3e",
    Shown("093e332586306dbf", False, ("Requirement", None)): "c15cb0fac9c234b6",
    Shown("958bd564ba040b13", False, ("Image card", None)): "aedbe13a83afd13b",
    Shown("838b3e51c6722533", False, ("Image card", None)): "e4216a9a70b2888f",
    Shown("049480c7e5050f31", False, ("Text card", None)): "edf5e54c0efc3f6b",
    Shown("2debfcc5293ae7a3", False, ("Text card", None)): "5729aa408ad9f4bf",
}
# The word on a Fortress marker, which also shows its owner's ink.
_MARKER_WORD, _TYPED_MARKER_WORD = "e4c073b149eecd4f", "1c176870de5f59fb"


def _before_restyling(item: Shown) -> list[Shown]:
    if item in _ONCE_TYPED:
        return [Shown(_ONCE_TYPED[item], False, item.values[1:])]
    if item.element == _MARKER_WORD:
        return [Shown(_TYPED_MARKER_WORD, False, item.values[:-1])]
    if item.element in _RESTYLED:
        return [*_ONCE_UNDER.get(item.element, ()), item._replace(element=_RESTYLED[item.element])]
    return [item]


def of_face(shown: Iterable[Shown]) -> str:
    """It joins one fingerprint for each run of elements that are all `per_card`, or all not."""
    before_restyling = [earlier for item in shown for earlier in _before_restyling(item)]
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


def of_rules(game: Game) -> str:
    """Of what a rulebook is made from, apart from the cards."""
    described = [model and model.canonical() for model in (game.rules, game.map)]
    # A user's copy of the bundled figures changes nothing.
    figures = sorted({file.text for file in game.figures})
    return of(described, game.rulebook and game.rulebook.text, figures)


def of_rulebook_words(game: Game, players: int | None, is_for_kids: bool) -> str:
    """Of the words that a rulebook prints, from a game that is in its language and has only the cards that it names."""
    texts = game.rulebook and game.rulebook.text, game.map and game.map.canonical()
    names = game.title, game.spec.cover.dedication if game.spec.cover else "", *map(game.deck_name, game.spec.decks)
    cards = sorted((card.id, card.name, card.text, card.copies) for card in game.cards)
    parts = sorted((part.name, part.copies) for part in game.parts)
    return of(texts, names, cards, parts, players, is_for_kids)


def of_game(game: Game) -> str:
    """Of all that a build is made from. Only a manifest holds it, so it may change between releases."""
    pictures = [photo.digest for photo in (*game.pictures.values(), *game.icons.in_use.values())]
    # A thin game with nothing in it prints as the bundled one.
    spec = game.spec.model_copy(update={"extends": None})
    shared = (
        [spec, game.rules, game.map, *game.layouts.values()],
        game.words,
        pictures,
        game.rulebook and game.rulebook.text,
        [file.text for file in game.figures],
    )
    digest = sha256(of(*shared).encode())
    for card in game.cards:
        own = card.key, card.adult, card.fields, card.photo and card.photo.digest, *card.entry.__dict__.values()
        digest.update(ascii(own).encode())
    return digest.hexdigest()[:16]
