"""The gift box's tray and lid are folded in three dimensions, and filled."""

import math
import re
from itertools import combinations, pairwise
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.files.library import find_game
from cardgen.kinds import load_game
from cardgen.model.geometry import Box, between
from cardgen.model.project import Project
from cardgen.model.settings import Settings
from cardgen.pieces.boxes.gift.box import gift_box
from cardgen.pieces.boxes.gift.load import load_of
from cardgen.pieces.boxes.gift.nets import SIDES, OpenBox
from cardgen.pieces.nets.net import Net
from cardgen.pieces.piece import PieceKind
from cardgen.printing.prepare import prepare
from cardgen.sheets.imposition import largest_piece
from tests.support.folding import folded
from tests.support.making import tiny_game
from tests.support.paper import manifest_of, printed_pieces, text_of
from tests.support.running import PARTY, cardgen

SETS = {
    "short": (PARTY, {"short": True}),
    "whole": (PARTY, {}),
    "twenty": (PARTY, {"short": True, "players": 20}),
    "folded": (PARTY, {"sides": "fold", "stock": 0.2}),
    "memefection": ("memefection", {}),
    "eight in sleeves": (PARTY, {"players": 8, "sleeves": True}),
    "memefection in sleeves": ("memefection", {"sleeves": True}),
}


def made_up(nets):
    """Glue each loose wall onto its flap, and fold. Returns each panel's corners in space."""
    panels = dict(nets["base"].panels)
    corners_of_base = list(panels["base"])
    for wall in nets.keys() - {"base"}:
        own = dict(nets[wall].panels)
        hinge = corners_of_base[SIDES[wall]], corners_of_base[(SIDES[wall] + 1) % 4]
        assert math.dist(*hinge) == pytest.approx(math.dist(*own[wall][:2]))
        across, down = hinge[0][0] - own[wall][0][0], hinge[0][1] - own[wall][0][1]
        moved = {name: [(x + across, y + down) for x, y in corners] for name, corners in own.items()}
        # Its foot lies flat on the base.
        assert Box.holding(corners_of_base).grown(0.01).holds(Box.holding(moved.pop(f"glue-{wall}")))
        panels |= moved
    return folded(Net(panels), "base")


def measures(nets):
    """Asserts that the walls meet, and that each corner flap lies flat against an end wall."""
    solid = {name: np.round(corners, 2) for name, corners in made_up(nets).items()}
    for wall, following in pairwise([*SIDES, "back"]):
        assert len({*map(tuple, solid[wall])} & {*map(tuple, solid[following])}) == 2
    ends = {solid[wall][0][0] for wall in ("left", "right")}
    assert all(
        len({*corners[:, 0]}) == 1 and corners[0][0] in ends for name, corners in solid.items() if "glue" in name
    )
    return np.ptp(np.concatenate(list(solid.values())), axis=0)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", SETS)
def test_the_walls_meet_the_lid_clears_and_everything_fits(name, paper):
    game, options = SETS[name]
    settings = Settings(paper=paper, box="gift", **options)
    prepared = prepare(load_game(find_game(Project(Path.cwd()), game)), settings)
    pieces = prepared.print_set.pieces
    parts = [piece for piece in pieces if piece.group in ("tokens", "extras")]
    room = largest_piece(settings.paper_size)
    box = gift_box(load_of(prepared.selection.game, settings, parts), room, settings.stock)
    printed = {piece.id: piece.cut for piece in pieces if piece.group == "box"}
    assert (printed["tray"], printed["lid"]) == (box.tray.nets(room)["base"].cut, box.lid.nets(room)["base"].cut)

    tray, lid = measures(box.tray.nets(room)), measures(box.lid.nets(room))
    assert all(2 * settings.stock < gap < 3 for gap in (lid - tray)[:2]) and 17 <= lid[2] < tray[2]
    wells = box.packed.wells
    assert sum(well.length for well in wells) <= tray[0] and f"divider-{len(wells) - 1}" in printed
    one_card = 0.6 if settings.sleeves else settings.stock * (2 if settings.sides == "fold" else 1)
    play = 4 if settings.sleeves else 1
    for deck, spec in prepared.whole.spec.decks.items():
        own = [well for well in wells if well.name == spec.name]
        thickness = sum(piece.count for piece in pieces if piece.group == deck) * one_card
        assert thickness <= len(own) * box.packed.well_height
        assert all(well.length > min(spec.size) + play for well in own) and tray[1] > max(spec.size) + play
    flat = [piece for piece in parts if piece.kind in (PieceKind.EXTRA, PieceKind.SLIP)]
    for size in [(108, 148.5), *(piece.size for piece in flat)]:
        assert max(size) < tray[0] and min(size) < tray[1]
    spare = max(box.packed.well_height - well.filled for well in wells)
    assert tray[2] + spare > box.packed.well_height + sum(piece.count for piece in flat) * settings.stock + 4


@given(st.integers(90, 235), st.integers(60, 150), st.integers(22, 110))
def test_a_tray_of_any_size_closes_however_it_is_split(length, width, height):
    assert tuple(measures(OpenBox(length, width, height).nets((188, 267)))) == (length, width, height)


@pytest.mark.parametrize("kind", ["tuck", "gift"])
def test_folds_are_marked_only_where_they_do_not_show(kind):
    tiny_game(deck="layout: face, colour: '#00ff00'", more="cover: {colours: ['#00ff00', '#00ff00']}\n")
    cardgen("build", "tiny", "--box", kind, "--paper", "a4")
    game = load_game(find_game(Project(Path.cwd()), "tiny"))
    piece = prepare(game, Settings(box=kind)).print_set.groups["box"][0]
    picture = printed_pieces("output/tiny", 8, "box.pdf")[piece.id].convert("L")

    def darkest(start, end):
        points = [between(start, end, step / 40) for step in range(3, 38)]
        return min(picture.getpixel((int(x * 8), int(y * 8))) for x, y in points)

    assert all(darkest(*fold) > 140 for fold in piece.cut.folds)
    upright = next(start[0] for start, end in piece.cut.folds if start[0] == end[0])
    assert min(darkest((upright, y), (upright, y + 2.5)) for y in (0, piece.size[1] - 2.5)) < 190


def test_too_much_for_one_box_gets_tuck_boxes_and_a_warning():
    tiny_game("- {text: Many, copies: 2500}\n")
    assert "these are tuck boxes" in cardgen("build", "tiny", "--box", "gift", "--only", "box").stderr


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("options", [["--players", 3], ["--players", 8], ["--short", "--players", 20]], ids=str)
def test_a_gift_box_takes_four_sheets_at_most_and_no_pieces_overlap(paper, options):
    cardgen("build", PARTY, "--box", "gift", "--only", "box", "--paper", paper, *options)
    folder = Path("output", PARTY, "partial")
    places = [place for piece in manifest_of(folder)["pieces"] for place in piece["places"]]
    assert max(place["page"] for place in places) <= 4
    for one, other in combinations(places, 2):
        assert one["page"] != other["page"] or not Box(*one["box"]).overlaps(Box(*other["box"]))
    flaps = re.findall(r"LID|TRAY", text_of(folder / "box.pdf"))
    assert 8 <= len(flaps) <= 11
