"""Columns that rate cards in a way of their own, such as "Spice level". A stored game passes over them; `add` asks."""

import re
from collections.abc import Sequence

from cardgen.files.adult.columns import Sense, judge_column, sense_of
from cardgen.files.adult.names import Verdict, is_family_heading, words_of
from cardgen.files.cards.table import TableReader
from cardgen.model.flags import as_flag

_FIT = r"(?:ok(?:ay)?|fine|fit|safe|friendly|suitable|appropriate|approved|geeignet)"
_CHILDREN = r"(?:kids?|child(?:ren)?|family|grandma|kinder|enfants|niños)"
_FIT_FOR_CHILDREN = re.compile(rf"(?:{_FIT} )?(?:for )?{_CHILDREN}(?: ?{_FIT})? ?\??")
_HOW_RUDE = re.compile(
    r"\b(?:spice|(?:spici|rude|naughti|dirti|filthi|raunchi|edgi|offensive)ness|filth|smut|heat level|schärfe\w*"
    r"|audience|suitable for|suitability)\b|🌶"
)
_TICKS = {"✔", "✅", "☑", "👍", "√", "ok", "okay", "fine"}
_MILDEST = {"1", "🌶", "mild", "low", "none", "all", "any", "everyone", "general"}


def judge_brought_column(heading: str, values: Sequence[str]) -> list[Verdict]:
    """Judge each value as a stored game would. Where that finds nothing, doubt those that are not plainly harmless."""
    verdicts = judge_column(heading, values)
    if any(verdicts):
        return verdicts
    if _asks_if_fit_for_children(heading):
        return [Verdict.NO if _is_a_tick(value) else Verdict.MAYBE for value in values]
    if _asks_how_rude(heading):
        return [Verdict.NO if _is_mildest(value) else Verdict.MAYBE for value in values]
    return verdicts


class BroughtTableReader(TableReader):
    """Reads a table that is brought, and asks about its ratings."""

    def judge(self, heading: str, values: Sequence[str]) -> list[Verdict]:
        has_its_own_marks = "adult" in self.columns.fields.values()
        if has_its_own_marks or not any(values):
            return super().judge(heading, values)
        return judge_brought_column(heading, values)

    def remedy(self, heading: str, value: str) -> str:
        if _asks_if_fit_for_children(heading) or _asks_how_rude(heading):
            return 'put a column "18+" in its place, with a yes for each card that is'
        return super().remedy(heading, value)


def _asks_if_fit_for_children(heading: str) -> bool:
    return sense_of(heading) is Sense.CLEAN or bool(_FIT_FOR_CHILDREN.fullmatch(words_of(heading)))


def _asks_how_rude(heading: str) -> bool:
    return bool(_HOW_RUDE.search(words_of(heading)))


def _is_a_tick(value: str) -> bool:
    return as_flag(value) is True or _plain(value) in _TICKS or is_family_heading(value)


def _is_mildest(value: str) -> bool:
    return as_flag(value) is False or _plain(value) in _MILDEST or is_family_heading(value)


def _plain(value: str) -> str:
    """Return a value in lower case, without the character that asks for an emoji's colours."""
    return words_of(value).replace("\ufe0f", "")
