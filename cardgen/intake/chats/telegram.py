"""Telegram Desktop's JSON export, as core.telegram.org/import-export describes it."""

import re
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from cardgen.intake.chats.messages import Chat, Message, as_mention, struck_out
from cardgen.intake.chats.ranking import LAUGHING_FACES
from cardgen.messages.problem import error_at

_MEDIA_KEYS = ("photo", "file", "media_type", "poll", "location_information", "contact_information")
_ONE_CHAT = r'"type": ?"\w+",.{0,200}?"messages": ?\['
_WHOLE_ACCOUNT = r'"about": ?"Here is the data you requested'
_HEAD = re.compile(rf"\ufeff?\s*\{{.{{0,600}}?(?:{_ONE_CHAT}|{_WHOLE_ACCOUNT})", re.DOTALL)


def starts_like_telegram(text: str) -> bool:
    return bool(_HEAD.match(text))


def telegram_chat(path: Path, chats: list[dict[str, Any]]) -> Chat:
    """Return the one chat of an export. Raise if it holds a whole account's."""
    if len(chats) > 1:
        advice = 'open the one that you want, and choose "Export chat history"'
        raise error_at(path, f"this export holds {len(chats):,} chats; {advice}")
    records = [record if isinstance(record, dict) else {} for record in chats[0]["messages"]]
    indexes = {str(record.get("id")): index for index, record in enumerate(records) if "id" in record}
    messages = []
    before = None
    for record in records:
        sent = _minute_of(record)
        pause = sent - before if sent and before else 0
        before = sent or before
        messages.append(_message(record, pause, indexes.get(str(record.get("reply_to_message_id")))))
    return Chat(messages, str(chats[0].get("name") or ""))


def _minute_of(record: dict[str, Any]) -> float | None:
    with suppress(ValueError):
        sent = datetime.fromisoformat(str(record.get("date")))
        return sent.toordinal() * 24 * 60 + sent.hour * 60 + sent.minute
    return None


def _message(record: dict[str, Any], pause: float, reply_to: int | None) -> Message:
    if record.get("type") != "message":
        return Message(None, "", "", pause, left_out="notice")
    parts = record.get("text")
    text = "".join(map(_text_of, parts if isinstance(parts, list) else [parts]))
    has_media = any(key in record for key in _MEDIA_KEYS)
    return Message(
        line=None,
        sender=f"{record.get('from') or ''} {record.get('from_id')}",
        text=text,
        pause=pause,
        left_out="media placeholder" if has_media and not text.strip() else "",
        has_media=has_media,
        photo=str(record.get("photo") or record.get("file") or ""),
        laughing_reactions=_laughing_reactions(record.get("reactions")),
        reply_to=reply_to,
    )


def _laughing_reactions(reactions: Any) -> int:
    laughs = 0
    for reaction in reactions if isinstance(reactions, list) else ():
        if isinstance(reaction, dict) and str(reaction.get("emoji") or "-")[0] in LAUGHING_FACES:
            count = str(reaction.get("count"))
            laughs += int(count[:4]) if count.isdecimal() else 1
    return laughs


def _text_of(part: Any) -> str:
    if not isinstance(part, dict):
        return part if isinstance(part, str) else ""
    text = str(part.get("text", ""))
    if part.get("type") == "strikethrough":
        return struck_out(text)
    return as_mention(text) if part.get("type") in ("mention", "mention_name") else text
