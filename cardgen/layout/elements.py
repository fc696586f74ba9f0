"""Turn one element of a layout into paint."""

import math
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from zlib import crc32

from cardgen.draw import paths
from cardgen.draw.surface import Surface
from cardgen.draw.svg_path import svg_path
from cardgen.draw.text.block import Span, TextStyle
from cardgen.draw.text.capitals import in_capitals
from cardgen.draw.text.inline_icons import icons_named, with_icons_packed, with_icons_unpacked
from cardgen.layout.context import LayoutContext
from cardgen.layout.face import Paint, all_of
from cardgen.layout.pictures import PicturePainter, PictureWindow
from cardgen.layout.rows import lined_up
from cardgen.messages.phrases import quoted, unknown
from cardgen.messages.problem import CardgenError, Location, Problem, Severity, SourceMap
from cardgen.model.bindings import bindings
from cardgen.model.card import Card
from cardgen.model.colour import to_hex
from cardgen.model.conditions import is_true
from cardgen.model.cover import COVER
from cardgen.model.geometry import MM_PER_POINT, Box, Matrix
from cardgen.model.layout import (
    MOST_REPEATS,
    BaseElement,
    Gradient,
    GroupElement,
    IconElement,
    PictureElement,
    ShapeElement,
    TextElement,
)
from cardgen.model.numbers import as_number
from cardgen.model.photo import Crop, FramedPhoto, Photo
from cardgen.model.scene import Scene

SMALLEST_COMFORTABLE_PT = 9
STAR_POINTS = 14
# A line this fine round a piece is a guide for cutting, and not a border that a bleed should widen.
HAIRLINE = 0.15
# A layout's picture that loses more of itself to its box gets a warning.
MOST_LOST = 0.25
_BOTH = re.compile(r"\*\*\*(?=[^\s*])([^*]+?)\*\*\*")
_EMPHASES = {
    "bold": re.compile(r"\*\*(.+?)\*\*", re.DOTALL),
    "italic": re.compile(r"(?<!\*)\*(?=[^\s*])([^*]+?)(?<=\S)\*(?!\*)"),
}


@dataclass(frozen=True)
class Subject:
    """What a layout is being filled with. `places` are those of its `values`."""

    values: Mapping[str, str]
    places: SourceMap | None = None
    card: Card | None = None

    @property
    def written(self) -> Mapping[str, str]:
        """The values before any translation. All but the printed words go by these."""
        return {**self.values, **self.card.written} if self.card and self.card.written else self.values

    def pick(self, choices: int) -> int:
        """The same for one id, every time."""
        return crc32(self.values.get("id", "").encode()) % choices


