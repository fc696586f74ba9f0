"""A line of a game, as a translator meets it."""

import re
from collections.abc import Callable
from typing import NamedTuple

from cardgen.messages.problem import Location
from cardgen.model.catalogue import LineKey

# A binding's name, or an icon's. The forms of a plural are words.
_NAMES = re.compile(r"\{[\w.-]+(?: [\w.-]+)*[|}]|:[\w-]+:")
_LETTER = re.compile(r"[^\W\d_]|[$£€]\d")


class Line(NamedTuple):
    """One printed line. `context` tells apart lines that are spelt alike, and `note` is for the translator.

    In one that `is_literal`, braces are only braces.
    """

    text: str
    place: Location
    context: str = ""
    note: str = ""
    is_literal: bool = False

    @property
    def key(self) -> LineKey:
        return self.context, self.text


# It returns the words to print for a line.
Reword = Callable[[Line], str]


def has_words(text: str) -> bool:
    """Whether there is anything to translate."""
    return bool(_LETTER.search(_NAMES.sub("", text)))
