"""Recognise an exported chat that lies in a game, where it gives no cards."""

import re
from collections import Counter
from typing import Any

from cardgen.files.cards.reading import Reading

# What WhatsApp puts in to steer the direction of the text.
MARKS = "\u200e\u200f\u202a\u202b\u202c\ufeff"
DATE = rf"\d{{1,4}}(?:[{MARKS}]?[./-] ?\d{{1,4}}){{1,2}}"
TIME = r"\d{1,2}(?:[:.]| h )\d\d(?:[:.]\d\d)?"
# Such as a comma, "PM", "da tarde" or "오후".
_WORDS = r"[^\d:\[\]\n-]{0,18}?"
_STAMP = rf"{_WORDS}(?:{DATE}[^\d:\n-]{{1,12}}?{TIME}|{TIME}[^\d:\n-]{{1,12}}?{DATE}){_WORDS}"
# Android writes `DATE, TIME - Sender: text`, and an iPhone `[DATE, TIME] Sender: text`.
START = re.compile(rf"[{MARKS}]*(?:\[{_STAMP}\] ?|(?=\d){_STAMP} [-–] )")
# A notice may quote a group's name that has a colon in it.
SENDER = re.compile(r'([^:"“”„«»「\n]{1,64}?)[:：](?: |$)')
_LINES_SAMPLED = 400


def is_whatsapp(text: str, start: re.Pattern[str] = START, sender: re.Pattern[str] = SENDER) -> bool:
    """Whether the lines of a text are messages, each with its time and its sender.

    A list whose lines merely start with a date and a time has few colons, and no name twice before one.
    """
    lines = [line for line in text.split("\n", _LINES_SAMPLED)[:_LINES_SAMPLED] if line.strip()]
    if not any(map(start.match, lines[:3])):
        return False
    senders = [sender.match(line, stamp.end()) for line in lines if (stamp := start.match(line))]
    names = Counter(found[1] for found in senders if found)
    if not names:
        return False
    starts_with_a_notice = senders[0] is None and len(lines[0]) > 100
    has_a_regular = max(names.values()) > 1 and names.total() >= len(senders) / 3
    return starts_with_a_notice or has_a_regular or names.total() > len(senders) / 2


def telegram_chats(data: Any) -> list[dict[str, Any]]:
    """Return the chats of an export, which holds one or a whole account's. Other JSON has none."""
    if not isinstance(data, dict):
        return []
    listed = data["chats"].get("list") if isinstance(data.get("chats"), dict) else [data]
    chats = [chat for chat in listed if isinstance(chat, dict)] if isinstance(listed, list) else []
    return [chat for chat in chats if isinstance(chat.get("messages"), list) and "type" in chat]


def skip_chat(reading: Reading) -> None:
    reading.say("warning", 'skipped this file, which is a chat; give it to "cardgen add" to take its captions')
