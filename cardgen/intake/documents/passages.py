"""What a document is made of, whatever its format."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, NamedTuple

from cardgen.system.child import answer

# The level of a line that only looks like a heading, as a bold one does.
LOWEST_LEVEL = 10


class Passage(NamedTuple):
    """`line` is a paragraph's number where the format has no lines. Of the rest, each `kind` uses its own."""

    kind: Literal["heading", "paragraph", "item", "table", "other"]
    line: int
    text: str = ""
    level: int = LOWEST_LEVEL
    is_bold: bool = False
    rows: Sequence[Sequence[str]] = ()
    has_header: bool = False


class UnsureError(Exception):
    """The reader cannot tell what the document shows. Its message says what to do."""


def answer_with_passages(read: Callable[[bytes], Iterable[Passage]], what: str) -> None:
    def reply(content: bytes) -> dict[str, Any]:
        try:
            return {"passages": list(read(content))}
        except UnsureError as error:
            return {"fault": str(error)}
        except MemoryError:
            raise
        except Exception:  # The libraries raise anything on a damaged file.
            return {"fault": f"it is damaged, has a password, or is not {what}"}

    answer(reply)
