"""Smaller sets, and reprinting only what is new."""

import json
from collections import Counter
from pathlib import Path

import pytest

from tests.support.making import photo, replace, tiny_game, write
from tests.support.paper import pages, text_of
from tests.support.running import PARTY, cardgen, cards_of, printed


def counts(*options, game=PARTY):
    total = Counter()
    for card in cards_of(game, *options):
        total["freestyle" if card["id"] == "freestyle" else card["deck"]] += card["copies"]
    return total


def new_pieces(game, *options):
    cardgen("build", game, "--new", *options)
    manifest = json.loads(Path("output", game, "partial", "manifest.json").read_text())
    return {piece["label"]: piece["copies"] for piece in manifest["pieces"]}


def keys_in_the_box():
    record = json.loads(Path("decks", PARTY, "printed.json").read_text(encoding="utf-8"))
    return {key for key, piece in record["pieces"].items() if piece["printed"] and "extras/" not in key}


def keys_of(*options):
    return {f"{card['deck']}/{card['id']}" for card in cards_of(PARTY, *options)}


@pytest.mark.parametrize("players", [3, 4, 5, 6])
@pytest.mark.parametrize("adult", ["--adult", "--no-adult"])
def test_the_party_set_for_n_players_is_complete(players, adult):
    assert counts("--players", players, adult) == {"image": 19 * players + 1, "text": 28 * players, "freestyle": 1}
    assert cardgen("check", PARTY, "--players", players, adult).stderr == ""


def test_a_smaller_set_takes_the_users_cards_first_and_spreads_ours():
    cardgen("add", write("a.jpg", photo()), "--text", "Mine")
    cards = cards_of(PARTY, "--short")
    assert counts("--short") == {"image": 30, "text": 126, "freestyle": 1}
    assert sum("mine" in card["file"] for card in cards) == 2
    themes = Counter(
        card["file"] for card in cards if card["deck"] == "text" and not card["name"] and "mine" not in card["file"]
    )
    assert len(themes) == 15 and set(themes.values()) == {8, 9}


def test_a_short_set_is_about_20_sheets_and_the_rulebook_follows_it():
    cardgen("build", PARTY, "--short")
    assert sum(len(pages(path)) for path in Path("output", PARTY).glob("*-cards.pdf")) == 20
    assert all(
        words in text_of(f"output/{PARTY}/rulebook.pdf")
        for words in ("126 Text cards", "30 Image cards", "1 Freestyle")
    )


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_memefection_set_for_n_players_is_complete(players):
    assert counts("--players", players, game="memefection")["requirement"] == 5 * players
    assert cardgen("build", "memefection", "--players", players).stderr == ""
    assert f"45 tokens in each of {players} colours" in text_of("output/memefection/rulebook.pdf")
    assert text_of("output/memefection/extras.pdf").count("YOUR TURN") == players


def test_a_game_that_is_not_for_so_many_is_skipped_unless_it_is_named():
    assert "memefection" not in cardgen("check", "--players", 6).stdout
    assert "is for 2-4 players, not 6" in cardgen("check", "memefection", "--players", 6, exits=1).stderr


def test_one_new_caption_is_one_card_on_one_sheet():
    printed(PARTY)
    assert "nothing new to print" in cardgen("build", "--new").stdout
    assert f'"cardgen build {PARTY} --new"' in cardgen("add", "--text", "Fresh today").stdout
    assert "1 sheet of A4" in cardgen("build", "--new", "--low-ink").stdout
    (sheet,) = pages(f"output/{PARTY}/partial/text-cards.pdf")
    assert sheet.text.count("WHAT DO YOU MEME?") == 1 and "Fresh today" in sheet.text
    assert [card["text"] for card in cards_of(PARTY, "--new")] == ["Fresh today"]
    assert "emefection" not in cardgen("export", "--to", "proof", "--new").output
    cardgen("mark-printed")
    assert new_pieces(PARTY) == {}


