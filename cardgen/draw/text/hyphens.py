"""Put soft hyphens into words that are too wide, by the patterns of the game's language."""

import re
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from typing import Any

SOFT_HYPHEN = "\u00ad"
_FEWEST_LETTERS_A_SIDE = 3
_LONG_WORD = re.compile(rf"(?<![\w{SOFT_HYPHEN}])[^\W\d_]{{8,}}(?![\w{SOFT_HYPHEN}])")


def hyphenated(text: str, language: str, is_too_wide: Callable[[str], bool]) -> str:
    """A word that has soft hyphens of its own keeps just those."""

    def with_hyphens(found: re.Match[str]) -> str:
        patterns = _patterns(language) if is_too_wide(found[0]) else None
        if patterns is None:
            return found[0]
        # Some patterns respell a word where it breaks. The user's letters stay as typed.
        places = [place for place in patterns.positions(found[0]) if not place.data]
        # Where they offer both sides of a letter, it ends a part of a compound: Nebenkosten-abrechnung.
        places = [place for place in places if place + 1 not in places]
        return SOFT_HYPHEN.join(found[0][start:end] for start, end in pairwise([0, *places, None]))

    return _LONG_WORD.sub(with_hyphens, text)


@cache
def _patterns(language: str) -> Any:
    import pyphen  # Most builds have no word that needs it.

    known = pyphen.language_fallback(language.replace("-", "_")) or pyphen.language_fallback(language[:2].lower())
    return known and pyphen.Pyphen(lang=known, left=_FEWEST_LETTERS_A_SIDE, right=_FEWEST_LETTERS_A_SIDE)
