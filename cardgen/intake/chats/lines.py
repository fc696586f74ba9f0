"""Decide which messages of a chat can be captions, and which of them, and of its photos, are 18+."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.files.adult.labels import label_in
from cardgen.files.adult.names import Verdict, is_adult_heading, is_family_heading, judge_name, says_adult_anywhere
from cardgen.intake.chats.messages import Chat, Message
from cardgen.intake.chats.ranking import LINK, Ranking, count_words
from cardgen.screening.private import private_part_of
from cardgen.screening.rude import rude_word_in

FEWEST_WORDS = 3
# After so many minutes of others' talk, a sender is no longer going on with their 18+ messages.
_END_OF_A_RUN = 60
# WhatsApp sets a name between isolates. Older exports give the number.
_MENTION = r"(?:@\u2068[^\u2069]*+\u2069|@\+?\d{6,}+)"
_MENTIONS_AT_AN_END = re.compile(rf"\A(?:{_MENTION}[\s,:]*+)++|(?<!\s)\s*+(?:{_MENTION}\s*+){{1,20}}+\Z")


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
    is_mostly_talk: bool = False


def sift(chat: Chat, language: str) -> SiftedChat:
    """Go through a chat's messages. A private one is counted, and goes no further."""
    sifted = SiftedChat(left_out=Counter(chat.taken_off))
    ranking = Ranking(chat.messages)
    is_all_adult = judge_name(chat.name) is Verdict.YES
    for index, (message, is_in_a_run) in enumerate(zip(chat.messages, _adult_runs(chat.messages), strict=True)):
        text, mentions = _MENTIONS_AT_AN_END.subn("", message.text.strip())
        adult = is_all_adult or is_in_a_run or says_adult_anywhere(text) or bool(label_in(text))
        if message.photo and (adult or rude_word_in(text, language)):
            sifted.adult_photos.add(message.photo)
        reason = message.left_out or _reason_to_leave_out(text)
        if reason:
            sifted.left_out[reason] += 1
        else:
            sifted.left_out["mention"] += mentions
            sifted.lines.append(ChatLine(message.line, text, adult, ranking.score(index, text)))
    sifted.is_mostly_talk = ranking.is_mostly_talk([line.text for line in sifted.lines])
    return sifted


def _adult_runs(messages: Sequence[Message]) -> Iterator[bool]:
    """Say of each message whether its sender has announced "18+", and has gone on since, whatever others replied."""
    now = 0.0
    # For each sender in a run, the time of their last message.
    last_heard: dict[str, float] = {}
    previous_sender = ""
    for message in messages:
        now += message.pause
        sender = message.sender
        was_interrupted = sender != previous_sender
        if is_family_heading(message.text) or (was_interrupted and now - last_heard.get(sender, now) > _END_OF_A_RUN):
            last_heard.pop(sender, None)
        if sender in last_heard or is_adult_heading(message.text):
            last_heard[sender] = now
        previous_sender = sender or previous_sender
        yield sender in last_heard


def _reason_to_leave_out(text: str) -> str:
    without_links = LINK.sub("", text)
    if is_adult_heading(text):
        return "heading"
    if re.search(_MENTION, text):
        return "personal message"
    if private_part_of(without_links):
        return "private line"
    if count_words(without_links) < FEWEST_WORDS:
        return "short message" if without_links == text else "bare link"
    return "private line" if without_links != text and private_part_of(text) else ""