def test_what_was_left_out_on_purpose_is_not_new():
    printed(PARTY, "--no-adult", "--short")
    cardgen("add", "--text", "Rude", "--adult")
    cardgen("add", "--text", "Tame")
    assert new_pieces(PARTY) == {"Tame": 1}
    cardgen("mark-printed", PARTY)
    assert new_pieces(PARTY) == {}
    assert len(new_pieces(PARTY, "--adult")) == 61


def test_changed_and_removed_cards_are_named_to_be_taken_out():
    cards = (
        tiny_game(
            "- {text: Stays, copies: 2}\n- Goes\n- {id: x, text: Before, copies: 2}\n- {text: Fewer, copies: 3}\n"
        )
        / "cards"
        / "cards.yaml"
    )
    printed("tiny")
    write(cards, "- {text: Stays, copies: 5}\n- {id: x, text: After, copies: 2}\n- {text: Fewer, copies: 2}\n")
    taken = cardgen("build", "tiny", "--new").stdout.partition("Take out of the box:")[2]
    assert all(label in taken for label in ("Goes", "Before (cards/x, 2 copies)", "Fewer")) and "Stays" not in taken
    assert "Goes" in text_of("output/tiny/partial/print-guide.pdf")
    assert new_pieces("tiny") == {"Stays": 3, "After": 2}
    for _ in range(2):
        cardgen("mark-printed", "tiny")
    assert cardgen("build", "tiny", "--new").stdout == "Tiny: nothing new to print.\n"
    replace(cards, "text: Stays", "text: Gone")
    assert ", 5 copies)" in cardgen("build", "tiny", "--new").stdout


def test_only_the_last_build_is_marked_not_what_came_after_it():
    cards = tiny_game("- One\n") / "cards" / "cards.yaml"
    cardgen("build", "tiny")
    write(cards, "- One\n- Two\n")
    cardgen("mark-printed", "tiny")
    assert new_pieces("tiny") == {"Two": 1}


def test_a_photos_crop_is_a_change_and_its_file_time_is_not():
    folder = tiny_game("") / "cards"
    write(folder / "a.jpg", photo())
    printed("tiny")
    write(folder / "a.jpg", photo())
    assert new_pieces("tiny") == {}
    write(folder / "cards.yaml", "- {photo: a.jpg, zoom: 1.2}\n")
    assert new_pieces("tiny") == {"a.jpg": 1}


def test_a_new_price_reprints_one_tile_and_the_aids(memefection):
    printed("memefection")
    replace(memefection / "rules.yaml", "early: 2", "early: 3")
    assert new_pieces("memefection") == {"Map tile B1": 1, "Player aid": 4}
    assert "stick any new tile over it" in cardgen("build", "memefection", "--new").stdout


def test_where_most_of_a_deck_goes_the_cards_that_stay_are_named():
    cards = tiny_game("".join(f"- Card {number}\n" for number in range(15))) / "cards" / "cards.yaml"
    printed("tiny")
    write(cards, "- Card 7\n")
    assert "everything from “cards”, except: Card 7 (cards/" in cardgen("build", "tiny", "--new").stdout


def test_a_reprint_is_made_like_the_printed_set_unless_it_is_told_otherwise():
    cards = tiny_game("- One\n") / "cards" / "cards.yaml"
    printed("tiny", "--paper", "letter", "--sides", "duplex")
    write(cards, "- One\n- Two\n")
    assert "1 sheet of Letter" in cardgen("build", "tiny", "--new").stdout
    front, back = pages("output/tiny/partial/cards-cards.pdf")
    assert "Two" in front.text and "back" in back.text
    assert "1 sheet of A3" in cardgen("build", "tiny", "--new", "--paper", "a3").stdout
    write("cardgen.yaml", "sides: separate\n")
    assert "cards-backs.pdf" in cardgen("build", "tiny", "--new").stdout


def test_a_saved_choice_for_children_does_not_ask_for_a_larger_set():
    write("cardgen.yaml", "kids: true\n")
    printed(PARTY, "--players", 4)
    cardgen("add", "--text", "Fresh today")
    assert new_pieces(PARTY) == {"Fresh today": 1}
    cardgen("mark-printed", PARTY)
    assert "for 4 players" in cardgen("build", PARTY, "--new", "--only", "rulebook").stdout


