"""Font files, and the stack of them that is tried for each character."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from hashlib import blake2b
from pathlib import Path

import uharfbuzz as hb

from cardgen.messages.phrases import unknown
from cardgen.messages.problem import error_at
from cardgen.model.fonts import FontCatalogue

# The faces of the Noto CJK collection. Han characters are drawn differently in each region.
_CJK_FACES = {"ja": 0, "ko": 1, "zh": 2, "zh-tw": 3, "zh-hant": 3, "zh-hk": 4}
_KANA = re.compile("[\u3040-\u30ff]")
HANGUL = re.compile("[\u1100-\u11ff\uac00-\ud7af]")


class Font:
    def __init__(self, path: Path, weight: int, index: int) -> None:
        self.face = hb.Face(hb.Blob.from_file_path(path), index)
        if not self.face.glyph_count or not {"glyf", "CFF ", "CFF2"} & set(self.face.table_tags):
            raise error_at(path, "this is not a TrueType or OpenType font with outlines")
        self.shaper = hb.Font(self.face)
        self.variations = {
            axis.tag: min(max(weight, axis.min_value), axis.max_value)
            for axis in self.face.axis_infos
            if axis.tag == "wght"
        }
        self.shaper.set_variations(self.variations)
        self._advances: dict[int, int] = {}
        self._covered: set[str] = set()
        self.scale: float = 1000 / self.face.upem
        stem = re.sub(r"\[.*|[^A-Za-z0-9-]", "", path.name.split(".")[0]) or "Font"
        self.name = f"{stem}-{weight}" if self.variations else stem
        identity = f"{self.name}{index}".encode() + self.face.reference_table("head").data
        self.key = "F" + blake2b(identity, digest_size=4).hexdigest()

    def advance(self, glyph: int) -> int:
        """In thousandths of the size, as PDF counts."""
        if glyph not in self._advances:
            self._advances[glyph] = round(self.shaper.get_glyph_h_advance(glyph) * self.scale)
        return self._advances[glyph]

    def covers(self, text: str) -> bool:
        new = set(text) - self._covered
        self._covered |= {
            letter for letter in new if self.shaper.get_nominal_glyph(ord(letter)) or _is_invisible(letter)
        }
        return new <= self._covered


def _is_invisible(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or "\ufe00" <= character <= "\ufe0f"


@cache
def open_font(path: Path, weight: int, index: int = 0) -> Font:
    return Font(path, weight, index)


@dataclass(frozen=True, eq=False)
class FontStack:
    """A first choice, then fallbacks that are opened only when a character needs them."""

    first: Font
    fallback: tuple[Path, ...]
    weight: int
    cjk_face: int

    def __iter__(self) -> Iterator[Font]:
        yield self.first
        for path in self.fallback:
            yield open_font(path, self.weight, self.cjk_face if "NotoSansCJK" in path.name else 0)


_stack = cache(FontStack)


class FontBook:
    """The fonts of one game, by the names that its layouts use."""

    def __init__(self, catalogue: FontCatalogue, language: str, low_ink: bool = False) -> None:
        self._named = {font.name.casefold(): (low_ink and font.low_ink) or font for font in catalogue.named}
        self._fallback = catalogue.fallback
        self._stacks: dict[tuple[str, int], FontStack] = {}
        self.language = language
        tag = language.lower()
        regions = [face for region, face in _CJK_FACES.items() if f"{tag}-".startswith(f"{region}-")]
        self._cjk_face = regions[-1] if regions else None

    def knows(self, name: str) -> bool:
        return name.casefold() in self._named

    def stack(self, name: str, text: str) -> FontStack:
        """The fonts for `text`, led by one that has all its letters: a word in two fonts looks broken."""
        key = name, self._cjk_face_for(text)
        if (stack := self._stacks.get(key)) is None:
            stack = self._stacks[key] = self._open(*key)
        letters = "" if text.isascii() else "".join(filter(str.isalpha, set(text)))
        if stack.first.covers(letters):
            return stack
        leader = next((font for font in stack if font.covers(letters)), stack.first)
        return _stack(leader, stack.fallback, stack.weight, stack.cjk_face)

    def _open(self, name: str, cjk_face: int) -> FontStack:
        named = self._named.get(name.casefold())
        if named is None:
            raise ValueError(unknown("font", name, [font.name for font in self._named.values()]))
        return _stack(open_font(named.path, named.weight), self._fallback, named.weight, cjk_face)

    def _cjk_face_for(self, text: str) -> int:
        if self._cjk_face is not None:
            return self._cjk_face
        if text.isascii():
            return _CJK_FACES["zh"]
        if _KANA.search(text):
            return _CJK_FACES["ja"]
        return _CJK_FACES["ko" if HANGUL.search(text) else "zh"]
