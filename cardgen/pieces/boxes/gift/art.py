"""What is printed on the gift box, for any game. Each panel is drawn about its own middle."""

import cmath
import math
from collections import Counter
from collections.abc import Sequence
from itertools import product, zip_longest

from cardgen.art.credit import CREDIT
from cardgen.draw import paths
from cardgen.draw.paths import Outline
from cardgen.draw.surface import Surface
from cardgen.draw.text.block import TextStyle
from cardgen.draw.text.capitals import in_capitals
from cardgen.layout.elements import ElementRenderer
from cardgen.layout.engine import LayoutEngine
from cardgen.layout.face import Paint, all_of, moved
from cardgen.layout.subject import Subject
from cardgen.messages.phrases import span
from cardgen.messages.problem import Location
from cardgen.model.card import Card
from cardgen.model.colour import mix, readable_on, tint_of
from cardgen.model.cover import COVER
from cardgen.model.geometry import Box, Size
from cardgen.model.layout import PictureElement
from cardgen.model.photo import FramedPhoto
from cardgen.pieces.parts import group_name
from cardgen.pieces.piece import Piece, PieceKind
from cardgen.pieces.samples import best_samples, framed, sample_piece

_LINE = 0.6
_MOST_LISTED = 9
_LOWEST_WITH_A_PLATE = 32
_DOTS_APART = 11
_FACTS = TextStyle("heavy", 10, 2, align="left")
_CREDIT = TextStyle("body", 6, 2, align="left", colour="grey")


