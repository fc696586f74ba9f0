"""JSON card lists, in our own shape and in those that party decks are published in."""

import html
import json
import re
from collections.abc import Sequence
from typing import Any

from cardgen.files.adult.columns import judge_column
from cardgen.files.adult.names import Verdict
from cardgen.files.cards.chat_signs import skip_chat, telegram_chats
from cardgen.files.cards.headings import field_of
from cardgen.files.cards.reading import Doubt, Item, Reading
from cardgen.messages.phrases import counted, quoted
from cardgen.messages.problem import SourceMap, error_at
from cardgen.model import limits
from cardgen.model.card import CARD_KEYS
from cardgen.model.flags import as_flag

_ANSWERS = ("white", "whiteCards", "responses")
_PROMPTS = ("black", "blackCards", "calls")
_LISTS = ("cards", "captions", "packs", "decks")
_TITLES = ("name", "title")
_TOO_DEEP = f"the JSON is nested more than {limits.YAML_DEPTH} deep"
BREAK = re.compile(r"<br\s*/?>", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:#\d{1,7}|#x[0-9a-fA-F]{1,6}|\w+);")
_STRING = r'("(?:[^"\\\n]|\\.)*+"?)'
_COMMENT = re.compile(_STRING + r"|//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_TRAILING_COMMA = re.compile(_STRING + r"|,(?=\s*+[\]}])")


def read_json(reading: Reading, content: bytes) -> None:
    text = reading.text_of(content)
    if not text.strip():
        return
    data = parse_json(reading, text)
    if telegram_chats(data):
        skip_chat(reading)
    else:
        JsonWalker(reading, text).read(data)


