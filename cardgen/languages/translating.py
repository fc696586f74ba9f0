"""Put a game into another language, and say what its catalogue lacks."""

from collections.abc import Iterator
from dataclasses import replace

from cardgen.files.from_rules import filled_from_rules
from cardgen.languages.catalogues import (
    ENGLISH,
    OWN_FOLDER,
    Entry,
    entries_in,
    is_same_language,
    laid_over,
    own_languages,
)
from cardgen.languages.game_lines import with_lines
from cardgen.languages.wording import Line
from cardgen.messages.phrases import counted, quoted, unknown
from cardgen.messages.problem import CardgenError, Location, Problem
from cardgen.model.bindings import bindings
from cardgen.model.catalogue import Catalogue, LineKey
from cardgen.model.game import Game
from cardgen.model.language import without_region

_MOST_NAMED = 20


def in_language(game: Game, language: str) -> Game:
    """Return the game as it prints in a language. What could not be translated is added to its problems."""
    try:
        of_the_game = game_entries(game, language)
    except CardgenError as error:
        return replace(game, problems=game.problems + error.problems)
    translator = _Translator(laid_over(entries_in(OWN_FOLDER, language), of_the_game))
    needs_translating = not is_same_language(language, written_language(game))
    if needs_translating and not translator.entries and not is_same_language(language, ENGLISH):
        message = f"{unknown('language', language, own_languages())}, or give the game a translations/{language}.po"
        return replace(game, problems=(*game.problems, Problem(None, message)))
    translated = with_lines(game, translator.reword) if needs_translating else game
    catalogue = Catalogue(language, translator.sound_lines())
    spec = translated.spec.model_copy(update={"language": language})
    translated = replace(translated, spec=spec, catalogue=catalogue)
    problems: list[Problem] = []
    translated = filled_from_rules(translated, problems)
    problems += translator.warnings(game, language)
    new_problems = [problem for problem in problems if problem not in game.problems]
    return replace(translated, problems=(*game.problems, *new_problems))


def written_language(game: Game) -> str:
    """Return the language of a game's words. `language` in game.yaml does not change that of a bundled game."""
    has_its_own_catalogue = (game.translation_folders[0] / f"{without_region(game.spec.language)}.po").is_file()
    return ENGLISH if game.spec.extends or has_its_own_catalogue else game.spec.language


def game_entries(game: Game, language: str) -> dict[LineKey, Entry]:
    """Return the lines of the game's own catalogue, over those of the game that it extends."""
    entries: dict[LineKey, Entry] = {}
    for folder in reversed(game.translation_folders):
        entries = laid_over(entries, entries_in(folder, language))
    return entries


class _Translator:
    def __init__(self, entries: dict[LineKey, Entry]) -> None:
        self.entries = entries
        self._missing: dict[LineKey, Line] = {}
        self._literal: set[LineKey] = set()

    def reword(self, line: Line) -> str:
        entry = self.entries.get(line.key)
        if line.is_literal:
            self._literal.add(line.key)
        if entry and entry.text:
            return line.text if self._fault(line.key) else entry.text
        # A title is a name, and most keep theirs.
        if line.context != "title":
            self._missing.setdefault(line.key, line)
        return line.text

    def sound_lines(self) -> dict[LineKey, str]:
        return {key: entry.text for key, entry in self.entries.items() if entry.text and not self._fault(key)}

    def _fault(self, key: LineKey) -> str | None:
        """Say how a translation's bindings differ from those of its line, if they do."""
        if key in self._literal:
            return None
        wanted, given = set(bindings(key[1])), set(bindings(self.entries[key].text))
        if lost := wanted - given:
            return f"has lost {{{min(lost)}}}"
        if added := given - wanted:
            return f"has {{{min(added)}}}, which its line does not"
        return None

    def warnings(self, game: Game, language: str) -> Iterator[Problem]:
        for key, entry in self.entries.items():
            if fault := entry.text and self._fault(key):
                message = f"the translation of {quoted(key[1])} {fault}, so the line prints untranslated"
                yield Problem(entry.place, message, "warning", code="translation-binding")
        missing = list(self._missing.values())
        file = f"translations/{language}.po"
        for line in missing[:_MOST_NAMED]:
            message = f"{file} lacks {quoted(line.text)}, so it prints untranslated"
            yield Problem(line.place, message, "warning", code="translation-missing")
        if len(missing) > _MOST_NAMED:
            message = f"{file} lacks {counted(len(missing) - _MOST_NAMED, 'more line')}"
            yield Problem(Location(game.folder), message, "warning", code="translation-missing")
