"""rules.yaml of a caption game."""

from typing import Literal

from pydantic import Field

from cardgen.model.rules import Positive, Rules
from cardgen.model.schema import Name, Schema


class ShortSet(Schema):
    images: Positive
    captions: Positive


class CaptionRules(Rules):
    """A judge shows a picture and the others answer with captions. `freestyle` is a card's id."""

    kind: Literal["caption"]
    hand: Positive
    points_to_win: Positive
    hashtags: Positive = 100
    captions: Name
    images: Name
    freestyle: Name
    deals_in_a_set: Positive = 4
    short: ShortSet = Field(default_factory=lambda: ShortSet(images=30, captions=126))
