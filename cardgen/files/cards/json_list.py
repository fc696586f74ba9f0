"""JSON card lists, in our own shape and in those that party decks are published in."""

import html
import json
import re
from collections.abc import Sequence
from typing import Any

from cardgen.files.cards.reading import Item, Reading
from cardgen.files.cards.table import field_of
from cardgen.model import limits
from cardgen.model.card import CARD_KEYS, says_no
from cardgen.model.phrases import counted, quoted
from cardgen.model.problem import Location, SourceMap, error_at

_ANSWERS = ("white", "whiteCards", "responses")
_PROMPTS = ("black", "blackCards", "calls")
_LISTS = ("cards", "captions", "packs", "decks")
_BREAK = re.compile(r"<br\s*/?>", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:#\d{1,7}|#x[0-9a-fA-F]{1,6}|\w+);")


def read_json(reading: Reading, content: bytes) -> None:
    text = reading.text_of(content)

    def unrepeated(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        seen: set[str] = set()
        for key, _ in pairs:
            if key in seen:
                raise error_at(reading.path, f"the key {quoted(key)} stands twice in one object")
            seen.add(key)
        return dict(pairs)

    if not text.strip():
        return
    try:
        data = json.loads(text, parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=unrepeated)
    except json.JSONDecodeError as error:
        place = Location(reading.path, error.lineno, error.colno)
        raise error_at(place, f"this is not valid JSON: {error.msg.lower()}") from None
    except RecursionError:
        raise error_at(reading.path, f"the JSON is nested more than {limits.YAML_DEPTH} deep") from None
    walker = _Walker(reading, text)
    walker.walk(data, 0)
    if walker.prompts:
        reading.say("note", f"left out {counted(walker.prompts, 'fill-in-the-blank prompt')}")
    if walker.repeats:
        reading.say("note", f"left out {counted(walker.repeats, 'repeat')} among the packs")


class _Walker:
    def __init__(self, reading: Reading, text: str) -> None:
        self.reading = reading
        self.text = text
        self.prompts = self.repeats = 0
        self.published: set[str] = set()
        # The 18+ flags of the objects being walked. A pack's holds for all its cards.
        self.flags: list[Any] = []
        self.searched = 0
        self.line = 1

    def walk(self, data: Any, depth: int) -> None:
        if depth > limits.YAML_DEPTH:
            raise error_at(self.reading.path, f"the JSON is nested more than {limits.YAML_DEPTH} deep")
        if isinstance(data, list):
            for item in data:
                self.walk(item, depth + 1)
        elif isinstance(data, str):
            self._add({"text": data}, data)
        elif not isinstance(data, dict):
            self.reading.say("error", f"{json.dumps(data)} is not a card; write it in quotes, or remove it")
        else:
            outer = self.flags
            self.flags = [*self.flags, *self._flags_of(data)]
            self._object(data, depth)
            self.flags = outer

    def _object(self, data: dict[str, Any], depth: int) -> None:
        if any(isinstance(data.get(key), list) for key in _ANSWERS + _PROMPTS):
            self._pack(data)
        elif lists := [data[key] for key in _LISTS if isinstance(data.get(key), list | dict)]:
            self.walk(lists, depth + 1)
        elif data and all(key.isdecimal() for key in data):
            self.walk(list(data.values()), depth + 1)
        else:
            self._card(data)

    def _flags_of(self, data: dict[str, Any]) -> list[Any]:
        flags = (flag for key, flag in data.items() if field_of(key, self.reading.options) == "adult")
        return [flag for flag in flags if flag is not None and not says_no(flag)]

    def _pack(self, pack: dict[str, Any]) -> None:
        prompts, answers = (
            [pack[key] for key in keys if isinstance(pack.get(key), list)] for keys in (_PROMPTS, _ANSWERS)
        )
        self.prompts += sum(map(len, prompts))
        for answer in (answer for answers in answers for answer in answers):
            typed = answer.get("text") if isinstance(answer, dict) else answer
            typed = typed[0] if isinstance(typed, list) and len(typed) == 1 else typed
            if not isinstance(typed, str):
                self.reading.say("error", "a white card has no text")
            elif typed in self.published:
                self.repeats += 1
            else:
                self.published.add(typed)
                text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), _BREAK.sub("\n", typed))
                self._add({"text": text}, typed, self._flags_of(answer) if isinstance(answer, dict) else [])

    def _card(self, data: dict[str, Any]) -> None:
        options = self.reading.options
        values = {
            key if key in CARD_KEYS else field_of(key, options) or key: value
            for key, value in data.items()
            if value is not None
        }
        if "pick" in values:
            self.prompts += 1
        elif values.keys() & {"text", "name", "photo", "scene", *options.fields}:
            if str(values.get("id")).isdecimal():
                del values["id"]  # A row number, which the next deck would use again.
            values.pop("pack", None)
            self._add(values, values.get("text"))
        else:
            message = 'this object holds no card: it needs "text", or a list under "cards" or "white"'
            self.reading.say("error", message, self._line_of(next(iter(data))) if data else None)

    def _add(self, values: dict[str, Any], typed: object, flags: Sequence[Any] = ()) -> None:
        if marks := [*self.flags, *flags]:
            values["adult"] = marks[0]
        line = self._line_of(typed) if isinstance(typed, str) else None
        self.reading.add(Item(values, SourceMap(self.reading.path, {(): (line, 1)} if line else {})))

    def _line_of(self, typed: str) -> int | None:
        """The json module keeps no places, so the text is looked for a little way on from the last one."""
        for escaped in (False, True):
            found = self.text.find(json.dumps(typed, ensure_ascii=escaped), self.searched, self.searched + 20_000)
            if found >= 0:
                self.line += self.text.count("\n", self.searched, found)
                self.searched = found
                return self.line
        return None
