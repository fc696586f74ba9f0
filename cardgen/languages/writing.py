"""Write the catalogues that translators fill in. Translations that are there already are kept."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from cardgen.languages.catalogues import OWN_FOLDER, Entry, entries_in, is_same_language, own_languages
from cardgen.languages.game_lines import with_lines
from cardgen.languages.translating import game_entries
from cardgen.languages.wording import Line
from cardgen.messages.problem import Location
from cardgen.model.catalogue import LineKey
from cardgen.model.game import Game
from cardgen.system.safely import write_text, writing

# The calls whose first argument is one of cardgen's own printed sentences.
_MARKERS = dict.fromkeys(("_", "N_", "Phrase", "gettext"))


def game_lines(game: Game) -> list[Line]:
    """Return every line that a game prints in any of its sets."""
    lines: dict[LineKey, Line] = {}

    def note(line: Line) -> str:
        lines.setdefault(line.key, line)
        return line.text

    with_lines(replace(game, cards=game.all_cards + game.set_aside + game.unnamed), note)
    return list(lines.values())


def own_lines() -> Iterator[Line]:
    """Yield each of cardgen's own printed sentences."""
    package = OWN_FOLDER.parent
    for file, _number, message, *_ in extract_from_dir(package, keywords=_MARKERS):
        yield Line(str(message), Location(package / file))


def write_game_catalogue(game: Game, language: str) -> Path:
    """Write a game's catalogue. For a language that cardgen lacks, it holds cardgen's own sentences too."""
    lines = game_lines(game)
    if not any(is_same_language(language, known) for known in own_languages()):
        lines += own_lines()
    path = game.translation_folders[0] / f"{language}.po"
    _write(path, lines, game_entries(game, language), language)
    return path


def write_own_catalogue(language: str) -> None:
    _write(OWN_FOLDER / f"{language}.po", own_lines(), entries_in(OWN_FOLDER, language), language)


def _write(path: Path, lines: Iterable[Line], known: dict[LineKey, Entry], language: str) -> None:
    """Write a .po file. A translation whose line has gone stays at its end, as a comment."""
    catalogue = Catalog(header_comment="", fuzzy=False)
    for line in lines:
        entry = known.get(line.key)
        notes = [line.note] if line.note else []
        where = [(line.place.file.name, 0)]
        message = catalogue.add(line.text, entry.text if entry else "", where, (), notes, context=line.context or None)
        message.flags.clear()
    for (context, text), entry in known.items():
        if entry.text and entry.place.file == path and catalogue.get(text, context or None) is None:
            catalogue.obsolete[text] = Catalog().add(text, entry.text, context=context or None)
    body = BytesIO()
    write_po(body, catalogue, width=0, omit_header=True, include_lineno=False)
    header = f'msgid ""\nmsgstr ""\n"Language: {language}\\n"\n"Content-Type: text/plain; charset=UTF-8\\n"\n\n'
    with writing(path):
        path.parent.mkdir(exist_ok=True)
    write_text(path, header + body.getvalue().decode())
