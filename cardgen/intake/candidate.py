"""One thing that was brought, as the card that it would be, with what intake makes of it."""

from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path
from typing import Self

from cardgen.messages.problem import Problem
from cardgen.model.card import Card, derived_id
from cardgen.model.flags import ADULT_FOLDER


class Verdict(Enum):
    NEW = "new"
    # It is not among the best, but can be chosen.
    SET_ASIDE = "set aside"
    # The game has it already, or it was brought twice.
    REPEAT = "repeat"
    # It would break the next build.
    REFUSED = "refused"


@dataclass(frozen=True)
class Candidate:
    """A card that could be added. Its `key` stays the same when the same things are offered with other answers."""

    key: str
    card: Card
    verdict: Verdict = Verdict.NEW
    reason: str = ""
    # For a photo of a burst, the key of the best one. The best one has its own.
    group: str = ""
    # For a repeat, the card of the game that it repeats.
    twin: Card | None = None
    is_from_a_chat: bool = False
    is_by_a_guest: bool = False
    # The obscene word that it was marked 18+ for.
    rude_word: str = ""
    # The warnings that go with adding it.
    concerns: tuple[Problem, ...] = ()

    def judged(self, verdict: Verdict, reason: str) -> Self:
        return replace(self, verdict=verdict, reason=reason)

    def marked(self, adult: bool) -> Self:
        """Return it with an 18+ mark, or with none."""
        if adult == self.card.adult:
            return self
        # The card's own flag is the one that is stored, so what its list said must not contradict it.
        entry = self.card.entry.model_copy(update={"adult": False})
        return replace(self, card=replace(self.card, adult=adult, entry=entry))

    @property
    def marks_its_twin(self) -> bool:
        """Whether it came again as 18+, and so marks the card that is there."""
        return self.twin is not None and self.card.adult and not self.twin.adult


def key_for(file: Path, words: str = "") -> str:
    """Return the key of a photo, or of some words in a file. Moving a file to a folder named 18+ does not change it."""
    return derived_id(*(step for step in file.parts if step != ADULT_FOLDER), words)
