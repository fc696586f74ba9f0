"""A PDF file's numbered objects, written out one by one. The only user of reportlab's object layer."""

import zlib
from collections.abc import Iterable, Mapping
from hashlib import blake2b
from typing import IO, Any

from reportlab.pdfbase import pdfdoc

# A value is PDF source, such as "/Page" or "[0 0 9 9]", or a number.
Entries = Mapping[str, object]
_HEADER = b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"


class PdfFile:
    """Nothing but each object's offset stays in memory. An object is known by its reference, such as `7 0 R`."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._formatter = pdfdoc.PDFDocument(invariant=1)
        self._offsets: dict[str, int] = {}
        self._length = 0
        self._digest = blake2b(digest_size=16)
        self._write(_HEADER)

    def reserve(self) -> str:
        """Return the reference of an object that is written later."""
        reference = f"{len(self._offsets) + 1} 0 R"
        self._offsets[reference] = 0
        return reference

    def add(self, entries: Entries, reserved: str | None = None) -> str:
        return self._add_object(self._formatted(entries), reserved)

    def add_stream(self, content: bytes, entries: Entries) -> str:
        if "Filter" not in entries:
            content = zlib.compress(content, 4)
            entries = {**entries, "Filter": "/FlateDecode"}
        head = self._formatted({**entries, "Length": len(content)})
        return self._add_object(b"%s\nstream\n%s\nendstream" % (head, content), None)

    def text(self, text: str) -> str:
        return str(pdfdoc.PDFString(text).format(self._formatter).decode("latin-1"))

    def finish(self, catalog: str, info: str) -> None:
        """The file's identifier is a hash of its content, so that a viewer never takes one file for another."""
        identifier = f"<{self._digest.hexdigest()}>"
        start = self._length
        size = len(self._offsets) + 1
        rows = "".join(f"{offset:010} 00000 n \n" for offset in self._offsets.values())
        trailer = dictionary({"Size": size, "Root": catalog, "Info": info, "ID": array([identifier, identifier])})
        table = f"xref\n0 {size}\n0000000000 65535 f \n{rows}"
        self._write(f"{table}trailer\n{trailer}\nstartxref\n{start}\n%%EOF\n".encode())

    def _add_object(self, content: bytes, reserved: str | None) -> str:
        reference = reserved or self.reserve()
        self._offsets[reference] = self._length
        self._write(b"%sobj\n%s\nendobj\n" % (reference.removesuffix("R").encode(), content))
        return reference

    def _formatted(self, entries: Entries) -> bytes:
        return bytes(_as_dictionary(entries).format(self._formatter))

    def _write(self, content: bytes) -> None:
        self._file.write(content)
        self._digest.update(content)
        self._length += len(content)


def dictionary(entries: Entries) -> str:
    return "<<" + "".join(f"/{key} {value} " for key, value in entries.items()) + ">>"


def array(items: Iterable[object]) -> str:
    return "[" + " ".join(map(str, items)) + "]"


def _as_dictionary(entries: Entries) -> Any:
    """reportlab passes bytes through as they are, which is much faster than its own encoding of text."""
    return pdfdoc.PDFDictionary({key: str(value).encode("latin-1") for key, value in entries.items()})
