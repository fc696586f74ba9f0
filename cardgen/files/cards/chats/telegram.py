"""Telegram Desktop's JSON export, as core.telegram.org/import-export describes it."""

import re
from collections import Counter
from typing import Any

from cardgen.files.adult.names import Verdict, judge_name
from cardgen.files.cards.chats.messages import Message, as_mention, read_messages
from cardgen.files.cards.reading import Reading
from cardgen.messages.problem import error_at

_MEDIA_KEYS = ("photo", "file", "media_type", "poll", "location_information", "contact_information")
_HEAD = re.compile(r'\s*\{.{0,600}?"type": ?"\w+",.{0,200}?"messages": ?\[', re.DOTALL)


def starts_like_telegram(text: str) -> bool:
    return bool(_HEAD.match(text))


def telegram_chats(data: Any) -> list[dict[str, Any]]:
    """Return the chats of an export, which holds one or a whole account's. Other JSON has none."""
    if not isinstance(data, dict):
        return []
    listed = data["chats"].get("list") if isinstance(data.get("chats"), dict) else [data]
    chats = [chat for chat in listed if isinstance(chat, dict)] if isinstance(listed, list) else []
    return [chat for chat in chats if isinstance(chat.get("messages"), list) and "type" in chat]


def read_telegram(reading: Reading, chats: list[dict[str, Any]]) -> None:
    if len(chats) > 1:
        advice = 'open the one that you want, and choose "Export chat history"'
        raise error_at(reading.path, f"this export holds {len(chats):,} chats; {advice}")
    (chat,) = chats
    if reading.options.is_adding and judge_name(str(chat.get("name"))) is Verdict.YES:
        reading.under_heading(str(chat["name"]), None)
    read_messages(reading, map(_message, chat["messages"]), Counter())


def _message(message: Any) -> Message:
    if not isinstance(message, dict) or message.get("type") != "message":
        return Message(None, "", "", "notice")
    parts = message.get("text")
    text = "".join(map(_text_of, parts if isinstance(parts, list) else [parts]))
    is_only_media = not text.strip() and any(key in message for key in _MEDIA_KEYS)
    return Message(None, str(message.get("from_id")), text, "media placeholder" if is_only_media else "")


def _text_of(part: Any) -> str:
    if not isinstance(part, dict):
        return part if isinstance(part, str) else ""
    text = str(part.get("text", ""))
    return as_mention(text) if part.get("type") in ("mention", "mention_name", "phone", "email") else text