def test_new_needs_a_record_and_a_record_needs_a_build():
    tiny_game()
    assert "is marked as printed" in cardgen("build", "tiny", "--new", exits=1).stderr
    assert 'run "cardgen build" first' in cardgen("mark-printed", "tiny", exits=1).stderr
    write("decks/tiny/printed.json", '{"format": 9}')
    assert "upgrade cardgen" in cardgen("build", "tiny", "--new", exits=1).stderr


def test_a_set_can_be_topped_up_by_naming_a_larger_one():
    printed("memefection", "--players", 2)
    assert new_pieces("memefection") == {}
    wanted = new_pieces("memefection", "--players", 3)
    assert (wanted["Faster Wifi"], wanted["Blue token"], wanted["Player aid"]) == (
        1,
        45,
        1,
    ) and "Yellow token" not in wanted
    assert new_pieces("memefection", "--whole")["Faster Wifi"] == 2


def test_a_partial_build_does_not_turn_the_adult_cards_away():
    tiny_game("- Tame\n- {text: Rude, adult: true}\n")
    printed("tiny")
    printed("tiny", "--only", "cards", "--no-adult")
    cardgen("add", "--game", "tiny", "--text", "Ruder", "--adult")
    assert new_pieces("tiny") == {"Ruder": 1}


def test_files_that_init_copied_are_not_the_users_own():
    cardgen("add", "--text", "Mine")
    cardgen("init", PARTY)
    assert counts("--short") == {"image": 30, "text": 126, "freestyle": 1}
    assert cardgen("check", PARTY, "--short").stderr == ""


@pytest.mark.parametrize("larger", [("--players", 6), ("--whole",)])
@pytest.mark.parametrize("rating", ["--kids", "--no-adult"])
def test_a_set_that_is_topped_up_stays_fit_for_those_it_was_printed_for(rating, larger):
    printed(PARTY, "--players", 4, rating)
    printed(PARTY, "--new", *larger)
    assert keys_of(rating, *larger) <= keys_in_the_box() <= keys_of(rating)


def test_a_childrens_set_that_was_printed_a_deck_at_a_time_stays_for_children():
    printed(PARTY, "--short", "--kids", "--only", "text")
    printed(PARTY, "--short", "--kids", "--only", "image")
    printed(PARTY, "--new", "--whole")
    assert keys_in_the_box() == keys_of("--kids")


def test_adding_the_childrens_cards_does_not_make_a_set_one_for_children():
    printed(PARTY, "--short")
    printed(PARTY, "--new", "--kids")
    printed(PARTY, "--new", "--whole")
    assert keys_in_the_box() == keys_of() | keys_of("--kids")


@pytest.mark.parametrize("opening", [("--new", "--adult"), ("--adult", "--only", "text"), ("--new", "--no-kids")])
def test_a_childrens_set_that_was_opened_to_everyone_stays_open(opening):
    printed(PARTY, "--short", "--kids")
    printed(PARTY, *opening)
    printed(PARTY, "--new", "--whole")
    assert keys_in_the_box() >= keys_of("--adult" if "--adult" in opening else "--no-adult")


def test_cards_that_slipped_into_a_childrens_box_are_to_be_taken_out():
    printed(PARTY, "--short", "--kids", "--only", "image")
    printed(PARTY, "--only", "text")
    said = cardgen("build", PARTY, "--new").stdout
    assert all(f"({key})" in said for key in keys_in_the_box() - keys_of("--kids"))
    assert "new title" not in cardgen("build", PARTY, "--new", "--whole").stdout
    cardgen("mark-printed", PARTY)
    assert keys_in_the_box() == keys_of("--kids")


def test_nothing_new_does_not_hide_a_deck_that_was_never_printed():
    printed(PARTY, "--short", "--kids", "--only", "text")
    assert 'No card of "image" is marked as printed' in cardgen("build", PARTY, "--new", "--kids").stdout
    printed(PARTY, "--new", "--short")
    assert "marked as printed" not in cardgen("build", PARTY, "--new").stdout
