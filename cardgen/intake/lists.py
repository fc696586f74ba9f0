"""Read the captions and cards that were brought: typed, in lists and documents, and in chats."""

import codecs
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.files.adult.labels import label_in, without_labels
from cardgen.files.adult.names import says_adult_anywhere
from cardgen.files.cards.formats import ListedCard, listed_card
from cardgen.files.cards.reading import Item, ReadOptions
from cardgen.files.read_options import bound_fields, options_for
from cardgen.intake.chats.lines import ChatLine, sift
from cardgen.intake.chats.messages import Chat
from cardgen.intake.decks import deck_for
from cardgen.intake.formats import read_brought
from cardgen.intake.questions import IsAdult, Question, WhichEncoding
from cardgen.intake.reading import AskingReading
from cardgen.intake.request import Request
from cardgen.messages.phrases import counted, tally
from cardgen.messages.problem import CardgenError, Location, Problem, SourceMap, UsageError
from cardgen.model import limits
from cardgen.model.card import normalised_text
from cardgen.model.game import Game
from cardgen.model.people import roles_in
from cardgen.system.text import require_within

_MOST_NUMBERED = 30
_NO_BREAK_SPACE = "\u00a0"


class Listed(NamedTuple):
    """A card as its source lists it, and where it stands among the others."""

    card: ListedCard
    is_by_a_guest: bool = False
    is_from_a_chat: bool = False
    is_runner_up: bool = False


@dataclass
class Lists:
    """All the words that were brought."""

    cards: list[Listed] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    # The photos that a chat marks as 18+.
    adult_photos: set[Path] = field(default_factory=set)
    has_chat: bool = False


