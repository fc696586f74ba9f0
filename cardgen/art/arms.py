"""An actor's arms and hands, in the units of the head art. One arm is drawn, and mirrored for the other."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from cardgen.art.figures import Brush, Mark, figure
from cardgen.art.stage import draw_prop
from cardgen.draw.svg_path import svg_path
from cardgen.model.colour import mix
from cardgen.model.geometry import Box
from cardgen.model.scene import Held

SPINE = 398
SHOULDER = 166 + 716j
UPPER_ARM = 280
FOREARM = 250
SHOULDER_RADIUS = 68
ELBOW_RADIUS = 60
WRIST_RADIUS = 50
# How far a limb's sides bow, as a share of its length. Straight sides look like plumbing.
BOW = 0.07
WRIST_TO_PALM = 85
HELD_SIZE = 280


@dataclass(frozen=True)
class Limb:
    """Points are measured outwards from the spine. `turn` is the hand's, clockwise."""

    elbow: complex
    wrist: complex
    hand: str
    turn: float
    size: float
    held: Held | None = None


def pose_names() -> list[str]:
    return list(figure("body")["poses"])


def posed(pose: str, turn: float, target: complex | None, held: Held | None) -> Limb:
    elbow, wrist, hand, hand_turn, size = figure("body")["poses"][pose]
    if held and hand not in ("grip", "palm"):
        hand = "grip"
        hand_turn = 0
        size = 170
    if target is None:
        return Limb(complex(*elbow), complex(*wrist), hand, hand_turn + turn, size, held)
    wrist = target
    for _ in range(3):
        elbow = _elbow_for(wrist)
        direction = (wrist - elbow) / (abs(wrist - elbow) or 1)
        wrist = target - direction * WRIST_TO_PALM
    if (aim := _hand(hand).get("aim")) is not None:
        hand_turn = math.degrees(cmath.phase(direction)) + 90 - aim
    elif hand == "grip":
        wrist = target + WRIST_TO_PALM * 1j
    return Limb(_elbow_for(wrist), wrist, hand, hand_turn + turn, size, held)


def _elbow_for(wrist: complex) -> complex:
    """The lower of the two elbows that reach. A wrist out of reach stretches the arm, as in any cartoon."""
    reach = wrist - SHOULDER
    distance = max(abs(reach), 1)
    rise = max(math.sqrt(max(((UPPER_ARM + FOREARM) / 2) ** 2 - (distance / 2) ** 2, 0)), distance * 0.1)
    middle = SHOULDER + reach * UPPER_ARM / (UPPER_ARM + FOREARM)
    sideways = reach / distance * 1j * rise
    return max(middle + sideways, middle - sideways, key=lambda elbow: elbow.imag + elbow.real * 0.6)


def _hand(name: str) -> dict[str, Any]:
    return dict(figure("body")["hands"][name])


def outline_arm(brush: Brush, limb: Limb) -> None:
    """Painted behind the torso, so that the shoulder has no seam."""
    for start, end, radii in _segments(limb):
        with brush.surface.at(start.real, start.imag, rot=math.degrees(cmath.phase(end - start))):
            brush.surface.stroke(svg_path(_sleeve(abs(end - start), *radii)), 2 * brush.line)


def draw_arm(brush: Brush, limb: Limb, pattern: Sequence[Mark]) -> None:
    surface = brush.surface
    for start, end, radii in _segments(limb):
        length = max(abs(end - start), 1)
        sleeve = svg_path(_sleeve(length, *radii))
        with surface.at(start.real, start.imag, rot=math.degrees(cmath.phase(end - start))):
            # Only the far part is outlined again, so the limb lies in front of the body but flows from its joint.
            with surface.clipped(svg_path(f"M{min(length * 0.3, 70):.0f} -200 H{length + 200:.0f} V200 H70Z")):
                surface.stroke(sleeve, 2 * brush.line)
            surface.paint(sleeve, brush.colours["top"])
            with surface.clipped(sleeve):
                brush.paint(pattern)
                if end == limb.wrist:
                    surface.stroke(svg_path(f"M{length - 26:.0f} -90 q-26 90 0 180"), brush.line * 0.7)
    with surface.at(limb.wrist.real, limb.wrist.imag, rot=limb.turn):
        _draw_hand(brush, limb)


def _segments(limb: Limb) -> list[tuple[complex, complex, tuple[int, int]]]:
    return [
        (SHOULDER, limb.elbow, (SHOULDER_RADIUS, ELBOW_RADIUS)),
        (limb.elbow, limb.wrist, (ELBOW_RADIUS, WRIST_RADIUS)),
    ]


def _sleeve(length: float, near: int, far: int) -> str:
    middle = (near + far) / 2
    bow = length * BOW
    return (
        f"M0 {-near} Q{length / 2:.0f} {-middle - bow * 0.3:.0f} {length:.0f} {-far} a{far} {far} 0 0 1 0 {2 * far}"
        f"Q{length / 2:.0f} {middle + bow * 1.4:.0f} 0 {near} a{near} {near} 0 0 1 0 {-2 * near}Z"
    )


def _draw_hand(brush: Brush, limb: Limb) -> None:
    hand = _hand(limb.hand)
    skin = brush.colours["skin"]
    if limb.hand == "grip":
        brush.paint(hand["behind"])
        _draw_held(brush, limb, hand)
        brush.paint(hand["before"])
        return
    scale = limb.size / 36
    x, y = hand["wrist"]
    shade = mix(skin, "brown", 0.3)
    crease = mix(skin, "ink", 0.7)
    swaps = (("#FFDC5D", skin), ("#FFDB5E", skin), ("#F9CA55", shade), ("#EF9645", crease), ("#EE9547", crease))
    with brush.surface.at(flip=hand.get("mirror", False)):
        draw_prop(brush.surface, hand["prop"], Box(-x * scale, -y * scale, limb.size, limb.size), brush.line, swaps)
    _draw_held(brush, limb, hand)


def _draw_held(brush: Brush, limb: Limb, hand: dict[str, Any]) -> None:
    if held := limb.held:
        size = held.size or HELD_SIZE
        across, down = held.grip or hand["grip"]
        x, y = hand["holds_at"]
        with brush.surface.at(x, y, rot=held.rot - limb.turn, flip=held.flip):
            box = Box(-across * size, -down * size, size, size)
            draw_prop(brush.surface, held.prop, box, brush.line, tuple(held.colours.items()))
