"""Score a chat's lines by how like a card they are: did the group laugh, and does the line stand alone?

It needs no model, and works in any language. docs/friends.md says how well.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from cardgen.intake.chats.messages import Message

_LINK = re.compile(r"(?:https?://|www\.)\S+", re.IGNORECASE)
LAUGHING_FACES = "😂🤣😆😹😁💀☠😭"
_LAUGH = re.compile(
    rf"[{LAUGHING_FACES}]|\b(?:\w{{0,3}}?(?:h+[ae]+){{2,}}h*|(?:h+i){{2,}}|[aj]*(?:j+[aei]+){{2,}}j*|(?:js){{2,}}j?|k{{3,}}|(?:rs){{2,}}"
    r"|l+o+l+z?|lm+f?a+o+|rofl|pmsl|mdr+|ptdr+|xd+|а?(?:х[аи]){2,}х?|(?:χα){2,}|5{3,}|w{3,}|wkwk\w*|ه{3,}|ח{3,})\b"
    r"|ㅋㅋ|哈哈|笑",
    re.IGNORECASE,
)
_DYING_OF_LAUGHTER = re.compile(r"(?:i'?m )?(?:dead|dying|crying|screaming|howling|me muero)\W*", re.IGNORECASE)
_SYMPATHY = re.compile("[❤🖤💔🫂😢🙏🤍💙💜💕🕯]")
_WORD = re.compile(r"[^\W_]\S*")
_QUESTION_MARK = re.compile("[?？؟]")
_LETTERS = re.compile(r"\w+")
_DIGIT = re.compile(r"\d")
_SECOND_SENTENCE = re.compile(r"[.!](?<=\w\w.) \w")
# Scripts that put no space between words, with the letters that a word has on average.
_UNSPACED = {
    re.compile(r"[\u3040-\u30ff\u3400-\u9fff]"): 2,
    re.compile(r"[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]"): 4,
}
_FEWEST_WORDS = 5
_IDEAL_WORDS = 13
# A line of so many characters that nobody laughed at is mostly news.
_LONG = 80
_MOST_CHARACTERS = 140
# A laugh answers one of so many messages before it, within so many minutes.
_MESSAGES_ANSWERED = 5
_MINUTES_TO_LAUGH = 60
_MOST_LAUGHS = 2
_FEWEST_LINES_OF_TALK = 20
_LINES_SAMPLED = 1000


class Ranking:
    """The scores of one chat's lines."""

    def __init__(self, messages: Sequence[Message]) -> None:
        self._messages = messages
        self._laughs = _laughs_earned(messages)
        self._drew_sympathy = _answered_with_sympathy(messages)
        senders = {message.sender for message in messages}
        first_names = {re.sub(r"\W.*", "", sender.lstrip("~\u202f ")).casefold() for sender in senders}
        self._names = {name for name in first_names if len(name) > 2 and name.isalpha()}

    def score(self, index: int, text: str) -> float:
        """Score the message of this index, whose words are `text`."""
        words = count_words(text)
        opens_a_conversation = self._messages[index].pause > _MINUTES_TO_LAUGH
        score = min(self._laughs[index], _MOST_LAUGHS)
        score += 2 * min(words, _IDEAL_WORDS) / _IDEAL_WORDS
        score += 0.3 * opens_a_conversation
        score -= 0.8 * self._signs_of_talk(text)
        score -= 0.5 * bool(_SECOND_SENTENCE.search(text))
        if index in self._drew_sympathy and not self._laughs[index]:
            score -= 1.5
        if len(text) > _LONG and not self._laughs[index]:
            score -= 0.7
        if words < _FEWEST_WORDS or len(text) > _MOST_CHARACTERS or without_links(text) != text:
            score -= 3
        return score

    def _signs_of_talk(self, text: str) -> int:
        """Count what ties a line to its moment: a question, a member's name, a digit, and its own "lol"."""
        asks = bool(_QUESTION_MARK.search(text))
        names_a_member = not self._names.isdisjoint(_LETTERS.findall(text.casefold()))
        has_a_digit = bool(_DIGIT.search(text))
        return asks + names_a_member + has_a_digit + _has_a_laugh(text)

    def is_mostly_talk(self, texts: Sequence[str]) -> bool:
        """Whether it is a group's everyday chat, and not one that was opened to collect captions."""
        sample = texts[:: max(len(texts) // _LINES_SAMPLED, 1)]
        stand_alone = [text for text in sample if count_words(text) > _FEWEST_WORDS and not self._signs_of_talk(text)]
        return len(sample) >= _FEWEST_LINES_OF_TALK and len(stand_alone) < 0.7 * len(sample)


def _has_a_laugh(text: str) -> bool:
    return any(map(_is_a_laugh, text.split())) or bool(_DYING_OF_LAUGHTER.fullmatch(text))


@lru_cache(maxsize=100_000)
def _is_a_laugh(word: str) -> bool:
    """The search is slow, and a chat uses the same words again and again."""
    return bool(_LAUGH.search(word))


def _laughs_earned(messages: Sequence[Message]) -> list[float]:
    earned = [float(message.laughing_reactions) for message in messages]
    for index, message in enumerate(messages):
        if not _has_a_laugh(message.text):
            continue
        answered = _answered_by(messages, index) if message.reply_to is None else [message.reply_to]
        # The nearest line gets most of a laugh.
        for distance, earlier in enumerate(answered):
            earned[earlier] += 0.35**distance
    return earned


def _answered_by(messages: Sequence[Message], laugh: int) -> list[int]:
    """Return the lines that a laugh may be about, the nearest first. One after a photo is about the photo."""
    lines = []
    minutes = 0.0
    for index in range(laugh - 1, max(laugh - _MESSAGES_ANSWERED, 0) - 1, -1):
        message = messages[index]
        minutes += messages[index + 1].pause
        if minutes > _MINUTES_TO_LAUGH or message.has_media:
            break
        is_a_line = count_words(message.text) >= _FEWEST_WORDS and not _LAUGH.match(message.text)
        if is_a_line and message.sender != messages[laugh].sender:
            lines.append(index)
    return lines


def _answered_with_sympathy(messages: Sequence[Message]) -> set[int]:
    """Return the messages that others answered with a heart or a hug, as they do news that is private."""
    answered: set[int] = set()
    for index, reply in enumerate(messages):
        if _SYMPATHY.search(reply.text):
            recent = range(max(index - _MESSAGES_ANSWERED, 0), index)
            answered.update(earlier for earlier in recent if messages[earlier].sender != reply.sender)
    return answered


def without_links(text: str) -> str:
    may_have_a_link = "://" in text or "www." in text.lower()
    return _LINK.sub("", text) if may_have_a_link else text


def count_words(text: str) -> float:
    """Count the words of a text. In a script without spaces, estimate them from the letters."""
    words = 0.0
    if not text.isascii():
        for script, letters_a_word in _UNSPACED.items():
            text, letters = script.subn(" ", text)
            words += letters / letters_a_word
    return words + len(_WORD.findall(text))
