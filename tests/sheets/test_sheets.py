"""Pieces on paper: papers, sizes, backs, folds, bleed, ink and calibration."""

import math
import re
from collections import Counter

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.support.making import tiny_game, write
from tests.support.paper import alike, dark_runs, pages, text_of
from tests.support.running import PARTY, cardgen

PAPERS = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "legal": (215.9, 355.6),
    "a3": (297, 420),
    "tabloid": (279.4, 431.8),
}
SIZES = {
    "poker": (63, 88),
    "bridge": (57, 88),
    "mini": (44, 63),
    "tarot": (70, 120),
    "square": (88, 88),
    "[90, 50]": (90, 50),
}
PARTIAL = "output/tiny/partial"


def marked_game(count, size="poker", copies=1):
    """Each side says which card it is at its top (T, t) and its foot (F, f): the front in capitals."""
    width, height = SIZES[size]

    def side(top, foot):
        marks = [(top, 4), (foot, height - 10)]
        elements = ", ".join(f'{{text: "{mark}{{name}}", box: [0, {y}, {width}, 6], size: 6}}' for mark, y in marks)
        return f"{{size: [{width}, {height}], elements: [{elements}]}}"

    cards = "".join(f"- {{name: '{number:03}', copies: {copies}}}\n" for number in range(count))
    tiny_game(cards, f"face: {side('T', 'F')}\nback: {side('t', 'f')}\n", f"size: {size}, layout: face, back: back")


@settings(max_examples=80)
@given(
    paper=st.sampled_from(list(PAPERS)),
    size=st.sampled_from(list(SIZES)),
    count=st.integers(1, 23),
    sides=st.sampled_from(["separate", "duplex", "fold"]),
    flip=st.sampled_from(["long", "short"]),
    bleed=st.sampled_from([0, 0, 1.5, 3]),
    offset=st.tuples(*[st.sampled_from([0, 0, -2.5, 1])] * 2),
)
@pytest.mark.slow
@example(paper="a4", size="poker", count=10, sides="duplex", flip="short", bleed=0, offset=(0, 0))
def test_every_back_lies_behind_its_front_the_right_way_up(paper, size, count, sides, flip, bleed, offset):
    marked_game(count, size)
    options = "--paper", paper, "--sides", sides, "--flip", flip, "--bleed", bleed, "--offset", "{},{}".format(*offset)
    cardgen("build", "--only", "cards", *options)
    printed, (width, height) = pages(f"{PARTIAL}/cards-cards.pdf"), PAPERS[paper]
    fronts = printed[::2] if sides == "duplex" else printed
    backs = {"duplex": printed[1::2], "fold": printed}.get(sides) or pages(f"{PARTIAL}/cards-backs.pdf")
    seen = []
    for front, back in zip(fronts, backs, strict=True):
        assert front.size == back.size == pytest.approx((width, height), abs=0.01)
        ahead, behind = dict(front.find(r"[TF]\d{3}")), dict(back.find(r"[tf]\d{3}"))
        assert {name.lower() for name in ahead} == behind.keys()
        sideways = flip == "long"
        if sides == "fold":
            sideways, offset = (
                all(x < width / 2 for x, _ in ahead.values()) and all(x > width / 2 for x, _ in behind.values()),
                (0, 0),
            )
        for name, place in ahead.items():
            x, y = (value - shift for value, shift in zip(behind[name.lower()], offset, strict=True))
            assert ((width - x, y) if sideways else (x, height - y)) == pytest.approx(place, abs=0.3)
            assert math.dist(place, ahead["F" + name[1:]]) in (0, pytest.approx(SIZES[size][1] - 14, abs=0.3))
        seen += [name for name in ahead if name[0] == "T"]
    assert sorted(seen) == [f"T{number:03}" for number in range(count)]


@pytest.mark.parametrize("count", [0, 1, 8, 9, 10])
def test_one_fixed_grid_whatever_the_count(here, count):
    marked_game(count)
    cardgen("build", "--only", "cards")
    if not count:
        assert [path.name for path in (here / PARTIAL).iterdir()] == ["manifest.json"]
        return
    sheets = pages(f"{PARTIAL}/cards-cards.pdf")
    assert len(sheets) == math.ceil(count / 9)
    assert all(next(page.find(r"T\d{3}"))[1] == pytest.approx((42, 23.5), abs=0.3) for page in sheets)