def parse_json(reading: Reading, text: str) -> Any:
    """Parse JSON that may have comments and trailing commas. Numbers stay the text that was typed."""

    def unrepeated(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        seen: set[str] = set()
        for key, _ in pairs:
            if key in seen:
                raise error_at(reading.path, f"the key {quoted(key)} stands twice in one object")
            seen.add(key)
        return dict(pairs)

    strict = _strict_json(text)
    try:
        return json.loads(strict, parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=unrepeated)
    except json.JSONDecodeError as error:
        raise error_at(reading.at(error.lineno, error.colno), f"this is not valid JSON: {error.msg.lower()}") from None
    except RecursionError:
        raise error_at(reading.path, _TOO_DEEP) from None


def _strict_json(text: str) -> str:
    """Blank out comments and trailing commas, so that places stay true and the quick standard parser can be used."""

    def blanked(found: re.Match[str]) -> str:
        return found[1] or re.sub(r"[^\n]", " ", found[0])

    return _TRAILING_COMMA.sub(blanked, _COMMENT.sub(blanked, text))


def without_entities(text: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)


class JsonWalker:
    """Finds the cards in parsed JSON, however deep in packs and lists they lie."""

    def __init__(self, reading: Reading, text: str) -> None:
        self.reading = reading
        self.text = text
        self.prompts = 0
        self.repeats = 0
        self.published: dict[str, dict[str, Any]] = {}
        # The 18+ flags of the objects being walked. A pack's holds for all its cards.
        self.flags: list[Any] = []
        self.searched = 0
        self.line = 1

    def read(self, data: Any) -> None:
        """Add the cards to the reading, and say what was left out."""
        self.walk(data, 0)
        if self.prompts:
            self.reading.say("note", f"left out {counted(self.prompts, 'fill-in-the-blank prompt')}")
        if self.repeats:
            self.reading.say("note", f"left out {counted(self.repeats, 'repeat')} among the packs")

    def walk(self, data: Any, depth: int) -> None:
        if depth > limits.YAML_DEPTH:
            raise error_at(self.reading.path, _TOO_DEEP)
        if isinstance(data, list):
            for item in data:
                self.walk(item, depth + 1)
        elif isinstance(data, str):
            self._add(self.card_keys({"text": data}), data)
        elif not isinstance(data, dict):
            self.reading.say("error", f"{json.dumps(data)} is not a card; write it in quotes, or remove it")
        elif data and all(key.isdecimal() for key in data):
            self.walk(list(data.values()), depth + 1)
        else:
            outer = self.flags
            self.flags = outer + self._flags_of(data)
            self._object(data, depth)
            self.flags = outer

    def _object(self, data: dict[str, Any], depth: int) -> None:
        lists = [data[key] for key in _LISTS if isinstance(data.get(key), list | dict)]
        is_pack = any(isinstance(data.get(key), list) for key in _ANSWERS + _PROMPTS)
        if not is_pack and not lists:
            self._card(data)
            return
        for key in _TITLES:
            self.flags += self._marks_by("pack", data.get(key))
        if is_pack:
            self._pack(data)
        else:
            self.walk(lists, depth + 1)

    def _flags_of(self, data: dict[str, Any]) -> list[Any]:
        flags = []
        for key, value in data.items():
            field = field_of(key, self.reading.options)
            if field == "adult" and value is not None and as_flag(value) is not False:
                flags.append(value)
            elif field is None and key not in (*_ANSWERS, *_PROMPTS, *_LISTS, *_TITLES):
                flags += self._marks_by(key, value)
        return flags

    def _marks_by(self, key: str, value: Any) -> list[bool]:
        """Return a flag if a key such as `rating` or `tags` says 18+."""
        values = value if isinstance(value, list) else [value]
        words = [str(item) for item in values if isinstance(item, str | bool)]
        verdict = max(self.judge(key, words), default=Verdict.NO)
        if verdict in (Verdict.MAYBE, Verdict.LIKELY) and not self.flags:
            what = f"cannot tell whether {quoted(', '.join(words))} under {quoted(key)} means 18+"
            doubt = Doubt(what, 'write "18+" there, or reword it', is_likely=verdict is Verdict.LIKELY)
            return [True] if self.reading.settle(doubt, self.line) else []
        return [True] if verdict is Verdict.YES else []

    def _pack(self, pack: dict[str, Any]) -> None:
        self.prompts += sum(len(pack[key]) for key in _PROMPTS if isinstance(pack.get(key), list))
        answers = [answer for key in _ANSWERS if isinstance(pack.get(key), list) for answer in pack[key]]
        adult_indexes = self._indexes_in_adult_packs(pack)
        for index, answer in enumerate(answers):
            flags = self._flags_of(answer) if isinstance(answer, dict) else []
            if str(index) in adult_indexes:
                flags.append(True)
            self._answer(answer.get("text") if isinstance(answer, dict) else answer, flags)

    def _indexes_in_adult_packs(self, deck: dict[str, Any]) -> set[str]:
        """Return the 18+ cards of a compact deck, which lists all its cards once, and each pack by their indexes."""
        packs = deck.get("packs") or deck.get("metadata") or deck
        if isinstance(packs, dict):
            packs = list(packs.values())
        if not isinstance(packs, list):
            return set()
        indexes: set[str] = set()
        for pack in packs:
            is_pack = isinstance(pack, dict) and isinstance(pack.get("white"), list)
            if is_pack and (self._flags_of(pack) or self._marks_by("pack", pack.get("name"))):
                indexes.update(map(str, pack["white"]))
        return indexes

    def _answer(self, typed: Any, flags: list[Any]) -> None:
        if isinstance(typed, list) and len(typed) == 1:
            typed = typed[0]
        if not isinstance(typed, str):
            self.reading.say("error", "a white card has no text")
        elif typed in self.published:
            self.repeats += 1
            if flags or self.flags:
                self.published[typed]["adult"] = True
        else:
            self.published[typed] = {"text": self.published_text(typed)}
            self._add(self.published[typed], typed, flags)

    def judge(self, key: str, values: Sequence[str]) -> list[Verdict]:
        """Say of each value of a key that is not printed whether it means 18+."""
        return judge_column(key, values)

    def published_text(self, typed: str) -> str:
        """Return the text of a white card, which is published as HTML."""
        return without_entities(BREAK.sub("\n", typed))

    def is_prompt(self, values: dict[str, Any]) -> bool:
        return "pick" in values

    def card_keys(self, values: dict[str, Any]) -> dict[str, Any]:
        """Return the keys that a card is made of. In a game's own file, that is all of them."""
        return values

    def _card(self, data: dict[str, Any]) -> None:
        options = self.reading.options
        values = {self._field(key): value for key, value in data.items() if value is not None}
        if self.is_prompt(values):
            self.prompts += 1
            return
        if values.keys().isdisjoint({"text", "template", "name", "photo", "scene", *options.fields}):
            message = 'this object holds no card: it needs "text", or a list under "cards" or "white"'
            self.reading.say("error", message, self._line_of(next(iter(data), None)))
            return
        if str(values.get("id")).isdecimal():
            del values["id"]  # A row number, which the next deck would use again.
        values.pop("pack", None)
        self._add(self.card_keys(values), values.get("text"))

    def _field(self, key: str) -> str:
        return key if key in CARD_KEYS else field_of(key, self.reading.options) or key

    def _add(self, values: dict[str, Any], typed: object, flags: Sequence[Any] = ()) -> None:
        if marks := [*self.flags, *flags]:
            values["adult"] = marks[0]
        line = self._line_of(typed)
        self.reading.add(Item(values, SourceMap(self.reading.path, {(): (line, 1)} if line else {})))

    def _line_of(self, typed: object) -> int | None:
        """Return the line of a text. The json module keeps no places, so it is looked for a little after the last."""
        if not isinstance(typed, str):
            return None
        for escaped in (False, True):
            found = self.text.find(json.dumps(typed, ensure_ascii=escaped), self.searched, self.searched + 20_000)
            if found >= 0:
                self.line += self.text.count("\n", self.searched, found)
                self.searched = found
                return self.line
        return None
