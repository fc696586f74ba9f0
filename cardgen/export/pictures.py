"""Faces as PNG files. They are rasterised from a PDF, like every preview, so they show what would print."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from typing import NamedTuple

from cardgen.draw import paths
from cardgen.draw.document import Page, pdf_bytes
from cardgen.draw.raster import page_png
from cardgen.draw.surface import Surface
from cardgen.layout.face import Face
from cardgen.model.geometry import MM_PER_INCH, Box, Matrix, Point, Size
from cardgen.photos.renderer import PhotoRenderer
from cardgen.pieces.piece import Piece
from cardgen.system.parallel import on_all_cores

DPI = 300
MM_PER_PIXEL = MM_PER_INCH / DPI
_AT_ONCE = 16


class PlacedFace(NamedTuple):
    """The trimmed `size` of a face, turned and scaled into `box`, which is in pixels. Its bleed lies outside that.

    With a `contour`, only what is inside that is shown.
    """

    face: Face
    size: Size
    box: Box
    rot: float = 0
    contour: tuple[Point, ...] = ()

    def paint(self, surface: Surface, low_ink: bool) -> None:
        width, height = self.size
        turned = (height, width) if self.rot % 180 else self.size
        scale = self.box.fitted(turned).width / turned[0]
        placing = Matrix.placing(*self.box.centre, scale, self.rot) @ Matrix.placing(-width / 2, -height / 2)
        with surface.transformed(placing), ExitStack() as clip:
            if self.contour:
                clip.enter_context(surface.clipped(paths.polygon(self.contour)))
                surface.paint(paths.rect(self.face.bounds.grown(1)), "white")
            surface.place(self.face.draw_once(low_ink))


class Picture(NamedTuple):
    name: str
    pixels: tuple[int, int]
    shown: Sequence[PlacedFace]
    is_transparent: bool = False

    def page(self, low_ink: bool) -> Page:
        surface = Surface()
        with surface.at(scale=MM_PER_PIXEL):
            for shown in self.shown:
                shown.paint(surface, low_ink)
        return Page((self.pixels[0] * MM_PER_PIXEL, self.pixels[1] * MM_PER_PIXEL), surface.finish())


def at_print_size(size: Size) -> tuple[int, int]:
    return round(size[0] / MM_PER_PIXEL), round(size[1] / MM_PER_PIXEL)


def picture_of_face(name: str, face: Face, size: Size, pixels: tuple[int, int]) -> Picture:
    return Picture(name, pixels, [PlacedFace(face, size, Box(0, 0, *pixels))])


def backs_differ(pieces: Sequence[Piece]) -> bool:
    return any(piece.back is not pieces[0].back for piece in pieces)


def png_files(pictures: Sequence[Picture], renderer: PhotoRenderer, low_ink: bool) -> Iterator[tuple[str, bytes]]:
    """Yield each picture's name and its PNG.

    They are made a few at a time, so that memory stays flat. Those that look alike, as copies do, are made once.
    """
    alike: dict[object, list[Picture]] = {}
    for picture in pictures:
        alike.setdefault((picture.pixels, *picture.shown), []).append(picture)
    groups = list(alike.values())
    for start in range(0, len(groups), _AT_ONCE):
        batch = groups[start : start + _AT_ONCE]
        pdf = pdf_bytes([group[0].page(low_ink) for group in batch], renderer.render)
        jobs = [(pdf, group[0].pixels[0], index, group[0].is_transparent) for index, group in enumerate(batch)]
        for group, png in zip(batch, on_all_cores(lambda job: page_png(*job), jobs), strict=True):
            assert isinstance(png, bytes)
            yield from ((picture.name, png) for picture in group)
