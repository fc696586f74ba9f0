"""Photos are framed by their faces, with the real model."""

from pathlib import Path

import numpy as np
import pytest
import skimage
import yaml
from PIL import ImageDraw

from tests.support.making import encoded, tiny_game, write
from tests.support.paper import manifest_of, pages, photos_in
from tests.support.rolls import meme, people, save_photo, screenshot, stock
from tests.support.running import PARTY, cardgen, my_cards

pytestmark = pytest.mark.usefixtures("face_model")
MINE = Path("decks", PARTY, "image", "mine.yaml")
MARK = (255, 0, 255)


def with_marked_corners(picture, heads):
    """A dot on each corner of each head shows on the card whether all of the head is there."""
    for left, top, right, bottom in heads:
        inset = (right - left) * 0.12
        for x in (left + inset, right - inset):
            for y in (top + inset, bottom - inset):
                ImageDraw.Draw(picture).circle((x, y), (right - left) * 0.035, MARK)
    return picture


def dots_on(picture):
    """The centre of each dot, as shares of the picture."""
    pixels = np.asarray(picture.convert("RGB"), int)
    regions = skimage.measure.regionprops(skimage.measure.label(np.abs(pixels - MARK).max(axis=2) < 70))
    return [
        (region.centroid[1] / picture.width, region.centroid[0] / picture.height)
        for region in regions
        if region.area > 8
    ]


def printed_photo():
    cardgen("build", PARTY, "--only", "mine")
    (picture,) = photos_in(f"output/{PARTY}/partial/image-cards.pdf")
    return picture


def settings():
    return yaml.safe_load(MINE.read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("size", "places"),
    [
        ((2400, 1350), [(0, 400, 600)]),
        ((2400, 1350), [(1800, 100, 600)]),
        ((1350, 2400), [(400, 0, 600)]),
        ((1350, 2400), [(100, 1800, 600)]),
        ((2400, 1600), [(1000, 500, 500), (1500, 400, 450), (1900, 600, 500)]),
        ((4000, 1000), [(3100, 200, 500)]),
    ],
    ids=["left", "right", "top", "bottom", "group", "panorama"],
)
def test_every_head_is_whole_on_a_filled_card(size, places):
    picture, heads = people(size, *places)
    cardgen("add", save_photo("party.jpg", with_marked_corners(picture, heads)))
    assert settings()[0]["fit"] == "cover"
    assert len(dots_on(printed_photo())) == 4 * len(heads)


def test_faces_too_far_apart_get_as_much_of_the_photo_as_they_need():
    picture, heads = people((3600, 1200), (500, 300, 600), (2300, 300, 600))
    cardgen("add", save_photo("wide.jpg", with_marked_corners(picture, heads)))
    assert settings()[0]["fit"] == "whole"
    across = sorted(x for x, _ in dots_on(printed_photo()))
    assert len(across) == 8 and across[0] < 0.1 and across[-1] > 0.9


def test_a_face_lies_above_the_middle_and_clear_of_its_caption():
    picture, heads = people((1400, 2800), (300, 1300, 900))
    save_photo("tall.jpg", with_marked_corners(picture, heads))
    caption = "When the whole table goes quiet and you are still in the middle of the story."
    cardgen("add", write("list.yaml", f"- {{photo: tall.jpg, text: {caption}}}\n"))
    dots = dots_on(printed_photo())
    (page,) = pages(f"output/{PARTY}/partial/image-cards.pdf")
    (_, (_, first_line)), *_ = page.find("When")
    top = manifest_of(f"output/{PARTY}/partial")["pieces"][0]["places"][0]["box"][1] + 3.5
    assert len(dots) == 4
    assert top + 81 * max(y for _, y in dots) < first_line - 4


@pytest.mark.parametrize(("size", "least", "most"), [((4000, 3000), 1.2, 1.5), ((1000, 750), 1, 1.18)])
def test_a_small_face_is_zoomed_towards_but_never_below_200_dpi(size, least, most):
    picture, _ = people(size, (size[0] // 2, size[1] // 3, size[0] // 8))
    cardgen("add", save_photo("far.jpg", picture))
    assert least <= settings()[0].get("zoom", 1) <= most


@pytest.mark.parametrize(
    ("picture", "fit"),
    [
        (lambda: stock("coffee"), "cover"),
        (lambda: stock("coffee").resize((2400, 800)), "whole"),
        (screenshot, "whole"),
        (meme, "whole"),
        (lambda: stock("horse").resize((1200, 900)), "whole"),
    ],
    ids=["ordinary", "panorama", "screenshot", "meme", "artwork"],
)
def test_with_no_face(picture, fit):
    cardgen("add", save_photo("picture.jpg", picture()))
    assert settings() == [{"photo": "mine/picture.jpg", "fit": fit}]


def test_the_frame_is_that_of_the_decks_layout():
    tiny_game(layouts="face: {elements: [{picture: card, box: [0, 0, 63, 21]}]}", deck="layout: face", cards="")
    picture, heads = people((2000, 2000), (200, 1300, 500))
    cardgen("add", "--game", "tiny", save_photo("low.jpg", with_marked_corners(picture, heads)))
    cardgen("build", "tiny")
    assert len(dots_on(photos_in("output/tiny/cards-cards.pdf")[0])) == 4


def test_frame_does_only_the_photos_without_settings_and_a_build_needs_no_model(monkeypatch):
    for number in range(4):
        save_photo(f"roll/{number}.jpg", people((2400, 1350), (1500 + 50 * number, 300, 600))[0])
    cardgen("add", "roll", "--no-frame")
    assert not MINE.exists()
    own = "# mine\n- {photo: mine/0.jpg, fit: auto}\n- {photo: mine/1.jpg, zoom: 2}  # close\n"
    write(MINE, own + "- photo: mine/2.jpg\n  text: 'Hello'  # hi\n")
    ids = {card["id"] for card in my_cards()}
    assert "Framed 2 photos" in cardgen("frame").stdout
    text = MINE.read_text(encoding="utf-8")
    assert text.startswith(own) and "# hi" in text
    assert [entry["focus"][0] > 0.6 for entry in settings()[2:]] == [True, True]
    assert {card["id"] for card in my_cards()} == ids
    assert "Framed 0 photos" in cardgen("frame").stdout
    monkeypatch.delenv("CARDGEN_FACE_MODEL")
    assert "model" not in cardgen("build", PARTY, "--only", "mine").output


def test_frame_names_a_table_that_it_cannot_write_to(party):
    save_photo(party / "image" / "wide.jpg", people((2400, 1350), (1500, 300, 600))[0])
    table = write(party / "image" / "photos.csv", "photo,text\nwide.jpg,Hello\n")
    assert "photos.csv: warning: 1 photo not framed" in cardgen("frame").stderr
    assert table.read_text() == "photo,text\nwide.jpg,Hello\n"


def test_a_heic_is_decoded_once(monkeypatch):
    from pillow_heif.as_plugin import _LibHeifImageFile as HeifImage

    write("trip.heic", encoded(people((1600, 1200), (1000, 200, 500))[0], "HEIF", enc_params={"preset": "ultrafast"}))
    decoded = set()
    load = HeifImage.load
    monkeypatch.setattr(
        HeifImage, "load", lambda image: decoded.add(id(image.fp) if image._heif_file else None) or load(image)
    )
    cardgen("add", "trip.heic")
    assert len(decoded - {None}) == 1
    decoded.clear()
    write(MINE, "- {photo: mine/trip.heic, zoom: 1.1, focus: [0.2, 0.2]}\n")
    assert printed_photo().width > 900
    assert not decoded
