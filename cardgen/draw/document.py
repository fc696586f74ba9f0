"""Drawings as a PDF file. Each page is written out as it comes, so a long file takes no more memory than a short."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from io import BytesIO
from typing import IO

from cardgen.draw.font_embedding import embed_font
from cardgen.draw.paths import numbers
from cardgen.draw.pdf_file import PdfFile, array, dictionary
from cardgen.draw.surface import Drawing
from cardgen.draw.text.fonts import Font
from cardgen.draw.text.shaping import Run
from cardgen.model.geometry import MM_PER_POINT, Box, Size
from cardgen.model.photo import FramedPhoto, RenderedPhoto

PRODUCER = "cardgen"
ROUND_JOINS = "1 j 1 J\n"
_MOST_RUNS_NOTED = 20_000
RenderPhoto = Callable[[FramedPhoto], RenderedPhoto]


@dataclass(frozen=True)
class Page:
    """`trim` is the part that is left after cutting, on a page that is one face with its bleed."""

    size: Size
    drawing: Drawing
    bookmark: str | None = None
    trim: Box | None = None


@dataclass(frozen=True)
class PdfProperties:
    """`flip_edge` asks the print dialogue for duplex. A `photo_side` shrinks photos to so many pixels, for a screen."""

    title: str = ""
    subject: str = ""
    language: str = "en"
    flip_edge: str | None = None
    photo_side: int = 0


def write_pdf(file: IO[bytes], pages: Iterable[Page], render: RenderPhoto, properties: PdfProperties) -> None:
    """The same pages always give the same bytes."""
    writer = _PageWriter(PdfFile(file), render, properties.photo_side)
    for page in pages:
        writer.add_page(page)
    writer.finish(properties)


def pdf_bytes(pages: Iterable[Page], render: RenderPhoto, properties: PdfProperties | None = None) -> bytes:
    file = BytesIO()
    write_pdf(file, pages, render, properties or PdfProperties())
    return file.getvalue()


class _PageWriter:
    def __init__(self, pdf: PdfFile, render: RenderPhoto, photo_side: int) -> None:
        self._pdf = pdf
        self._photo_side = photo_side
        self._render_photo = render
        self._page_tree = pdf.reserve()
        self._pages: list[str] = []
        self._bookmarks: list[tuple[str, str]] = []
        self._references: dict[str, str] = {}
        # The glyphs in use, with the text that each stands for. Fonts are written last, once all are known.
        self._glyphs: dict[Font, dict[int, str]] = {}
        self._noted_runs: set[Run] = set()

    def add_page(self, page: Page) -> None:
        width, height = (side / MM_PER_POINT for side in page.size)
        y_down = f"{1 / MM_PER_POINT:.7f} 0 0 {-1 / MM_PER_POINT:.7f} 0 {height:.4f} cm "
        whole = f"[0 0 {width:.4f} {height:.4f}]"
        entries = {
            "Type": "/Page",
            "Parent": self._page_tree,
            "MediaBox": whole,
            "Resources": self._resources(page.drawing),
            "Contents": self._pdf.add_stream((y_down + ROUND_JOINS + page.drawing.ops).encode("ascii"), {}),
        }
        if trim := page.trim:
            edges = trim.x, page.size[1] - trim.bottom, trim.right, page.size[1] - trim.y
            entries |= {"BleedBox": whole, "TrimBox": array(f"{edge / MM_PER_POINT:.4f}" for edge in edges)}
        self._pages.append(self._pdf.add(entries))
        if page.bookmark:
            self._bookmarks.append((page.bookmark, self._pages[-1]))

    def finish(self, properties: PdfProperties) -> None:
        pdf = self._pdf
        for font, meanings in self._glyphs.items():
            embed_font(pdf, self._references[font.key], font, meanings)
        pdf.add({"Type": "/Pages", "Count": len(self._pages), "Kids": array(self._pages)}, self._page_tree)
        duplex = f"/DuplexFlip{properties.flip_edge.title()}Edge" if properties.flip_edge else "/Simplex"
        printing = {"PrintScaling": "/None", "PickTrayByPDFSize": "true", "DisplayDocTitle": "true", "Duplex": duplex}
        catalog = {
            "Type": "/Catalog",
            "Pages": self._page_tree,
            "Lang": pdf.text(properties.language),
            "ViewerPreferences": dictionary(printing),
        }
        if self._bookmarks:
            catalog["Outlines"] = self._outline()
        info = {"Title": properties.title, "Subject": properties.subject, "Creator": PRODUCER, "Producer": PRODUCER}
        pdf.finish(pdf.add(catalog), pdf.add({key: pdf.text(value) for key, value in info.items()}))

    def _outline(self) -> str:
        root = self._pdf.reserve()
        items = [self._pdf.reserve() for _ in self._bookmarks]
        for index, (title, page) in enumerate(self._bookmarks):
            entries = {"Title": self._pdf.text(title), "Parent": root, "Dest": array([page, "/Fit"])}
            if index > 0:
                entries["Prev"] = items[index - 1]
            if index < len(items) - 1:
                entries["Next"] = items[index + 1]
            self._pdf.add(entries, items[index])
        return self._pdf.add({"Type": "/Outlines", "Count": len(items), "First": items[0], "Last": items[-1]}, root)

    def _resources(self, drawing: Drawing) -> str:
        objects = {child.name: self._form(child) for child in drawing.children}
        objects |= {f"P{photo.key}": self._image(photo) for photo in drawing.photos}
        kinds = {
            "XObject": objects,
            "Font": {run.font.key: self._font(run) for run in drawing.runs},
            "ExtGState": {f"A{share}": f"<</ca {share / 100} /CA {share / 100}>>" for share in drawing.opacities},
            "Shading": dict(drawing.shadings),
        }
        return dictionary({kind: dictionary(entries) for kind, entries in kinds.items() if entries})

    def _font(self, run: Run) -> str:
        if run.font.key not in self._references:
            self._references[run.font.key] = self._pdf.reserve()
        if run not in self._noted_runs:
            if len(self._noted_runs) > _MOST_RUNS_NOTED:
                self._noted_runs.clear()
            self._noted_runs.add(run)
            meanings = self._glyphs.setdefault(run.font, {})
            for glyph, text in run.glyphs:
                meanings[glyph] = meanings.get(glyph) or text
        return self._references[run.font.key]

    def _form(self, drawing: Drawing) -> str:
        if drawing.name not in self._references:
            box = drawing.bounds
            entries = {
                "Type": "/XObject",
                "Subtype": "/Form",
                "BBox": f"[{numbers(box.x, box.y, box.right, box.bottom)}]",
                "Resources": self._resources(drawing),
            }
            if drawing.is_group:
                entries["Group"] = "<</S /Transparency>>"
            self._references[drawing.name] = self._pdf.add_stream((ROUND_JOINS + drawing.ops).encode("ascii"), entries)
        return self._references[drawing.name]

    def _image(self, photo: FramedPhoto) -> str:
        if photo.key not in self._references:
            embedded = photo.within(self._photo_side) if self._photo_side else photo
            rendered = self._render_photo(embedded)
            width, height = embedded.pixels_with_bleed
            image = {"Type": "/XObject", "Subtype": "/Image", "Width": width, "Height": height, "BitsPerComponent": 8}
            entries = {**image, "ColorSpace": "/DeviceRGB", "Filter": "/DCTDecode"}
            if rendered.opacity:
                mask = {**image, "ColorSpace": "/DeviceGray", "Filter": "/FlateDecode", "Matte": "[1 1 1]"}
                entries["SMask"] = self._pdf.add_stream(rendered.opacity, mask)
            self._references[photo.key] = self._pdf.add_stream(rendered.jpeg, entries)
        return self._references[photo.key]
