"""Decide what each column of a table is for."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from itertools import islice

from cardgen.files.cards.grid import Row, column_letters
from cardgen.files.cards.headings import FIELD_OF_HEADING, SETTING_KEYS, field_of
from cardgen.files.cards.reading import Reading, ReadOptions
from cardgen.messages.phrases import closest, quoted
from cardgen.messages.problem import error_at
from cardgen.model.bindings import bindings
from cardgen.model.fields import folded_name
from cardgen.model.flags import as_flag

_TEXT_LIKE = re.compile(r"caption|\btext", re.IGNORECASE)
_MOST_LISTED = 12


class Unclear(Enum):
    """Why it is not known which columns hold the text. The value is the code of the problem."""

    NO_HEADER = "no-header"
    NO_TEXT = "which-column"
    TWINS = "twin-columns"


@dataclass
class Columns:
    """What the columns of a table are for. Each of `texts` gives a card, and `fields` apply to all cards of a row."""

    texts: list[int] = field(default_factory=list)
    fields: dict[int, str] = field(default_factory=dict)
    # Whether the text is in the only column that can hold it, although no heading says so.
    is_inferred: bool = False
    unclear: Unclear | None = None

    def __contains__(self, column: int) -> bool:
        return column in self.texts or column in self.fields

    @property
    def has_own_looks(self) -> bool:
        return not {"photo", "layout"}.isdisjoint(self.fields.values())

    def with_texts(self, texts: Iterable[int]) -> "Columns":
        """Return the columns as they are once these are known to hold the text."""
        texts = sorted(set(texts))
        return Columns(texts, {index: name for index, name in self.fields.items() if index not in texts})


def columns_of(header: Row | None, body: Sequence[Row], options: ReadOptions) -> Columns:
    """Decide what each column is for, by the header if there is one."""
    if header is None:
        used = used_columns(body)
        return Columns(used) if len(used) <= 1 else Columns(unclear=Unclear.NO_HEADER)
    columns = _by_heading(header, options)
    _add_templates(header, body, columns)
    has_templates = "template" in columns.fields.values() and "template" not in options.fields
    if not columns.texts and not has_templates:
        columns = _with_text_found(header, body, columns, options)
    has_twin_texts = len(columns.texts) > 1 and not options.columns
    if not columns.unclear and (has_twin_texts or len(set(columns.fields.values())) < len(columns.fields)):
        columns.unclear = Unclear.TWINS
    return columns


def used_columns(body: Sequence[Row]) -> list[int]:
    return sorted({index for row in body for index, cell in enumerate(row.cells) if cell.strip()})


def named_like_text(header: Row, columns: Columns) -> list[int]:
    """Return the columns that have no use yet, and a heading such as "Your caption"."""
    return [index for index, cell in enumerate(header.cells) if index not in columns and _TEXT_LIKE.search(cell)]


def described(header: Row | None, body: Sequence[Row], columns: Iterable[int]) -> str:
    """List columns by their heading or letter, with a sample of each."""
    descriptions = []
    for column in islice(columns, _MOST_LISTED):
        name = quoted(header.cell(column)) if header and header.cell(column) else column_letters(column)
        sample = next((row.cell(column) for row in body if row.cell(column)), None)
        descriptions.append(f"{name} (such as {quoted(sample, 32)})" if sample else name)
    return ", ".join(descriptions)


def refuse_misspelt(reading: Reading, header: Row, column: int, columns: Columns) -> None:
    """Raise if a column's heading is nearly that of a field which the table lacks."""
    heading = header.cell(column)
    meant = closest(folded_name(heading), [*FIELD_OF_HEADING, *reading.options.fields], cutoff=0.8)
    if not meant or meant == folded_name(heading):
        return
    taken = {*columns.fields.values(), *(["text"] if columns.texts else [])}
    if FIELD_OF_HEADING.get(meant, meant) not in taken:
        raise error_at(reading.at(header.line), f'unknown column {quoted(heading)}; did you mean "{meant}"?')


def _by_heading(header: Row, options: ReadOptions) -> Columns:
    columns = Columns()
    for index, heading in enumerate(header.cells):
        name = field_of(heading, options)
        if name == "text":
            columns.texts.append(index)
        elif name:
            columns.fields[index] = name
    return columns


def _add_templates(header: Row, body: Sequence[Row], columns: Columns) -> None:
    """Take a column headed "template" whose cells bind something, and the columns that they bind."""
    spare = {folded_name(heading): index for index, heading in enumerate(header.cells) if index not in columns}
    if "template" not in spare:
        return
    bound = [name for row in body for name in bindings(row.cell(spare["template"]))]
    if not bound:
        return
    for name in ["template", *bound]:
        if folded_name(name) in spare:
            columns.fields[spare[folded_name(name)]] = name


def _with_text_found(header: Row, body: Sequence[Row], columns: Columns, options: ReadOptions) -> Columns:
    """Where no heading says "text", take the one column that can be it, unless the cards can print without."""
    content = [index for index, name in columns.fields.items() if name not in SETTING_KEYS]
    would_be_blank = not content or (options.prints_only_text and not columns.has_own_looks)
    if not would_be_blank:
        return columns
    others = [index for index, cell in enumerate(header.cells) if cell.strip() and index not in columns]
    worded = [index for index in others if any(as_flag(row.cell(index)) is None for row in body)]
    candidates = named_like_text(header, columns) or worded or others or content
    if len(candidates) != 1:
        return replace(columns, unclear=Unclear.NO_TEXT)
    return replace(columns.with_texts(candidates), is_inferred=True)
