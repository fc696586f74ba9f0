"""A WhatsApp export, known by its shape: a date and time, a sender and a colon.

Android writes `DATE, TIME - Sender: text`. An iPhone writes `[DATE, TIME] Sender: text`, and puts a left-to-right mark
before all that the app itself says. Old iPhones wrote `DATE TIME: Sender: text`.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from cardgen.files.cards import chat_signs
from cardgen.files.cards.chat_signs import DATE, MARKS, TIME
from cardgen.intake.chats.messages import Chat, Message, struck_out
from cardgen.intake.chats.stock_phrases import is_stock_notice, says_deleted, says_edited

_APP_MARK = "\u200e"
_START = re.compile(rf"{chat_signs.START.pattern}|[{MARKS}]*{DATE},? {TIME}(?:\s?[AaPp]\.? ?[Mm]\.?)?: ")
# A name may have a nickname in quotes. A notice may quote a group's name that has a colon in it.
_SENDER = re.compile(r'((?:[^:"“”„«»「\n]|["“„«][^:"“”„«»\n]{1,24}["”“»]){1,64}?)[:：](?:[ \u00a0\u202f]|$)')
# A message that was copied from another chat starts with its own time and sender.
_PASTED = re.compile(rf"\A(?:(?:{_START.pattern}){_SENDER.pattern})+")
_CLOCK = re.compile(r"(?<![\d./-])(\d{1,2})(?::| h |\.(?!\d\d?\.\d{2,4},))(\d\d)(?![\d/-])")
_NUMBER = re.compile(r"\d+")
_TIME_AT_THE_END = re.compile(rf"{TIME}\D*$")
_COPIED_FROM_TELEGRAM = re.compile(rf"^([^\n:]{{1,64}}), \[({DATE},? {TIME}(?: ?[AP]M)?)\]\n", re.MULTILINE)
_COPIED_WITHOUT_A_DATE = re.compile(rf"^\[({TIME}(?:\s?[AP]M)?)\] (?=[^\n:]{{1,64}}: )", re.MULTILINE)
_A_DAY = 24 * 60

_IN_ANGLES = r"<[^<>\n]{1,200}>"
_SUFFIX = (
    r"(?i:jpe?g|png|gif|webp|heic|mp[34]|mov|3gp|m4a|opus|ogg|aac|amr|wav|vcf|ics|pdf|docx?|xlsx?|pptx?|od[tsp]|txt|csv"
    r"|rtf|zip|apk|epub|pkpass|gpx|pages|numbers|was)"
)
_FILE = rf"[^\n]{{1,200}}\.{_SUFFIX}"
_PHOTO = re.compile(r"[^\s:<>/\\\u200e]+\.(?i:jpe?g|png|heic|webp)\b")
_PLACEHOLDER_LINE = re.compile(
    rf"\A[{MARKS}]*(?:{_IN_ANGLES}|{_FILE} ?(?:[(（][^()\n]{{2,40}}[)）]|{_IN_ANGLES}))[{MARKS}]*(?:\n|\Z)"
)
_MARKED_ENDING = re.compile(rf"{_APP_MARK}[^{_APP_MARK}\n]{{1,200}}\Z")
_ENDING_IN_ANGLES = re.compile(rf"(?<=[\s{MARKS}]){_IN_ANGLES}\Z")
_POLL = re.compile(r"\A\w+ ?:\n.*\(\d+ \w+\)\s*\Z", re.DOTALL)
_EVENT = re.compile(r"\A(?:EVENT|EVENTO|ÉVÉNEMENT|EREIGNIS|VERANSTALTUNG) ?:")
_STYLED = re.compile(r"(?<![\w*])(\*|_|```|`|~)(?=\S)((?:(?!\1).)+?)(?<=\S)\1(?![^\W_]|\1)")


class _Record(NamedTuple):
    line: int
    stamp: str
    # Whether the app marked the line as its own, which an iPhone does for a message with an attachment.
    is_marked: bool
    rest: str


def with_whatsapp_stamps(text: str) -> str:
    """Rewrite messages that were copied from a chat's window, so that they read as an export does."""
    text = _COPIED_FROM_TELEGRAM.sub(r"[\2] \1: ", text)
    dated, count = _COPIED_WITHOUT_A_DATE.subn(r"[1/1/2000, \1] ", text)
    # One such line among others is a caption.
    return dated if count > 2 else text


def is_whatsapp(text: str) -> bool:
    """Whether a text that is brought is a chat. More forms count here than in a game's own folder."""
    return chat_signs.is_whatsapp(_with_plain_spaces(text), _START, _SENDER)


def _with_plain_spaces(text: str) -> str:
    """Return a text of the same length without no-break spaces, which phones and mail programs put into stamps."""
    return text.replace("\u00a0", " ").replace("\u202f", " ")


