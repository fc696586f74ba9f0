"""A WhatsApp export, known by its shape: a date and time, a sender and a colon.

Android writes `DATE, TIME - Sender: text`. An iPhone writes `[DATE, TIME] Sender: text`, and puts a left-to-right mark
before all that the app itself says.
"""

import re
from collections import Counter
from collections.abc import Iterator

from cardgen.files.cards.chats.messages import Message, read_messages
from cardgen.files.cards.chats.stock_phrases import is_stock_notice, says_deleted, says_edited
from cardgen.files.cards.reading import Reading

_APP_MARK = "\u200e"
_MARKS = "\u200e\u200f\u202a\u202b\u202c\ufeff"
_DATE = rf"\d{{1,4}}(?:[{_MARKS}]?[./-] ?\d{{1,4}}){{1,2}}"
_TIME = r"\d{1,2}(?:[:.]| h )\d\d(?:[:.]\d\d)?"
# Such as a comma, "PM", "da tarde" or "오후".
_WORDS = r"[^\d:\[\]\n-]{0,18}?"
_STAMP = rf"{_WORDS}(?:{_DATE}[^\d:\n-]{{1,12}}?{_TIME}|{_TIME}[^\d:\n-]{{1,12}}?{_DATE}){_WORDS}"
_START = re.compile(rf"[{_MARKS}]*(?:\[{_STAMP}\] ?|(?=\d){_STAMP} [-–] )")
# A notice may quote a group's name that has a colon in it.
_SENDER = re.compile(r'([^:"“”„«»「\n]{1,64}?)[:：](?: |$)')
_LINES_SAMPLED = 400

_IN_ANGLES = r"<[^<>\n]{1,200}>"
_FILE = r"[^\n]{1,200}\.\w{2,5}"
_PLACEHOLDER_LINE = re.compile(rf"\A[{_MARKS}]*(?:{_IN_ANGLES}|{_FILE} ?[(（][^()\n]{{2,40}}[)）])[{_MARKS}]*(?:\n|\Z)")
_MARKED_ENDING = re.compile(rf"{_APP_MARK}[^{_APP_MARK}\n]{{1,200}}\Z")
_ENDING_IN_ANGLES = re.compile(rf"(?<=[\s{_MARKS}]){_IN_ANGLES}\Z")
_POLL = re.compile(r"\A\w+ ?:\n.*\(\d+ \w+\)\s*\Z", re.DOTALL)


def is_whatsapp(text: str) -> bool:
    """A list whose lines merely start with a date and a time has few colons, and no name twice before one."""
    lines = [line for line in text.split("\n", _LINES_SAMPLED)[:_LINES_SAMPLED] if line.strip()]
    if not any(map(_START.match, lines[:3])):
        return False
    senders = [_SENDER.match(line, start.end()) for line in lines if (start := _START.match(line))]
    names = Counter(sender[1] for sender in senders if sender)
    if not names:
        return False
    starts_with_a_notice = senders[0] is None and len(lines[0]) > 100
    has_a_regular = max(names.values()) > 1 and names.total() >= len(senders) / 3
    return starts_with_a_notice or has_a_regular or names.total() > len(senders) / 2


def read_whatsapp(reading: Reading, text: str) -> None:
    left_out: Counter[str] = Counter()
    read_messages(reading, (_message(*record, left_out) for record in _records(text)), left_out)


def _records(text: str) -> Iterator[tuple[int, bool, str]]:
    """Yield each message's line, whether the app marked that line as its own, and all that follows its time."""
    lines = text.split("\n")
    starts = [(index, start) for index, start in enumerate(map(_START.match, lines)) if start]
    ends = [index for index, _ in starts[1:]] + [len(lines)]
    for (index, start), end in zip(starts, ends, strict=True):
        yield index + 1, lines[index].startswith(_APP_MARK), "\n".join(lines[index:end])[start.end() :].rstrip()


def _message(line: int, has_media: bool, record: str, left_out: Counter[str]) -> Message:
    sender = _SENDER.match(record.partition("\n")[0])
    if sender is None:
        return Message(line, "", "", "notice")
    text = record[sender.end() :].strip()
    kind = _what_the_app_says(text, has_media)
    if kind:
        return Message(line, sender[1], "", kind)
    text = _without_additions(text, has_media, left_out)
    return Message(line, sender[1], text.strip(_MARKS + " \n"))


def _what_the_app_says(text: str, has_media: bool) -> str:
    """Return the kind of a message that no person wrote."""
    placeholder = _PLACEHOLDER_LINE.match(text)
    is_document = f" • {_APP_MARK}" in text or (has_media and re.match(rf"{_FILE} {_APP_MARK}", text))
    if says_deleted(text.strip(_MARKS)):
        return "deleted message"
    if placeholder:
        return "media placeholder" if placeholder.end() == len(text) else ""
    if is_document or (has_media and text.startswith(_APP_MARK)):
        return "media placeholder"
    if text.startswith(_APP_MARK) or _POLL.match(text) or is_stock_notice(text):
        return "notice"
    return ""


def _without_additions(text: str, has_media: bool, left_out: Counter[str]) -> str:
    """Take off what the app adds to a person's words: a photo's placeholder, and the mark of an edit."""
    text, placeholders = _PLACEHOLDER_LINE.subn("", text)
    ending = _ENDING_IN_ANGLES.search(text)
    is_attachment = ending and re.search(r"\.\w{2,5}\b", ending[0])
    if ending and not is_attachment and (text[ending.start() - 1] in _MARKS or says_edited(ending[0][1:-1])):
        text = text[: ending.start()].rstrip(_MARKS + " ")
        left_out['"edited" mark'] += 1
    if has_media or is_attachment:
        text, placeholders_after = _MARKED_ENDING.subn("", text)
        placeholders += placeholders_after
    left_out["media placeholder"] += placeholders
    return text
