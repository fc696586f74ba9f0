"""A personal edition: its cover, its booklet, and a set for a party of any size."""

import json
import math
import re
import shutil
from pathlib import Path
from random import Random

import pypdfium2
import pytest
import yaml

from cardgen import api
from cardgen.model.colour import channels, contrast, readable_on
from tests.support.making import QUARTERS, encoded, photo, quartered, replace, tiny_game, write
from tests.support.paper import alike, manifest_of, pages, photos_in, quarters, squeezed, text_of
from tests.support.rolls import people, save_photo
from tests.support.running import PARTY, ROOT, cardgen, cards_of

GAME = Path("decks", PARTY, "game.yaml")
OUT = Path("output", PARTY)


def with_cover(cover, title="Mia", adult=False):
    cardgen("add", write("cake.jpg", encoded(quartered((1600, 1600)))), *["--adult"] * adult)
    write(GAME, f"format: 1\nextends: {PARTY}\ntitle: {title}\ncover: {cover}\n")


def test_the_cover_is_on_the_backs_easel_box_and_rulebook():
    with_cover("{photo: image/mine/cake.jpg, dedication: With love <3, colours: [teal, orange]}")
    assert cardgen("build", PARTY, "--short", "--box", "gift", "--booklet").stderr == ""
    for name in ("text-backs", "image-backs", "extras", "box", "rulebook", "rulebook-booklet"):
        assert "With love <3" in text_of(OUT / f"{name}.pdf"), name
        assert any(alike(quarters(picture), QUARTERS) for picture in photos_in(OUT / f"{name}.pdf")), name
    (backs,) = pages(OUT / "text-backs.pdf", [0])
    assert channels("teal") in {colour for _, colour in backs.picture(2).getcolors(10**6)}
    assert len(photos_in(OUT / "text-backs.pdf")) == 1
    for words in ("3–6 players", "30–90 minutes", "The judge picks a favourite", "30 × Image cards"):
        assert words in text_of(OUT / "box.pdf")


def test_text_keeps_its_contrast_on_any_colour():
    random = Random(2)
    colours = [f"#{random.randrange(2**24):06x}" for _ in range(500)]
    assert min(contrast(readable_on(colour), colour) for colour in colours) > 4.1


@pytest.mark.parametrize("game", [PARTY, "memefection"])
def test_the_longest_title_and_dedication_fit_with_one_warning_of_small_type(game):
    write(f"decks/{game}/a.jpg", photo(size=(1600, 1600)))
    cover = {"photo": "a.jpg", "dedication": ("Thank you, and goodbye. " * 6)[:140], "colours": ["ink", "white"]}
    write(
        f"decks/{game}/game.yaml",
        yaml.dump({"format": 1, "extends": game, "title": "W" * 12 + " Leaving Do" * 3, "cover": cover}),
    )
    write("cardgen.yaml", "box: gift\nbooklet: true\n")
    said = cardgen("check", game).stderr
    assert "game.yaml:5:15: warning: the dedication prints under 6 pt" in said
    assert said.count("warning:") == 1


@pytest.mark.parametrize("game", [PARTY, "memefection"])
def test_a_dedication_of_eighty_characters_gets_no_warning(game):
    dedication = "For Maximiliane on her fortieth birthday, from all of us who were in Lisbon too."
    write(f"decks/{game}/game.yaml", yaml.dump({"format": 1, "extends": game, "cover": {"dedication": dedication}}))
    assert cardgen("check", game).stderr == ""


def test_an_adult_photo_cannot_be_the_cover_of_a_family_set():
    with_cover("{photo: image/mine/18+/cake.jpg}", adult=True)
    assert (
        "game.yaml:4:16: error: image/mine/18+/cake.jpg is marked 18+"
        in cardgen("build", PARTY, "--no-adult", exits=1).stderr
    )
    assert not OUT.exists()


def test_frame_frames_the_cover_and_a_games_own_layout_binds_it(face_model):
    layouts = "face: {elements: [{picture: cover, box: [0, 0, 60, 60]}, "
    layouts += "{text: '{text} {cover.dedication}', box: [0, 62, 60, 20]}]}"
    folder = tiny_game(layouts=layouts, deck="layout: face", more="cover:\n  photo: us.jpg\n  dedication: again\n")
    save_photo(folder / "us.jpg", people((2400, 1350), (1700, 300, 600))[0])
    assert "and the cover" in cardgen("frame", "tiny").stdout
    assert yaml.safe_load((folder / "game.yaml").read_text())["cover"]["photo"]["focus"][0] > 0.6
    cardgen("build", "tiny")
    assert "Hello again" in text_of("output/tiny/cards-cards.pdf") and photos_in("output/tiny/cards-cards.pdf")


def test_the_rulebooks_examples_are_in_the_box():
    cardgen("build", PARTY, "--short")
    rules = squeezed(text_of(OUT / "rulebook.pdf"))
    shown = {card["id"] for card in cards_of() if card["id"] in rules}
    assert len(shown) > 6 and shown <= {piece["id"] for piece in manifest_of(OUT)["pieces"]}


def halves(page):
    """The left and right half of a side of a sheet, each with whether its page number is at the bottom."""
    width, height = page.size
    for left in (0, width / 2):
        foot, head = (page.text_in((left, y, width / 2, 4)).strip() for y in (height - 10.2, 6.2))
        yield (foot, True) if foot.isdecimal() else (head, False) if head.isdecimal() else None


