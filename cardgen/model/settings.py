"""What to print and how: the options of `build`, and the keys of cardgen.yaml."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, model_validator

from cardgen.messages.phrases import quoted, unknown
from cardgen.model.boxes import BOXES, USUAL_BOX
from cardgen.model.flags import as_flag
from cardgen.model.game import Game
from cardgen.model.geometry import Size
from cardgen.model.paper import PAPERS, paper_named, paper_size, reading_paper
from cardgen.model.schema import Format, Schema, shorthand

PARTIAL = "partial"
DEFAULT_OUT = "output"
# In millimetres: how much larger than its card a sleeve is, and how thick its two films and plain paper are.
SLEEVE_RIM = 4
SLEEVE_THICKNESS = 0.12
PAPER_THICKNESS = 0.1
Millimetres = Annotated[float, Field(ge=-20, le=20)]
Offset = Annotated[tuple[Millimetres, Millimetres], shorthand(lambda pair: pair.split(","), tuple[float, float] | str)]
Paper = Annotated[str, AfterValidator(paper_named), Field(examples=[*PAPERS, "4x6in", "200x280mm"])]


def _language_code(typed: str) -> str:
    if not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})?", typed):
        raise ValueError(f"{quoted(typed)} is no language code; give one such as de, fr, es or en")
    language, *region = re.split("[-_]", typed)
    return "-".join([language.lower(), *(part.upper() for part in region)])


Language = Annotated[str, AfterValidator(_language_code)]

# These together choose the set, so a flag for one sets aside what the file says of the others.
WHOLE_SET = {"players": None, "short": False, "only": (), "new": False, "whole": False}


def _known_box(name: str) -> str:
    if name not in BOXES:
        raise ValueError(unknown("box", name, BOXES))
    return name


class Settings(Schema):
    format: Format = 1
    out: Annotated[str, AfterValidator(lambda folder: folder if folder.strip() else DEFAULT_OUT)] = DEFAULT_OUT
    paper: Paper = "a4"
    sides: Literal["separate", "duplex", "fold"] = "separate"
    flip: Literal["long", "short"] = "long"
    offset: Offset = (0, 0)
    bleed: Annotated[float, Field(ge=0, le=10)] = 0
    low_ink: bool = False
    sleeves: bool = False
    stock: Annotated[float, Field(ge=0.05, le=3)] = 0.3
    box: Annotated[str, AfterValidator(_known_box), Field(json_schema_extra={"enum": list(BOXES)})] = USUAL_BOX
    booklet: bool = False
    language: Language | None = None
    kids: bool = False
    adult: bool | None = None
    players: Annotated[int, Field(ge=1, le=1000)] | None = None
    short: bool = False
    only: Annotated[tuple[str, ...], shorthand(lambda name: (name,), list[str] | str)] = ()
    new: bool = False
    whole: bool = False

    @model_validator(mode="before")
    @classmethod
    def _kids_have_no_adult_cards(cls, values: Any) -> Any:
        is_for_kids = isinstance(values, dict) and as_flag(str(values.get("kids"))) is True
        return {**values, "adult": False} if is_for_kids else values

    def names_a_set(self, printed: "Settings | None") -> bool:
        """Tell whether a reprint asks for a set by name. Staying with the children's cards asks for nothing more."""
        turns_to_kids = self.kids and not (printed and printed.kids)
        return bool(self.players or self.short or self.whole or turns_to_kids)

    @property
    def paper_size(self) -> Size:
        return paper_size(self.paper)

    @property
    def document_paper(self) -> str:
        return reading_paper(self.paper)

    def thickness(self, has_back: bool) -> float:
        """Of one piece. A back that is folded behind its front doubles it."""
        return 2 * self.stock if has_back and self.sides == "fold" else self.stock

    def card_thickness(self, has_back: bool) -> float:
        """Of one card as it is played. A sleeve holds a stiff card, the front, and maybe the back."""
        if self.sleeves:
            return SLEEVE_THICKNESS + self.stock + PAPER_THICKNESS * (2 if has_back else 1)
        return self.thickness(has_back)

    def card_size(self, size: Size) -> Size:
        """Of a card as it is played, in its sleeve if it has one."""
        return (size[0] + SLEEVE_RIM, size[1] + SLEEVE_RIM) if self.sleeves else size

    def folder_for(self, game: Game) -> Path:
        """Return where a build goes. A part of a game goes beside the full set, never over it."""
        folder = game.project.path(self.out) / game.name
        return folder / PARTIAL if self.only or self.new else folder
