"""Read gettext's .po files."""

import re
from functools import lru_cache
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from babel.messages.pofile import PoFileError, read_po

from cardgen.messages.phrases import unknown
from cardgen.messages.problem import Location, error_at
from cardgen.model.catalogue import Catalogue, LineKey
from cardgen.model.language import without_region
from cardgen.system.text import read_text

OWN_FOLDER = Path(__file__).parent
# The language of cardgen's own words, and of the bundled games.
ENGLISH = "en"
_UNCLOSED = re.compile(r'^(?:msg\w+ +)?".*[^"\s][^\S\n]*$', re.MULTILINE)


class Entry(NamedTuple):
    """One line of a catalogue. Its `text` is empty if it is not translated yet, or is marked as fuzzy."""

    text: str
    place: Location


def own_languages() -> list[str]:
    """Return the languages that cardgen's own words come in."""
    return [ENGLISH, *sorted(path.stem for path in OWN_FOLDER.glob("*.po"))]


def own_catalogue(language: str | None) -> Catalogue:
    """Return cardgen's own words in a language. Raise if it has none."""
    if not language or is_same_language(language, ENGLISH):
        return Catalogue()
    entries = entries_in(OWN_FOLDER, language)
    if not entries:
        raise error_at(None, unknown("language", language, own_languages()))
    return Catalogue(language, {key: entry.text for key, entry in entries.items() if entry.text})


def is_same_language(first: str, second: str) -> bool:
    return without_region(first) == without_region(second)


def entries_in(folder: Path, language: str) -> dict[LineKey, Entry]:
    """Return the lines of a folder's catalogue. Those of a region, as in de-AT.po, lie over those of de.po."""
    entries: dict[LineKey, Entry] = {}
    for name in dict.fromkeys([without_region(language), language]):
        path = folder / f"{name}.po"
        if path.is_file():
            entries = laid_over(entries, _parsed(path, read_text(path, [])))
    return entries


def laid_over(under: dict[LineKey, Entry], over: dict[LineKey, Entry]) -> dict[LineKey, Entry]:
    """Return both catalogues as one. An empty line never hides a translated one."""
    translated = {key: entry for key, entry in over.items() if entry.text}
    return over | under | translated


@lru_cache(maxsize=16)
def _parsed(path: Path, text: str) -> dict[LineKey, Entry]:
    # Babel would drop the line's last character, whatever that is, and print the rest.
    if unclosed := _UNCLOSED.search(text):
        line = text.count("\n", 0, unclosed.start()) + 1
        raise error_at(Location(path, line), 'this line must end with a straight quotation mark (")')
    try:
        messages = read_po(StringIO(text), abort_invalid=True, ignore_obsolete=True)
    except PoFileError as error:
        raise error_at(Location(path, error.lineno + 1), "this line is not as a .po file has them") from None
    except ValueError as error:
        raise error_at(path, f"cannot read the header of this catalogue: {error}") from None
    entries = {}
    for message in messages:
        if message.id and isinstance(message.id, str):
            translation = "" if message.fuzzy else str(message.string)
            entries[message.context or "", message.id] = Entry(translation, Location(path, message.lineno))
    return entries
