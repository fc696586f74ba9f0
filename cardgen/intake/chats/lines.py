"""Decide which messages of a chat can be captions, and which of them, and of its photos, are 18+."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from cardgen.files.adult.labels import label_in
from cardgen.files.adult.names import Verdict, is_adult_heading, is_family_heading, judge_name, says_adult_anywhere
from cardgen.intake.chats.messages import Chat, Message
from cardgen.intake.chats.ranking import Ranking, count_words, without_links
from cardgen.screening.private import asks_for_a_secret, private_part_of
from cardgen.screening.rude import rude_word_in

FEWEST_WORDS = 3
# After so many minutes of others' talk, a sender is no longer going on with their 18+ messages.
_END_OF_A_RUN = 60
# WhatsApp sets a name between isolates. Older exports give the number.
_MENTION = r"(?:@\u2068[^\u2069]*+\u2069|@\+?\d{6,}+)"
_MENTIONS_AT_AN_END = re.compile(rf"\A(?:{_MENTION}[\s,:]*+)++|(?<!\s)\s*+(?:{_MENTION}\s*+){{1,20}}+\Z")

# Without the name, a sentence that ends in one of these would hang.
_LEADS_TO_A_NAME = re.compile(rf"\b(?:like|and|with|to|of|for|at|is|as|by|from|than|wie|und|comme|como)\s*+{_MENTION}")
_LONGEST_REMARK = 60
# Few messages have any of these, and the others need no closer look.
_MAY_SAY_ADULT = re.compile("1|8|🔞|１|ｎ|nsfw|xxx|rated|adult|dark|not |:$")
_POINTS_BACK = re.compile(r"[\^↑⬆👆☝]|\b(?:that|last|previous|above|letzte\w*|dernier|anterior)\b", re.IGNORECASE)
_POINTS_AHEAD = re.compile(
    r"[↓⬇👇]|\b(?:next|following|these|ones|incoming|below|coming|now|from here|jetzt|ahora|maintenant)\b",
    re.IGNORECASE,
)
_LIST_ITEM = re.compile(r"(?:[-*•]|\d{1,3}[.)])\s+")
# The answer to a question comes within so many messages.
_ANSWERED_WITHIN = 3


class ChatLine(NamedTuple):
    """A message that can be a caption. One with a higher `score` is more like a card."""

    line: int | None
    text: str
    adult: bool
    score: float


@dataclass
class SiftedChat:
    """What a chat has to give, and a count of the rest by kind."""

    lines: list[ChatLine] = field(default_factory=list)
    adult_photos: set[str] = field(default_factory=set)
    left_out: Counter[str] = field(default_factory=Counter)
    # Where the private messages start, in a chat that has lines.
    private_lines: list[int] = field(default_factory=list)
    is_mostly_talk: bool = False


def sift(chat: Chat, language: str) -> SiftedChat:
    """Go through a chat's messages. A private one is counted, and goes no further."""
    sifted = SiftedChat(left_out=Counter(chat.taken_off))
    messages = [part for message in chat.messages for part in _split_if_a_list(message)]
    ranking = Ranking(messages)
    is_all_adult = judge_name(chat.name) is Verdict.YES
    remarks = [_remark_in(message.text) for message in messages]
    marked_by_remarks = _in_adult_runs(messages, remarks) | _marked_afterwards(messages, remarks)
    secret_until = -1
    for index, message in enumerate(messages):
        text, mentions = _without_mentions(message.text.strip())
        adult = is_all_adult or index in marked_by_remarks or _is_labelled(text)
        if message.photo and (adult or rude_word_in(text, language)):
            sifted.adult_photos.add(message.photo)
        reason = message.left_out or _reason_to_leave_out(text)
        if not reason and index <= secret_until and re.search(r"\d\d", text):
            reason = "private line"
        if asks_for_a_secret(text):
            secret_until = index + _ANSWERED_WITHIN
        if reason == "private line" and message.line:
            sifted.private_lines.append(message.line)
        if reason:
            sifted.left_out[reason] += 1
        else:
            sifted.left_out["mention"] += mentions
            sifted.lines.append(ChatLine(message.line, text, adult, ranking.score(index, text)))
    sifted.is_mostly_talk = ranking.is_mostly_talk([line.text for line in sifted.lines])
    return sifted


