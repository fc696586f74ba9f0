"""Gather changes to a game, so that any number of cards costs one write a file."""

import re
from collections import defaultdict
from collections.abc import Mapping
from itertools import chain, count
from pathlib import Path
from typing import Any

from cardgen.editing.rules import RulesText
from cardgen.files import mine
from cardgen.files.changes import Copy, Discard, Move, Step, TextChange, apply_all, text_or_none
from cardgen.files.library import GAME_FILE, RULES_FILE
from cardgen.files.mine import MINE_FILE
from cardgen.files.yaml.edit import with_values
from cardgen.files.yaml.reader import KeyPath
from cardgen.messages.problem import CardgenError
from cardgen.model.card import MINE, Card
from cardgen.model.game import Game
from cardgen.system.text import read_text

_ITEM_WITHOUT_ANCHORS = re.compile(r"- [^&*]*")


class Draft:
    """The changes that are to be made to one game. Nothing is written before `save`. Use it under the game's lock."""

    def __init__(self, game: Game) -> None:
        self.game = game
        # A kill between two steps must leave a sound game: files come before the texts that name them, and go after.
        self._arrivals: list[Step] = []
        self._departures: list[Step] = []
        self._lines: dict[Path, list[str]] = {}
        self._replaced: dict[Path, dict[Card, list[str]]] = defaultdict(dict)
        self._appended: dict[str, list[Mapping[str, Any]]] = defaultdict(list)
        self._keys: dict[str, Any] = {}
        self._rules: RulesText | None = None
        self._left_out = dict.fromkeys(game.spec.leave_out)
        self._with_id: dict[str, list[Card]] = defaultdict(list)
        for card in (*game.all_cards, *game.originals.values()):
            self._with_id[card.id].append(card)

    def lines_of(self, card: Card) -> list[str]:
        """Return a card's lines, as its YAML file has them now."""
        assert card.lines
        path = card.places.file
        if path not in self._lines:
            self._lines[path] = read_text(path, []).split("\n")
        return self._lines[path][card.lines[0] - 1 : card.lines[1]]

    def replace_lines(self, card: Card, lines: list[str]) -> None:
        """Put these lines in place of a card's own. A bundled file is copied into the game as it is changed."""
        self.lines_of(card)
        self._replaced[card.places.file][card] = lines

    def append(self, deck: str, entry: Mapping[str, Any]) -> None:
        self._appended[deck].append(entry)

    def move(self, source: Path, target: Path) -> None:
        """Move a photo within the game."""
        if Copy(source, target) not in self._arrivals:
            self._arrivals.append(Copy(source, target))
            self._departures.append(Discard(source, kept=target))

    def take_out(self, photo: Path, place: Path) -> None:
        """Move a photo out of the game, once no card file names it."""
        self._departures.append(Move(photo, place))

    def set_keys(self, changes: Mapping[str, Any]) -> None:
        """Set keys of game.yaml. A value of None removes its key."""
        self._keys |= changes

    def set_rules(self, holder: KeyPath, changes: Mapping[str, Any]) -> Game:
        """Set keys of rules.yaml, and return the game with those rules. A thin game gets its own copy of the file."""
        self._rules = self._rules or RulesText(self.game)
        return self._rules.set(holder, changes)

    def free_id(self, wanted: str, card: Card, stays: bool) -> str:
        """Return an id for the card's new form. Two cards that came to one id could be mistaken for each other."""
        variants = (f"{wanted[:50]}-{MINE}{number or ''}" for number in count())
        for card_id in chain([wanted], variants):
            holders = self._with_id[card_id]
            if not holders or (stays and holders == [card]):
                break
        self._with_id[card_id] = [card]
        return card_id

    def leave_out(self, deck: str, card_id: str) -> None:
        # A bare id would also leave out a card of that id in another deck.
        is_shared = any(other.deck != deck for other in self._with_id[card_id])
        if card_id not in self._left_out:
            self._left_out[f"{deck}/{card_id}" if is_shared else card_id] = None

    def bring_back(self, card: Card) -> None:
        """Stop leaving a card out. Those that share its id in other decks stay out."""
        if card.id in self._left_out:
            del self._left_out[card.id]
            self._left_out |= {other.key: None for other in self._with_id[card.id]}
        self._left_out.pop(card.key, None)

    def is_left_out(self, card: Card) -> bool:
        return card.id in self._left_out or card.key in self._left_out

    def save(self) -> list[Step]:
        """Write all of the changes, or none. Return the steps taken."""
        texts = self._card_files()
        if self._rules:
            texts[mine.own_path(self.game, RULES_FILE)] = self._rules.text
        if set(self._left_out) != set(self.game.spec.leave_out):
            self._keys["leave_out"] = list(self._left_out) or None
        if self._keys:
            path = mine.own_path(self.game, GAME_FILE)
            texts[path] = with_values(path, read_text(path, []), (), self._keys)
        changes = [TextChange(path, text_or_none(path), text) for path, text in texts.items()]
        real_changes = [change for change in changes if change.before != change.after]
        steps = [*self._arrivals, *real_changes, *self._departures]
        apply_all(steps)
        return steps

    def _card_files(self) -> dict[Path, str]:
        texts = {}
        for source, replaced in self._replaced.items():
            lines = list(self._lines[source])
            for card in sorted(replaced, key=lambda card: card.position, reverse=True):
                assert card.lines
                lines[card.lines[0] - 1 : card.lines[1]] = replaced[card]
            first = next(iter(replaced))
            path = mine.own_path(self.game, first.deck, first.source)
            texts[path] = "\n".join(lines)
            if not self._are_sound_alone(path, replaced):
                self._require_no_worse(first.deck, path, texts[path])
        for deck, entries in self._appended.items():
            path = mine.own_path(self.game, deck, MINE_FILE)
            _, texts[path] = mine.appended(self.game, deck, entries, texts.get(path))
        return texts

    def _are_sound_alone(self, path: Path, replaced: Mapping[Card, list[str]]) -> bool:
        """Whether the new lines are valid and cannot break the rest: each replaces one line, and none has an anchor."""
        for card, new in replaced.items():
            old = self.lines_of(card)
            if len(old) != 1 or len(new) != 1 or not all(map(_ITEM_WITHOUT_ANCHORS.fullmatch, old + new)):
                return False
        text = "\n".join(new[0] for new in replaced.values())
        return not mine.errors_in_text(self.game, next(iter(replaced)).deck, path, text)

    def _require_no_worse(self, deck: str, path: Path, text: str) -> None:
        """Raise if a text has more errors than the file that it is to replace."""
        before = mine.errors_in_text(self.game, deck, path, text_or_none(path) or "")
        after = mine.errors_in_text(self.game, deck, path, text)
        if len(after) > len(before):
            raise CardgenError(*after)
