"""game.yaml, and the whole of a game as it was read from its folder."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from itertools import chain
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from cardgen.messages.phrases import unknown
from cardgen.messages.problem import Location, Problem, SourceMap
from cardgen.model import limits
from cardgen.model.bindings import SHARED, filled_in
from cardgen.model.card import CARD_KEYS, Card
from cardgen.model.catalogue import Catalogue
from cardgen.model.conditions import When
from cardgen.model.cover import Cover, cover_bindings
from cardgen.model.fields import FieldSpec
from cardgen.model.fonts import FontCatalogue
from cardgen.model.geometry import Shape
from cardgen.model.icons import Icons
from cardgen.model.layout import Layout
from cardgen.model.map import Map
from cardgen.model.paper import CARD_SIZES
from cardgen.model.photo import Crop, Photo
from cardgen.model.project import Project
from cardgen.model.rules import Rules
from cardgen.model.schema import Colour, Format, Name, PieceSize, Schema, Text

Role = Literal[
    "token",
    "money",
    "area-marker",
    "closed-marker",
    "round-marker",
    "first-marker",
    "track",
    "track-marker",
    "die",
    "aid",
    "easel",
    "slip",
    "other",
]


def _declarable(name: str) -> str:
    if name in CARD_KEYS - {"name", "text", "cost"}:
        raise ValueError(f'"{name}" is a setting of every card, and cannot be declared')
    return name


FieldName = Annotated[str, Field(pattern=r"^\w[\w-]*( [\w-]+)*$", max_length=64), AfterValidator(_declarable)]


class Deck(Schema):
    """Its cards lie in the folder of the same name. `source` is a further card file, and `colour` that of its box."""

    name: Text = ""
    size: PieceSize = CARD_SIZES["poker"]
    shape: Shape = "rect"
    layout: Name
    back: Name | None = None
    colour: Colour = "butter"
    source: Annotated[str, Field(min_length=1, max_length=1000)] | None = None
    sheet: Annotated[str, Field(min_length=1, max_length=200)] | None = None
    fields: Annotated[dict[FieldName, FieldSpec], Field(max_length=100)] = Field(default_factory=dict)


class Part(Schema):
    """A token or an extra. An easel's size is that of the card it holds, a die's that of one face, and a
    track's that of one of its `value` cells. With `when`, it is printed only if that holds of the game."""

    id: Name
    name: Text
    role: Role = "other"
    size: PieceSize = (15.0, 15.0)
    shape: Shape = "rect"
    copies: Annotated[int, Field(ge=0, le=limits.PARTS)] = 1
    layout: Name
    back: Name | None = None
    player: Name | None = None
    value: Annotated[int, Field(ge=1, le=10_000)] = 1
    fields: dict[Name, Text] = Field(default_factory=dict)
    when: When = ""

    def values(self) -> dict[str, str]:
        return {**self.fields, "id": self.id, "name": self.name, "value": str(self.value)}


class TokenBox(Schema):
    name: Text
    layout: Name
    colour: Colour = "butter"


def _free_name(deck: str) -> str:
    if deck.casefold() in RESERVED_NAMES:
        raise ValueError(f'a deck cannot be called "{deck}": that name is taken by a part of every game')
    return deck


RESERVED_NAMES = ("map", "tokens", "extras", "rulebook", "box", "fonts", "mine")
PART_GROUPS = ("tokens", "extras")
Parts = Annotated[tuple[Part, ...], Field(max_length=200)]


class GameFile(Schema):
    """With `extends`, each key that is given replaces that of the bundled game."""

    format: Format
    extends: Name | None = None
    title: Annotated[str, Field(max_length=200)] = ""
    language: Annotated[str, Field(pattern=r"^[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8})*$")] = "en"
    cover: Cover | None = None
    leave_out: tuple[str, ...] = ()
    decks: Annotated[dict[Annotated[Name, AfterValidator(_free_name)], Deck], Field(max_length=50)] = Field(
        default_factory=dict
    )
    tokens: Parts = ()
    extras: Parts = ()
    token_box: TokenBox | None = None


@dataclass(frozen=True)
class Template:
    path: Path
    text: str


