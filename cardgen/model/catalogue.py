"""The words of a printing in its language, as gettext's catalogues give them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cardgen.model.bindings import filled_in

# A line as it is written, after its context. Lines that are spelt alike can differ by that.
LineKey = tuple[str, str]


def N_(message: str) -> str:  # noqa: N802 (gettext's tools know it by this name)
    """Mark a printed sentence for translators. It is translated later, where the language is known."""
    return message


class Phrase:
    """A sentence that is both printed and shown in the terminal, which stays English. A value may be a Phrase too."""

    def __init__(self, message: str, /, **values: object) -> None:
        self.message = message
        self.values = values

    def __str__(self) -> str:
        return Catalogue().say(self)


@dataclass(frozen=True)
class Catalogue:
    """`lines` are translations into `language`. An empty catalogue changes nothing."""

    language: str = "en"
    lines: Mapping[LineKey, str] = field(default_factory=dict)

    def line(self, source: str, context: str = "") -> str:
        """Return a line in this language, or as it is if the catalogue lacks it."""
        return self.lines.get((context, source), source)

    def gettext(self, message: str, /, **values: object) -> str:
        """Return one of cardgen's own sentences, with its bindings filled in, as in `{count|# card|# cards}`."""
        language = self.language if ("", message) in self.lines else "en"
        texts = {name: str(value) for name, value in values.items()}
        # Other languages would read the comma of 1,000 as a decimal sign.
        return filled_in(self.line(message), texts.get, language, group_digits=language == "en")

    def say(self, phrase: Phrase | str) -> str:
        if isinstance(phrase, str):
            return phrase
        values = {
            name: self.say(value) if isinstance(value, Phrase) else value for name, value in phrase.values.items()
        }
        return self.gettext(phrase.message, **values)
