"""Pages of a PDF as pictures. Every preview and export is made this way, so it shows what will print."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from threading import Lock

import pypdfium2
from PIL import Image

from cardgen.model.geometry import MM_PER_INCH, MM_PER_POINT

# pdfium is not thread-safe.
_PDFIUM = Lock()


def page_pictures(pdf: bytes, width: int, pages: Sequence[int] | None = None) -> Iterator[Image.Image]:
    """Each page, `width` pixels across."""
    with _PDFIUM:
        document = pypdfium2.PdfDocument(pdf)
    try:
        if pages is None:
            pages = range(len(document))
        for index in pages:
            with _PDFIUM:
                page = document[index]
                across, down = page.get_size()
                # pdfium rounds sizes up, so a hair less keeps an exact scale from gaining a pixel.
                bitmap = page.render(scale=width / across - 1e-6)
                picture = bitmap.to_pil().convert("RGB").crop((0, 0, width, round(down * width / across)))
                bitmap.close()
                page.close()
            picture.info["dpi"] = round(width / (across * MM_PER_POINT / MM_PER_INCH))
            yield picture
    finally:
        with _PDFIUM:
            document.close()


def page_png(pdf: bytes, width: int, page: int = 0) -> bytes:
    (picture,) = page_pictures(pdf, width, [page])
    file = BytesIO()
    picture.save(file, "PNG", dpi=(picture.info["dpi"],) * 2, compress_level=2)
    return file.getvalue()
