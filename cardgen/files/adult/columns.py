"""Which rows a column calls 18+. Its heading is looked up whole, and one that is only near a known one is a doubt."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from cardgen.files.adult.names import (
    Verdict,
    is_adult_heading,
    is_family_heading,
    judge_name,
    may_speak_of_adult,
    says_only_adult,
    speaks_of_clean,
    words_of,
)
from cardgen.model.flags import as_flag


class Sense(Enum):
    """What a yes under a heading means."""

    ADULT = auto()
    CLEAN = auto()


# "Not" before one of these gives it the other sense.
_HEADINGS = {
    Sense.ADULT: """
        18+, +18, 21+, 18 plus, over 18, over 18s, r18, r rated, x rated, xxx, 🔞, nsfw, adult, adults, for adults,
        after dark, explicit, mature, dirty, naughty, spicy, rude, raunchy, filthy, sexy, kinky, lewd, risque, risqué,
        uncensored, ab 18, fsk 18, fsk18, erwachsene, für erwachsene, adulte, adultes, pour adultes, adulto, adultos,
        para adultos, adulti, volwassenen
    """,
    Sense.CLEAN: """
        sfw, safe, clean, tame, pg, all ages, for all ages, family, family friendly, family safe, for family,
        for the family, kids, kid friendly, kids friendly, kid safe, for kids, children, child friendly, child safe,
        for children, safe for work, safe for kids, safe for children, safe for grandma, grandma safe, for grandma,
        grandma friendly, suitable for kids, suitable for children, suitable for work, ok for kids, ok for children,
        ok for grandma, work safe, jugendfrei, familienfreundlich, für kinder, tout public, tous publics,
        pour enfants, para niños, todos los públicos
    """,
}
_SENSES = {heading.strip(): sense for sense, listed in _HEADINGS.items() for heading in listed.split(",")}
# What people put round a heading, as in "Is it 18+ only? (y/n)".
_WRAPPING = re.compile(
    r"\A(?:is (?:it|this(?: one| caption| card)?) |is |only |nur )|(?: only| content| cards?| captions?| flag)+\Z"
)
_ANSWER_HINT = re.compile(r"\((?:y ?/ ?n|yes ?/ ?no|x|tick)\)|[?¿:!()]")
_NOT = re.compile(r"\A(?:not|non|no|nicht|pas) ")
_DENIAL = re.compile(r"\b(?:not|non|no|never|nicht|pas|un\w+|inappropriate)\b|n['’]t\b")
_RATING_HEADING = re.compile(r"\b(?:rating|rated|ages?|audience|certificate|maturity|fsk|pegi|altersfreigabe)\b")
_CATEGORY_HEADING = re.compile(r"\b(?:[ck]at[eé]gor\w+|type|tags?|labels?|kind|pack|deck|set|theme|level|expansion)\b")
_ADULT_RATINGS = {"r", "x", "m", "ma", "tv ma", "ao", "18", "21", "17+"}
_DOUBTFUL_RATINGS = {"15", "15+", "16", "16+", "17", "ma15+"}


def sense_of(heading: str) -> Sense | None:
    """Look up a whole heading. Return None if it is not in the table."""
    words = " ".join(_ANSWER_HINT.sub(" ", words_of(heading)).split())
    words = _WRAPPING.sub("", words)
    plain, denials = _NOT.subn("", words)
    sense = _SENSES.get(plain)
    if sense and denials:
        return Sense.CLEAN if sense is Sense.ADULT else Sense.ADULT
    return sense


def denies_being_clean(heading: str) -> bool:
    """Whether it is a heading such as "Not kid friendly", under which a yes was once read as clean."""
    return sense_of(heading) is Sense.ADULT and speaks_of_clean(heading) and not judge_name(heading)


def judge_column(heading: str, values: Sequence[str]) -> list[Verdict]:
    """Judge each value of a column that is not the 18+ column itself, or of such a key in JSON."""
    sense = sense_of(heading)
    is_ticked = any(map(str.strip, values)) and all(as_flag(value) is not None for value in values)
    if sense is Sense.ADULT:
        return [_judge_answer(value, Verdict.YES) for value in values]
    if sense is Sense.CLEAN and is_ticked:
        return _judge_opposite(values)
    if judge_name(heading):
        return [_judge_answer(value, Verdict.LIKELY) for value in values]
    if speaks_of_clean(heading) and is_ticked:
        doubts_a_yes = bool(_DENIAL.search(words_of(heading)))
        return [Verdict.MAYBE if as_flag(value) is doubts_a_yes else Verdict.NO for value in values]
    words = words_of(heading)
    judged = {value: _judge_value(words, value) for value in set(values)}
    return [judged[value] for value in values]


def _judge_answer(value: str, of_a_yes: Verdict) -> Verdict:
    flag = as_flag(value)
    if says_only_adult(value):
        return Verdict.YES
    if flag:
        return of_a_yes
    return Verdict.NO if flag is False or is_family_heading(value) else Verdict.MAYBE


def _judge_opposite(values: Sequence[str]) -> list[Verdict]:
    """Judge a column in which the harmless are ticked. A blank is 18+, but beside a written no it tells nothing."""
    has_written_no = any(value.strip() and not as_flag(value) for value in values)
    verdicts = []
    for value in values:
        if not value.strip():
            verdicts.append(Verdict.MAYBE if has_written_no else Verdict.YES)
        else:
            verdicts.append(Verdict.NO if as_flag(value) and not says_only_adult(value) else Verdict.YES)
    return verdicts


def _judge_value(heading: str, value: str) -> Verdict:
    words = words_of(value)
    if _RATING_HEADING.search(heading):
        if words.removeprefix("rated ") in _ADULT_RATINGS:
            return Verdict.YES
        return Verdict.MAYBE if words in _DOUBTFUL_RATINGS else judge_name(value)
    if _CATEGORY_HEADING.search(heading):
        return judge_name(value)
    if is_adult_heading(value):
        return Verdict.YES
    return Verdict.MAYBE if may_speak_of_adult(value) else Verdict.NO
