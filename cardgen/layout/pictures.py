"""Paint photos, SVG artwork and icons into their boxes."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from cardgen.draw import clipart, paths
from cardgen.draw.clipart import require_icon
from cardgen.draw.surface import LOW_INK_BLACK, Surface
from cardgen.draw.text.block import PaintIn, TextStyle, fit_text
from cardgen.layout.context import LayoutContext
from cardgen.layout.face import Paint
from cardgen.model.artwork import ART_DPI, Artwork
from cardgen.model.geometry import MM_PER_INCH, Box, Matrix, Size
from cardgen.model.photo import Crop, FramedPhoto, Photo

PRINT_DPI = 300
LOWEST_GOOD_DPI = 150


class PictureWindow(NamedTuple):
    """Where a picture shows, with the radius of its corners and the width of its frame."""

    box: Box
    with_bleed: Box
    radius: float = 0
    line: float = 0


class PicturePainter:
    """Paints the pictures of one face, and notes each photo and its box. A layout's millimetre prints as `scale` mm."""

    def __init__(self, context: LayoutContext, scale: float = 1, card_id: str | None = None) -> None:
        self.context = context
        self.scale = scale
        self.card_id = card_id
        self.photos: list[FramedPhoto] = []
        self.photo_boxes: list[Box] = []

    def picture(self, photo: Photo, crop: Crop, window: PictureWindow) -> Paint:
        """Return what paints a photo or an SVG in its window, with the window's frame."""
        if isinstance(photo, Artwork):
            inside = self._artwork(photo, crop, window, None)
        else:
            inside = self._photo(photo, crop, window, PRINT_DPI, lifts_shadows=self.context.settings.low_ink)
            self._judge_resolution(self.photos[-1])

        def paint(surface: Surface) -> None:
            with surface.clipped(paths.window(window.box, window.radius, window.with_bleed), even_odd=True):
                inside(surface)
            surface.stroke(paths.rect(window.box, window.radius), window.line)

        return paint

    def placeholder(self, name: str, window: PictureWindow) -> Paint:
        """Return a box with the name of a picture that is still to be drawn, and note that it is."""
        self.context.placeholders[name] = None
        box = window.box
        inside = box.grown(-min(box.size) / 10)
        style = TextStyle("bold", 11, 1, colour="grey")
        label = fit_text(self.context.fonts, name.rpartition("/")[2], style, *inside.size)

        def paint(surface: Surface) -> None:
            surface.paint(paths.rect(box, window.radius), "white", 0.3, "grey", dash=(1.4, 1))
            label.draw(surface, inside)

        return paint

    def icon(self, name: str, size: Size, colour: str, is_tinted: bool, line: float = 2.3) -> PaintIn:
        """Return what paints it in any box of about this size. Raise ValueError if there is no such icon."""
        own = self.context.game.icons.get(name)
        if own is None:
            require_icon(name, self.context.game.icons.paths)
            return lambda surface, box: clipart.draw_icon(surface, name, box, colour, line)
        if self.context.must_hide(own):
            raise ValueError(f"the icon {name} is marked 18+, so it cannot be in a set without 18+; choose another")
        tint = colour if is_tinted else None
        if tint and self.context.settings.low_ink:
            tint = LOW_INK_BLACK
        area = Box(0, 0, *size).fitted(own.size)
        if isinstance(own, Artwork):
            inside = self._artwork(own, Crop("cover"), PictureWindow(area, area), tint)
        else:
            inside = self._photo(_tinted(own, tint), Crop("cover"), PictureWindow(area, area), ART_DPI)

        def paint(surface: Surface, box: Box) -> None:
            scale = box.width / size[0]
            with surface.at(box.x, box.y, scale):
                inside(surface)

        return paint

    def _artwork(self, art: Artwork, crop: Crop, window: PictureWindow, tint: str | None) -> Paint:
        from cardgen.draw.artwork import art_drawing
        from cardgen.photos.svg.files import drawn_at

        framed, _ = _framed_in(art, crop, window, self.scale, ART_DPI)
        seen = framed.window
        if art.shapes is None or crop.rotate:
            side = math.ceil(max(art.size) * framed.pixels[0] / seen.width)
            return self._photo(_tinted(drawn_at(art, side), tint), crop, window, ART_DPI)
        drawing = art_drawing(art.shapes, art.size, tint)
        scale = window.box.width / seen.width
        placing = Matrix.placing(window.box.x - seen.x * scale, window.box.y - seen.y * scale, scale)
        whole = placing.bounds(Box(0, 0, *art.size))
        outer = whole.run_on(window.box.grown(-0.05), window.with_bleed) if window.with_bleed != window.box else whole

        def paint(surface: Surface) -> None:
            for mirror in _mirrors(whole, outer):
                with surface.transformed(mirror @ placing):
                    surface.place(drawing)

        return paint

    def _photo(self, photo: Photo, crop: Crop, window: PictureWindow, dpi: int, lifts_shadows: bool = False) -> Paint:
        framed, extent = _framed_in(photo, crop, window, self.scale, dpi)
        framed = replace(framed, lifts_shadows=lifts_shadows)
        self.photos.append(framed)
        self.photo_boxes.append(window.box)
        return lambda surface: surface.photo(framed, extent)

    def _judge_resolution(self, framed: FramedPhoto) -> None:
        dpi = PRINT_DPI * framed.window.width / framed.pixels[0]
        if dpi < LOWEST_GOOD_DPI:
            self.context.report_blurred(framed.photo, dpi, self.card_id)


def _tinted(photo: Photo, tint: str | None) -> Photo:
    if tint is None:
        return photo
    from cardgen.photos.tint import tinted

    return tinted(photo, tint)


def _mirrors(whole: Box, outer: Box) -> Iterator[Matrix]:
    """Yield where to draw outlines to fill `outer`: mirrored past each edge that falls short, and then in place."""
    # A hair of overlap leaves no seam.
    edges = whole.grown(-0.02)
    across = []
    if outer.x < whole.x:
        across.append(Matrix(a=-1, e=2 * edges.x))
    if outer.right > whole.right:
        across.append(Matrix(a=-1, e=2 * edges.right))
    down = []
    if outer.y < whole.y:
        down.append(Matrix(d=-1, f=2 * edges.y))
    if outer.bottom > whole.bottom:
        down.append(Matrix(d=-1, f=2 * edges.bottom))
    for sideways, upright in product([*across, Matrix()], [*down, Matrix()]):
        yield sideways @ upright


def _framed_in(photo: Photo, crop: Crop, window: PictureWindow, scale: float, dpi: int) -> tuple[FramedPhoto, Box]:
    """Return the photo at this resolution, and the box that its pixels cover, those of the bleed included."""
    box, outer = window.box, window.with_bleed
    width = max(round(box.width * scale / MM_PER_INCH * dpi), 1)
    height = max(round(width * box.height / box.width), 1)
    across, down = box.width / width, box.height / height
    left = math.ceil((box.x - outer.x) / across - 1e-6)
    top = math.ceil((box.y - outer.y) / down - 1e-6)
    right = math.ceil((outer.right - box.right) / across - 1e-6)
    bottom = math.ceil((outer.bottom - box.bottom) / down - 1e-6)
    framed = FramedPhoto(photo, (width, height), crop, (left, top, right, bottom))
    columns, rows = framed.pixels_with_bleed
    return framed, Box(box.x - left * across, box.y - top * down, columns * across, rows * down)
