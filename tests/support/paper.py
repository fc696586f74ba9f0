"""Read a PDF as a printer would: sizes, the places of words, and pixels. Lengths are in mm from the top left."""

import json
import re
from io import BytesIO
from itertools import groupby
from pathlib import Path

import pypdf
import pypdfium2
from PIL import Image, ImageChops, ImageStat

MM = 25.4 / 72


def squeezed(text):
    """Without spaces and line ends, which a PDF's reader is free to move."""
    return re.sub(r"\s+", "", text.replace("\ufffe", "-"))


class Page:
    def __init__(self, content, index):
        self._content, self._index = content, index
        with pypdfium2.PdfDocument(content) as document:
            page = document[index]
            self.size = tuple(side * MM for side in page.get_size())
            words = page.get_textpage()
            letters = [words.get_text_range(at, 1) or "?" for at in range(words.count_chars())]
            self.text = "".join(letters)
            self._boxes = [words.get_charbox(at, loose=True) for at in range(len(letters))]

    def find(self, pattern):
        """The text and the centre of each match."""
        for match in re.finditer(pattern, self.text):
            lefts, bottoms, rights, tops = zip(*self._boxes[match.start() : match.end()], strict=True)
            yield match[0], ((min(lefts) + max(rights)) / 2 * MM, self.size[1] - (min(bottoms) + max(tops)) / 2 * MM)

    def text_in(self, box):
        x, y, width, height = box
        return "".join(
            letter
            for letter, (left, bottom, right, top) in zip(self.text, self._boxes, strict=True)
            if x <= (left + right) / 2 * MM <= x + width and y <= self.size[1] - (top + bottom) / 2 * MM <= y + height
        )

    def picture(self, per_mm=4):
        with pypdfium2.PdfDocument(self._content) as document:
            return document[self._index].render(scale=per_mm * MM).to_pil().convert("RGB")

    def cut_lines(self):
        """Where marks reach the paper's edge: the x of those at the top, and the y of those on the left."""
        grey = self.picture(10).convert("L")
        across, down = grey.crop((0, 30, grey.width, 31)), grey.crop((30, 0, 31, grey.height))
        return [[(start + end) / 20 for start, end in dark_runs(line.tobytes())] for line in (across, down)]

    def ink(self):
        """The page's mean darkness, from 0 to 1."""
        return 1 - ImageStat.Stat(self.picture(5).convert("L")).mean[0] / 255


def dark_runs(values):
    at = 0
    for is_dark, run in groupby(values, lambda value: value < 200):
        length = len(list(run))
        if is_dark:
            yield at, at + length
        at += length


def pages(path, numbers=None):
    content = Path(path).read_bytes()
    count = len(pypdf.PdfReader(BytesIO(content)).pages)
    return [Page(content, index % count) for index in (range(count) if numbers is None else numbers)]


def text_of(path):
    with pypdfium2.PdfDocument(Path(path).read_bytes()) as document:
        return " ".join(
            " ".join(page.get_textpage().get_text_range() for page in document).replace("\ufffe", "-").split()
        )


def photos_in(path):
    """Each embedded photo, once, in the order of the file."""
    return [
        Image.open(BytesIO(jpeg))
        for jpeg in re.findall(rb"(?s)stream\n(\xff\xd8.*?\xff\xd9)\nendstream", Path(path).read_bytes())
    ]


def quarters(picture):
    return [picture.getpixel((picture.width * x // 4, picture.height * y // 4))[:3] for y in (1, 3) for x in (1, 3)]


def alike(first, second, tolerance=14):
    """Two colours, or two lists of them."""
    if not isinstance(first[0], int):
        return all(alike(a, b, tolerance) for a, b in zip(first, second, strict=True))
    return max(abs(a - b) for a, b in zip(first, second, strict=True)) <= tolerance


def difference(first, second):
    """The mean difference of two pictures at a small size, from 0 to 255."""
    small = (picture.convert("RGB").resize((40, 56), Image.Resampling.BOX) for picture in (first, second))
    return sum(ImageStat.Stat(ImageChops.difference(*small)).mean) / 3


def manifest_of(folder):
    return json.loads(Path(folder, "manifest.json").read_text(encoding="utf-8"))


def printed_pieces(folder, per_mm=2, file=None):
    """A picture of the front of each piece of a build, by its id, cut from its sheet."""
    sheets, pictures = {}, {}
    for piece in manifest_of(folder)["pieces"]:
        place = piece["places"][0]
        if file not in (None, place["file"]):
            continue
        sheet = place["file"], place["page"]
        if sheet not in sheets:
            (page,) = pages(Path(folder, place["file"]), [place["page"] - 1])
            sheets[sheet] = page.picture(per_mm * 2).reduce(2)
        x, y, width, height = (round(side * per_mm) for side in place["box"])
        picture = sheets[sheet].crop((x, y, x + width, y + height))
        pictures[piece["id"]] = picture.rotate(90, expand=True) if place["turned"] else picture
    return pictures
