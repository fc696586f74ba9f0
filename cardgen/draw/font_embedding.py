"""A subset of a font as a Type 0 PDF font whose text can be searched and copied."""

import struct
from collections.abc import Mapping
from hashlib import sha256
from typing import Any

import uharfbuzz as hb

from cardgen.draw.pdf_file import PdfFile, array
from cardgen.draw.text.fonts import Font

_LAYOUT_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"STAT", b"BASE", b"vhea", b"vmtx")
_ENTRIES_PER_BLOCK = 100


def embed_font(pdf: PdfFile, reference: str, font: Font, meanings: Mapping[int, str]) -> None:
    """`meanings` holds each glyph in use, with the text that it stands for."""
    subset = _subset(font, set(meanings))
    is_cff = "CFF " in subset.table_tags
    program = subset.reference_table("CFF ").data if is_cff else subset.blob.data
    tag = "".join(chr(ord("A") + byte % 26) for byte in sha256(program).digest()[:6])
    name = f"/{tag}+{font.name}"
    extents = font.shaper.get_font_extents("ltr")
    bounds = struct.unpack(">4h", font.face.reference_table("head").data[36:44])
    descriptor = {
        "Type": "/FontDescriptor",
        "FontName": name,
        "Flags": 4,
        "ItalicAngle": 0,
        "StemV": 80,
        "CapHeight": 700,
        "Ascent": round(extents.ascender * font.scale),
        "Descent": round(extents.descender * font.scale),
        "FontBBox": array(round(value * font.scale) for value in bounds),
    }
    glyph_font = {
        "Type": "/Font",
        "BaseFont": name,
        "CIDSystemInfo": "<</Registry (Adobe) /Ordering (Identity) /Supplement 0>>",
        "W": "[" + " ".join(f"{glyph} [{font.advance(glyph)}]" for glyph in sorted(meanings)) + "]",
    }
    if is_cff:
        descriptor["FontFile3"] = pdf.add_stream(program, {"Subtype": "/CIDFontType0C"})
        glyph_font["Subtype"] = "/CIDFontType0"
    else:
        descriptor["FontFile2"] = pdf.add_stream(program, {"Length1": len(program)})
        glyph_font |= {"Subtype": "/CIDFontType2", "CIDToGIDMap": "/Identity"}
    pdf.add(
        {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": name,
            "Encoding": "/Identity-H",
            "DescendantFonts": array([pdf.add({**glyph_font, "FontDescriptor": pdf.add(descriptor)})]),
            "ToUnicode": pdf.add_stream(_to_unicode(meanings), {}),
        },
        reference,
    )


def _subset(font: Font, glyphs: set[int]) -> Any:
    request = hb.SubsetInput()
    request.glyph_set.update(glyphs | {0})
    flags = hb.SubsetFlags
    request.flags = (
        flags.RETAIN_GIDS
        | flags.NO_HINTING
        | flags.NOTDEF_OUTLINE
        | flags.NO_LAYOUT_CLOSURE
        | flags.DOWNGRADE_CFF2
        | flags.DESUBROUTINIZE
        # A viewer looks glyphs up in a CID-keyed font's charset, which must then give each its own number.
        | flags.CFF_IDENTITY_CHARSET
    )
    for table in _LAYOUT_TABLES:
        request.drop_table_tag_set.add(int.from_bytes(table))
    if font.face.axis_infos:
        request.pin_all_axes_to_default(font.face)
        for axis, value in font.variations.items():
            request.pin_axis_location(font.face, axis, value)
    return hb.subset(font.face, request)


def _to_unicode(meanings: Mapping[int, str]) -> bytes:
    entries = [f"<{glyph:04X}> <{text.encode('utf-16-be').hex()}>" for glyph, text in sorted(meanings.items()) if text]
    blocks = [entries[at : at + _ENTRIES_PER_BLOCK] for at in range(0, len(entries), _ENTRIES_PER_BLOCK)]
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap /CMapName /Text def /CMapType 2 def",
        "1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange",
        *("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks),
        "endcmap CMapName currentdict /CMap defineresource pop end end",
    ]
    return "\n".join(lines).encode("ascii")
