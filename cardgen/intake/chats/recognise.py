"""Tell a chat's export from other files, by how it starts."""

from cardgen.intake.chats.telegram import starts_like_telegram
from cardgen.intake.chats.whatsapp import is_whatsapp

CHAT_HEAD_BYTES = 20_000


def is_chat(name: str, start: bytes) -> bool:
    """Whether a file is an exported chat, going by its first `CHAT_HEAD_BYTES`."""
    text = start.decode(errors="ignore").replace("\r", "")
    return starts_like_telegram(text) if name.lower().endswith(".json") else is_whatsapp(text)


def is_telegram_page(name: str, start: bytes) -> bool:
    """Whether it is a page of Telegram's other export, in HTML, which is made to be read by people only."""
    return name.lower().endswith(".html") and b"<title>Exported Data</title>" in start
