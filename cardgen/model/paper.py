"""Sizes of paper and of cards, in millimetres. Light enough for `--help` to import."""

PAPERS = {
    "a4": (210.0, 297.0),
    "letter": (215.9, 279.4),
    "legal": (215.9, 355.6),
    "a3": (297.0, 420.0),
    "tabloid": (279.4, 431.8),
}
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
    return paper.capitalize()
