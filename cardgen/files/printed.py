"""printed.json: what of a game is already on paper."""

import json
from pathlib import Path
from typing import Annotated

from pydantic import Field

from cardgen.files.changes import TextChange
from cardgen.files.validation import validated
from cardgen.files.yaml.models import refuse_newer_format
from cardgen.messages.problem import CardgenError, Problem, SourceMap, error_at
from cardgen.model import limits
from cardgen.model.schema import FORMAT, Format, Schema
from cardgen.model.settings import Language, Settings
from cardgen.system.safely import write_atomically, writing
from cardgen.system.text import read_bytes

FILE_NAME = "printed.json"
Copies = Annotated[int, Field(ge=0)]


class OnPaper(Schema):
    """`printed` copies exist. `offered` is how many the game had then: any difference was left out on purpose."""

    fingerprint: str
    label: str
    printed: Copies
    offered: Copies
    adult: bool = False


class Record(Schema):
    """`adult` is false if the 18+ cards were left out, so that later ones are not new either."""

    format: Format = FORMAT
    adult: bool = True
    # The language that was chosen for the printing, if any was.
    language: Language | None = None
    # The options of the set that is in the box.
    options: Settings | None = None
    # The fingerprint of the rulebook that was last printed.
    rules: str | None = None
    pieces: dict[str, OnPaper] = Field(default_factory=dict)


def load_record(folder: Path) -> Record | None:
    path = folder / FILE_NAME
    if path.is_symlink():
        raise error_at(path, "this must be a file, not a link")
    if not path.exists():
        return None
    try:
        value = json.loads(read_bytes(path, 10 * limits.CARD_FILE_BYTES))
    except (ValueError, RecursionError):
        raise error_at(path, "this record is damaged; delete it, build what you have and run mark-printed") from None
    refuse_newer_format(value if isinstance(value, dict) else {}, SourceMap(path))
    problems: list[Problem] = []
    record: Record | None = validated(Record, value, SourceMap(path), problems)
    if problems or record is None:
        raise CardgenError(*problems)
    return record


def save_record(folder: Path, record: Record) -> TextChange:
    """Write the record, and return that change."""
    path = folder / FILE_NAME
    with writing(path):
        before = path.read_text(encoding="utf-8", errors="replace") if path.exists() else None
    text = record.model_dump_json(indent=1, exclude_none=True, exclude={"options": {"format", "out"}}) + "\n"
    write_atomically(path, text.encode())
    return TextChange(path, before, text)
