"""Pictures for print shops and Tabletop Simulator."""

import json
import re
from collections import Counter
from pathlib import Path
from urllib.request import url2pathname

import pytest
from PIL import Image

from tests.support.making import tiny_game
from tests.support.paper import alike
from tests.support.running import PARTY, cardgen, cards_of

COLOURED = """
face: {elements: [{shape: rect, box: [0, 0, 63, 88], fill: "{colour}"}, {text: "{name}", box: [9, 9, 45, 9]}]}
back: {elements: [{shape: rect, box: [0, 0, 63, 88], fill: "#000080"}]}
other: {elements: [{shape: rect, box: [0, 0, 63, 88], fill: "#008000"}]}
"""


def colour_of(number):
    return number * 4, 255 - number * 4, number % 5 * 60


def coloured_game(count, more=""):
    colours = ("#{:02X}{:02X}{:02X}".format(*colour_of(number)) for number in range(count))
    cards = (
        f'- {{id: c{n}, name: "{n}", colour: "{colour}", copies: {n % 3 + 1}}}\n' for n, colour in enumerate(colours)
    )
    tiny_game("".join(cards) + more, COLOURED)


def opened(path):
    with Image.open(path) as picture:
        return picture.copy()


@pytest.mark.parametrize(
    ("target", "poker", "square"),
    [
        ("png", (744, 1039), (1039, 1039)),
        ("gamecrafter", (825, 1125), (1125, 1125)),
        ("mpc", (822, 1122), (1122, 1122)),
    ],
)
def test_pictures_have_the_targets_sizes(target, poker, square):
    picture = next(card["id"] for card in cards_of() if card["deck"] == "image")
    assert "warning" not in cardgen("export", PARTY, "--to", target, "--only", "freestyle", "--only", picture).stderr
    folder = Path("output", PARTY, "partial", target)
    for deck, size in (("text", poker), ("image", square)):
        pictures = [opened(path) for path in folder.glob(f"{deck}*/*.png")]
        assert len(pictures) >= 2
        assert {(picture.size, picture.mode, round(picture.info["dpi"][0])) for picture in pictures} == {
            (size, "RGB", 300)
        }
    assert "Twemoji" in (folder / "README.txt").read_text()


def test_the_bundled_cards_keep_their_text_in_the_safe_zone():
    assert "warning" not in cardgen("export", "memefection", "--to", "gamecrafter").stderr
    tiny_game(layouts="face: {elements: [{text: '{text}', box: [1, 1, 30, 5], align: left}]}", deck="layout: face")
    assert "outside the safe zone" in cardgen("export", "tiny", "--to", "mpc").stderr


def test_game_crafter_names_pair_faces_backs_and_copies_and_the_bleed_is_real():
    coloured_game(2, "- {id: odd, name: Odd, colour: red, back: other}\n")
    cardgen("export", "tiny", "--to", "gamecrafter")
    folder = Path("output/tiny/gamecrafter/cards")
    faces = ["001-c0[face,1].png", "002-c1[face,2].png", "003-odd[face,1].png"]
    assert {path.name for path in folder.iterdir()} == {
        "back.png",
        *faces,
        *(re.sub(r"face,\d", "back", name) for name in faces),
    }
    face = opened(folder / faces[1])
    assert alike([face.getpixel(corner) for corner in ((0, 0), (824, 1124))], [colour_of(1)] * 2, 1)
    assert alike(opened(folder / "003-odd[back].png").getpixel((0, 0)), (0, 128, 0), 1)


def test_mpc_gets_a_file_for_every_copy_and_stale_ones_go():
    coloured_game(5)
    cardgen("export", "tiny", "--to", "mpc")
    coloured_game(2)
    cardgen("export", "tiny", "--to", "mpc")
    names = sorted(path.relative_to("output/tiny/mpc").as_posix() for path in Path("output/tiny/mpc").rglob("*.png"))
    assert names == [
        "cards-backs/back.png",
        "cards-fronts/001-c0.png",
        "cards-fronts/002-c1.png",
        "cards-fronts/003-c1.png",
    ]


def test_every_id_in_the_saved_object_points_at_the_right_cell():
    coloured_game(37)
    cardgen("export", "tiny", "--to", "tts", "--base-url", "https://example.org/my game/".replace(" ", "-"))
    (deck,) = json.loads(Path("output/tiny/tts/tiny.json").read_text())["ObjectStates"]
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    assert Counter(card["Nickname"] for card in deck["ContainedObjects"]) == {str(n): n % 3 + 1 for n in range(37)}
    sheets = {}
    for key, sheet in deck["CustomDeck"].items():
        face, back = (
            opened(sheet[url].replace("https://example.org/my-game", "output/tiny/tts"))
            for url in ("FaceURL", "BackURL")
        )
        assert (
            max(face.size) <= 4096
            and 2 <= sheet["NumWidth"] <= 10
            and 2 <= sheet["NumHeight"] <= 7
            and sheet["BackIsHidden"]
        )
        assert alike(back.getpixel((9, 9)), (0, 0, 128), 1)
        sheets[int(key)] = face, sheet["NumWidth"], sheet["NumHeight"]
    assert len(sheets) == 2
    for card in deck["ContainedObjects"]:
        face, columns, rows = sheets[card["CardID"] // 100]
        row, column = divmod(card["CardID"] % 100, columns)
        middle = int((column + 0.5) * face.width / columns), int((row + 0.5) * face.height / rows)
        assert alike(face.getpixel(middle), colour_of(int(card["Nickname"])), 1)


def test_the_saved_object_holds_the_map_and_the_tokens():
    cardgen("export", "memefection", "--to", "tts")
    text = Path("output/memefection/tts/memefection.json").read_text()
    things = {thing["Nickname"]: thing for thing in json.loads(text)["ObjectStates"]}
    assert things["Map"]["Name"] == "Custom_Tile"
    assert [
        len(things[name]["ContainedObjects"]) for name in ("Requirement cards", "Blue token", "5 retweets", "Paper die")
    ] == [20, 45, 16, 5]
    addresses = set(re.findall(r'URL": "file:/+(/[^"]+)"', text))
    assert all(max(opened(url2pathname(address)).size) <= 4096 for address in addresses)
