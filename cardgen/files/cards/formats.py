"""Read a card file that lies in a game into checked entries."""

from functools import lru_cache
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, NamedTuple

from cardgen.files.cards.reading import Item, Reading, ReadOptions
from cardgen.files.validation import validated
from cardgen.messages.problem import CardgenError, Problem, SourceMap
from cardgen.model import limits
from cardgen.model.bindings import bindings
from cardgen.model.card import CARD_KEYS, CardEntry
from cardgen.system.text import require_within


class CardFormat(NamedTuple):
    """`reader` names a function that takes a Reading and the file's bytes. It is imported when such a file is met."""

    reader: str
    largest_bytes: int = limits.CARD_FILE_BYTES


_WORKBOOK = CardFormat("cardgen.files.cards.workbook:read_workbook", limits.WORKBOOK_BYTES)
_PLAIN_TEXT = CardFormat("cardgen.files.cards.lines:read_plain_text")
_YAML = CardFormat("cardgen.files.cards.yaml_list:read_yaml")
_CSV = CardFormat("cardgen.files.cards.lines:read_csv")
CARD_FORMATS = {
    ".yaml": _YAML,
    ".yml": _YAML,
    ".json": CardFormat("cardgen.files.cards.json_list:read_json"),
    ".txt": _PLAIN_TEXT,
    ".csv": _CSV,
    ".tsv": _CSV,
    # Many an export is tab-separated text under this name. A true workbook is known by its content.
    ".xls": CardFormat(_CSV.reader, limits.WORKBOOK_BYTES),
    ".xlsx": _WORKBOOK,
    ".xlsm": _WORKBOOK,
    ".ods": _WORKBOOK,
}
WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class ListedCard(NamedTuple):
    """A card as its file lists it. An invalid one had a key dropped, and is kept only for further checks."""

    entry: CardEntry
    fields: dict[str, str]
    item: Item
    is_valid: bool


def listed_photo(path: Path, name: str) -> ListedCard:
    """Return the card of a picture that no list names."""
    return ListedCard(CardEntry(photo=name), {}, Item({}, SourceMap(path)), is_valid=True)


def format_of(path: Path) -> CardFormat:
    return CARD_FORMATS.get(path.suffix.lower(), _PLAIN_TEXT)


def reader_of(path: Path, content: bytes) -> str:
    """Name the reader of a file. A workbook is known by its content, whatever it is called."""
    return _WORKBOOK.reader if content.startswith(WORKBOOK_STARTS) else format_of(path).reader


def size_limit(path: Path) -> int:
    return format_of(path).largest_bytes


def read_cards(path: Path, content: bytes, options: ReadOptions, problems: list[Problem]) -> list[ListedCard]:
    """Return the cards of a file. It never raises: what is wrong goes to `problems`."""
    try:
        listed, found = _read_cached(path, content, options)
    except CardgenError as error:
        problems += error.problems
        return []
    problems += found
    return list(listed)


@lru_cache(maxsize=64)
def _read_cached(path: Path, content: bytes, options: ReadOptions) -> tuple[list[ListedCard], list[Problem]]:
    """Return a file's cards and problems. They are kept, since the editor reads a game again after every change."""
    reading = Reading(path, options)
    try:
        require_within(path, len(content), size_limit(path))
        resolve_name(reader_of(path, content))(reading, content)
    except CardgenError as error:
        raise CardgenError(*reading.problems[:100], *error.problems) from None
    cards = []
    for item in reading.items:
        if card := listed_card(item, options, reading.problems):
            cards.append(card)
    return cards, reading.problems


def listed_card(item: Item, options: ReadOptions, problems: list[Problem]) -> ListedCard | None:
    """Validate one card's keys. Return None if nothing is left of it to print."""
    before = len(problems)
    values = {key: value.strip() if isinstance(value, str) else value for key, value in item.values.items()}
    bound = options.fields
    if isinstance(values.get("template"), str) and "template" not in bound:
        bound = bound.union(bindings(values["template"]))
    own_keys = CARD_KEYS - {"cost"} if options.declares_cost else CARD_KEYS
    fields = _take_fields(values, bound - own_keys, item.places, problems)
    entry = validated(CardEntry, values, item.places, problems, bound)
    if entry is None:
        faulty = {problem.place for problem in problems[before:]}
        rest = {key: value for key, value in values.items() if item.places.at(key) not in faulty and key != "scene"}
        entry = validated(CardEntry, rest, item.places, [])
    is_valid = len(problems) == before
    if entry and (entry.text or entry.template or entry.name or entry.photo or entry.scene or any(fields.values())):
        return ListedCard(entry, fields, item, is_valid)
    if is_valid:
        advice = "if this is a caption, put it in quotes" if item.lines else "fill it in, or remove it"
        problems.append(Problem(item.places.at(), f"this card has no text, name or picture; {advice}"))
    return None


def _take_fields(
    values: dict[str, Any], names: frozenset[str], places: SourceMap, problems: list[Problem]
) -> dict[str, str]:
    """Take the game's own fields out of a card's values, and return them as text."""
    fields = {}
    for key in [key for key in values if key in names]:
        value = values.pop(key)
        if isinstance(value, bool):
            fields[key] = "yes" if value else ""
        elif isinstance(value, str) and len(value) <= limits.CARD_TEXT:
            fields[key] = value
        else:
            problems.append(Problem(places.at(key), f"{key} must be text of at most {limits.CARD_TEXT:,} characters"))
    return fields