@dataclass
class ElementRenderer:
    """Renders the elements of one face, whose edge is `frame`. A layout's millimetre prints as `scale` mm."""

    context: LayoutContext
    subject: Subject
    frame: Box
    scale: float = 1
    # Whether all text may be hyphenated. A card's own always may.
    hyphenates: bool = False
    photos: list[FramedPhoto] = field(default_factory=list)
    text_boxes: list[Box] = field(default_factory=list)
    photo_boxes: list[Box] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._pictures = PicturePainter(self.context, self.scale, self._card_id, self.photos, self.photo_boxes)

    def paints(self, element: BaseElement, places: SourceMap, box: Box, with_bleed: Box | None = None) -> list[Paint]:
        """Return what paints the element, or nothing if it has a problem. A bleed only ever adds to `box`."""
        try:
            times = self.times(element, places, box)
            return [placed(self._paint(element, places, box, with_bleed or box), element, box, times)] if times else []
        except CardgenError as error:
            self.context.problems += error.problems
            return []

    def times(self, element: BaseElement, places: SourceMap, box: Box) -> int:
        """Return how often `repeat` says to draw it. An empty field says never."""
        if element.step is None:
            return 1
        with self._value(element, "repeat", places) as typed:
            number = as_number(typed or "0")
            if number is None or not number.is_integer() or not 0 <= number <= MOST_REPEATS:
                raise ValueError(f"repeat needs a whole number from 0 to {MOST_REPEATS}, not {quoted(typed)}")
        last = box.moved(*(length * (number - 1) for length in element.step))
        if number > 1 and self.frame.grown(0.01).holds(box) and not self.frame.grown(0.01).holds(last):
            place = self._place_to_report(element.repeat or "", places.at("repeat"))
            self.context.report(place, f"{typed} of these run off the edge ({places.at().brief})", card=self._card_id)
        return int(number)

    def _paint(self, element: BaseElement, places: SourceMap, box: Box, with_bleed: Box) -> Paint:
        match element:
            case ShapeElement():
                return self._shape(element, places, box, with_bleed)
            case TextElement():
                return self._text(element, places, box)
            case IconElement():
                return self._icon(element, places, box)
            case GroupElement():
                return self._group(element, places, box)
        assert isinstance(element, PictureElement)
        return self._picture(element, places, PictureWindow(box, with_bleed, element.radius, element.line))

    def shows(self, element: BaseElement) -> bool:
        """Whether an element's `when` holds."""
        game = self.context.game

        def value_of(name: str) -> str:
            word = game.words.get(name.removeprefix("words."), "") if name.startswith("words.") else ""
            return self.subject.written.get(name) or game.shared_values.get(name, word)

        return is_true(element.when, value_of)

    def _group(self, group: GroupElement, places: SourceMap, box: Box) -> Paint:
        shown = []
        for index, member in enumerate(group.members):
            own_places = places.under(group.key, index)
            if self.shows(member):
                once = member.model_copy(update={"repeat": None, "step": None})
                shown += [(once, own_places)] * self.times(member, own_places, box)
        try:
            boxes = lined_up(group, [(member.box[2], member.box[3]) for member, _ in shown], box)
        except ValueError as error:
            place = self.subject.places.at() if self.subject.card and self.subject.places else places.at("box")
            raise CardgenError(Problem(place, f"{error} ({places.at().brief})", card=self._card_id)) from None
        paints = []
        for (member, own_places), own_box in zip(shown, boxes, strict=True):
            paints += self.paints(member, own_places, own_box)
        return all_of(paints)

    def _place_to_report(self, template: str, place: Location) -> Location:
        """The card's own line if the template shows one of its fields, else the word's or the layout's."""
        for name in bindings(template):
            if name in self.subject.values and self.subject.places and "." not in name:
                return self.subject.places.at(name)
            if name.removeprefix("words.") in self.context.game.words and name.startswith("words."):
                return self.context.game.word_place(name.removeprefix("words."))
            if name == "cover.dedication":
                return self.context.game.places["cover"].at("dedication")
            if name == "game.title":
                return self.context.game.places["title"].at()
        return place

    @contextmanager
    def _value(self, element: BaseElement, key: str, places: SourceMap) -> Iterator[str]:
        """A key's value with its bindings filled. A ValueError in the block becomes a problem with a place."""
        template = getattr(element, key) or ""
        try:
            value = self.context.game.filled(template, self.subject.values if key == "text" else self.subject.written)
        except ValueError as error:
            raise CardgenError(Problem(places.at(key), str(error), card=self._card_id)) from None
        try:
            yield value
        except ValueError as error:
            place = self._place_to_report(template, places.at(key))
            missing = [name for name in bindings(template) if "." not in name and not self.subject.values.get(name)]
            message = f'the layout needs "{missing[0]}" here ({places.at(key).brief})' if missing else str(error)
            if missing and self.subject.places:
                place = self.subject.places.at()
            raise CardgenError(Problem(place, message, card=self._card_id)) from None

    @property
    def _card_id(self) -> str | None:
        return self.subject.card.id if self.subject.card else None

    def _colour(self, element: BaseElement, key: str, places: SourceMap) -> str:
        if "{" not in (colour := getattr(element, key)):
            return str(colour)
        with self._value(element, key, places) as colour:
            return to_hex(colour)

    def _shape(self, element: ShapeElement, places: SourceMap, box: Box, with_bleed: Box) -> Paint:
        gradient = element.fill if isinstance(element.fill, Gradient) else None
        stops = self._gradient_colours(element, gradient, places) if gradient else []
        fill = self._colour(element, "fill", places) if element.fill and not gradient else None
        opacity = 1 if gradient else element.opacity
        colour = self._colour(element, "colour", places)
        x, y = box.centre
        with self._value(element, "shape", places) as shape:
            radius = min(box.size) / 2
            named = {
                "rect": paths.rect(box if element.radius or element.line else with_bleed, element.radius),
                "oval": paths.oval(x, y, box.width / 2, box.height / 2),
                "star": paths.star(x, y, radius, radius * 0.83, STAR_POINTS),
            }
            if shape not in named and not re.match(r"\s*[Mm][\s\d.+-]", shape):
                raise ValueError(
                    f"unknown shape {quoted(shape)}; choose from {', '.join(named)}, or give SVG path data"
                )
            outline, origin = (named[shape], (0.0, 0.0)) if shape in named else (svg_path(shape), box[:2])
        dash = (element.dash, element.dash) if element.dash >= 0.1 else ()

        def paint(surface: Surface) -> None:
            if with_bleed != box and (element.radius or element.line):
                strips = paths.joined([paths.rect(with_bleed), paths.rect(box)])
                edge_colour = colour if element.line > HAIRLINE and not dash else fill
                surface.paint(strips, edge_colour or (stops[0] if stops else None), opacity=opacity, even_odd=True)
            with surface.at(*origin):
                if gradient:
                    area = box.moved(-origin[0], -origin[1])
                    surface.shade(outline, area, stops, gradient.angle if gradient.linear else None)
                surface.paint(outline, fill, element.line, colour, opacity=opacity, dash=dash)

        return paint

    def _icon(self, element: IconElement, places: SourceMap, box: Box) -> Paint:
        colour = self._colour(element, "colour", places)
        with self._value(element, "icon", places) as name:
            paint_in = self._pictures.icon(name, box.size, colour, "colour" in element.model_fields_set, element.line)
        return lambda surface: paint_in(surface, box)

    def _gradient_colours(self, element: ShapeElement, gradient: Gradient, places: SourceMap) -> list[str]:
        stops = [element.model_copy(update={"fill": colour}) for colour in gradient.colours]
        return [self._colour(stop, "fill", places) for stop in stops]

    def _spans(self, element: TextElement, text: str, font: str, places: SourceMap) -> list[Span]:
        spans = [Span(text, font)]
        if element.bold and element.italic and "***" in text:
            bold = self._font(element, "bold", places)
            both = f"{bold}-italic" if self.context.fonts.knows(f"{bold}-italic") else bold
            spans = [Span(part, both if index % 2 else font) for index, part in enumerate(_BOTH.split(text))]
        for key, marked in _EMPHASES.items():
            if getattr(element, key):
                emphasis = self._font(element, key, places)
                parts = ((span, index, part) for span in spans for index, part in enumerate(marked.split(span.text)))
                spans = [Span(part, emphasis if index % 2 else span.font) for span, index, part in parts]
        return spans

    def _font(self, element: TextElement, key: str, places: SourceMap) -> str:
        if self.context.fonts.knows(name := getattr(element, key)):
            return str(name)
        with self._value(element, key, places) as name:
            self.context.fonts.stack(name, "")
            return name

    def _text(self, element: TextElement, places: SourceMap, box: Box) -> Paint:
        font = self._font(element, "font", places)
        colour = self._colour(element, "colour", places)
        with self._value(element, "text", places) as text:
            icons = {}
            if element.inline_icons:
                size = (element.size * MM_PER_POINT * 1.1,) * 2
                icons = {name: self._pictures.icon(name, size, colour, is_tinted=False) for name in icons_named(text)}
                text = with_icons_packed(text)
            if element.upper:
                text = in_capitals(text, self.context.game.spec.language)
        style = TextStyle(
            font,
            element.size,
            min(element.min_size / self.scale, element.size),
            element.leading,
            "centre" if element.align == "center" else element.align,
            element.valign,
            colour,
            element.outline,
            self._colour(element, "outline_colour", places),
            hyphenates=self.hyphenates or "{text}" in element.text,
        )
        spans = self._spans(element, text, font, places)
        place = self._place_to_report(element.text, places.at("text"))
        block = self.context.fit(spans, style, box, place, self._card_id)
        if block.fits and "{text}" in element.text and (block.size < element.size or self.scale < 1):
            self._judge_size(text, block.size * self.scale, element, place)
        if text:
            extent = block.extent(box)
            if element.rot:
                x, y = box.centre
                extent = (Matrix.placing(x, y, rot=element.rot) @ Matrix.placing(-x, -y)).bounds(extent)
            # An id is no loss if a shop's cut strays into it.
            if element.text != "{id}":
                self.text_boxes.append(extent)
            if block.fits and not self.frame.grown(1).holds(extent):
                # Turned text may reach less far than the corners of its extent.
                severity: Severity = "warning" if element.rot else "error"
                self.context.report(places.at("box"), "this text would run off the edge; move its box", severity)
        if icons:
            block = replace(block, icons=icons)
        return lambda surface: block.draw(surface, box)

    def _judge_size(self, text: str, printed: float, element: TextElement, place: Location) -> None:
        if text and printed < SMALLEST_COMFORTABLE_PT:
            too_small = printed < min(element.min_size, element.size) - 0.01
            fix = "shorten it" if self.scale >= 1 else "shorten it, or give this size of card a layout of its own"
            message = f"{quoted(with_icons_unpacked(text))} fits only at {printed:.3g} pt, which is hard to read; {fix}"
            self.context.report(place, message, "error" if too_small else "warning", self._card_id)

    def _picture(self, element: PictureElement, places: SourceMap, window: PictureWindow) -> Paint:
        if not window.box.overlaps(self.frame):
            raise CardgenError(Problem(places.at("box"), "this picture lies off the edge; move its box"))
        if not element.flip:
            return self._unflipped_picture(element, places, window)
        mirror = Matrix(-1, 0, 0, 1, 2 * window.box.centre[0], 0)
        unflipped = self._unflipped_picture(element, places, window._replace(with_bleed=_mirrored(window, mirror)))

        def paint(surface: Surface) -> None:
            with surface.transformed(mirror):
                unflipped(surface)

        return paint

    def _unflipped_picture(self, element: PictureElement, places: SourceMap, window: PictureWindow) -> Paint:
        picture = element.picture
        game = self.context.game
        if isinstance(picture, tuple):
            index = self.subject.pick(len(picture))
            return self._scene(picture[index], "", places.under("picture", index), window)
        if isinstance(picture, Scene):
            return self._scene(picture, "", places.under("picture"), window)
        if picture == "card":
            return self._card_picture(element, places, window)
        if picture == COVER and COVER not in game.pictures:
            photo = self.context.cover_photo()
            return self._cropped(photo, game.cover_crop, element, window) if photo else lambda _: None
        return self._picture_file(picture, element, places, window)

    def _card_picture(self, element: PictureElement, places: SourceMap, window: PictureWindow) -> Paint:
        card = self.subject.card
        if card and card.entry.scene:
            return self._scene(card.entry.scene, card.name or card.id, card.places.under("scene"), window)
        if card and card.photo and card.entry.crop != Crop():
            return self._pictures.picture(card.photo, card.entry.crop, window)
        if card and card.photo:
            return self._cropped(card.photo, Crop(), element, window)
        if element.placeholder:
            return self._pictures.placeholder((card.entry.photo or card.label) if card else "", window)
        if card and not card.is_valid:
            raise CardgenError()  # Its picture has an error, which has been reported.
        place = card.places.at() if card else places.at("picture")
        message = f"this card has no photo or scene, but its layout shows one ({places.at().brief})"
        raise CardgenError(Problem(place, message, card=self._card_id))

    def _picture_file(self, file: str, element: PictureElement, places: SourceMap, window: PictureWindow) -> Paint:
        known = self.context.game.pictures
        is_known = file in known or file in self.context.other_pictures
        if not is_known and (bindings(file) or element.placeholder):
            with self._value(element, "picture", places) as file:
                if file not in known and element.placeholder:
                    return self._pictures.placeholder(file, window)
                if file not in known:
                    raise ValueError(unknown("picture", file, known).replace("unknown", "there is no usable", 1))
        photo = self.context.picture(file, places.at("picture"))
        kept = Box(0, 0, *photo.size).fitted(window.box.size)
        lost = 1 - math.prod(kept.size) / math.prod(photo.size)
        if lost > MOST_LOST and not element.has_crop:
            width, height = window.box.fitted(photo.size).size
            fix = f"one of {width:.3g} x {height:.3g}, or fit: whole, would show it all"
            self.context.report(places.at("box"), f"{lost:.0%} of {file} is cut off by this box; {fix}", "warning")
        return self._cropped(photo, Crop("cover"), element, window)

    def _cropped(self, photo: Photo, usual: Crop, element: PictureElement, window: PictureWindow) -> Paint:
        """A picture that the layout shows whole has nothing beside it: its window shrinks to it."""
        if not element.has_crop:
            return self._pictures.picture(photo, usual, window)
        zoom = element.zoom
        if element.fit == "whole":
            zoomed = Box.around(window.box.centre, *(side * zoom for side in window.box.fitted(photo.size).size))
            box = zoomed.shared_with(window.box)
            zoom = min(zoomed.width / box.width, zoomed.height / box.height)
            window = window._replace(box=box, with_bleed=box.run_on(window.box, window.with_bleed))
        return self._pictures.picture(photo, Crop("cover", element.focus or (0.5, 0.5), zoom), window)

    def _scene(self, scene: Scene, seed: str, places: SourceMap, window: PictureWindow) -> Paint:
        from cardgen.art.composer import draw_scene
        from cardgen.art.vocabulary import printed_words, unknown_words

        faults = [Problem(places.at(*path), message, card=self._card_id) for path, message in unknown_words(scene)]
        if faults:
            raise CardgenError(*faults)
        for path, text in printed_words(scene):
            self.context.fit(text, TextStyle(), Box(0, 0, 9999, 9999), places.at(*path), self._card_id)
        fonts = self.context.fonts
        return lambda surface: draw_scene(
            surface, fonts, scene, window.box, seed, window.radius, window.line, window.with_bleed
        )


