"""A card: what its file says, and the id that it goes by."""

import unicodedata
from base64 import b32encode
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from hashlib import sha256
from pathlib import PurePosixPath
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from cardgen.messages.phrases import quoted
from cardgen.messages.problem import SourceMap
from cardgen.model import limits
from cardgen.model.fields import FieldValue, folded_name
from cardgen.model.flags import as_flag
from cardgen.model.photo import Crop, Fit, Photo
from cardgen.model.project import Project
from cardgen.model.scene import Scene
from cardgen.model.schema import Name, QuarterTurn, Schema, Share, Text, Zoom

MINE = "mine"


def _flag(value: object) -> object:
    if not isinstance(value, str):
        return value
    flag = as_flag(value)
    if flag is None:
        raise ValueError(f"cannot tell whether {quoted(value)} means 18+; write yes or no")
    return flag


CROP_KEYS = frozenset({"fit", "focus", "zoom", "rotate"})


class CardEntry(Schema):
    """One item of a card file. Further keys are allowed where the deck's layout binds them."""

    id: Name | None = None
    name: Text = ""
    text: Text = ""
    template: Text = ""
    cost: Annotated[int, Field(ge=0, le=9999)] | None = None
    adult: Annotated[bool, BeforeValidator(_flag)] = False
    copies: Annotated[int, Field(ge=0, le=limits.CARDS)] = 1
    layout: Name | None = None
    back: Name | None = None
    scene: Scene | None = None
    photo: Annotated[str, Field(min_length=1, max_length=1000)] | None = None
    fit: Fit = "auto"
    focus: tuple[Share, Share] | None = None
    zoom: Zoom = 1
    rotate: QuarterTurn = 0
    # The id of the card of its deck that it stands in for: a bundled one, or a row of a spreadsheet.
    replaces: Annotated[str, Field(min_length=1, max_length=100)] | None = None
    # Whether it is in the set for children as well as the usual one, or only there.
    in_kids_set: Literal["also", "only"] | None = None

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        if self.text and self.template:
            raise ValueError("a card has a text or a template, not both; remove one")
        if self.photo and self.scene:
            raise ValueError("a card has a photo or a scene, not both")
        if self.scene and not (self.name or self.id or self.text or self.template):
            raise ValueError("a scene needs a name")
        if not self.photo and (loose := self.model_fields_set & CROP_KEYS):
            raise ValueError(f"{min(loose)} is a setting for a photo, and this card has none")
        return self

    @property
    def crop(self) -> Crop:
        return Crop(self.fit, self.focus, self.zoom, self.rotate)


# No field can have one of these names. Those left out came later, so a game may have a field of its own by them.
CARD_KEYS = frozenset(CardEntry.model_fields) - {"template", "replaces", "in_kids_set"}


@dataclass(frozen=True, eq=False, slots=True)
class Card:
    """`source` and `photo_source` are paths within the deck's folder. `lines` are the card's own, in a YAML file."""

    id: str
    deck: str
    entry: CardEntry
    fields: Mapping[str, str]
    adult: bool
    copies: int
    photo: Photo | None
    source: PurePosixPath
    places: SourceMap
    lines: tuple[int, int] | None = None
    own: bool = False
    is_bundled: bool = False
    position: int = 0
    photo_source: PurePosixPath | None = None
    # A card with an error lacks the keys at fault. It is kept so that checks go on.
    is_valid: bool = True
    # The values of the fields that its deck declares, each of its type.
    typed: Mapping[str, FieldValue] | None = None
    # The fields that the rules give it. Its own `fields` go before them.
    from_rules: Mapping[str, str] | None = None
    # Its template, filled in.
    filled: str = ""
    # The names that its template is given, by their binding: `person`, `other` or `star`.
    people: Mapping[str, str] | None = None
    # In a translation, its name, text and fields as they were written. Conditions and paths go by these.
    written: Mapping[str, str] | None = None
    # The project that it was read in, which its paths are shown relative to.
    project: Project | None = None

    @property
    def name(self) -> str:
        return self.entry.name

    @property
    def text(self) -> str:
        return self.filled if self.entry.template else self.entry.text

    @property
    def cost(self) -> int | None:
        declared = self.typed.get("cost") if self.typed else None
        return declared if type(declared) is int else self.entry.cost

    @property
    def key(self) -> str:
        return f"{self.deck}/{self.id}"

    @property
    def label(self) -> str:
        return self.name or self.text or (self.photo.path.name if self.photo else self.id)

    @property
    def mine(self) -> bool:
        """Whether `add` put it there."""
        return is_mine(self.source)

    @property
    def is_personal(self) -> bool:
        """Whether it is the user's own, or has a friend's name in it."""
        return self.own or bool(self.people)

    @property
    def is_bare_photo(self) -> bool:
        """Whether it is a picture file that no card file mentions."""
        return self.photo is not None and self.places.file == self.photo.path

    @property
    def picture_identity(self) -> str:
        """Equal for two cards that show the same photo or scene, or none."""
        if self.photo:
            return self.photo.digest
        return self.entry.scene.canonical() if self.entry.scene else ""

    @property
    def all_fields(self) -> Mapping[str, str]:
        """Its own fields, and those that the rules give it."""
        return {**self.from_rules, **self.fields} if self.from_rules else self.fields

    def values(self) -> dict[str, str]:
        """What a layout can bind."""
        flags = {"adult": self.adult, "photo": self.photo or self.entry.photo, "scene": self.entry.scene}
        if self.name and "named_as_id" not in self.fields:
            flags["named_as_id"] = folded_name(self.id) in folded_name(self.name)
        cost = self.fields.get("cost", "") if self.entry.cost is None else str(self.entry.cost)
        named = {"id": self.id, "name": self.name, "text": self.text, "cost": cost}
        return {**self.all_fields, **named, **{flag: "yes" if is_set else "" for flag, is_set in flags.items()}}

    def _typed_fields(self) -> dict[str, FieldValue]:
        """A declared field stands under that spelling alone."""
        typed = self.typed or {}
        declared = set(map(folded_name, typed))
        return {**typed, **{name: text for name, text in self.all_fields.items() if folded_name(name) not in declared}}

    def as_json(self) -> dict[str, object]:
        """Return it as `list --json` prints it."""
        shown = self.project.shown if self.project else str
        return {
            "id": self.id,
            "deck": self.deck,
            "text": self.text or None,
            "name": self.name or None,
            "cost": self.cost,
            "adult": self.adult,
            "copies": self.copies,
            "photo": shown(self.photo.path) if self.photo else None,
            "file": shown(self.places.file),
            "fields": self._typed_fields(),
        }


def count_towards_limit(cards: Iterable[Card]) -> int:
    """Count copies, taking a card with none as one, since it is still read."""
    # Bundled cards are left out, so that a release with more of them breaks no game.
    return sum(max(card.copies, 1) for card in cards if not card.is_bundled)


def is_mine(source: PurePosixPath) -> bool:
    return source.parts[0].split(".")[0] == MINE


def derived_id(*parts: str) -> str:
    identity = unicodedata.normalize("NFC", "\0".join(parts)).encode("utf-8", "surrogateescape")
    return b32encode(sha256(identity).digest()[:5]).decode().lower()


def normalised_text(text: str) -> str:
    """Return a form that is equal for captions that differ only in case and spacing."""
    return "".join(unicodedata.normalize("NFC", text).casefold().split())
