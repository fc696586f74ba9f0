"""Pages of a PDF as pictures. Every preview and export is made this way, so it shows what will print."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from threading import Lock
from typing import Any

import pypdfium2
from PIL import Image

from cardgen.model.geometry import MM_PER_INCH, MM_PER_POINT

# pdfium is not thread-safe.
_PDFIUM = Lock()
# A large map is drawn in bands of this many pixels, so that it is in memory only once.
_BAND_PIXELS = 16_000_000


def page_pictures(
    pdf: bytes, width: int, pages: Sequence[int] | None = None, transparent: bool = False
) -> Iterator[Image.Image]:
    """Each page, `width` pixels across."""
    with _PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
    try:
        if pages is None:
            pages = range(len(document))
        for index in pages:
            with _PDFIUM:
                page = document[index]
                picture = _picture(page, width, transparent)
                page.close()
            yield picture
    finally:
        with _PDFIUM:
            document.close()


def _picture(page: Any, width: int, transparent: bool) -> Image.Image:
    across, down = page.get_size()
    # pdfium rounds sizes up, so a hair less keeps an exact scale from gaining a pixel.
    scale = width / across - 1e-6
    picture = Image.new("RGBA" if transparent else "RGB", (width, round(down * width / across)))
    rows = _BAND_PIXELS // width
    for top in range(0, picture.height, rows):
        # Each crop is rounded up too.
        above = max(top - 0.5, 0) / scale
        below = max(picture.height - top - rows - 1, 0) / scale
        bitmap = page.render(scale, crop=(0, below, 0, above), fill_color=(255, 255, 255, 0 if transparent else 255))
        picture.paste(bitmap.to_pil(), (0, top))
        bitmap.close()
    picture.info["dpi"] = round(width / (across * MM_PER_POINT / MM_PER_INCH))
    return picture


def page_png(pdf: bytes, width: int, page: int = 0, transparent: bool = False) -> bytes:
    (picture,) = page_pictures(pdf, width, [page], transparent)
    file = BytesIO()
    picture.save(file, "PNG", dpi=(picture.info["dpi"],) * 2, compress_level=2)
    return file.getvalue()


def page_count(pdf: bytes) -> int:
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        return len(document)
