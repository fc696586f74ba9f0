"""What is brought to a game, and how it is to be taken."""

from dataclasses import dataclass, field
from pathlib import Path

from cardgen.intake.questions import Answers


@dataclass(frozen=True)
class Typed:
    """A caption that came in no file."""

    text: str
    # What stands for its file in messages.
    place: Path = Path("--text")
    is_by_a_guest: bool = False


@dataclass(frozen=True)
class Request:
    """Files, folders, zips and typed captions, with the choices that hold for all of them."""

    paths: tuple[Path, ...] = ()
    typed: tuple[Typed, ...] = ()
    # Standard input.
    piped: bytes | None = None
    adult: bool = False
    deck: str | None = None
    answers: Answers = field(default_factory=Answers)
    # An upload may not, since it could name any file on the computer.
    may_name_photos: bool = True
    # Set aside all but so many photos, and all but so many lines of chats.
    best_photos: int | None = None
    best_captions: int | None = None
    # Beside the best lines of a chat, so many of the next best are offered, set aside.
    runners_up: int = 0
    frame: bool = True
