"""What intake may ask about the things that it is brought, and the answers. Each face words them for itself."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from cardgen.messages.problem import Location

if TYPE_CHECKING:
    # `--help` loads this module, and must not pay for pydantic.
    from cardgen.files.cards.shape import TableShape


@dataclass(frozen=True)
class WhichColumns:
    """Which columns of a table hold captions? While it is open, the table gives no cards.

    It is there for every table that leaves a choice, so that a face can offer to change `chosen`.
    """

    key: str
    place: Location
    shape: "TableShape"
    chosen: tuple[int, ...]
    is_open: bool
    # Whether no heading names the chosen columns, and nobody has confirmed them.
    is_guess: bool = False
    is_one_of_several_sheets: bool = False


@dataclass(frozen=True)
class IsAdult:
    """Is something 18+ that may be? While it is open, its file gives no cards."""

    key: str
    place: Location
    what: str
    # How the file could say so for certain. It is empty if the doubt is about a file's or a folder's name.
    remedy: str
    answer: bool | None

    @property
    def is_open(self) -> bool:
        return self.answer is None


@dataclass(frozen=True)
class WhichEncoding:
    """Was a file that is not Unicode read rightly? `sample` is a line as it was read."""

    key: str
    place: Location
    encoding: str
    sample: str
    is_guess: bool
    is_open: bool = False


Question = WhichColumns | IsAdult | WhichEncoding


@dataclass(frozen=True)
class Answers:
    """The answers so far. The mappings are by a question's key, and go before the answers that hold for every file."""

    columns: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    adult: Mapping[str, bool] = field(default_factory=dict)
    encodings: Mapping[str, str] = field(default_factory=dict)
    every_sheet: tuple[str, ...] = ()
    every_column: tuple[str, ...] = ()
    every_encoding: str | None = None
    every_doubt: bool | None = None


def key_of(place: Location, subject: str) -> str:
    """Return a key that the same question has again when its file is read once more."""
    return "|".join([str(place.file), place.sheet, str(place.line or ""), subject])
