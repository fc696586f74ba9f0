"""Every word and construct of a scene against a reference picture, and the bundled pictures against their layers."""

import copy
import json

import pytest
import yaml
from PIL import ImageStat

from cardgen.art.vocabulary import VOCABULARY
from tests.support.making import tiny_game, write
from tests.support.paper import printed_pieces
from tests.support.references import assert_looks_like, differing_pixels, side_by_side
from tests.support.running import PARTY, cardgen, cards_of

SCENE_LAYOUT = "face: {size: [30, 30], elements: [{picture: card, box: [1, 1, 28, 28], radius: 2, line: 0.3}]}"
SKY = {"kind": "plain", "colour": "sky"}


def with_layer(**layer):
    return {"backdrop": SKY, "layers": [layer]}


def with_actor(**keys):
    return with_layer(**{"actor": "smile", "at": [50, 38], "size": 36, **keys})


def of_panels(layout, count):
    faces = ["smile", "rage", "fear", "awe"][:count]
    return {"layout": layout, "panels": [with_layer(face=face, size=50) for face in faces]}


SCENE_OF_WORD = {
    "backdrop": lambda word: {"backdrop": {"kind": word, "colour": "mint"}},
    "expression": lambda word: with_layer(face=word, size=70),
    "hair": lambda word: with_actor(hair=word, at=[50, 55], size=55),
    "glasses": lambda word: with_actor(glasses=word, size=60),
    "beard": lambda word: with_actor(beard=word, size=60),
    "outfit": lambda word: with_actor(outfit=word),
    "hat": lambda word: with_actor(wear=word, at=[50, 58]),
    "pose": lambda word: with_actor(pose=word, size=28),
    "mood": lambda word: with_actor(fx=[word], at=[50, 50], size=55),
    "set piece": lambda word: with_layer(set=word, size=60, y=60, text="Hi"),
    "effect": lambda word: with_layer(fx=word, text="Hi"),
}
CONSTRUCTS = [
    with_layer(prop="🍕", size=60),
    with_layer(prop="🍕", size=60, rot=40, flip=True, at=[35, 60]),
    with_layer(prop="🍕", size=60, colours={"#FFCC4D": "purple", "#BE1931": "none"}),
    with_layer(face="cheeky", size=60, rot=30, flip=True),
    with_layer(crowd=["smile", "rage"], count=4, size=24, pose="cheer"),
    with_layer(crowd="smile", count=3, size=28, colour="night"),
    with_layer(set="sofa", size=70, rot=20, flip=True, colour="pink"),
    with_layer(fx="say", text="Hey", size=40, at=[40, 30], to=[80, 80], colour="yellow"),
    with_actor(flip=True),
    with_actor(tilt=25),
    with_actor(lean=-20),
    with_actor(body=False),
    with_actor(skin="5", top="green", hair="bangs", hair_colour="red"),
    with_actor(wear="👑", at=[50, 55]),
    with_actor(pose=["down", "hold"], hold="🍕"),
    with_actor(pose=["down", {"pose": "point", "to": [92, 20]}]),
    {**with_actor(), "focus": [50, 30], "zoom": 2},
    {"backdrop": {"kind": "room", "floor": 40}},
    {"backdrop": {"kind": "burst", "at": [15, 15]}},
    {"backdrop": SKY, "layers": [{"prop": "🍕", "size": 70}, {"prop": "🐸", "size": 40}]},
    of_panels("rows", 2),
    of_panels("columns", 2),
    of_panels("grid", 4),
    {**of_panels("punchline", 3), "layers": [{"prop": "🍕"}]},
]


def drawn(scenes, *options):
    cards = [{"id": f"scene-{number}", "scene": scene} for number, scene in enumerate(scenes)]
    tiny_game(json.dumps(cards, ensure_ascii=False), SCENE_LAYOUT, "layout: face, size: [30, 30]")
    cardgen("build", "tiny", "--only", "cards", "--paper", "a4", *options)
    inside_the_marks = (2, 2, 58, 58)
    return [picture.crop(inside_the_marks) for picture in printed_pieces("output/tiny/partial").values()]


@pytest.mark.parametrize("family", VOCABULARY)
def test_each_word_draws_a_picture_of_its_own(family):
    pictures = drawn(map(SCENE_OF_WORD[family], VOCABULARY[family]()))
    assert_looks_like(f"scenes/{family.replace(' ', '-')}", side_by_side(pictures, columns=8))


@pytest.mark.parametrize(("name", "options"), [("constructs", []), ("constructs-low-ink", ["--low-ink"])])
def test_the_constructs(name, options):
    assert_looks_like(f"scenes/{name}", side_by_side(drawn(CONSTRUCTS, *options), columns=8))


PANEL_PLACES = {
    "rows": [(0, 0, 1, 0.5), (0, 0.5, 1, 0.5)],
    "columns": [(0, 0, 0.5, 1), (0.5, 0, 0.5, 1)],
    "grid": [(0, 0, 0.5, 0.5), (0.5, 0, 0.5, 0.5), (0, 0.5, 0.5, 0.5), (0.5, 0.5, 0.5, 0.5)],
    "punchline": [(0, 0, 0.5, 0.45), (0.5, 0, 0.5, 0.45), (0, 0.45, 1, 0.55)],
}


def figures_of(scene):
    """The centre and size of each actor, face and prop whose centre is in view, as shares of the picture."""
    panels = zip(scene.get("panels", [scene]), PANEL_PLACES.get(scene.get("layout"), [(0, 0, 1, 1)]), strict=True)
    for panel, (left, top, width, height) in panels:
        scale = max(width, height) / 100 * panel.get("zoom", 1)
        focus_x, focus_y = panel.get("focus", (50, 50))
        for layer in panel["layers"]:
            x, y = layer.get("at", (50, 50))
            x, y = (x - focus_x) * scale, (y - focus_y) * scale
            if layer.keys() & {"actor", "face", "prop"} and abs(x) < width / 2 and abs(y) < height / 2:
                yield left + width / 2 + x, top + height / 2 + y, layer.get("size", 24) * scale


@pytest.mark.slow
def test_each_bundled_picture_has_ink_where_its_layers_are(built, party):
    scenes = {}
    for path in (party / "image").glob("*.yaml"):
        cards = yaml.safe_load(path.read_text(encoding="utf-8"))
        scenes |= {card["name"]: copy.deepcopy(card["scene"]) for card in cards}
        for card in cards:
            for panel in [card["scene"], *card["scene"].get("panels", [])]:
                panel.pop("layers", None)
        write(path, json.dumps(cards))
    cardgen("build", PARTY, "--only", "image", "--paper", "a4")
    bare = printed_pieces(f"output/{PARTY}/partial")
    whole = printed_pieces(built / PARTY, file="image-cards.pdf")
    assert len(whole) == 120
    margin, window = 2 * 3.5, 2 * 81
    for card in cards_of(PARTY, "--only", "image"):
        layers = differing_pixels(whole[card["id"]], bare[card["id"]])
        assert ImageStat.Stat(layers).mean[0] > 0.05 * 255, card["name"]
        for x, y, size in figures_of(scenes[card["name"]]):
            around = [margin + window * share for share in (x - size / 3, y - size / 3, x + size / 3, y + size / 3)]
            assert ImageStat.Stat(layers.crop(around)).mean[0] > 0.05 * 255, (card["name"], x, y)
