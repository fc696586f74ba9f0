"""A scene: a backdrop and layers on 100 x 100 units, or several such panels."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, Tag, model_validator

from cardgen.model import limits
from cardgen.model.colour import SKIN_TONES, to_hex
from cardgen.model.schema import Angle, Colour, Coordinate, Position, Schema, shorthand, told_apart_by

Units = Annotated[float, Field(ge=1, le=1000)]
Words = Annotated[str, Field(max_length=120)]
Skin = Annotated[str, AfterValidator(lambda tone: SKIN_TONES.get(tone) or to_hex(tone))]
Recolouring = dict[
    Annotated[str, AfterValidator(to_hex)],
    Annotated[str, AfterValidator(lambda colour: colour if colour == "none" else to_hex(colour))],
]

PANELS = {
    "rows": ((0, 0, 1, 0.5), (0, 0.5, 1, 0.5)),
    "columns": ((0, 0, 0.5, 1), (0.5, 0, 0.5, 1)),
    "grid": ((0, 0, 0.5, 0.5), (0.5, 0, 0.5, 0.5), (0, 0.5, 0.5, 0.5), (0.5, 0.5, 0.5, 0.5)),
    "punchline": ((0, 0, 0.5, 0.45), (0.5, 0, 0.5, 0.45), (0, 0.45, 1, 0.55)),
}


class Backdrop(Schema):
    kind: str = "plain"
    colour: Colour = "butter"
    at: Position = (50, 45)
    floor: Coordinate = 78


class Arm(Schema):
    """A named pose. With `to`, its hand goes to that point of the scene."""

    pose: str
    to: Position | None = None
    rot: Angle = 0


class Held(Schema):
    """A prop in a hand. `grip` is the point of the prop, 0 to 1 across and down, that the fingers close on."""

    prop: str
    size: Units | None = None
    rot: Angle = 0
    flip: bool = False
    grip: Position | None = None
    colours: Recolouring = Field(default_factory=dict)


ArmOrPose = Annotated[Arm, shorthand(lambda pose: {"pose": pose}, Arm | str)]


class PlacedLayer(Schema):
    at: Position = (50, 50)
    flip: bool = False


class Actor(PlacedLayer):
    actor: str
    size: Units = 36
    hair: str = "short1"
    hair_colour: Colour = "brown"
    skin: Skin = SKIN_TONES["2"]
    top: Colour = "blue"
    outfit: str | None = None
    glasses: str | None = None
    beard: str | None = None
    wear: str | None = None
    pose: Annotated[
        tuple[ArmOrPose, ArmOrPose], shorthand(lambda pose: (pose, pose), tuple[Arm | str, Arm | str] | str)
    ] = Field(default_factory=lambda: (Arm(pose="down"), Arm(pose="down")))
    hold: Annotated[Held | None, shorthand(lambda prop: {"prop": prop}, Held | str)] = None
    tilt: Angle = 0
    lean: Angle = 0
    body: bool = True
    fx: Annotated[tuple[str, ...], Field(max_length=8)] = ()


class Crowd(Schema):
    """A row of strangers who share a few expressions."""

    crowd: Annotated[
        tuple[str, ...], Field(min_length=1, max_length=12), shorthand(lambda one: (one,), list[str] | str)
    ]
    y: Coordinate = 40
    size: Units = 18
    count: Annotated[int, Field(ge=1, le=12)] = 5
    span: Position = (8, 92)
    colour: Colour | None = None
    pose: str = "down"


class Prop(PlacedLayer):
    prop: str
    size: Units = 24
    rot: Angle = 0
    colours: Recolouring = Field(default_factory=dict)


class Expression(PlacedLayer):
    face: str
    size: Units = 30
    rot: Angle = 0


class Scenery(PlacedLayer):
    size: Units = 30
    rot: Angle = 0
    y: Coordinate = 80
    colour: Colour | None = None
    text: Words = ""


class SetPiece(Scenery):
    set: str


class Effect(Scenery):
    fx: str
    to: Position | None = None


Layer = Annotated[
    Annotated[Actor, Tag("<actor>")]
    | Annotated[Crowd, Tag("<crowd>")]
    | Annotated[Prop, Tag("<prop>")]
    | Annotated[Expression, Tag("<face>")]
    | Annotated[SetPiece, Tag("<set>")]
    | Annotated[Effect, Tag("<fx>")],
    told_apart_by("actor", "crowd", "prop", "face", "set", "fx"),
]


class Panel(Schema):
    backdrop: Backdrop | None = None
    layers: Annotated[tuple[Layer, ...], Field(max_length=limits.SCENE_LAYERS)] = ()
    focus: Position = (50, 50)
    zoom: Annotated[float, Field(ge=0.2, le=10)] = 1


class Scene(Panel):
    layout: Literal["rows", "columns", "grid", "punchline"] | None = None
    panels: Annotated[tuple[Panel, ...], Field(max_length=4)] = ()

    @model_validator(mode="after")
    def _panels_fill_the_layout(self) -> Self:
        if self.layout is None and self.panels:
            raise ValueError(f"panels need a layout: {', '.join(PANELS)}")
        if self.layout and len(self.panels) != len(PANELS[self.layout]):
            wanted = len(PANELS[self.layout])
            raise ValueError(f"the layout {self.layout} takes {wanted} panels, not {len(self.panels)}")
        if self.layout and self.backdrop:
            raise ValueError("a scene of panels has no backdrop of its own; give each panel one")
        return self