def _split_if_a_list(message: Message) -> list[Message]:
    """Return a numbered or bulleted list as a message for each of its lines."""
    if "\n" not in message.text:
        return [message]
    lines = [line.strip() for line in message.text.split("\n") if line.strip()]
    if sum(bool(_LIST_ITEM.match(line)) for line in lines) < 2 or private_part_of(message.text):
        return [message]
    parts = [replace(message, text=lines[0][_start_of_words(lines[0]) :])]
    for line in lines[1:]:
        parts.append(Message(message.line, message.sender, line[_start_of_words(line) :]))
    return parts


def _start_of_words(line: str) -> int:
    marker = _LIST_ITEM.match(line)
    return marker.end() if marker else 0


def _without_mentions(text: str) -> tuple[str, int]:
    if "@" not in text or _LEADS_TO_A_NAME.search(text):
        return text, 0
    return _MENTIONS_AT_AN_END.subn("", text)


def _is_labelled(text: str) -> bool:
    return bool(label_in(text)) or (_may_say_adult(text) and says_adult_anywhere(text))


def _may_say_adult(text: str) -> bool:
    return bool(_MAY_SAY_ADULT.search(text.lower()))


class _Remark(Enum):
    """A message that only says that others are 18+."""

    ABOUT_THE_NEXT = auto()
    ABOUT_THE_LAST = auto()


def _remark_in(text: str) -> _Remark | None:
    if len(text) > _LONGEST_REMARK or not _may_say_adult(text):
        return None
    if says_adult_anywhere(text) and not text.startswith(("When ", "Me, ", "POV")) and not label_in(text):
        if _POINTS_BACK.search(text):
            return _Remark.ABOUT_THE_LAST
        if _POINTS_AHEAD.search(text):
            return _Remark.ABOUT_THE_NEXT
    return _Remark.ABOUT_THE_NEXT if is_adult_heading(text) else None


def _marked_afterwards(messages: Sequence[Message], remarks: Sequence[_Remark | None]) -> set[int]:
    """Return the messages that a later one calls 18+: "that one is 18+", or a bare "18+" just after a photo."""
    marked = set()
    last_sent: dict[str, int] = {}
    for index, message in enumerate(messages):
        previous = index - 1
        own_last = last_sent.get(message.sender)
        if remarks[index] is _Remark.ABOUT_THE_LAST:
            marked.add(previous)
            if own_last is not None:
                marked.add(own_last)
        elif remarks[index] and own_last == previous and messages[previous].photo and message.pause <= 1:
            marked.add(previous)
        last_sent[message.sender] = index
    return marked


def _in_adult_runs(messages: Sequence[Message], remarks: Sequence[_Remark | None]) -> set[int]:
    """Return the messages whose sender has announced "18+", and has gone on since, whatever others replied."""
    marked = set()
    now = 0.0
    # For each sender in a run, the time of their last message.
    last_heard: dict[str, float] = {}
    previous_sender = ""
    for index, message in enumerate(messages):
        now += message.pause
        sender = message.sender
        if sender in last_heard:
            was_interrupted = sender != previous_sender
            has_paused = was_interrupted and now - last_heard[sender] > _END_OF_A_RUN
            if has_paused or is_family_heading(message.text):
                del last_heard[sender]
        if sender in last_heard or remarks[index] is _Remark.ABOUT_THE_NEXT:
            last_heard[sender] = now
            marked.add(index)
        previous_sender = sender or previous_sender
    return marked


def _reason_to_leave_out(text: str) -> str:
    """Return the kind of a message that cannot be a caption, and nothing for one that can."""
    words = without_links(text)
    has_a_link = words != text
    if _remark_in(text):
        return "heading"
    if "@" in text and re.search(_MENTION, text):
        return "personal message"
    if private_part_of(words):
        return "private line"
    if count_words(words) < FEWEST_WORDS:
        return "bare link" if has_a_link else "short message"
    if has_a_link and private_part_of(text):
        return "private line"
    return ""