class BoxArt:
    """Paints the panels of the box. It prints the words of words.yaml that start with `box-`, if there are any."""

    def __init__(self, engine: LayoutEngine, parts: Sequence[Piece], printed_on: str = "box") -> None:
        self._printed_on = printed_on
        self._engine = engine
        self.context = engine.context
        self._game = game = engine.context.game
        self._parts = parts
        self.colours = game.shared_values["cover.colour1"], game.shared_values["cover.colour2"]
        self.photos: list[FramedPhoto] = []

    def top(self, size: Size) -> Paint:
        """The lid's top: the title, some cards, and the cover's photo if there is one."""
        area = Box.around((0, 0), *size)
        unit = min(area.height, area.width / 1.4) / 100
        has_photo = self._game.cover_photo is not None
        dedication = self._game.shared_values["cover.dedication"]
        paints = [self._rays(area)]
        if has_photo:
            side = 84 * unit
            picture = Box(area.x + 9 * unit, -side / 2, side * 0.8, side)
            words = Box(picture.right + 7 * unit, area.y, area.right - picture.right - 14 * unit, area.height)
            paints += self._fan(Box(words.x, -10 * unit, words.width, 42 * unit), 3)
            paints += [
                self._snapshot(picture, dedication),
                self._title(Box(words.x, -42 * unit, words.width, 32 * unit)),
            ]
        else:
            words = area.grown(-9 * unit)
            paints += self._fan(Box(words.x, -14 * unit, words.width, (38 if dedication else 50) * unit), 5)
            paints.append(self._title(Box.around((0, -28 * unit), min(words.width, 125 * unit), 29 * unit)))
            if dedication:
                ribbon = Box.around((0, 27 * unit), min(words.width, 110 * unit), 11 * unit)
                paints.append(self._plate(dedication, self._dedication_place, ribbon, "white", "bold", 13, -2))
        return all_of([*paints, *self._badges(Box(words.x, 35 * unit, words.width, 9 * unit))])

    def bottom(self, size: Size) -> Paint:
        """What the game is about, cards from it, and what is in the box."""
        panel = Box.around((0, 0), *size).grown(-6)
        inner = panel.grown(-5)
        heading = Box(inner.x, inner.y, inner.width, inner.height * 0.15)
        body = Box(inner.x, heading.bottom + 3, inner.width, inner.height * 0.85 - 12)
        left = body._replace(width=inner.width * 0.58)
        right = Box(left.right + 6, body.y, inner.width * 0.42 - 6, body.height)
        about, about_place = self._word("box-about")
        story = left._replace(height=left.height * 0.42 if about else 0)
        contents = self._contents()
        listed = right._replace(height=min(6 * len(contents) + 7, right.height))
        under_the_list = Box(right.x, listed.bottom + 2, right.width, right.bottom - listed.bottom - 2)

        def paint_panels(surface: Surface) -> None:
            surface.paint(paths.rect(panel, 4), "white", _LINE)
            surface.paint(paths.rect(listed, 3), mix(self.colours[0], "white", 0.8), 0.3)

        def text(words: str, box: Box, style: TextStyle) -> Paint:
            return self.context.text(words, self._title_place, box, style)

        prose = TextStyle("body", 11.5, 3, 1.25, "left", "top", balance=False)
        between = "\n" if len(contents) <= _MOST_LISTED else ", "
        credit = self._game.catalogue.line(CREDIT)
        paints = [
            paint_panels,
            text(self._game.title, heading, TextStyle("display", 28, 2, 1, "left")),
            self.context.text(about, about_place, story, prose) if about else all_of([]),
            *self._fan(Box(left.x, story.bottom + 2, left.width, left.bottom - story.bottom - 2), 3, skip=3),
            text(between.join(contents), listed.grown(-3), TextStyle("bold", 12, 2, 1.35, "left", balance=False)),
            text("  ·  ".join(self._facts()), Box(inner.x, body.bottom + 2, inner.width, 4), _FACTS),
            text(credit, Box(inner.x, inner.bottom - 2, inner.width, 3), _CREDIT),
        ]
        if under_the_list.height > 15:
            paints += self._fan(under_the_list, 2, skip=5)
        return all_of(paints)

    def back_cover(self, size: Size) -> Paint:
        """The back of a booklet."""
        area = Box.around((0, 0), *size)
        inner = area.grown(-10)
        about, about_place = self._word("box-about")
        paints = [
            self._dots(area, self.colours[1]),
            self._title(inner._replace(height=26), self.colours[0]),
            *self._fan(Box(inner.x, inner.y + 0.22 * inner.height, inner.width, 0.36 * inner.height), 3, skip=7),
            *self._badges(Box(inner.x, inner.bottom - 9, inner.width, 9)),
        ]
        if about:
            panel = Box(inner.x, inner.y + 0.62 * inner.height, inner.width, 0.38 * inner.height - 15)
            paints.append(lambda surface: surface.paint(paths.rect(panel, 4), "white", _LINE))
            paints.append(self.context.text(about, about_place, panel.grown(-5), TextStyle("bold", 13, 3, 1.25)))
        return all_of(paints)

    def wall(self, size: Size, colour: str, under_the_lid: float = 0) -> Paint:
        """A wall, with the title in the part that the lid leaves bare, if there is room for it."""
        whole = Box.around((0, 0), *size)
        bare = Box(whole.x, whole.y + under_the_lid, whole.width, whole.height - under_the_lid)
        if bare.height < 14:
            bare = whole
        if bare.height < _LOWEST_WITH_A_PLATE:
            box = Box.around(bare.centre, bare.width - 16, bare.height * 0.6)
            style = TextStyle("display", 36, 1, 1, colour=readable_on(colour))
            return self.context.text(self._capital_title, self._title_place, box, style)
        plate = Box.around(bare.centre, min(bare.width - 20, 120), min(bare.height * 0.55, 26))
        other_colour = self.colours[1] if colour == self.colours[0] else self.colours[0]
        return all_of([self._dots(whole, colour), self._title(plate, other_colour)])

    def label(self, text: str, size: Size, colour: str) -> Paint:
        box = Box.around((0, 0), size[0] - 4, max(size[1] - 4, 2))
        return self.context.text(text, self._title_place, box, TextStyle("bold", 9, 1, colour=readable_on(colour)))

    @property
    def _title_place(self) -> Location:
        return self._game.places["title"].at()

    @property
    def _dedication_place(self) -> Location:
        return self._game.places["cover"].at("dedication")

    @property
    def _capital_title(self) -> str:
        return in_capitals(self._game.title, self._game.spec.language)

    def _word(self, key: str, **values: str) -> tuple[str, Location]:
        return self.context.word(key, **values) if key in self._game.words else ("", self._title_place)

    def _facts(self) -> list[str]:
        _ = self._game.catalogue.gettext
        rules = self._game.rules
        facts = []
        if rules:
            players = span(rules.players.min, self.context.settings.players or rules.players.max)
            facts.append(
                self._word("box-players", players=players)[0]
                or _("{players} players", players=players.replace("-", "–"))
            )
        facts.append(self._word("box-time")[0])
        if self._game.is_for_kids:
            facts.append(self._word("box-age")[0])
        if any(card.adult and card.copies for card in self._game.cards):
            facts.append(self._word("adult")[0] or "18+")
        return list(filter(None, facts))

    def _contents(self) -> list[str]:
        game = self._game
        counts: Counter[str] = Counter()
        for deck in game.spec.decks:
            counts[game.deck_name(deck)] += sum(card.copies for card in game.cards_in(deck))
        tokens_name = game.spec.token_box.name if game.spec.token_box else group_name(game, "tokens")
        for piece in self._parts:
            counts[tokens_name if piece.kind is PieceKind.TOKEN else piece.label] += piece.count
        return [f"{count} × {name}" for name, count in counts.items() if count]

    def _dots(self, area: Box, ground: str) -> Paint:
        columns, rows = (max(int(side / _DOTS_APART), 1) for side in area.size)
        dots = []
        for column, row in product(range(columns), range(rows)):
            x = area.x + (column + 0.5) * area.width / columns
            dots.append(paths.circle(x, area.y + (row + 0.5) * area.height / rows, 1.8))
        return lambda surface: surface.paint(paths.joined(dots), tint_of(ground))

    def _rays(self, area: Box) -> Paint:
        def ray(index: int) -> Outline:
            ends = (cmath.rect(area.width, (index + side) * math.pi / 12) for side in (0, 1))
            return paths.polygon([(0, 0), *((end.real, end.imag) for end in ends)])

        def paint(surface: Surface) -> None:
            with surface.clipped(paths.rect(area)):
                surface.paint(paths.joined(map(ray, range(0, 24, 2))), tint_of(self.colours[0]))

        return paint

    def _title(self, box: Box, colour: str = "") -> Paint:
        return self._plate(self._capital_title, self._title_place, box, colour or self.colours[1], "display", 80, -3)

    def _plate(self, text: str, place: Location, box: Box, colour: str, font: str, size: float, rot: float) -> Paint:
        plate = Box.around((0, 0), *box.size)
        inside = Box.around((0, 0), box.width - min(box.height * 0.6, box.width * 0.2, 9), box.height * 0.74)
        words = self.context.text(text, place, inside, TextStyle(font, size, 1, 1.02, colour=readable_on(colour)))
        radius = min(box.height / 2, 5)

        def paint(surface: Surface) -> None:
            surface.paint(paths.rect(plate.moved(box.height / 22, box.height / 22), radius), "ink")
            surface.paint(paths.rect(plate, radius), colour, _LINE)
            words(surface)

        return moved(paint, *box.centre, rot=rot)

    def _badges(self, row: Box) -> list[Paint]:
        facts = self._facts()
        lengths = [len(fact) + 4 for fact in facts]
        scale = min(row.width / max(sum(lengths), 1), row.height * 0.27)
        x = row.centre[0] - sum(lengths) * scale / 2
        paints = []
        for fact, length in zip(facts, lengths, strict=True):
            box = Box(x + 1, row.y, length * scale - 2, row.height)
            paints.append(self._plate(fact, self._title_place, box, "white", "heavy", 12, 0))
            x += length * scale
        return paints

    def _snapshot(self, box: Box, dedication: str) -> Paint:
        """The cover's photo in a white mount, with the dedication under it."""
        rim = box.width / 18
        mount = Box.around((0, 0), box.width, box.height if dedication else box.width + 2 * rim)
        window = Box(mount.x + rim, mount.y + rim, mount.width - 2 * rim, mount.width - 2 * rim)
        renderer = ElementRenderer(self.context, Subject({}), mount)
        photo = renderer.paints(PictureElement(picture=COVER, box=window, line=0.4), self._game.places["cover"], window)
        self.photos += renderer.photos
        under = Box(window.x, window.bottom + 1.5, window.width, mount.bottom - window.bottom - 3)
        words = self.context.text(dedication, self._dedication_place, under, TextStyle("bold", 15, 1, 1.1))

        def paint_mount(surface: Surface) -> None:
            surface.paint(paths.rect(mount.moved(1.4, 1.4), 2), "ink")
            surface.paint(paths.rect(mount, 2), "white", _LINE)

        return moved(all_of([paint_mount, *photo, words]), *box.centre, rot=-4)

    def _fan(self, area: Box, count: int, skip: int = 0) -> list[Paint]:
        """Real cards of this set, the decks taking turns. The middle one lies on top."""
        pieces = [sample_piece(self._engine, card, self._printed_on) for card in self._samples(count, skip)]
        middle = (len(pieces) - 1) / 2
        step = min(area.width / (len(pieces) + 0.9), area.height * 0.62)
        paints = []
        for index, piece in sorted(enumerate(pieces), key=lambda pair: -abs(pair[0] - middle)):
            offset = index - middle
            centre = area.centre[0] + offset * step, area.centre[1] + (offset**2 - 1) * area.height / 50
            slot = Box.around(centre, min(step * 1.5, area.height * 0.8), area.height * 0.86).fitted(piece.size)
            self.photos += piece.front.photos
            shown = framed(piece.front, piece.trim, Box.around((0, 0), *slot.size))
            paints.append(moved(shown, *slot.centre, rot=offset * 7))
        return paints

    def _samples(self, count: int, skip: int) -> list[Card]:
        """Choose cards from the decks in turn, past the `skip` best. A deck with pictures goes first."""
        decks = []
        for deck in self._game.spec.decks:
            cards = best_samples(self._game, self._game.cards_in(deck))
            own = [card for card in cards if card.is_personal]
            # A few cards of the user's own are better shown twice than not at all.
            first = own if 1 < len(own) < skip + count else cards
            start = skip % max(len(first), 1)
            decks.append([*first[start:], *first[:start], *cards[len(first) :]][:count])
        decks.sort(key=lambda cards: not (cards and cards[0].picture_identity))
        return [card for row in zip_longest(*decks) for card in row if card][:count]
