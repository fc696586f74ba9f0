"""`add --best` keeps each scene once, and no junk."""

import re
from collections import Counter
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from cardgen.model.photo_facts import PhotoFacts
from tests.support.rolls import (
    blurred,
    candle_lit,
    chat_screenshot,
    meme,
    moved,
    paperwork,
    pocket_shot,
    portrait_on_blur,
    save_photo,
    screenshot,
    shaken,
    stock,
)
from tests.support.running import cardgen, files_in, my_cards

SCENES = ("astronaut", "coffee", "chelsea", "rocket", "motorcycle_left", "camera")
JUNK = {
    "pocket.jpg": "too dark",
    "bank.png": "a screen of text",
    "night-mode.png": "a screen of text",
    "soft.jpg": "blurred",
    "shaken.jpg": "blurred",
    "wall.jpg": "blank",
}


@pytest.fixture
def roll():
    for hour, name in enumerate(SCENES, 10):
        picture = stock(name)
        save_photo(f"roll/{name}-1.jpg", blurred(moved(picture, 0.02), 0.002), f"{hour}:00:00")
        save_photo(f"roll/{name}-2.jpg", picture, f"{hour}:00:01")
        save_photo(f"roll/{name}-3.jpg", blurred(moved(picture, 0.05), 0.002), f"{hour}:00:02")
        save_photo(
            f"roll/sent/IMG-WA00{hour}.jpg",
            picture.resize((picture.width * 2 // 3, picture.height * 2 // 3)),
            quality=60,
        )
    save_photo("roll/pocket.jpg", pocket_shot(), "16:00:00")
    save_photo("roll/bank.png", screenshot())
    save_photo("roll/night-mode.png", screenshot("#101418", "#e0e0e0"))
    save_photo("roll/soft.jpg", blurred(stock("coins")), "17:00:00")
    save_photo("roll/shaken.jpg", shaken(stock("coffee").rotate(180)), "18:00:00")
    save_photo("roll/wall.jpg", Image.new("RGB", (1200, 900), (200, 196, 190)), "19:00:00")
    save_photo("roll/portrait.jpg", portrait_on_blur(), "20:00:00")
    save_photo("roll/candles.jpg", candle_lit(), "21:00:00")
    save_photo("roll/meme.jpg", meme())
    return {f"{name}-2.jpg" for name in SCENES} | {"portrait.jpg", "candles.jpg", "meme.jpg"}


def kept():
    return {Path(card["photo"]).name for card in my_cards()}


def reasons(result):
    return dict(re.findall(r"(?m)^  (\S+)  +(\w.*)$", result.stdout))


@pytest.mark.parametrize("has_model", [True, False])
def test_each_scene_is_kept_once_and_the_rest_are_named(roll, has_model, request):
    if has_model:
        request.getfixturevalue("face_model")
    said = reasons(cardgen("add", "roll", "--best", 60))
    assert kept() == roll
    assert said.keys() == {path.name for path in Path("roll").rglob("*.*")} - roll
    assert {name: said[name] for name in JUNK} == JUNK
    assert said["astronaut-3.jpg"] == "a near repeat of astronaut-2.jpg"
    assert said["IMG-WA0011.jpg"] == "a near repeat of coffee-2.jpg"


def test_of_too_many_some_have_faces_and_a_second_run_adds_none(roll, face_model):
    cardgen("add", "roll", "--best", 4)
    assert kept() & {"astronaut-2.jpg", "portrait.jpg", "candles.jpg"}
    assert kept() < roll
    assert "Added nothing" in cardgen("add", "roll", "--best", 4).stdout
    assert len(kept()) == 4


def test_animals_get_their_share_and_no_receipt_is_kept(face_model):
    random = np.random.default_rng(4)
    for number in range(18):
        ground = Image.fromarray(random.integers(0, 255, (3, 4, 3), np.uint8)).resize((1000, 750))
        kind, subject = (
            ("pet", stock("chelsea")) if number % 3 == 0 else ("friend", stock("astronaut").crop((100, 0, 356, 256)))
        )
        ground.paste(subject.resize((450, 400)), tuple(random.integers(0, 350, 2)))
        save_photo(f"roll/{kind}-{number}.jpg", ground, f"{number + 3}:00:00")
    for number in range(6):
        save_photo(f"roll/receipt-{number}.jpg", paperwork(number), f"{number + 3}:30:00")
    said = reasons(cardgen("add", "roll", "--best", 9))
    assert Counter(name.split("-")[0] for name in kept()) == {"friend": 6, "pet": 3}
    assert {said[f"receipt-{number}.jpg"] for number in range(6)} == {"a page, a receipt or a screen"}


def test_a_chat_is_a_screen_of_text_however_its_bubbles_stand_out():
    chats = {
        "pale-bubbles.png": chat_screenshot("#111b21", "#dcf8c6", "black"),
        "blue-bubbles.png": chat_screenshot("black", "#0a84ff", "white"),
        "on-white.png": chat_screenshot("white", "#0a84ff", "white"),
        "small-phone.png": chat_screenshot("#0e1621", "#2b5278", "white", (616, 1334)),
        "forwarded.jpg": chat_screenshot("#121212", "#2c6bed", "white", (738, 1600)),
        "keyboard.png": chat_screenshot("#0b141a", "#005c4b", "#e9edef", has_keyboard=True),
    }
    on_a_phone = Image.new("RGB", (1080, 2340))
    on_a_phone.paste(meme().resize((1080, 1032)), (0, 650))
    others = {"meme.png": on_a_phone, "stars.png": stock("hubble_deep_field"), "wall.png": stock("brick")}
    others["dusk.png"] = stock("rocket").point(lambda value: 255 * (value / 255) ** 2)
    for name, picture in (chats | others).items():
        save_photo(f"roll/{name}", picture)
    assert reasons(cardgen("add", "roll", "--best", 30)) == dict.fromkeys(chats, "a screen of text")
    assert kept() == others.keys()


def test_the_chosen_are_spread_over_the_roll():
    random = np.random.default_rng(3)
    for minute in range(24):
        blocks = Image.fromarray(random.integers(0, 255, (9, 12, 3), np.uint8))
        save_photo(f"roll/{minute:02}.jpg", blocks.resize((640, 480), Image.Resampling.NEAREST), f"10:{minute * 2}:00")
    cardgen("add", "roll", "--best", 4)
    chosen = sorted(int(name[:2]) for name in kept())
    assert min(later - earlier for earlier, later in pairwise(chosen)) >= 3


def test_a_plain_add_takes_all_and_a_dry_run_writes_nothing(roll, here):
    before = files_in(here)
    assert "Would leave out 24 photos" in cardgen("add", "roll", "--best", 60, "--dry-run").stdout
    assert files_in(here) == before
    assert "--best would leave out 24 photos" in cardgen("add", "roll").stdout
    assert len(kept()) == 33


def test_the_best_of_a_scene_takes_the_mark_of_its_repeats():
    save_photo("roll/big.jpg", stock("coffee"))
    save_photo("roll/NSFW/small.jpg", stock("coffee").resize((300, 200)))
    cardgen("add", "roll", "--best", 5)
    assert [(Path(card["photo"]).name, card["adult"]) for card in my_cards()] == [("big.jpg", True)]


def test_the_pairs_compared_grow_with_the_roll_and_not_with_its_square(monkeypatch):
    from cardgen.photos import likeness

    compared = []
    monkeypatch.setattr(likeness, "_show_one_scene", lambda *pair: compared.append(pair))
    thumbnails = np.random.default_rng(5).integers(0, 255, (2000, 32 * 32 * 3), np.uint8)
    likeness.alike_groups([PhotoFacts((), 1, 255, 128, 255, False, False, None, row.tobytes()) for row in thumbnails])
    assert 2000 < len(compared) < 2000 * 20