def _mirrored(window: PictureWindow, mirror: Matrix) -> Box:
    return window.box if window.with_bleed == window.box else mirror.bounds(window.with_bleed)


def placed(paint: Paint, element: BaseElement, box: Box, times: int = 1) -> Paint:
    """Turned about the box's centre, made translucent, and drawn for each cell of its grid or each of its repeats."""
    # A plain shape is painted translucent in the first place.
    is_plain_shape = isinstance(element, ShapeElement) and not isinstance(element.fill, Gradient)
    opacity = 1 if is_plain_shape else element.opacity
    if not element.rot and not element.grid and times == 1 and opacity == 1:
        return paint
    x, y = box.centre
    turn = Matrix.placing(x, y, rot=element.rot) @ Matrix.placing(-x, -y)
    columns, rows, across, down = element.grid or (1, 1, 0, 0)
    offsets = [(column * across, row * down) for row in range(rows) for column in range(columns)]
    if element.step:
        offsets = [(index * element.step[0], index * element.step[1]) for index in range(times)]

    def paint_all(surface: Surface) -> None:
        one = Surface(surface.low_ink)
        paint(one)
        drawing = one.finish()
        for offset in offsets:
            with surface.transformed(Matrix.placing(*offset) @ turn):
                if opacity < 1:
                    surface.place_translucent(drawing, opacity)
                else:
                    surface.place(drawing)

    return paint_all