class ListReader:
    """Reads one request's captions for one game."""

    def __init__(self, game: Game, request: Request) -> None:
        self._language = game.spec.language
        self._request = request
        self._options = _read_options(game, request)
        self._lists = Lists()
        self._chat_lines: list[tuple[Path, ChatLine]] = []

    def read(self, files: Iterable[tuple[Path, bytes]]) -> Lists:
        """Read the typed captions, these files, and standard input."""
        for typed in self._request.typed:
            self._add(Item({"text": typed.text}, SourceMap(typed.place)), typed.is_by_a_guest)
        for path, content in files:
            self._read_file(path, content)
        if self._request.piped is not None:
            self._read_piped(self._request.piped)
        self._add_chat_lines()
        return self._lists

    def _read_piped(self, content: bytes) -> None:
        path = _name_of_piped(content)
        try:
            require_within(path, len(content), limits.CARD_FILE_BYTES)
        except CardgenError as error:
            self._lists.problems += error.problems
        else:
            self._read_file(path, content)

    def _read_file(self, path: Path, content: bytes) -> None:
        lists = self._lists
        reading = AskingReading(path, self._options, answers=self._request.answers)
        try:
            read_brought(reading, content)
        except CardgenError as error:
            lists.problems += [*reading.problems[:100], *error.problems]
            lists.questions += [question for question in reading.notes.questions if isinstance(question, WhichEncoding)]
            return
        notes = reading.notes
        lists.questions += notes.questions
        if any(isinstance(question, IsAdult) and question.is_open for question in notes.questions):
            return
        lists.problems += reading.problems
        if notes.chat:
            self._take_chat(path, notes.chat)
        elif not (reading.items or reading.problems or notes.questions):
            lists.problems.append(Problem(Location(path), "there are no cards in this file", "warning"))
        for item in reading.items:
            self._add(item, notes.is_by_guests)

    def _add(self, item: Item, is_by_a_guest: bool, is_from_a_chat: bool = False, is_runner_up: bool = False) -> None:
        if isinstance(item.values.get("text"), str):
            self._interpret_text(item.values, is_by_a_guest)
        # A line that nobody has asked for is not worth an error.
        card = listed_card(item, self._options, [] if is_runner_up else self._lists.problems)
        if card and card.is_valid:
            self._lists.cards.append(Listed(card, is_by_a_guest, is_from_a_chat, is_runner_up))

    def _interpret_text(self, values: dict[str, Any], is_by_a_guest: bool) -> None:
        """Turn a label in a card's text into its 18+ mark, and a text with a place for a name into a template."""
        text = values["text"] = _breakable(values["text"])
        if label_in(text):
            values.update(text=without_labels(text), adult=True)
        elif is_by_a_guest and says_adult_anywhere(text):
            values["adult"] = True
        if roles_in(text) and "template" not in self._options.fields:
            values["template"] = values.pop("text")

    def _take_chat(self, path: Path, chat: Chat) -> None:
        lists = self._lists
        sifted = sift(chat, self._language)
        lists.has_chat = True
        lists.adult_photos.update(path.parent / photo for photo in sifted.adult_photos)
        self._chat_lines += [(path, line) for line in sifted.lines]
        left_out = ", ".join(filter(None, ["all times and senders", tally(sifted.left_out)]))
        message = f"read as a chat of {counted(len(chat.messages), 'message')}; left out {left_out}"
        lists.problems.append(Problem(Location(path), message, "note"))
        if sifted.private_lines:
            numbers = ", ".join(map(str, sifted.private_lines[:_MOST_NUMBERED]))
            more = " and later" if len(sifted.private_lines) > _MOST_NUMBERED else ""
            message = f"what looks private is at line {numbers}{more}; type in any of it that is only a joke"
            lists.problems.append(Problem(Location(path), message, "note"))
        if sifted.is_mostly_talk and self._request.best_captions is None:
            message = f"this chat is mostly talk, so few of its {len(sifted.lines):,} lines will make good cards"
            lists.problems.append(Problem(Location(path), message, "warning", code="mostly-talk"))

    def _add_chat_lines(self) -> None:
        """Add the chats' lines. The best are chosen before repeats are skipped, so a second run adds no more."""
        most = self._request.best_captions
        lines = self._chat_lines if most is None else _best(self._chat_lines, most + self._request.runners_up)
        for rank, (path, line) in enumerate(lines):
            places = SourceMap(path, {(): (line.line, 1)} if line.line else {})
            values = {"text": line.text, "adult": True} if line.adult else {"text": line.text}
            self._add(Item(values, places), True, is_from_a_chat=True, is_runner_up=most is not None and rank >= most)


def _breakable(text: str) -> str:
    """Return a caption that can be broken into lines. One from a web page may have only no-break spaces."""
    if " " not in text and text.count(_NO_BREAK_SPACE) > 2:
        return text.replace(_NO_BREAK_SPACE, " ")
    return text


def _best(lines: list[tuple[Path, ChatLine]], count: int) -> list[tuple[Path, ChatLine]]:
    """Return so many lines, the best first. One that was sent twice stands once, and is 18+ if it ever was."""
    adult = {normalised_text(line.text) for _, line in lines if line.adult}
    best: dict[str, tuple[Path, ChatLine]] = {}
    for path, line in sorted(lines, key=lambda found: -found[1].score):
        if len(best) == count:
            break
        words = normalised_text(line.text)
        best.setdefault(words, (path, line._replace(adult=words in adult)))
    return list(best.values())


def _read_options(game: Game, request: Request) -> ReadOptions:
    declared = [name for deck in game.spec.decks.values() for name in deck.fields]
    options = ReadOptions(bound_fields(game.layouts, game.words, game.rules).union(declared))
    with suppress(UsageError):
        options = options_for(game, deck_for(game, request.deck, has_picture=False))
    return replace(options, columns=request.answers.every_column)


def _name_of_piped(content: bytes) -> Path:
    """Return a name for standard input, with the suffix of JSON if it looks like that."""
    start = b"".join(content[:200].split()).removeprefix(codecs.BOM_UTF8)
    return Path("stdin.json" if start.startswith((b'["', b"[{", b'{"')) else "stdin")
