"""The words of a printing in its language, as gettext's catalogues give them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cardgen.model.bindings import filled_in


def N_(message: str) -> str:  # noqa: N802 (gettext's tools know it by this name)
    """Mark a printed sentence for translators. It is translated later, where the language is known."""
    return message


@dataclass(frozen=True)
class Catalogue:
    """`lines` are translations into `language`, by the lines that they translate. An empty one changes nothing."""

    language: str = "en"
    lines: Mapping[str, str] = field(default_factory=dict)

    def line(self, source: str) -> str:
        """Return a line in this language, or as it is if the catalogue lacks it."""
        return self.lines.get(source, source)

    def gettext(self, message: str, /, **values: object) -> str:
        """Return one of cardgen's own sentences, with its bindings filled in, as in `{count|# card|# cards}`."""
        language = self.language if message in self.lines else "en"
        return filled_in(self.line(message), lambda name: str(values[name]) if name in values else None, language)
