"""Decide which messages of any chat are captions."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from cardgen.files.adult.names import is_adult_heading, says_adult_anywhere
from cardgen.files.cards.reading import Reading
from cardgen.messages.phrases import counted, tally

FEWEST_WORDS = 3
_LINK = re.compile(r"(?:https?://|www\.)\S+", re.IGNORECASE)
_PHONE_NUMBER = re.compile(r"\+\d[\d ()\u00a0\u2011-]{7,}\d")
# WhatsApp sets a name between isolates. Older exports give the number.
_MENTION = r"(?:@\u2068[^\u2069]*+\u2069|@\+?\d{6,}+)"
_MENTIONS_AT_AN_END = re.compile(rf"\A(?:{_MENTION}[\s,:]*+)++|(?<!\s)\s*+(?:{_MENTION}\s*+){{1,20}}+\Z")
# Scripts that put no space between words, with the letters that a word has on average.
_UNSPACED = {
    re.compile(r"[\u3040-\u30ff\u3400-\u9fff]"): 2,
    re.compile(r"[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]"): 4,
}


class Message(NamedTuple):
    """`left_out` says what it is instead of a caption, where its reader can tell."""

    line: int | None
    sender: str
    text: str
    left_out: str = ""


def as_mention(name: str) -> str:
    return f"@\u2068{name}\u2069"


def read_messages(reading: Reading, messages: Iterable[Message], left_out: Counter[str]) -> None:
    """`left_out` has what the reader took off them, by kind."""
    if not reading.options.is_adding:
        reading.say("warning", 'skipped this file, which is a chat; give it to "cardgen add" to take its captions')
        return
    marks_all = reading.is_adult
    announcer = None
    total = 0
    for message in messages:
        total += 1
        # After a message that says only "18+", the same sender's next ones are that.
        if is_adult_heading(message.text):
            announcer = message.sender
        elif message.sender != announcer:
            announcer = None
        text, mentions = _MENTIONS_AT_AN_END.subn("", message.text.strip())
        reason = message.left_out or _reason_to_leave_out(text)
        if reason:
            left_out[reason] += 1
            continue
        left_out["mention"] += mentions
        reading.is_adult = marks_all or announcer is not None or says_adult_anywhere(text)
        reading.add_caption(text, message.line)
    reading.is_adult = marks_all
    kinds = ", ".join(filter(None, ["all times and senders", tally(left_out)]))
    reading.say("note", f"read as a chat of {counted(total, 'message')}; left out {kinds}")


def _reason_to_leave_out(text: str) -> str:
    without_links = _LINK.sub("", text)
    if is_adult_heading(text):
        return "heading"
    if _count_words(without_links) < FEWEST_WORDS:
        return "short message" if without_links == text else "bare link"
    if re.search(_MENTION, text) or _PHONE_NUMBER.search(without_links):
        return "personal message"
    return ""


def _count_words(text: str) -> float:
    words = 0.0
    for script, letters_a_word in _UNSPACED.items():
        text, letters = script.subn(" ", text)
        words += letters / letters_a_word
    return words + sum(any(map(str.isalnum, word)) for word in text.split())
