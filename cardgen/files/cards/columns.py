"""Decide what each column of a table is for."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice

from cardgen.files.cards.grid import Row, column_letters, corners_as_json
from cardgen.files.cards.headings import FIELD_OF_HEADING, SETTING_KEYS, field_of
from cardgen.files.cards.reading import Reading
from cardgen.messages.phrases import closest, quoted
from cardgen.messages.problem import CardgenError, error_at
from cardgen.model.bindings import bindings
from cardgen.model.fields import folded_name
from cardgen.model.flags import as_flag

_TEXT_LIKE = re.compile(r"caption|\btext", re.IGNORECASE)
_MOST_LISTED = 12


@dataclass
class Columns:
    """Each of `texts` gives a card of its own. `fields` apply to all the cards of a row."""

    texts: list[int] = field(default_factory=list)
    fields: dict[int, str] = field(default_factory=dict)

    def __contains__(self, column: int) -> bool:
        return column in self.texts or column in self.fields


def choose_columns(reading: Reading, header: Row | None, body: Sequence[Row]) -> Columns:
    """Raise a question if the column of the text is unclear."""
    used = sorted({index for row in body for index, cell in enumerate(row.cells) if cell.strip()})
    columns = _by_heading(reading, header) if header else Columns()
    if header:
        _add_templates(header, body, columns)
    if reading.options.columns:
        columns.texts = _chosen_by_user(reading, header, body, used)
        columns.fields = {index: name for index, name in columns.fields.items() if index not in columns.texts}
    elif header is None and len(used) > 1:
        raise which_column(reading, header, body, used, "no-header")
    elif header is None:
        columns.texts = used
    elif not columns.texts and not _has_templates(reading, columns):
        _find_text(reading, header, body, columns)
    if header:
        _refuse_twins(reading, header, body, columns)
    is_captions = reading.options.prints_only_text and columns.texts and not _has_own_looks(columns)
    if reading.options.is_adding and is_captions:
        # Beside captions a name is the author's, which is not printed and should not be kept.
        columns.fields = {index: name for index, name in columns.fields.items() if name != "name"}
    return columns


def which_column(
    reading: Reading,
    header: Row | None,
    body: Sequence[Row],
    columns: Iterable[int],
    code: str,
    question: str = "which column holds the text?",
) -> CardgenError:
    """The question, with the columns in words for a terminal, and the top of the table for a screen."""
    rows = [header, *body] if header else body
    headings = described(header, body, columns)
    return error_at(
        reading.at(rows[0].line), question, code, headings=headings, tables=corners_as_json({reading.sheet: rows})
    )


def described(header: Row | None, body: Sequence[Row], columns: Iterable[int]) -> str:
    """List columns by their heading or letter, with a sample of each."""
    descriptions = []
    for column in islice(columns, _MOST_LISTED):
        name = quoted(header.cell(column)) if header and header.cell(column) else column_letters(column)
        sample = next((row.cell(column) for row in body if row.cell(column)), None)
        descriptions.append(f"{name} (such as {quoted(sample, 32)})" if sample else name)
    return ", ".join(descriptions)


def refuse_misspelt(reading: Reading, header: Row, column: int, columns: Columns) -> None:
    heading = header.cell(column)
    meant = closest(folded_name(heading), [*FIELD_OF_HEADING, *reading.options.fields], cutoff=0.8)
    if not meant or meant == folded_name(heading):
        return
    taken = {*columns.fields.values(), *(["text"] if columns.texts else [])}
    if FIELD_OF_HEADING.get(meant, meant) not in taken:
        raise error_at(reading.at(header.line), f'unknown column {quoted(heading)}; did you mean "{meant}"?')


def _by_heading(reading: Reading, header: Row) -> Columns:
    columns = Columns()
    for index, heading in enumerate(header.cells):
        name = field_of(heading, reading.options)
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
    for name in ["template", *bound] if bound else ():
        if folded_name(name) in spare:
            columns.fields[spare[folded_name(name)]] = name


def _has_templates(reading: Reading, columns: Columns) -> bool:
    return "template" in columns.fields.values() and "template" not in reading.options.fields


def _chosen_by_user(reading: Reading, header: Row | None, body: Sequence[Row], used: list[int]) -> list[int]:
    headings = [folded_name(cell) for cell in header.cells] if header else []
    width = max(len(headings), max(used, default=-1) + 1)
    chosen = []
    for wanted in reading.options.columns:
        named = [index for index, heading in enumerate(headings) if heading and heading == folded_name(wanted)]
        lettered = [i for i in range(width) if wanted.strip().upper() in (column_letters(i), str(i + 1))]
        if not named and not lettered:
            message = f"there is no column {quoted(wanted)}; the columns are {described(header, body, used)}"
            raise error_at(reading.at(), message)
        chosen += named or lettered
    return sorted(set(chosen))


def _has_own_looks(columns: Columns) -> bool:
    return not {"photo", "layout"}.isdisjoint(columns.fields.values())


def _find_text(reading: Reading, header: Row, body: Sequence[Row], columns: Columns) -> None:
    """No heading says "text". Take the one column that can be it, unless the cards have enough to print without."""
    options = reading.options
    content = [index for index, name in columns.fields.items() if name not in SETTING_KEYS]
    others = [index for index, cell in enumerate(header.cells) if cell.strip() and index not in columns]
    text_like = [index for index in others if _TEXT_LIKE.search(header.cell(index))]
    would_be_blank = not content or (options.prints_only_text and not _has_own_looks(columns))
    is_offered_text = options.is_adding and "text" in options.printed and text_like
    if not would_be_blank and not is_offered_text:
        return
    worded = [index for index in others if any(as_flag(row.cell(index)) is None for row in body)]
    candidates = text_like or worded or others or content
    if len(candidates) != 1:
        raise which_column(reading, header, body, range(len(header.cells)), "which-column")
    columns.texts = candidates
    columns.fields.pop(candidates[0], None)
    reading.say("note", f"took {quoted(header.cell(candidates[0]))} for the heading of the text", header.line)


def _refuse_twins(reading: Reading, header: Row, body: Sequence[Row], columns: Columns) -> None:
    has_twin_texts = len(columns.texts) > 1 and not reading.options.columns
    if has_twin_texts or len(set(columns.fields.values())) < len(columns.fields):
        twins = sorted([*columns.texts, *columns.fields])
        raise which_column(reading, header, body, twins, "twin-columns", "two columns mean the same")
