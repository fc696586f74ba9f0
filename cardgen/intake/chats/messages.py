"""The messages of a chat, whichever app exported it."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Message:
    """One message. Its sender and time serve to judge it, and are never stored."""

    line: int | None
    sender: str
    text: str
    # Minutes since the message before it.
    pause: float = 0
    # What it is instead of a caption, where its reader can tell.
    left_out: str = ""
    has_media: bool = False
    # The path of the photo that it sent, from the export's folder.
    photo: str = ""
    # The laughing faces that others put on it, and the index of the message that it answers.
    laughing_reactions: int = 0
    reply_to: int | None = None


@dataclass
class Chat:
    """The messages of one export. `taken_off` counts what its reader removed from them, by kind."""

    messages: list[Message]
    name: str = ""
    taken_off: Counter[str] = field(default_factory=Counter)


def as_mention(name: str) -> str:
    """Write a mention as WhatsApp does."""
    return f"@\u2068{name}\u2069"


def struck_out(words: str) -> str:
    """Return words with a line through them. A joke can turn on what its writer took back."""
    return "".join(f"{letter}\u0336" for letter in words)
