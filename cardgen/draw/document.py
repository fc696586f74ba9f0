"""Drawings as a PDF file. With font_embedding.py, the only user of reportlab's object layer."""

import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from reportlab.pdfbase import pdfdoc

from cardgen.draw.font_embedding import embed_font
from cardgen.draw.paths import numbers
from cardgen.draw.surface import Drawing
from cardgen.draw.text.fonts import Font
from cardgen.model.geometry import MM_PER_POINT, Size
from cardgen.model.photo import FramedPhoto

PRODUCER = "cardgen"
ROUND_JOINS = "1 j 1 J\n"


@dataclass(frozen=True)
class Page:
    size: Size
    drawing: Drawing
    bookmark: str | None = None


# Gives a print's JPEG.
RenderPhoto = Callable[[FramedPhoto], bytes]


def all_drawings(roots: Iterable[Drawing]) -> Iterator[Drawing]:
    """Each drawing and all that it places, once."""
    seen: set[Drawing] = set()
    waiting = list(roots)
    while waiting:
        if (drawing := waiting.pop()) not in seen:
            seen.add(drawing)
            waiting += drawing.children
            yield drawing


def write_pdf(
    pages: Sequence[Page],
    render: RenderPhoto,
    *,
    title: str = "",
    subject: str = "",
    language: str = "en",
    flip_edge: str | None = None,
) -> bytes:
    """The same pages always give the same bytes. `flip_edge` asks the print dialogue for duplex."""
    document = pdfdoc.PDFDocument(invariant=1, pdfVersion=(1, 7), lang=language)
    document.setTitle(title)
    document.setSubject(subject)
    document.setAuthor("")
    document.setCreator(PRODUCER)
    document.setProducer(PRODUCER)
    writer = _Writer(document, render, [page.drawing for page in pages])
    references = [writer.add_page(page) for page in pages]
    catalog = document.Catalog
    duplex = f"/DuplexFlip{flip_edge.title()}Edge" if flip_edge else "/Simplex"
    catalog.ViewerPreferences = pdfdoc.PDFDictionary(
        {"PrintScaling": "/None", "PickTrayByPDFSize": "true", "DisplayDocTitle": "true", "Duplex": duplex}
    )
    marks = [(page.bookmark, target) for page, target in zip(pages, references, strict=True) if page.bookmark]
    catalog.Outlines = _outline(document, marks) if marks else None
    return bytes(document.format())


def _outline(document: Any, marks: Sequence[tuple[str, Any]]) -> Any:
    root = pdfdoc.PDFDictionary({"Type": "/Outlines", "Count": len(marks)})
    parent = document.Reference(root)
    items = [
        pdfdoc.PDFDictionary(
            {
                "Title": f"<FEFF{title.encode('utf-16-be').hex()}>",
                "Parent": parent,
                "Dest": pdfdoc.PDFArray([page, "/Fit"]),
            }
        )
        for title, page in marks
    ]
    references = [document.Reference(item) for item in items]
    for index in range(1, len(items)):
        items[index - 1]["Next"] = references[index]
        items[index]["Prev"] = references[index - 1]
    root["First"] = references[0]
    root["Last"] = references[-1]
    return parent


class _Writer:
    def __init__(self, document: Any, render: RenderPhoto, roots: Sequence[Drawing]) -> None:
        self._document = document
        self._render_photo = render
        self._objects: dict[str, str] = {}
        glyphs: dict[Font, dict[int, str]] = {}
        for run in dict.fromkeys(run for drawing in all_drawings(roots) for run in drawing.runs):
            meanings = glyphs.setdefault(run.font, {})
            for glyph, text in run.glyphs:
                meanings[glyph] = meanings.get(glyph) or text
        for font, meanings in glyphs.items():
            self._objects[font.key] = self._reference(embed_font(font, meanings, self._add_stream, self._add))

    def add_page(self, page: Page) -> Any:
        width, height = (side / MM_PER_POINT for side in page.size)
        y_down = f"{1 / MM_PER_POINT:.7f} 0 0 {-1 / MM_PER_POINT:.7f} 0 {height:.4f} cm "
        entries = {
            "Type": "/Page",
            "Parent": self._document.Reference(self._document.Pages),
            "MediaBox": f"[0 0 {width:.4f} {height:.4f}]",
            "Resources": self._resources(page.drawing),
            "Contents": self._add_stream((y_down + ROUND_JOINS + page.drawing.ops).encode("ascii"), {}),
        }
        reference = self._add(entries)
        self._document.Pages.addPage(reference)
        return reference

    def _resources(self, drawing: Drawing) -> str:
        objects = {child.name: self._form(child) for child in drawing.children}
        objects |= {f"P{photo.key}": self._image(photo) for photo in drawing.photos}
        kinds = {
            "XObject": objects,
            "Font": {run.font.key: self._objects[run.font.key] for run in drawing.runs},
            "ExtGState": {f"A{share}": f"<</ca {share / 100} /CA {share / 100}>>" for share in drawing.opacities},
        }
        return _dictionary({kind: _dictionary(entries) for kind, entries in kinds.items() if entries})

    def _form(self, drawing: Drawing) -> str:
        if drawing.name not in self._objects:
            box = drawing.bounds
            entries = {
                "Type": "/XObject",
                "Subtype": "/Form",
                "BBox": f"[{numbers(box.x, box.y, box.right, box.bottom)}]",
                "Resources": self._resources(drawing),
            }
            stream = self._add_stream((ROUND_JOINS + drawing.ops).encode("ascii"), entries)
            self._objects[drawing.name] = self._reference(stream)
        return self._objects[drawing.name]

    def _image(self, photo: FramedPhoto) -> str:
        if photo.key not in self._objects:
            entries = {
                "Type": "/XObject",
                "Subtype": "/Image",
                "Width": photo.pixels[0],
                "Height": photo.pixels[1],
                "ColorSpace": "/DeviceRGB",
                "BitsPerComponent": 8,
                "Filter": "/DCTDecode",
            }
            self._objects[photo.key] = self._reference(self._add_stream(self._render_photo(photo), entries))
        return self._objects[photo.key]

    def _add(self, entries: Mapping[str, object]) -> Any:
        return self._document.Reference(pdfdoc.PDFDictionary(_encoded(entries)))

    def _add_stream(self, content: bytes, entries: Mapping[str, object]) -> Any:
        if "Filter" not in entries:
            content = zlib.compress(content, 4)
            entries = {**entries, "Filter": "/FlateDecode"}
        return self._document.Reference(pdfdoc.PDFStream(pdfdoc.PDFDictionary(_encoded(entries)), content))

    def _reference(self, target: Any) -> str:
        return str(target.format(self._document).decode())


def _dictionary(entries: Mapping[str, str]) -> str:
    return "<<" + "".join(f"/{key} {value} " for key, value in entries.items()) + ">>"


def _encoded(entries: Mapping[str, object]) -> dict[str, object]:
    """reportlab passes bytes through as they are, which is much faster than its own encoding of text."""
    return {key: value.encode("ascii") if isinstance(value, str) else value for key, value in entries.items()}