@pytest.mark.parametrize(
    ("game", "paper", "flip"),
    [(PARTY, "a4", "long"), ("memefection", "letter", "short"), ("memefection", "a3", "long")],
)
def test_the_folded_booklet_reads_in_order_and_upright(game, paper, flip):
    assert cardgen("build", game, "--only", "rulebook", "--booklet", "--paper", paper, "--flip", flip).stderr == ""
    sides = pages(f"output/{game}/partial/rulebook-booklet.pdf")
    assert sides[0].size == pytest.approx((279.4, 215.9) if paper == "letter" else (297, 210), abs=0.01)
    first_half, second_half = [], []
    for outside, inside in zip(sides[::2], sides[1::2], strict=True):
        behind = list(halves(inside))
        if flip == "long":
            # It was printed turning top over bottom, and is read turning sideways.
            behind = [half and (half[0], not half[1]) for half in reversed(behind)]
        left, right = halves(outside)
        first_half += [right, behind[0]]
        second_half = [behind[1], left, *second_half]
    read = (first_half + second_half)[1:]
    numbered = [page for page in read if page]
    assert read[: len(numbered)] == [(str(number), True) for number in range(2, len(numbered) + 2)]
    assert len(numbered) >= 5 and len(read) - len(numbered) == 1


@pytest.mark.parametrize("game", [PARTY, "memefection"])
def test_the_booklets_own_type_is_at_least_8_and_a_half_points(game, monkeypatch):
    # Pictures of cards and of the map are left blank: their words are not the booklet's.
    monkeypatch.setattr("cardgen.documents.figures.framed", lambda *_: lambda _: None)
    monkeypatch.setattr("cardgen.pieces.boxes.gift.art.framed", lambda *_: lambda _: None)
    monkeypatch.setattr("cardgen.sheets.pages.CREDIT", "")
    cardgen("build", game, "--only", "rulebook", "--booklet")
    sizes = []
    with pypdfium2.PdfDocument(Path(f"output/{game}/partial/rulebook-booklet.pdf").read_bytes()) as document:
        for page in document:
            words, matrix = page.get_textpage(), pypdfium2.raw.FS_MATRIX()
            for index in range(words.count_chars()):
                if words.get_text_range(index, 1).strip() and pypdfium2.raw.FPDFText_GetMatrix(words, index, matrix):
                    sizes.append(math.hypot(matrix.a, matrix.b))
    assert len(sizes) > 3000 and min(sizes) > 8.49


@pytest.mark.parametrize("adult", [True, False])
@pytest.mark.slow
def test_a_short_set_is_complete_for_any_party(adult):
    for players in range(3, 21):
        report = api.check(PARTY, short=True, players=players, adult=adult)
        lacking = 21 * players - (360 if adult else 300)
        notes = [f"with {players} players Freestyle comes up often; add {lacking} captions to keep it rare"]
        assert [problem.message for problem in report.problems] == notes * (players > (17 if adult else 14))
        assert {proof.status for proof in report.proofs} == {"ok"}


def test_long_german_words_are_hyphenated_before_the_text_shrinks():
    caption = "Wenn die Haftpflichtversicherungsgesellschaft zurückruft."
    cardgen("add", "--text", caption)
    write(GAME, GAME.read_text() + "language: de\n")
    assert "warning" not in cardgen("build", PARTY, "--only", "mine").stderr
    printed = text_of(OUT / "partial" / "text-cards.pdf")
    assert re.search(r"pflicht-\s*versiche", printed) or re.search(r"ver-\s*sicherungs", printed), printed
    assert squeezed(caption) in squeezed(printed).replace("-", "")


@pytest.mark.parametrize("game", [PARTY, "memefection"])
def test_restyling_reprints_no_card(game):
    """The fixture is what release 1.0 recorded for a sample of each deck."""
    write(f"decks/{game}/game.yaml", f"format: 1\nextends: {game}\n")
    shutil.copy(ROOT / "tests" / "fixtures" / "printed-1.0" / f"{game}.json", f"decks/{game}/printed.json")
    recorded = json.loads(Path(f"decks/{game}/printed.json").read_text())["pieces"]
    cardgen("build", game, "--new")
    again = {
        f"{piece['group']}/{piece['id']}" for piece in manifest_of(f"output/{game}/partial")["pieces"]
    } & recorded.keys()
    assert len(recorded) > 20 and all(re.match("tokens/fortress|extras/aid|.*negation", key) for key in again)


def test_memefections_aid_and_track_follow_the_rules(memefection):
    replace(
        memefection / "rules.yaml",
        "  negation:",
        "  fax: {deck: requirement, class: upgrade, cost: 7, effect: control-bonus, opens: old}\n  negation:",
    )
    cardgen("build", "memefection", "--only", "extras")
    printed = text_of("output/memefection/partial/extras.pdf")
    for words in (
        "Old Population 6 · fax 7",
        "supporters",
        "at most 3 in play",
        "A completed area",
        "No attacks in rounds 1–3",
        "38 39 40",
    ):
        assert squeezed(words) in squeezed(printed)


def test_an_error_about_markers_names_the_colour(memefection):
    replace(
        memefection / "game.yaml", "player: blue, size: [28, 12], copies: 4", "player: blue, size: [28, 12], copies: 1"
    )
    assert "blue has 1 area marker" in cardgen("check", "memefection", exits=1).stderr
