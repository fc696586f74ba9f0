"""`cardgen add`: what it takes, what it says, and what a kill or a twin cannot break."""

import itertools
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from tests.support.faults import killed_at_step
from tests.support.making import photo, tiny_game, write
from tests.support.paper import photos_in, text_of
from tests.support.running import COMMAND, PARTY, cardgen, cards_of, files_in, my_cards

MINE = Path("decks", PARTY, "text", "mine.yaml")


def test_a_camera_roll_becomes_cards_in_a_thin_game(here):
    for name, shade in (("a/IMG_1.jpg", 1), ("b/IMG_1.jpg", 2), ("b/deep/copy.jpg", 1)):
        write(f"trip/{name}", photo(shade))
    for name in ("clip.mov", ".DS_Store", "._IMG_1.jpg", "IMG_1.AAE"):
        write(f"trip/{name}", b"junk")
    before = files_in(here / "trip")
    said = cardgen("add", "trip").stdout
    assert f"Made decks/{PARTY}, which extends the bundled game" in said
    assert "Added 2 photos" in said and "Skipped 1 repeat, 3 other files, 1 video." in said
    assert files_in(here / "trip") == before
    assert sorted(files_in(here / "decks" / PARTY / "image").values()) == sorted([photo(1), photo(2)])
    assert f"extends: {PARTY}" in (here / "decks" / PARTY / "game.yaml").read_text()
    assert "Added nothing" in cardgen("add", "trip").stdout
    assert len(cards_of()) == 481 + 2
    cardgen("build", "--only", "mine")
    assert len(photos_in(f"output/{PARTY}/partial/image-cards.pdf")) == 2
    assert not Path(f"output/{PARTY}/partial/text-cards.pdf").exists()