def test_copies_and_a_card_without_a_back_shift_nothing():
    marked_game(3, copies=4)
    write("decks/tiny/game.yaml", "format: 1\ndecks: {cards: {layout: face}}\n")
    write("decks/tiny/cards/z.yaml", "- {name: '777', back: back}\n")
    cardgen("build", "--only", "cards", "--sides", "duplex")
    printed = pages(f"{PARTIAL}/cards-cards.pdf")
    assert Counter(name for page in printed for name, _ in page.find(r"[Tt]\d{3}")) == {
        "T000": 4,
        "T001": 4,
        "T002": 4,
        "T777": 1,
        "t777": 1,
    }
    (x, y), (back_x, back_y) = dict(printed[2].find("T777"))["T777"], dict(printed[3].find("t777"))["t777"]
    assert (210 - back_x, back_y) == pytest.approx((x, y), abs=0.3)


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_bundled_backs_lie_behind_their_cards_on_the_last_sheet(flip):
    cardgen("build", "memefection", "--only", "attack-defense", "--sides", "duplex", "--flip", flip)
    front, back = pages("output/memefection/partial/attack-defense-cards.pdf", [-2, -1])
    (xs, ys), labels = front.cut_lines(), [place for _, place in back.find("(?<= )/|/(?= )")]
    cells = [(x, y) for y in ys[:-1] for x in xs[:-1] if "PERMANENT" in front.text_in((x, y, 63, 88))]
    turned = sorted((210 - x, y) if flip == "long" else (x, 297 - y) for x, y in labels)
    assert len(cells) == len(turned) == 7
    assert all(any(math.dist((x + 31.5, y + 72.2), label) < 3 for label in turned) for x, y in cells)


def test_bleed_extends_the_art_and_never_shrinks_a_card():
    layouts = (
        "face: {elements: [{shape: rect, box: [0, 0, 63, 88], fill: '#FF0000'}, {text: '{text}', box: [5, 5, 50, 9]}]}"
    )
    tiny_game("- {text: Hi, copies: 9}\n", layouts, "layout: face")
    cardgen("build", "--only", "cards", "--bleed", 3)
    first, _ = pages(f"{PARTIAL}/cards-cards.pdf")
    xs, ys = first.cut_lines()
    assert sorted([xs[1] - xs[0], ys[1] - ys[0]]) == pytest.approx([63, 88], abs=0.15)
    picture, y = first.picture(10), round((ys[0] + 30) * 10)
    assert alike(picture.getpixel((round((xs[0] - 2.8) * 10), y)), (255, 0, 0))
    assert alike(picture.getpixel((round((xs[0] - 3.3) * 10), y)), (255, 255, 255))


def test_a_layout_is_scaled_to_its_decks_size():
    layouts = "face: {size: [31.5, 44], elements: [{text: '{text}', box: [0, 38, 31.5, 4], size: 6}]}"
    tiny_game("- Low\n", layouts, "size: poker, layout: face")
    cardgen("build", "--only", "cards")
    assert dict(pages(f"{PARTIAL}/cards-cards.pdf")[0].find("Low"))["Low"] == pytest.approx((42, 16.5 + 80), abs=0.5)


def test_an_offset_into_the_printers_margin_warns():
    marked_game(9)
    assert cardgen("build", "tiny", "--paper", "letter", "--offset", "3,1").stderr == ""
    assert "pushes backs to within 6 mm" in cardgen("build", "tiny", "--paper", "letter", "--offset", "0,3").stderr


