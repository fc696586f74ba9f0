"""Fold the nets in three dimensions, from their lines alone, and see what they make."""

import json
import math
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.pieces.boxes.tuck import TuckBox
from cardgen.pieces.nets import die
from cardgen.pieces.nets.easel import TAB, Easel
from tests.support.folding import folded
from tests.support.making import tiny_game
from tests.support.running import PARTY, cardgen


def assert_closed(solid, walls, sides):
    """The walls are the six faces of one cuboid, and every flap lies flat within one of them."""
    corners = {corner for wall in walls for corner in solid[wall]}
    low, high = ([bound(axis) for axis in zip(*corners, strict=True)] for bound in (min, max))
    assert len(corners) == 8 and len({frozenset(solid[wall]) for wall in walls}) == 6
    assert sorted(b - a for a, b in zip(low, high, strict=True)) == pytest.approx(sorted(sides), abs=0.02)
    for flap in solid.keys() - set(walls):
        assert all(low[axis] <= point[axis] <= high[axis] for point in solid[flap] for axis in range(3))
        assert any({point[axis] for point in solid[flap]} in ({low[axis]}, {high[axis]}) for axis in range(3))


@given(st.integers(46, 92), st.integers(50, 122), st.integers(8, 45))
def test_a_tuck_box_closes(width, height, depth):
    box = TuckBox(width, height, depth)
    assert_closed(folded(box.net, "front"), list(box.walls), (width, height, depth))


def test_a_die_closes_with_opposite_faces_adding_up_to_seven():
    solid = folded(die.net(18), "1")
    assert_closed(solid, list("123456"), (18, 18, 18))
    apart = [(a, b) for a, b in combinations("123456", 2) if not set(solid[a]) & set(solid[b])]
    assert apart == [("1", "6"), ("2", "5"), ("3", "4")]


@pytest.mark.parametrize(
    ("count", "options", "thickness"),
    [(10, [], 3), (400, [], 120), (100, ["--stock", 0.9, "--paper", "letter"], 90), (100, ["--sides", "fold"], 60)],
)
def test_the_boxes_hold_their_deck(here, count, options, thickness):
    """A net is two faces, two sides and a flap of 10 wide; and a face, two ends and a tuck of 14 high. Marks add 6."""
    tiny_game(f"- {{text: A, copies: {count}}}\n")
    cardgen("build", "tiny", *options)
    pieces = json.loads((here / "output/tiny/manifest.json").read_text())["pieces"]
    places = [piece["places"][0] for piece in pieces if piece["group"] == "box"]
    nets = [[side - 6 for side in place["box"][2:][:: -1 if place["turned"] else 1]] for place in places]
    depths = [(across - 10) / 2 - 65 for across, _ in nets]
    assert all(down - 14 - 2 * depth == pytest.approx(90) for (_, down), depth in zip(nets, depths, strict=True))
    assert thickness <= sum(depth - 2 for depth in depths) <= max(thickness + len(nets), 6)


def test_each_deck_and_the_tokens_get_boxes(built):
    def boxes(game):
        return [
            piece["id"]
            for piece in json.loads((built / game / "manifest.json").read_text())["pieces"]
            if piece["group"] == "box"
        ]

    assert boxes(PARTY) == ["text-1", "text-2", "text-3", "image-1"]
    assert boxes("memefection") == ["requirement-1", "attack-defense-1", "tokens-1"]


@pytest.mark.parametrize("card", [(88, 88), (63, 88), (44, 63), (70, 120)])
def test_the_easel_stands_and_holds_its_card(card):
    net = Easel(card).net
    top, bottom = ({name: bound(y for _, y in panel) for name, panel in net.panels.items()} for bound in (min, max))
    face, back = (bottom[name] - top[name] for name in ("face", "back"))
    (slit_left, slit_y), (slit_right, _) = net.slits[0]
    foot, ledge = bottom["base"] - slit_y, slit_y - top["base"]
    lean = math.acos((face**2 + foot**2 - back**2) / (2 * face * foot))
    assert 55 < math.degrees(lean) < 75
    # The card's foot has slid to the lip, so it leans on the face's top edge, or lies along the face.
    assert 0 < card[1] / 2 * math.cos(lean) < foot and card[1] / 2 < face and ledge > 5
    tab = [x for x, _ in net.panels["tab"]]
    assert slit_left < min(tab) < slit_left + 1 and max(tab) < slit_right and foot > TAB
    assert net.size[0] > card[0] and len([owners for owners in net.edges.values() if len(owners) == 2]) == 4


def area(points):
    return abs(sum(ax * by - bx * ay for (ax, ay), (bx, by) in zip(points, [*points[1:], points[0]], strict=True))) / 2


@given(st.integers(46, 92), st.integers(50, 122), st.integers(8, 45))
def test_a_contour_encloses_exactly_the_panels_of_its_net(width, height, depth):
    for net in (TuckBox(width, height, depth).net, Easel((width, height)).net, die.net(depth + 4)):
        assert area(net.cut.contour) == pytest.approx(sum(map(area, net.panels.values())), abs=0.1)
