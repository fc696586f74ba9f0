"""JSON that is brought: a Telegram chat, or cards as other programs export them, with HTML and keys of their own."""

import re
from collections.abc import Sequence
from typing import Any

from cardgen.files.adult.names import Verdict
from cardgen.files.cards.chat_signs import telegram_chats
from cardgen.files.cards.json_list import BREAK, JsonWalker, parse_json, without_entities
from cardgen.intake.chats.telegram import telegram_chat
from cardgen.intake.ratings import judge_brought_column
from cardgen.intake.reading import AskingReading
from cardgen.messages.phrases import closest, counted, quoted
from cardgen.model.bindings import bindings
from cardgen.model.card import CARD_KEYS

_SIMPLE_TAG = re.compile(r"</?(?:i|b|u|em|strong|small|sup|sub|span|p)>", re.IGNORECASE)


def read_json(reading: AskingReading, content: bytes) -> None:
    text = reading.text_of(content)
    if not text.strip():
        return
    data = parse_json(reading, text)
    if chats := telegram_chats(data):
        reading.notes.chat = telegram_chat(reading.path, chats)
        return
    walker = _ExportWalker(reading, text)
    walker.read(data)
    if walker.unused_keys:
        keys = ", ".join(map(quoted, list(walker.unused_keys)[:12]))
        reading.say("note", f"ignored {counted(len(walker.unused_keys), 'key')} that no layout uses: {keys}")


class _ExportWalker(JsonWalker):
    def __init__(self, reading: AskingReading, text: str) -> None:
        super().__init__(reading, text)
        self.unused_keys: dict[str, None] = {}
        self._in_template: set[str] = set()

    def walk(self, data: Any, depth: int) -> None:
        if isinstance(data, dict):
            self._in_template = set(bindings(str(data.get("template"))))
        super().walk(data, depth)

    def judge(self, key: str, values: Sequence[str]) -> list[Verdict]:
        """A key that the card's template prints is a field of the game, and no rating."""
        return super().judge(key, values) if key in self._in_template else judge_brought_column(key, values)

    def published_text(self, typed: str) -> str:
        return without_entities(_SIMPLE_TAG.sub("", BREAK.sub("\n", typed)))

    def is_prompt(self, values: dict[str, Any]) -> bool:
        return super().is_prompt(values) or str(values.get("numAnswers", 0)) != "0"

    def card_keys(self, values: dict[str, Any]) -> dict[str, Any]:
        """Drop the keys that nothing prints. One that is nearly ours stays, to be reported as misspelt."""
        known = CARD_KEYS | self.reading.options.fields
        if bound := bindings(str(values.get("template"))):
            known |= {"template", *bound}
        kept = {}
        for key, value in values.items():
            if key in known or (key not in self.unused_keys and closest(key, known - values.keys(), cutoff=0.8)):
                kept[key] = value
            else:
                self.unused_keys[key] = None
        if isinstance(kept.get("text"), str):
            kept["text"] = self.published_text(kept["text"])
        return kept