@pytest.mark.parametrize(
    ("locale", "paper"), [("en_US.UTF-8", "Letter"), ("fr_CA", "Letter"), ("en_GB.UTF-8", "A4"), ("C", "A4")]
)
def test_the_paper_follows_the_locale(monkeypatch, locale, paper):
    monkeypatch.setenv("LC_ALL", locale)
    tiny_game()
    assert f" of {paper}," in cardgen("build", "tiny").stdout


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["letter", "legal", "a3", "tabloid"])
def test_both_games_build_on_the_other_papers_with_a_one_page_guide(here, paper):
    cardgen("build", "--paper", paper, "--sides", "fold" if paper == "legal" else "separate")
    for path in here.glob("output/*/*.pdf"):
        is_document = path.stem in ("rulebook", "print-guide")
        expected = {"a3": "a4", "tabloid": "letter"}.get(paper, paper) if is_document else paper
        assert path.stem == "map-poster" or pages(path, [0])[0].size == pytest.approx(PAPERS[expected], abs=0.01)
    assert [len(pages(path)) for path in here.glob("output/*/print-guide.pdf")] == [1, 1]


@pytest.mark.parametrize("game", [PARTY, "memefection"])
@pytest.mark.slow
def test_low_ink_takes_at_most_two_fifths_of_the_ink(built, here, game):
    cardgen("build", game, "--low-ink")
    full, low = (
        sum(page.ink() for path in (folder / game).glob("*.pdf") for page in pages(path))
        for folder in (built, here / "output")
    )
    assert low <= 0.4 * full
    assert "Faster Wifi" in text_of(here / "output" / game / "rulebook.pdf") or game == PARTY


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("kept", ["0,0", "1,-3"])
def test_the_calibration_sheet_reads_the_offset_that_cancels_a_drift(flip, kept):
    """The printer is simulated: it shifts the back page by `drift`, and the sheet is then held to the light."""
    drift = (2, -4)
    cardgen("calibrate", "--flip", flip, "--offset", kept)
    front, back = pages("output/calibration.pdf")
    grey = front.picture(10).convert("L")
    x = next((start + end) / 20 for start, end in dark_runs(grey.crop((0, 1900, 2100, 1901)).tobytes()))
    y = next((start + end) / 20 + 130 for start, end in dark_runs(grey.crop((800, 1300, 801, 2300)).tobytes()))
    seen = (210 - x, y) if flip == "long" else (x, 297 - y)
    numbers = [
        (int(text), (x + drift[0], y + drift[1]))
        for text, (x, y) in back.find(r"-?\d+")
        if math.dist((x, y), seen) < 42
    ]
    readings = [min(numbers, key=lambda number: abs(number[1][axis] - seen[axis]))[0] for axis in (0, 1)]
    assert readings == [-drift[0], -drift[1]]


def test_calibrate_save_keeps_the_offset_and_the_users_comments(here):
    write("cardgen.yaml", "# my printer\nformat: 1\npaper: a4  # always\n")
    cardgen("calibrate", "--save", "1.5,-2")
    assert (here / "cardgen.yaml").read_text() == "# my printer\nformat: 1\npaper: a4  # always\noffset: [1.5, -2]\n"
    marked_game(1)
    cardgen("build", "--only", "cards")
    assert next(pages(f"{PARTIAL}/cards-backs.pdf")[0].find("t000"))[1] == pytest.approx((168 + 1.5, 23.5 - 2), abs=0.3)


def test_map_tiles_join_into_the_poster(built):
    poster = pages(built / "memefection" / "map-poster.pdf")[0]
    assert poster.size == pytest.approx((392, 512), abs=0.01)
    names = dict(poster.find(r"Yeet Heights|Troll Farm|Voicemail Vale|Copypasta Plaza"))
    tiles = pages(built / "memefection" / "map.pdf")
    assert [re.search(r"Map tile (\w+)", tile.text)[1] for tile in tiles] == ["A1", "A2", "B1", "B2"]
    corners = {
        "Yeet Heights": (0, 7, 20.5),
        "Voicemail Vale": (1, 10 - 190, 20.5),
        "Copypasta Plaza": (2, 7, 23.5 - 250),
    }
    for name, (index, left, top) in corners.items():
        x, y = dict(tiles[index].find(name))[name]
        assert (x - left + 6, y - top + 6) == pytest.approx(names[name], abs=0.2)
