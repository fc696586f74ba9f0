"""The kinds of box. This module is light enough for `--help` to import."""

# By the name that follows `--box`. Each names a BoxKind, which is imported when it is printed.
BOXES = {
    "tuck": "cardgen.pieces.boxes.tuck:TUCK_BOXES",
    "gift": "cardgen.pieces.boxes.gift.box:GIFT_BOX",
}
# The usual kind, which also stands in for one that does not fit the paper.
USUAL_BOX = "tuck"
