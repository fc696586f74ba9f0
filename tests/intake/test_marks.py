"""The ways of saying 18+ that must never be guessed at: headings, labels, and a sender's run of messages."""

from pathlib import Path

import pytest

from cardgen.files.adult.columns import Sense, sense_of
from tests.support.chats import whatsapp
from tests.support.making import photo, tiny_game, write
from tests.support.running import cardgen, cards_of, my_cards

CLEAN = "When the lift stops at every floor."
RUDE = "When the hotel walls are thin."


@pytest.fixture(autouse=True)
def game():
    return tiny_game("")


def added(*arguments):
    cardgen("add", "--game", "tiny", *arguments)
    return {card["text"] or Path(card["photo"]).name: card["adult"] for card in my_cards("tiny")}


@pytest.mark.parametrize(
    ("sense", "headings"),
    [
        (Sense.ADULT, "NSFW|Is it 18+?|Adults only|Not kid friendly|not_safe_for_work|Nicht jugendfrei|Spicy? (y/n)"),
        (Sense.CLEAN, "SFW|Family-friendly?|OK for kids|Not NSFW|kidFriendly|Safe for Grandma|Tout public|Non-adult"),
        (None, "Family member|Kids' favourite|Safe word|Too rude for work|Adult ticket|Not really for kids|Clean-up"),
    ],
)
def test_a_heading_is_looked_up_whole(sense, headings):
    assert {sense_of(heading) for heading in headings.split("|")} == {sense}


@pytest.mark.parametrize("heading", ["Family member", "Not really for kids", "Too rude for work", "Adult ticket"])
def test_a_heading_that_is_only_near_a_known_one_is_asked_about(heading):
    table = write("a.csv", f"Caption,{heading}\n{CLEAN},\n{RUDE},x\n")
    assert heading in cardgen("add", "--game", "tiny", table, exits=1).stderr
    assert cards_of("tiny") == []


@pytest.mark.parametrize(
    ("heading", "marked", "family_exit"),
    [("Not kid friendly", [RUDE], 0), ("Family member", [], 1), ("Grandma approves", [], 1)],
)
def test_a_stored_card_that_a_heading_once_marked_is_not_clean_in_silence(game, heading, marked, family_exit):
    write(game / "cards/a.csv", f"Caption,{heading}\n{CLEAN},\n{RUDE},x\n")
    assert [card["text"] for card in cards_of("tiny") if card["adult"]] == marked
    assert [line for line in cardgen("check", "tiny").stderr.splitlines() if "warning" in line and heading in line]
    cardgen("build", "tiny", "--no-adult", exits=family_exit)


def test_a_stored_heading_that_speaks_of_18_plus_goes_on_marking(game):
    write(game / "cards/a.csv", f"Caption,Too rude for work\n{CLEAN},\n{RUDE},x\n")
    assert [card["text"] for card in cards_of("tiny", "--no-adult")] == [CLEAN]


LABELLED = ["NSFW: {}", "[nsfw] {}", "(18+) {}", "{} (18+)", "🔞 {}", "{} 🔞", "18+ - {}", "{} NSFW", "{} adult: true"]


@pytest.mark.parametrize("label", LABELLED)
def test_a_label_marks_its_card_and_does_not_print(label):
    assert added(write("list.txt", f"{CLEAN}\n{label.format(RUDE)}\n")) == {CLEAN: False, RUDE: True}


@pytest.mark.parametrize("caption", ["When the film is 18+ and Mum walks in.", "NSFW emails on the big screen."])
def test_a_caption_that_only_speaks_of_18_plus_stays_as_it_is(caption):
    assert added("--text", caption) == {caption: False}


@pytest.mark.parametrize("label", ["NSFW: {}", "{} (18+)", "{} adult: true"])
def test_in_a_game_a_label_is_a_warning_until_18_plus_is_left_out(game, label):
    write(game / "cards/cards.yaml", f"- {CLEAN}\n- {label.format(RUDE)}\n")
    assert "cards.yaml:2:3: warning" in cardgen("check", "tiny").stderr
    assert "cards.yaml:2:3: error" in cardgen("build", "tiny", "--no-adult", exits=1).stderr


def test_a_senders_run_lasts_through_replies_and_marks_their_photos():
    messages = [
        *("Bob: 18+", "Ann: lol", "Bob: the first rude one", "Ann: a clean reply here"),
        *("Bob: IMG-1.jpg (file attached)", "Ann: IMG-2.jpg (file attached)", "Bob: the second rude one"),
        "Ann: IMG-3.jpg (file attached)\nNSFW",
        *(600, "Cy: good morning to all", "Bob: a clean one next day"),
    ]
    write("export/chat.txt", whatsapp(*messages))
    for number in (1, 2, 3):
        write(f"export/IMG-{number}.jpg", photo(number * 80, (800, 400 * number)))
    marked = {name for name, is_adult in added("export").items() if is_adult}
    assert marked == {"the first rude one", "the second rude one", "IMG-1.jpg", "IMG-3.jpg"}