def test_a_zip_is_never_unpacked_outside_mine(here):
    with zipfile.ZipFile("trip.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("../../../escape.jpg", photo(1))
        archive.writestr("/rooted/.././x.jpg", photo(2))
        archive.writestr("__MACOSX/._x.jpg", b"junk")
        archive.writestr("bomb.bmp", b"BM" + bytes(30_000_000))
    result = cardgen("add", "trip.zip", "--adult", exits=1)
    assert "trip.zip/bomb.bmp: error: this would unpack to 30 MB" in result.stderr
    assert [(card["photo"], card["adult"]) for card in my_cards()] == [
        (f"decks/{PARTY}/image/mine/18+/{name}", True) for name in ("escape.jpg", "x.jpg")
    ]
    assert len(list(here.parent.rglob("*.jpg"))) == 2


def test_faults_are_named_and_the_rest_is_added():
    files = (
        write("ok.jpg", photo()),
        write("cut.jpg", photo(1)[:3000]),
        write("list.txt", "Fine\n" + "long " * 390 + "\nBad \U00010300"),
    )
    result = cardgen("add", *files, "gone.jpg", write("notes.docx", b"PK"), exits=1)
    assert "Added 1 photo and 1 caption" in result.stdout and "Left out 5 items" in result.stdout
    for reason in (
        "cut.jpg: error",
        "list.txt:2:1: error",
        "list.txt:3:1: error: no font",
        "gone.jpg: error",
        "notes.docx: error",
    ):
        assert reason in result.stderr
    cardgen("build", "--only", "mine")


def test_repeats_are_skipped_and_counted_but_one_that_comes_as_18_plus_marks_the_card():
    said = cardgen("add", "--text", "when the GOOSE remembers you.", "--text", "New", "--text", " new ").stdout
    assert "Added 1 caption" in said and "Skipped 2 repeats" in said
    assert 'Marked "New" as 18+' in cardgen("add", "--text", "New", "--adult").stdout
    assert [(card["text"], card["adult"]) for card in my_cards()] == [("New", True)]


def test_standard_input_is_lines_or_json():
    cardgen("add", "-", stdin="One, two\n[Three]\n")
    cardgen("add", stdin='["Four"]')
    assert [card["text"] for card in my_cards()] == ["One, two", "[Three]", "Four"]
    cardgen("add", stdin="", exits=2)


def test_dry_run_says_it_and_changes_nothing(here):
    write("a.jpg", photo())
    assert "Would add 1 photo and 1 caption" in cardgen("add", "a.jpg", "--text", "Hi", "--dry-run").stdout
    assert [path.name for path in here.iterdir()] == ["a.jpg"]


def test_comments_order_indentation_and_line_ends_are_kept():
    cardgen("add", "--text", "First")
    before = b"# Sam's\r\n  - Zebra\r\n\r\n  # later\r\n  - {text: Apple, copies: 2}  # twice"
    write(MINE, before)
    cardgen("add", "--text", "Mango")
    assert MINE.read_bytes() == before + b'\r\n  - "Mango"\r\n'


def test_a_card_that_the_rules_would_refuse_is_not_taken(memefection):
    said = cardgen("add", "--game", "memefection", "--deck", "requirement", "--text", "Free wifi", exits=1).stderr
    assert "is not in the rules" in said
    assert "Give --deck" in cardgen("add", "--game", "memefection", "--text", "Free wifi", exits=2).stderr
    cardgen("check", "memefection")


def test_a_thin_game_replaces_files_and_leaves_cards_out():
    cardgen("add", "--text", "Mine")
    goose = next(card["id"] for card in cards_of() if "goose remembers" in (card["text"] or ""))
    write(f"decks/{PARTY}/game.yaml", f"format: 1\nextends: {PARTY}\ntitle: Sam’s Party\nleave_out: [{goose}]\n")
    write(f"decks/{PARTY}/text/pets.yaml", "- My only pet joke\n")
    cardgen("build", PARTY)
    text = text_of(f"output/{PARTY}/text-cards.pdf")
    assert "My only pet joke" in text and "SAM’S PARTY" in text
    assert "goose remembers" not in text and "Wigglebottom" not in text
    assert "336 Text cards" in text_of(f"output/{PARTY}/rulebook.pdf")


@pytest.mark.parametrize("start", ["empty", "with cards"])
@pytest.mark.slow
def test_a_kill_at_any_step_leaves_a_game_that_loads_with_every_earlier_card(here, start):
    write("a.jpg", photo(1))
    for step in itertools.count(1):
        shutil.rmtree("decks", ignore_errors=True)
        if start == "with cards":
            tiny_game(name=PARTY)
            cardgen("add", "--text", "Earlier")
        finished = not killed_at_step(step, "add", "a.jpg", "--text", "Later", "--adult")
        own = [card for card in cards_of() if "mine" in card["file"]]
        assert ("Earlier" in [card["text"] for card in own]) == (start == "with cards")
        assert all(card["adult"] for card in own if card["text"] != "Earlier")
        cardgen("add", "a.jpg", "--text", "Later", "--adult")
        assert len(my_cards()) == 2 + (start == "with cards")
        if finished or step > 4:
            break
    assert step > 3


def test_adds_at_once_lose_nothing():
    captions = [f"Caption {number}" for number in range(4)]
    twins = [
        subprocess.Popen([*COMMAND, "add", "--text", text, "--text", "Shared"], stdout=subprocess.DEVNULL)
        for text in captions
    ]
    assert [twin.wait() for twin in twins] == [0] * 4
    assert sorted(card["text"] for card in my_cards()) == [*captions, "Shared"]


def test_twins_keep_the_adult_mark_and_cards_that_differ_are_no_twins():
    cardgen("new", "own")
    cardgen("add", "--game", "own", write("a.csv", "name,cost,18+\nHit,1,\nHit,1,x\nHit,3,\n"))
    assert [(card["cost"], card["adult"]) for card in my_cards("own")] == [(1, True), (3, False)]


def test_a_photo_with_no_usable_name_is_still_a_card():
    cardgen("add", write("$$$.jpg", photo()))
    assert [Path(card["photo"]).name for card in my_cards()] == ["photo.jpg"]


def test_a_file_without_cards_is_named():
    result = cardgen("add", write("empty.csv", "Text,Qty\n"), "--text", "Hello")
    assert result.stderr == "empty.csv: warning: there are no cards in this file\n"
    assert [card["text"] for card in my_cards()] == ["Hello"]


def test_a_caption_pasted_with_only_no_break_spaces_can_be_broken_into_lines():
    typed = ["When the bus comes early.", "Quand le chat te juge\u00a0!", "10\u00a0km"]
    cardgen("add", write("list.txt", "\n".join([typed[0].replace(" ", "\u00a0"), *typed[1:]])))
    assert [card["text"] for card in my_cards()] == typed
