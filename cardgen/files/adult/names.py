"""What counts as 18+. Every name, heading and value that may say so is judged here, and nowhere else."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import IntEnum

from cardgen.messages.problem import Problem
from cardgen.model.flags import as_flag

# The code of a problem that asks whether something is 18+. It stops a build that leaves such cards out.
DOUBT = "adult-doubt"

# Not that of a sum, such as 18+5 or 18 + 5.
_PLUS = r"(?:\+(?!\d)| \+(?! ?\d))"
_SURE = re.compile(
    rf"(?<![\d+])(?:18|21)(?:{_PLUS}| ?plus\b)|(?<![\w+])\+18(?!\d)|🔞"
    r"|\b(?:nsfw|xxx|[xr] rated|r ?18|nc ?17|(?:over|ab|fsk) ?18s?|adults? only|after dark"
    r"|not (?:safe|suitable) for \w+|not for (?:kids|children)|not family friendly)\b"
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
_RATING_HEADING = re.compile(r"\b(?:rating|rated|ages?|audience|certificate|maturity|fsk|pegi|altersfreigabe)\b")
_CATEGORY_HEADING = re.compile(r"\b(?:[ck]at[eé]gor\w+|type|tags?|labels?|kind|pack|deck|set|theme|level|expansion)\b")
_ADULT_RATINGS = {"r", "x", "m", "ma", "tv ma", "ao", "18", "21", "17+"}
_DOUBTFUL_RATINGS = {"15", "15+", "16", "16+", "17", "ma15+"}


class Verdict(IntEnum):
    NO = 0
    MAYBE = 1
    YES = 2


def judge_name(name: str) -> Verdict:
    """Judge the name of a file, folder, tab or column, or a heading."""
    words = _NEGATED.sub(" ", _words(name))
    if _SURE.search(words):
        return Verdict.YES
    if not _SUGGESTIVE.search(words):
        return Verdict.NO
    return Verdict.YES if says_only_adult(name) else Verdict.MAYBE


def says_only_adult(name: str) -> bool:
    """Whether a name says 18+ and nothing else, as `NSFW captions` does."""
    words = _words(name)
    rest = _SUGGESTIVE.sub(" ", _SURE.sub(" ", words))
    return rest != words and not _FILLER.sub("", rest)


def says_adult_anywhere(text: str) -> bool:
    """Whether a message carries a label such as `NSFW:` or `(18+)`."""
    return bool(_LABEL.search(unicodedata.normalize("NFKC", text).casefold()))


def is_adult_heading(line: str) -> bool:
    """Whether a line among captions, such as `18+:`, can only be the heading of those below it."""
    return len(line) < 40 and (line.endswith(":") or bool(_SURE.search(_words(line)))) and says_only_adult(line)


def is_family_heading(line: str) -> bool:
    rest = _FAMILY.sub(" ", _words(line))
    return rest != _words(line) and not _FILLER.sub("", rest.replace("friendly", ""))


def judge_column(heading: str, values: Sequence[str]) -> list[Verdict]:
    """Judge each value of a column that is not the 18+ column itself, or of such a key in JSON."""
    flags = [as_flag(value) for value in values]
    if judge_name(heading):
        return [_judge_answer(value, flag) for value, flag in zip(values, flags, strict=True)]
    words = _words(heading)
    means_the_opposite = _FAMILY.search(words) or _NEGATED.search(words)
    if means_the_opposite and None not in flags and any(map(str.strip, values)):
        return _judge_opposite(values)
    judged = {value: _judge_value(words, value) for value in set(values)}
    return [judged[value] for value in values]


def _judge_answer(value: str, flag: bool | None) -> Verdict:
    if flag or says_only_adult(value):
        return Verdict.YES
    return Verdict.NO if flag is False or is_family_heading(value) else Verdict.MAYBE


def _judge_opposite(values: Sequence[str]) -> list[Verdict]:
    """Where only the harmless are ticked, a blank is 18+. Beside a written no, a blank tells nothing."""
    has_written_no = any(value.strip() and not as_flag(value) for value in values)
    verdicts = []
    for value in values:
        if not value.strip():
            verdicts.append(Verdict.MAYBE if has_written_no else Verdict.YES)
        else:
            verdicts.append(Verdict.NO if as_flag(value) and not says_only_adult(value) else Verdict.YES)
    return verdicts


def _judge_value(heading: str, value: str) -> Verdict:
    words = _words(value)
    if _RATING_HEADING.search(heading):
        if words.removeprefix("rated ") in _ADULT_RATINGS:
            return Verdict.YES
        return Verdict.MAYBE if words in _DOUBTFUL_RATINGS else judge_name(value)
    if _CATEGORY_HEADING.search(heading):
        return judge_name(value)
    if is_adult_heading(value):
        return Verdict.YES
    is_suspect = _SURE.search(_NEGATED.sub(" ", words)) or says_only_adult(value)
    return Verdict.MAYBE if is_suspect else Verdict.NO


def with_doubts_as_errors(problems: Iterable[Problem]) -> list[Problem]:
    return [replace(problem, severity="error") if problem.code == DOUBT else problem for problem in problems]


def _words(text: str) -> str:
    spaced = _WORD_BREAK.sub(" ", unicodedata.normalize("NFKC", text))
    return spaced.casefold().strip()