@dataclass(frozen=True, eq=False)
class Game:
    """`places` has an entry for each file but game.yaml, by its stem, and for each key of game.yaml."""

    name: str
    folder: Path
    spec: GameFile
    project: Project
    rules: Rules | None
    layouts: Mapping[str, Layout]
    words: dict[str, str]
    map: Map | None
    rulebook: Template | None
    cards: tuple[Card, ...]
    left_out: tuple[Card, ...]
    pictures: Mapping[str, Photo]
    fonts: FontCatalogue
    places: Mapping[str, SourceMap]
    problems: tuple[Problem, ...]
    bundled: bool = False
    # The digest of each photo that is 18+, whatever cards are chosen.
    adult_photos: frozenset[str] = frozenset()
    # Where each element of each layout was written, which for an inherited one is in another layout or file.
    element_places: Mapping[str, tuple[SourceMap, ...]] = field(default_factory=dict)
    icons: Icons = field(default_factory=Icons)
    # The place of each word that a thin game takes from its bundled one.
    inherited_words: Mapping[str, Location] = field(default_factory=dict)
    # The game's figures.yaml, and then that of the game which it extends.
    figures: tuple[Template, ...] = ()
    # For each card that stands in for another, by its key, that other card. It is no part of the game.
    originals: Mapping[str, Card] = field(default_factory=dict)
    # The cards that are only in the set for children.
    set_aside: tuple[Card, ...] = ()
    # The cards that ask for more names than the cover has. They are no part of the game.
    unnamed: tuple[Card, ...] = ()
    # Whether it is the set for children.
    is_for_kids: bool = False
    # The name of each part as it was typed, before its bindings were filled in.
    typed_part_names: Mapping[str, str] = field(default_factory=dict)
    # Its catalogues' folders, from the user's own down to the bundled game's.
    translation_folders: tuple[Path, ...] = ()
    # What its words were translated by, and what cardgen's own are to be.
    catalogue: Catalogue = field(default_factory=Catalogue)

    @property
    def title(self) -> str:
        return self.spec.title or self.name

    @property
    def parts(self) -> tuple[Part, ...]:
        return self.spec.tokens + self.spec.extras

    def placed_parts(self) -> Iterator[tuple[Part, SourceMap]]:
        """Yield each token and extra, with where it is written."""
        for group in PART_GROUPS:
            for index, part in enumerate(getattr(self.spec, group)):
                yield part, self.places[group].under(index)

    @property
    def all_cards(self) -> tuple[Card, ...]:
        """Those that are left out too."""
        return self.cards + self.left_out

    @property
    def adult_keys(self) -> set[str]:
        """The keys of the 18+ cards, and those that they had before they were edited."""
        keys = {card.key for card in self.all_cards if card.adult}
        return keys | {original.key for key, original in self.originals.items() if key in keys}

    @property
    def cover_photo(self) -> Photo | None:
        cover = self.spec.cover
        return self.pictures.get(cover.photo.photo) if cover and cover.photo else None

    @cached_property
    def cover_crop(self) -> Crop:
        """Unless it is told otherwise, the photo fills its frame."""
        given = self.spec.cover and self.spec.cover.photo
        crop = Crop()
        if given and given.has_settings:
            crop = Crop(given.fit, given.focus, given.zoom, given.rotate)
        elif photo := self.cover_photo:
            crop = next((card.entry.crop for card in self.all_cards if card.picture_identity == photo.digest), crop)
        return replace(crop, fit="cover") if crop.fit == "auto" else crop

    @cached_property
    def field_names(self) -> frozenset[str]:
        """Those that some card has, or some deck declares."""
        declared = (name for deck in self.spec.decks.values() for name in deck.fields)
        return frozenset(chain(declared, *(card.fields for card in self.all_cards if card.fields)))

    def word_place(self, key: str) -> Location:
        return self.inherited_words.get(key) or self.places["words"].at(key)

    def deck_name(self, deck: str) -> str:
        return self.deck_values(deck)["deck.name"]

    def deck_values(self, deck: str) -> dict[str, str]:
        """Return what layouts can bind under `deck.`."""
        values = deck_bindings(self.spec.decks[deck].name or deck)
        return {key: self.catalogue.line(name, "deck") for key, name in values.items()}

    def values_of(self, card: Card) -> dict[str, str]:
        """Return what a layout can bind for this card."""
        return card.values() | self.deck_values(card.deck)

    def cards_in(self, deck: str) -> list[Card]:
        return [card for card in self.cards if card.deck == deck]

    def with_role(self, role: Role) -> list[Part]:
        return [part for part in self.parts if part.role == role]

    def has_backs(self, deck: str) -> bool:
        return bool(self.spec.decks[deck].back) or any(card.entry.back for card in self.cards_in(deck))

    @cached_property
    def shared_values(self) -> dict[str, str]:
        """What any layout or word can bind, apart from the words themselves."""
        rules = self.rules.bindings(self.map, self.cards) if self.rules else {}
        colours = [*(deck.colour for deck in self.spec.decks.values()), "pink", "yellow"][:2]
        return {"game.title": self.title, **_flattened("rules", rules), **cover_bindings(self.spec.cover, colours)}

    def filled(self, template: str, values: Mapping[str, str], in_word: bool = False) -> str:
        """Replace each `{binding}`, from `values` or else from the game. Raise ValueError for an unknown one.

        A word may bind too, but a value is never looked into.
        """

        def value_of(name: str) -> str | None:
            if name.startswith("words.") and not in_word:
                return self.filled(self._word(name.removeprefix("words.")), values, in_word=True)
            if " " in name and name not in values and name not in self.field_names:
                return None  # Words in braces are a binding only where they name a field.
            if name in values or not name.startswith(SHARED):
                return values.get(name, "")
            return self._shared_value(name)

        return filled_in(template, value_of, self.spec.language)

    def _word(self, key: str) -> str:
        if key not in self.words:
            raise ValueError(f"words.yaml has no such word: {unknown('word', key, self.words)}")
        return self.words[key]

    def _shared_value(self, name: str) -> str:
        if name in self.shared_values:
            return self.shared_values[name]
        rules_are_broken = self.rules is None and self.places["rules"].file.name
        if name.startswith("rules.") and rules_are_broken:
            return "0"  # That file has a problem of its own, and this one would only echo it.
        raise ValueError(unknown("binding", name, [*self.shared_values, *deck_bindings("")]))


@cache
def deck_bindings(name: str) -> dict[str, str]:
    """Return what layouts can bind under `deck.`. For "Text cards", `one` is "Text card" and `short` is "Text"."""
    short = name.removesuffix(" cards")
    one = name if short == name else f"{short} card"
    return {"deck.name": name, "deck.one": one, "deck.short": " / ".join(short.split("/"))}


def _flattened(name: str, value: Any) -> dict[str, str]:
    if not isinstance(value, dict):
        return {name: str(value)}
    return {path: text for key, inner in value.items() for path, text in _flattened(f"{name}.{key}", inner).items()}
