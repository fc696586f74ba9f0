"""What all the faces of one printing share: the game's words and fonts, the settings, and the problems found."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from unicodedata import name as character_name

from cardgen.draw.text.block import Span, TextBlock, TextStyle, fit_text
from cardgen.draw.text.fonts import FontBook
from cardgen.draw.text.inline_icons import with_icons_unpacked
from cardgen.files.adult.marks import has_adult_name
from cardgen.layout.face import Paint
from cardgen.messages.phrases import quoted
from cardgen.messages.problem import CardgenError, Location, Problem, Severity, error_at
from cardgen.model import limits
from cardgen.model.flags import in_adult_folder
from cardgen.model.game import Game
from cardgen.model.geometry import Box, Size
from cardgen.model.photo import Photo
from cardgen.model.settings import Settings


@dataclass(eq=False)
class LayoutContext:
    game: Game
    settings: Settings = field(default_factory=Settings)
    problems: list[Problem] = field(default_factory=list)
    # Picture files that no layout names, such as those of the rulebook.
    other_pictures: dict[str, Photo] = field(default_factory=dict)
    # The largest piece that a cutting machine can take, when one is to do the cutting.
    machine_room: Size | None = None
    # The keys of the cards that "box" and "rulebook" show as examples.
    samples: dict[str, set[str]] = field(default_factory=dict)
    # The pictures that are still to be drawn.
    placeholders: dict[str, None] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._drawing_cost = 0
        # For each photo that will look blurred, its lowest dpi so far and the warning that says so.
        self._blurred: dict[Path, tuple[float, Problem]] = {}
        self.fonts = FontBook(self.game.fonts, self.game.spec.language, self.settings.low_ink)

    def report(self, place: Location, message: str, severity: Severity = "error", card: str | None = None) -> None:
        self.problems.append(Problem(place, message, severity, card))

    def report_blurred(self, photo: Photo, dpi: float, card: str | None) -> None:
        """Warn of a photo's low resolution. However often it is printed, it has one warning, of its worst case."""
        lowest, earlier = self._blurred.get(photo.path, (math.inf, None))
        if dpi >= lowest:
            return
        message = f"this photo prints at {dpi:.0f} dpi and will look blurred; use a larger copy, or less zoom"
        warning = Problem(Location(photo.path), message, "warning", card)
        self._blurred[photo.path] = dpi, warning
        if earlier:
            self.problems[self.problems.index(earlier)] = warning
        else:
            self.problems.append(warning)

    def withdraw_problems(self, since: int) -> list[Problem]:
        """Take back and return the problems after the first so many, as after a trial. A blurred photo's stays."""
        blurred = {warning for _, warning in self._blurred.values()}
        recent = self.problems[since:]
        self.problems[since:] = [problem for problem in recent if problem in blurred]
        return [problem for problem in recent if problem not in blurred]

    @property
    def is_over_limit(self) -> bool:
        return self._drawing_cost > limits.DRAWING_COST

    def add_drawing_cost(self, cost: int, place: Location) -> None:
        """Raise once the game has more to draw than the limit."""
        self._drawing_cost += cost
        if self.is_over_limit:
            raise error_at(place, "by here the game has too much to draw; use fewer cards, elements or scene layers")

    def word(self, key: str, **values: str) -> tuple[str, Location]:
        """Return a word of words.yaml, filled in, and its place."""
        place = self.game.word_place(key)
        try:
            return self.game.filled(f"{{words.{key}}}", values), place
        except ValueError as error:
            self.report(place if place.file.name else Location(self.game.folder), str(error))
            return "", place

    def picture(self, file: str, place: Location) -> Photo:
        """Return a picture file of the game. Raise if it is not there, or may not be shown."""
        photo = self.game.pictures.get(file) or self.other_pictures.get(file)
        if photo is None:
            raise CardgenError()  # Reading the game has reported it.
        is_named_so = photo is self.game.cover_photo and has_adult_name(file)
        if self.must_hide(photo) or (is_named_so and self.settings.adult is False):
            raise error_at(place, f"{file} is marked 18+, so it cannot be in a set without 18+; choose another picture")
        return photo

    def must_hide(self, photo: Photo) -> bool:
        """Whether a picture is 18+, in a set without 18+."""
        if self.settings.adult is not False:
            return False
        is_in_the_game = photo.path.is_relative_to(self.game.folder)
        is_marked_by_folder = is_in_the_game and in_adult_folder(photo.path.relative_to(self.game.folder))
        return is_marked_by_folder or photo.digest in self.game.adult_photos

    def cover_photo(self) -> Photo | None:
        """Return the cover's photo, if it has one. Raise if it may not be shown."""
        cover = self.game.spec.cover
        return self.picture(cover.photo.photo, self.game.places["cover"].at("photo")) if cover and cover.photo else None

    def fit(
        self, text: str | Sequence[Span], style: TextStyle, box: Box, place: Location, card: str | None = None
    ) -> TextBlock:
        """Fit text into a box. Report it if it would be clipped, or has a character that no font has."""
        block = fit_text(self.fonts, text, style, box.width, box.height)
        if block.fits and not (block.missing or block.split_emoji or block.broke_a_word):
            return block
        shown = quoted(text if isinstance(text, str) else with_icons_unpacked("".join(span.text for span in text)))
        for missing in block.missing[:3]:
            names = " ".join(f"U+{ord(letter):04X} {character_name(letter, '')}".strip() for letter in missing[:4])
            self.report(place, f"no font has {names}, in {shown}; remove it, or add a font that has it", card=card)
        for emoji in block.split_emoji[:3]:
            self.report(
                place, f"{emoji} has no picture of its own, so those of its parts print side by side", "warning", card
            )
        if not block.fits:
            self.report(place, f"{shown} does not fit its box even at {block.size:.3g} pt; shorten it", card=card)
        elif block.broke_a_word:
            advice = "a soft hyphen (U+00AD) says where"
            self.report(place, f"a word of {shown} is too wide and was broken; {advice}", "warning", card)
        return block

    def text(self, text: str, place: Location, box: Box, style: TextStyle) -> Paint:
        """Fit text into a box, and return what paints it there."""
        block = self.fit(text, style, box, place)
        return lambda surface: block.draw(surface, box)
