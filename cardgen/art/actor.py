"""People and animals, from the waist up, in the units of the head art."""

from cardgen.art import arms
from cardgen.art.figures import Brush, figure, figure_names
from cardgen.art.stage import Stage, draw_expression, draw_prop
from cardgen.draw.clipart import peep
from cardgen.draw.svg_path import svg_path
from cardgen.model.colour import SKIN_TONES, mix, to_hex
from cardgen.model.geometry import Box, Matrix
from cardgen.model.scene import Actor, Arm, Crowd

HEAD_HEIGHT = 430
FACE_CENTRE = (400, 360)
NECK = (400, 560)
OUTLINE = 12
HAT_BOX = Box(-155, -155, 310, 310)
OFFSETS = {"head": (6.3, -58), "expression": (351, 275), "facialHair": (58, 333), "accessories": (190, 243)}


def draw_actor(stage: Stage, actor: Actor) -> None:
    surface = stage.surface
    colours = {"skin": actor.skin, "top": to_hex(actor.top), "hair": to_hex(actor.hair_colour)}
    brush = Brush(surface, stage.fonts, OUTLINE, colours)
    placing = Matrix.placing(*actor.at, actor.size / HEAD_HEIGHT, actor.lean, actor.flip)
    placing @= Matrix.placing(-FACE_CENTRE[0], -FACE_CENTRE[1])
    limbs = _limbs(actor, placing) if actor.body else []
    with surface.transformed(placing):
        for side, limb in limbs:
            with surface.transformed(side):
                arms.outline_arm(brush, limb)
        if actor.body:
            _draw_torso(brush, actor)
        with surface.at(*NECK, rot=actor.tilt), surface.at(-NECK[0], -NECK[1]):
            _draw_head(brush, actor)
        for side, limb in limbs:
            with surface.transformed(side):
                arms.draw_arm(brush, limb, figure("outfit", actor.outfit).get("sleeve", ()) if actor.outfit else ())


def _limbs(actor: Actor, placing: Matrix) -> list[tuple[Matrix, arms.Limb]]:
    limbs = []
    for arm, is_front in zip(actor.pose, (False, True), strict=True):
        side = Matrix.placing(arms.SPINE, flip=not is_front)
        target = complex(*(placing @ side).inverse().apply(arm.to)) if arm.to else None
        limbs.append((side, arms.posed(arm.pose, arm.rot, target, actor.hold if is_front else None)))
    return limbs


def _draw_torso(brush: Brush, actor: Actor) -> None:
    body = figure("body")
    brush.paint(body["torso"])
    if actor.outfit:
        with brush.surface.clipped(svg_path(body["shirt"])):
            brush.paint(figure("outfit", actor.outfit)["marks"])


def _draw_head(brush: Brush, actor: Actor) -> None:
    surface = brush.surface
    moods = [figure("mood", name) for name in actor.fx]

    def part(kind: str, variant: str | None, *swaps: tuple[str, str]) -> None:
        if variant:
            with surface.at(*OFFSETS[kind]):
                surface.place(peep(kind, variant, surface.low_ink, swaps))

    beast = figure("beast", actor.hair) if actor.hair in figure_names("beast") else None
    if beast:
        brush.paint(beast["head"])
    else:
        colours = brush.colours
        part("head", actor.hair, ("skin", actor.skin), ("clothing", colours["top"]), ("headContrast", colours["hair"]))
    for mood in moods:
        brush.paint(mood.get("on_skin", ()))
    if beast:
        x, y, size = beast["face"]
        with surface.at(x, y):
            draw_expression(surface, actor.actor, size)
        brush.paint(beast.get("muzzle", ()))
    else:
        part("expression", actor.actor)
    part("facialHair", actor.beard, ("headContrast", brush.colours["hair"]), ("skin", actor.skin))
    part("accessories", actor.glasses)
    for mood in moods:
        brush.paint(mood.get("marks", ()))
    if actor.wear in figure_names("hat"):
        brush.paint(figure("hat", str(actor.wear))["marks"])
    elif actor.wear:
        with surface.at(385, 70, rot=-8):
            draw_prop(surface, actor.wear, HAT_BOX, brush.line)


def draw_crowd(stage: Stage, crowd: Crowd) -> None:
    """Strangers who face the middle. Every second one stands a step back, and `colour` fades them all."""
    random = stage.random
    left, right = crowd.span
    cast = figure("body")["crowd"]
    hairs = random.sample(cast["hair"], crowd.count)
    tops = random.sample(cast["tops"] * 2, crowd.count)
    tones = random.sample(list(SKIN_TONES.values()) * 3, crowd.count)

    def faded(colour: str) -> str:
        return mix(colour, crowd.colour, 0.6) if crowd.colour else colour

    for index in sorted(range(crowd.count), key=lambda index: -(index % 2)):
        x = left + (right - left) * (index / (crowd.count - 1) if crowd.count > 1 else 0.5)
        arm = Arm(pose=crowd.pose)
        stranger = Actor(
            actor=crowd.crowd[index % len(crowd.crowd)],
            at=(x, crowd.y - index % 2 * crowd.size * 0.22),
            size=crowd.size,
            flip=x > (left + right) / 2,
            hair=hairs[index],
            skin=faded(tones[index]),
            top=faded(tops[index]),
            tilt=random.uniform(-7, 7),
            pose=(Arm(pose="down") if index % 2 else arm, arm),
        )
        draw_actor(stage, stranger)
