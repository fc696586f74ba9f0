"""Tell a chat's export from other files, by how it starts."""

from cardgen.files.cards.chats.telegram import starts_like_telegram
from cardgen.files.cards.chats.whatsapp import is_whatsapp

CHAT_HEAD_BYTES = 20_000


def is_chat(name: str, start: bytes) -> bool:
    """Judge by the first `CHAT_HEAD_BYTES` of a file."""
    text = start.decode(errors="ignore").replace("\r", "")
    return starts_like_telegram(text) if name.lower().endswith(".json") else is_whatsapp(text)