def whatsapp_chat(text: str) -> Chat:
    """Split an export into its messages, with their words as the sender saw them."""
    chat = Chat([])
    before = None
    for record in _records(text):
        if before and _is_pasted(record, before):
            message = replace(_message(record, 0, chat.taken_off), sender=chat.messages[-1].sender)
        else:
            pause = _minutes_between(before.stamp, record.stamp) if before else 0
            message = _message(record, pause, chat.taken_off)
            before = record
        chat.messages.append(message)
    return chat


def _is_pasted(record: _Record, before: _Record) -> bool:
    """Whether it is a further line of the message before, copied from another chat with a stamp of another form."""
    if "[" not in record.stamp:
        return False
    return "[" not in before.stamp or len(_NUMBER.findall(record.stamp)) != len(_NUMBER.findall(before.stamp))


def _records(text: str) -> Iterator[_Record]:
    """Yield each line that starts with a stamp, together with the lines below it that do not."""
    lines = text.split("\n")
    plain_lines = _with_plain_spaces(text).split("\n")
    starts = [(index, start) for index, start in enumerate(map(_START.match, plain_lines)) if start]
    ends = [index for index, _ in starts[1:]] + [len(lines)]
    for (index, start), end in zip(starts, ends, strict=True):
        rest = "\n".join(lines[index:end])[start.end() :].rstrip()
        yield _Record(index + 1, start[0], lines[index].startswith(_APP_MARK), rest)


def _minutes_between(earlier: str, later: str) -> float:
    """Return the time between two stamps. They do not say which number is the month, so a new date is a day on."""
    start, end = _minute_of(earlier), _minute_of(later)
    if start is None or end is None:
        return 0
    minutes = end - start
    if _date_of(earlier) != _date_of(later):
        return minutes + _A_DAY
    # A clock of twelve hours starts again at noon.
    return minutes % (_A_DAY // 2) if minutes < 0 else minutes


def _minute_of(stamp: str) -> int | None:
    clocks = _CLOCK.findall(stamp)
    if not clocks:
        return None
    hours, minutes = clocks[-1]
    return int(hours) * 60 + int(minutes)


def _date_of(stamp: str) -> list[str]:
    return _NUMBER.findall(_TIME_AT_THE_END.sub("", stamp))


def _message(record: _Record, pause: float, taken_off: Counter[str]) -> Message:
    sender = _SENDER.match(record.rest.partition("\n")[0])
    if sender is None:
        return Message(record.line, "", "", pause, left_out="notice")
    typed = record.rest[sender.end() :].strip()
    kind = _what_the_app_says(typed, record.is_marked)
    text, has_placeholder = "", kind == "media placeholder"
    if not kind:
        text, has_placeholder = _without_additions(typed, record.is_marked, taken_off)
        if has_placeholder and re.fullmatch(_FILE, text.strip()):
            text, kind = "", "media placeholder"  # A document's caption is its name.
        text = _as_shown(_PASTED.sub("", text.strip(MARKS + " \n")))
    photo = _PHOTO.search(typed) if has_placeholder else None
    return Message(record.line, sender[1], text, pause, kind, has_placeholder, photo[0] if photo else "")


def _what_the_app_says(text: str, is_marked: bool) -> str:
    """Return the kind of a message that no person wrote."""
    placeholder = _PLACEHOLDER_LINE.match(text)
    is_document = f" • {_APP_MARK}" in text or (is_marked and re.match(rf"{_FILE} {_APP_MARK}", text))
    if says_deleted(text.strip(MARKS)):
        return "deleted message"
    if placeholder:
        return "media placeholder" if placeholder.end() == len(text) else ""
    if is_document or (is_marked and text.startswith(_APP_MARK)):
        return "media placeholder"
    if text.startswith(_APP_MARK) or _POLL.match(text) or _EVENT.match(text) or is_stock_notice(text):
        return "notice"
    return ""


def _without_additions(text: str, is_marked: bool, taken_off: Counter[str]) -> tuple[str, bool]:
    """Take off what the app adds to a person's words, and say whether that was an attachment's placeholder."""
    text, placeholders = _PLACEHOLDER_LINE.subn("", text)
    ending = _ENDING_IN_ANGLES.search(text)
    is_attachment = ending and re.search(rf"\.{_SUFFIX}\b", ending[0])
    if ending and not is_attachment and (text[ending.start() - 1] in MARKS or says_edited(ending[0][1:-1])):
        text = text[: ending.start()].rstrip(MARKS + " ")
        taken_off['"edited" mark'] += 1
    if is_marked or is_attachment:
        text, placeholders_after = _MARKED_ENDING.subn("", text)
        placeholders += placeholders_after
    taken_off["media placeholder"] += placeholders
    return text, placeholders > 0


def _as_shown(text: str) -> str:
    """Remove the marks for bold, italics and quoting, which the app does not show. What is struck out prints so."""
    shown = text.removeprefix("> ")
    # One style may lie inside another.
    for _ in range(3):
        shown = _STYLED.sub(lambda styled: struck_out(styled[2]) if styled[1] == "~" else styled[2], shown)
    return re.sub(" {2,}", " ", shown).strip() if shown != text else text
