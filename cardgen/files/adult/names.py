"""What counts as 18+. The names of files, folders and tabs, and the headings in a list, are judged here."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from enum import IntEnum

from cardgen.messages.problem import Problem

# The code of a problem that asks whether something is 18+. It stops a build that leaves such cards out.
DOUBT = "adult-doubt"

# Not that of a sum, such as 18+5 or 18 + 5.
_PLUS = r"(?:\+(?!\d)| \+(?! ?\d))"
_SURE = re.compile(
    rf"(?<![\d+])(?:18|21)(?:{_PLUS}| ?plus\b)|(?<![\w+])\+18(?!\d)|🔞"
    r"|\b(?:nsfw|xxx|[xr] rated|r ?18|nc ?17|(?:over|ab|fsk) ?18s?|adults? only|after dark"
    r"|not (?:safe|suitable) for \w+|not for (?:the )?(?:kids|children|grandma)|not family friendly)\b"
)
_LABEL = re.compile(rf"(?<![\d+])18{_PLUS}|🔞|\bnsfw\b")
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=(?i:nsfw))(?=[A-Z\d])|[\s_.-]+")
# Each of these has an innocent meaning too.
_SUGGESTIVE = re.compile(
    r"\b(?:adult(?:s|[eo]s?|i)?|erwachsenen?|volwassenen?|explicit|mature|dirty|naughty|spicy|rude|raunchy|filthy"
    r"|sexy|kinky|lewd|nudes?|uncensored|risqu[eé]|erotic)\b"
)
_NEGATED = re.compile(
    rf"\b(?:no|not|non|nothing|without|ohne|keine?|sans|sin) (?:for )?(?:{_SURE.pattern}|{_SUGGESTIVE.pattern})"
)
# Words that leave a suggestive one no other meaning, as in "dirty jokes".
_FILLER = re.compile(
    r"\b(?:(?:card|caption|photo|pic|picture|image|meme|joke|idea|one|extra|answer|question)s?|stuff|pack|deck|set|list"
    r"|edition|version|content|party|humou?r|text|only|is|it|the|my|our|for|more|new|and|copy|\d+)\b|[\W_]"
)
_FAMILY = re.compile(
    r"\b(?:family|kids?|child|children|sfw|safe|clean|tame|all ages|pg|grandma|jugendfrei|familienfreundlich)\b"
)


class Verdict(IntEnum):
    NO = 0
    MAYBE = 1
    # A heading that speaks of 18+ and is in no table, such as "Too rude for work".
    LIKELY = 2
    YES = 3


def judge_name(name: str) -> Verdict:
    """Judge the name of a file, folder, tab or column, or a heading."""
    words = _NEGATED.sub(" ", words_of(name))
    if _SURE.search(words):
        return Verdict.YES
    if not _SUGGESTIVE.search(words):
        return Verdict.NO
    return Verdict.YES if says_only_adult(name) else Verdict.MAYBE


def says_only_adult(name: str) -> bool:
    """Whether a name says 18+ and nothing else, as `NSFW captions` does."""
    words = words_of(name)
    rest = _SUGGESTIVE.sub(" ", _SURE.sub(" ", words))
    return rest != words and not _FILLER.sub("", rest)


def says_adult_anywhere(text: str) -> bool:
    """Whether a message carries a label such as `NSFW:` or `(18+)`."""
    return bool(_LABEL.search(unicodedata.normalize("NFKC", text).casefold()))


def is_adult_heading(line: str) -> bool:
    """Whether a line among captions, such as `18+:`, can only be the heading of those below it."""
    return len(line) < 40 and (line.endswith(":") or bool(_SURE.search(words_of(line)))) and says_only_adult(line)


def is_family_heading(line: str) -> bool:
    rest = _FAMILY.sub(" ", words_of(line))
    return rest != words_of(line) and not _FILLER.sub("", rest.replace("friendly", ""))


def may_speak_of_adult(text: str) -> bool:
    """Whether a cell that is neither a yes nor a no has words that may mean 18+."""
    return bool(_SURE.search(_NEGATED.sub(" ", words_of(text)))) or says_only_adult(text)


def speaks_of_clean(text: str) -> bool:
    """Whether a text has a word such as "family" or "safe", or denies one such as "NSFW"."""
    words = words_of(text)
    return bool(_FAMILY.search(words) or _NEGATED.search(words))


def with_doubts_as_errors(problems: Iterable[Problem]) -> list[Problem]:
    return [replace(problem, severity="error") if problem.code == DOUBT else problem for problem in problems]


def words_of(text: str) -> str:
    """Return a name as lower-case words, however it joins them."""
    spaced = _WORD_BREAK.sub(" ", unicodedata.normalize("NFKC", text))
    return spaced.casefold().strip()
