"""Sizes of paper and of cards, in millimetres. Light enough for `--help` to import."""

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
READING_PAPERS = {"a3": "a4", "sra3": "a4", "tabloid": "letter", "13x19": "letter"}
CARD_SIZES = {
    "poker": (63.0, 88.0),
    "bridge": (57.0, 88.0),
    "mini": (44.0, 63.0),
    "tarot": (70.0, 120.0),
    "square": (88.0, 88.0),
}
# The regions whose printers are loaded with Letter.
LETTER_REGIONS = frozenset("US CA MX PH CL CO VE CR GT NI PA PR SV DO BZ".split())  # noqa: SIM905


def paper_name(paper: str) -> str:
    return {"sra3": "SRA3", "13x19": "13 x 19 in"}.get(paper, paper.capitalize())
