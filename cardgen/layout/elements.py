"""Turn one element of a layout into paint."""

import math
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple
from zlib import crc32

from cardgen.art.composer import draw_scene
from cardgen.art.vocabulary import printed_words, unknown_words
from cardgen.draw import clipart, paths
from cardgen.draw.clipart import require_icon
from cardgen.draw.surface import Surface
from cardgen.draw.svg_path import svg_path
from cardgen.draw.text.block import Span, TextStyle
from cardgen.draw.text.capitals import in_capitals
from cardgen.layout.context import LayoutContext
from cardgen.layout.face import Paint
from cardgen.model.card import Card
from cardgen.model.colour import to_hex
from cardgen.model.cover import COVER
from cardgen.model.geometry import MM_PER_INCH, Box, Matrix
from cardgen.model.layout import BaseElement, IconElement, PictureElement, ShapeElement, TextElement, bindings
from cardgen.model.photo import Crop, FramedPhoto, Photo
from cardgen.model.phrases import quoted
from cardgen.model.problem import CardgenError, Location, Problem, SourceMap
from cardgen.model.scene import Scene

PRINT_DPI = 300
LOWEST_GOOD_DPI = 150
SMALLEST_COMFORTABLE_PT = 9
STAR_POINTS = 14
# A line this fine round a piece is a guide for cutting, and not a border that a bleed should widen.
HAIRLINE = 0.15
# A layout's picture that loses more of itself to its box gets a warning.
MOST_LOST = 0.25
_BOLD = re.compile(r"\*\*(.+?)\*\*", re.DOTALL)


@dataclass(frozen=True)
class Subject:
    """What a layout is being filled with. `places` are those of its `values`."""

    values: Mapping[str, str]
    places: SourceMap | None = None
    card: Card | None = None

    def pick(self, choices: int) -> int:
        """The same for one id, every time."""
        return crc32(self.values.get("id", "").encode()) % choices


