"""Sizes of paper and of cards, in millimetres. Light enough for `--help` to import."""

import re

PAPERS = {
    "a4": (210.0, 297.0),
    "letter": (215.9, 279.4),
    "legal": (215.9, 355.6),
    "a3": (297.0, 420.0),
    "tabloid": (279.4, 431.8),
    "sra3": (320.0, 450.0),
    "13x19": (330.2, 482.6),
}
# The paper that goes with each large one, for pages that are read.
_READING_PAPERS = {"a3": "a4", "sra3": "a4", "tabloid": "letter", "13x19": "letter"}
CARD_SIZES = {
    "poker": (63.0, 88.0),
    "bridge": (57.0, 88.0),
    "mini": (44.0, 63.0),
    "tarot": (70.0, 120.0),
    "square": (88.0, 88.0),
}
# The regions whose printers are loaded with Letter.
LETTER_REGIONS = frozenset("US CA MX PH CL CO VE CR GT NI PA PR SV DO BZ".split())  # noqa: SIM905
_MEASURED = re.compile(r'(\d+(?:[.,]\d+)?) ?[x×] ?(\d+(?:[.,]\d+)?) ?(mm|cm|in|")?')
_MILLIMETRES_IN = {"mm": 1, "cm": 10, "in": 25.4}
_SHORTEST_SIDE, _LONGEST_SIDE = 50, 1500
# Other names that people give.
_ALSO = {"a5": "148x210mm", "a6": "105x148mm", "13x19in": "13x19"}


def paper_named(typed: str) -> str:
    """Return the one spelling of a paper, such as `a4` or `4x6in`. Raise ValueError if it is none."""
    name = typed.strip().lower()
    name = _ALSO.get(name, name)
    if name in PAPERS:
        return name
    measured = _MEASURED.fullmatch(name)
    if measured is None or not measured[3]:
        choices = f"{', '.join(PAPERS)}, or a size with its unit, such as 4x6in or 200x280mm"
        raise ValueError(f'unknown paper "{typed[:40]}"; give {choices}')
    width, height = sorted(float(side.replace(",", ".")) for side in measured.group(1, 2))
    unit = measured[3].replace('"', "in")
    if width * _MILLIMETRES_IN[unit] < _SHORTEST_SIDE or height * _MILLIMETRES_IN[unit] > _LONGEST_SIDE:
        raise ValueError(f"each side of the paper must be from {_SHORTEST_SIDE} to {_LONGEST_SIDE:,} mm")
    return f"{width:g}x{height:g}{unit}"


def paper_size(paper: str) -> tuple[float, float]:
    if paper in PAPERS:
        return PAPERS[paper]
    width, height = (round(float(side) * _MILLIMETRES_IN[paper[-2:]], 2) for side in paper[:-2].split("x"))
    return width, height


def reading_paper(paper: str) -> str:
    """Return the paper for pages that are read, which are neither enlarged nor shrunk."""
    if paper in PAPERS:
        return _READING_PAPERS.get(paper, paper)
    return "letter" if paper.endswith("in") else "a4"


def paper_name(paper: str) -> str:
    if paper not in PAPERS:
        return f"{paper[:-2].replace('x', ' x ')} {paper[-2:]}"
    return {"sra3": "SRA3", "13x19": "13 x 19 in"}.get(paper, paper.capitalize())
