"""Each kind of page against its reference picture."""

import pytest

from tests.support.paper import pages
from tests.support.references import assert_looks_like, small_picture
from tests.support.running import PARTY, cardgen

BUNDLED_PAGES = [
    (PARTY, "text-cards", 0),
    (PARTY, "text-cards", -1),
    (PARTY, "text-backs", 0),
    (PARTY, "image-cards", 0),
    (PARTY, "image-backs", 0),
    (PARTY, "extras", 0),
    (PARTY, "box", 0),
    (PARTY, "rulebook", 0),
    (PARTY, "print-guide", 0),
    ("memefection", "requirement-cards", 0),
    ("memefection", "attack-defense-backs", 0),
    ("memefection", "map", 0),
    ("memefection", "map", -1),
    ("memefection", "tokens", 0),
    ("memefection", "tokens", -1),
    ("memefection", "extras", 0),
    ("memefection", "extras", -1),
    ("memefection", "box", -1),
    ("memefection", "rulebook", 1),
    ("memefection", "rulebook", 3),
    ("memefection", "print-guide", 0),
]


def picture_of(path, index=0, per_mm=1.5):
    (page,) = pages(path, [index])
    return small_picture(page, per_mm)


@pytest.mark.parametrize(("game", "file", "index"), BUNDLED_PAGES)
def test_a_page_of_a_bundled_game(built, game, file, index):
    page = "last" if index < 0 else index + 1
    assert_looks_like(f"pages/{game}-{file}-{page}", picture_of(built / game / f"{file}.pdf", index))


def test_the_poster(built):
    assert_looks_like("pages/poster", picture_of(built / "memefection" / "map-poster.pdf", per_mm=1))


@pytest.mark.parametrize(
    ("name", "options", "index"),
    [
        ("fold", ["--sides", "fold"], 0),
        ("bleed", ["--bleed", 3], 0),
        ("duplex-back", ["--sides", "duplex", "--flip", "short", "--offset", "2,-1"], 1),
        ("low-ink", ["--low-ink", "--paper", "letter"], 0),
    ],
)
def test_a_sheet_of_cards_with(name, options, index):
    cardgen("build", "memefection", "--only", "attack-defense", "--paper", "a4", *options)
    assert_looks_like(f"pages/{name}", picture_of("output/memefection/partial/attack-defense-cards.pdf", index))


def test_the_map_in_low_ink():
    cardgen("build", "memefection", "--only", "map", "--paper", "a4", "--low-ink")
    assert_looks_like("pages/low-ink-map", picture_of("output/memefection/partial/map.pdf", -1))


@pytest.mark.parametrize(("side", "index"), [("front", 0), ("back", 1)])
def test_the_calibration_sheet(side, index):
    cardgen("calibrate", "--paper", "a4")
    assert_looks_like(f"pages/calibration-{side}", picture_of("output/calibration.pdf", index))


def test_the_playtest_report():
    cardgen("playtest", "--players", 2, "--games", 20)
    assert_looks_like("pages/playtest", picture_of("output/memefection/playtest.pdf"))