class PictureWindow(NamedTuple):
    """Where a picture shows, with the radius of its corners and the width of its frame."""

    box: Box
    with_bleed: Box
    radius: float
    line: float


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

    def paints(self, element: BaseElement, places: SourceMap, box: Box, with_bleed: Box | None = None) -> list[Paint]:
        """Return what paints the element, or nothing if it has a problem. A bleed only ever adds to `box`."""
        try:
            return [repeated(self._paint(element, places, box, with_bleed or box), element, box)]
        except CardgenError as error:
            self.context.problems += error.problems
            return []

    def _paint(self, element: BaseElement, places: SourceMap, box: Box, with_bleed: Box) -> Paint:
        match element:
            case ShapeElement():
                return self._shape(element, places, box, with_bleed)
            case TextElement():
                return self._text(element, places, box)
            case IconElement():
                return self._icon(element, places, box)
        assert isinstance(element, PictureElement)
        return self._picture(element, places, PictureWindow(box, with_bleed, element.radius, element.line))

    def _place_to_report(self, template: str, place: Location) -> Location:
        """The card's own line if the template shows one of its fields, else the word's or the layout's."""
        for name in bindings(template):
            if name in self.subject.values and self.subject.places and "." not in name:
                return self.subject.places.at(name)
            if name.removeprefix("words.") in self.context.game.words and name.startswith("words."):
                return self.context.game.places["words"].at(name.removeprefix("words."))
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
            value = self.context.filled(template, self.subject.values)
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
        fill = self._colour(element, "fill", places) if element.fill else None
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
                surface.paint(strips, edge_colour, opacity=element.opacity, even_odd=True)
            with surface.at(*origin):
                surface.paint(outline, fill, element.line, colour, opacity=element.opacity, dash=dash)

        return paint

    def _icon(self, element: IconElement, places: SourceMap, box: Box) -> Paint:
        colour = self._colour(element, "colour", places)
        with self._value(element, "icon", places) as name:
            require_icon(name)
        return lambda surface: clipart.draw_icon(surface, name, box, colour, element.line)

    def _font(self, element: TextElement, key: str, places: SourceMap) -> str:
        if self.context.fonts.knows(name := getattr(element, key)):
            return str(name)
        with self._value(element, key, places) as name:
            self.context.fonts.stack(name, "")
            return name

    def _text(self, element: TextElement, places: SourceMap, box: Box) -> Paint:
        font = self._font(element, "font", places)
        with self._value(element, "text", places) as text:
            if element.upper:
                text = in_capitals(text, self.context.game.spec.language)
        style = TextStyle(
            font,
            element.size,
            min(element.min_size / self.scale, element.size),
            element.leading,
            "centre" if element.align == "center" else element.align,
            element.valign,
            self._colour(element, "colour", places),
            element.outline,
            self._colour(element, "outline_colour", places),
            hyphenates=self.hyphenates or "{text}" in element.text,
        )
        spans = [Span(text, font)]
        if element.bold:
            fonts = font, self._font(element, "bold", places)
            spans = [Span(part, fonts[index % 2]) for index, part in enumerate(_BOLD.split(text))]
        place = self._place_to_report(element.text, places.at("text"))
        block = self.context.fit(spans, style, box, place, self._card_id)
        if block.fits and "{text}" in element.text and (block.size < element.size or self.scale < 1):
            self._judge_size(text, block.size * self.scale, element, place)
        if text:
            extent = block.extent(box)
            # An id is no loss if a shop's cut strays into it.
            if element.text != "{id}":
                self.text_boxes.append(extent)
            if block.fits and not element.rot and not self.frame.grown(1).holds(extent):
                self.context.report(places.at("box"), "this text would run off the edge; move its box")
        return lambda surface: block.draw(surface, box)

    def _judge_size(self, text: str, printed: float, element: TextElement, place: Location) -> None:
        if text and printed < SMALLEST_COMFORTABLE_PT:
            too_small = printed < min(element.min_size, element.size) - 0.01
            fix = "shorten it" if self.scale >= 1 else "shorten it, or give this size of card a layout of its own"
            message = f"{quoted(text)} fits only at {printed:.3g} pt, which is hard to read; {fix}"
            self.context.report(place, message, "error" if too_small else "warning", self._card_id)

    def _picture(self, element: PictureElement, places: SourceMap, window: PictureWindow) -> Paint:
        picture = element.picture
        if not window.box.overlaps(self.frame):
            raise CardgenError(Problem(places.at("box"), "this picture lies off the edge; move its box"))
        if isinstance(picture, tuple):
            index = self.subject.pick(len(picture))
            return self._scene(picture[index], "", places.under("picture", index), window)
        if isinstance(picture, Scene):
            return self._scene(picture, "", places.under("picture"), window)
        if picture == "card":
            return self._card_picture(places, window)
        if picture == COVER and COVER not in self.context.game.pictures:
            photo = self.context.cover_photo()
            return self._photo(photo, self.context.game.cover_crop, window) if photo else lambda _: None
        return self._picture_file(picture, places, window)

    def _card_picture(self, places: SourceMap, window: PictureWindow) -> Paint:
        card = self.subject.card
        if card and card.entry.scene:
            return self._scene(card.entry.scene, card.name or card.id, card.places.under("scene"), window)
        if card and card.photo:
            return self._photo(card.photo, card.entry.crop, window)
        if card and not card.is_valid:
            raise CardgenError()  # Its picture has an error, which has been reported.
        place = card.places.at() if card else places.at("picture")
        message = f"this card has no photo or scene, but its layout shows one ({places.at().brief})"
        raise CardgenError(Problem(place, message, card=self._card_id))

    def _picture_file(self, file: str, places: SourceMap, window: PictureWindow) -> Paint:
        photo = self.context.picture(file, places.at("picture"))
        kept = Box(0, 0, *photo.size).fitted(window.box.size)
        lost = 1 - math.prod(kept.size) / math.prod(photo.size)
        if lost > MOST_LOST:
            width, height = window.box.fitted(photo.size).size
            message = (
                f"{lost:.0%} of {file} is cut off by this box; one of {width:.3g} x {height:.3g} would show it all"
            )
            self.context.report(places.at("box"), message, "warning")
        return self._photo(photo, Crop("cover"), window)

    def _photo(self, photo: Photo, crop: Crop, window: PictureWindow) -> Paint:
        framed, extent = _framed_in(photo, crop, window, self.scale)
        dpi = PRINT_DPI * framed.window.width / framed.pixels[0]
        if dpi < LOWEST_GOOD_DPI:
            message = f"this photo prints at {dpi:.0f} dpi and will look blurred; use a larger copy, or less zoom"
            self.context.report(Location(photo.path), message, "warning", self._card_id)
        self.photos.append(framed)
        self.photo_boxes.append(window.box)

        def paint(surface: Surface) -> None:
            with surface.clipped(paths.window(window.box, window.radius, window.with_bleed), even_odd=True):
                surface.photo(framed, extent)
            surface.stroke(paths.rect(window.box, window.radius), window.line)

        return paint

    def _scene(self, scene: Scene, seed: str, places: SourceMap, window: PictureWindow) -> Paint:

        faults = [Problem(places.at(*path), message, card=self._card_id) for path, message in unknown_words(scene)]
        if faults:
            raise CardgenError(*faults)
        for path, text in printed_words(scene):
            self.context.fit(text, TextStyle(), Box(0, 0, 9999, 9999), places.at(*path), self._card_id)
        fonts = self.context.fonts
        return lambda surface: draw_scene(
            surface, fonts, scene, window.box, seed, window.radius, window.line, window.with_bleed
        )


def _framed_in(photo: Photo, crop: Crop, window: PictureWindow, scale: float) -> tuple[FramedPhoto, Box]:
    """Return the photo at the printer's resolution, and the box that its pixels cover, those of the bleed included."""
    box, outer = window.box, window.with_bleed
    width = max(round(box.width * scale / MM_PER_INCH * PRINT_DPI), 1)
    height = max(round(width * box.height / box.width), 1)
    across, down = box.width / width, box.height / height
    left = math.ceil((box.x - outer.x) / across - 1e-6)
    top = math.ceil((box.y - outer.y) / down - 1e-6)
    right = math.ceil((outer.right - box.right) / across - 1e-6)
    bottom = math.ceil((outer.bottom - box.bottom) / down - 1e-6)
    framed = FramedPhoto(photo, (width, height), crop, (left, top, right, bottom))
    columns, rows = framed.pixels_with_bleed
    return framed, Box(box.x - left * across, box.y - top * down, columns * across, rows * down)


def repeated(paint: Paint, element: BaseElement, box: Box) -> Paint:
    """Turned about the box's centre, and once for each cell of the element's grid."""
    if not element.rot and not element.grid:
        return paint
    x, y = box.centre
    columns, rows, across, down = element.grid or (1, 1, 0, 0)
    turn = Matrix.placing(x, y, rot=element.rot) @ Matrix.placing(-x, -y)

    def paint_all(surface: Surface) -> None:
        one = Surface(surface.low_ink)
        paint(one)
        drawing = one.finish()
        for index in range(columns * rows):
            with surface.transformed(Matrix.placing(index % columns * across, index // columns * down) @ turn):
                surface.place(drawing)

    return paint_all
