"""The review that the server keeps: it gives what the terminal gives, and holds every tick and answer."""

import json
import re
import shutil
from pathlib import Path

from cardgen.intake.tray import Tray
from tests.intake.test_adult import workbook
from tests.support.chats import chatter, whatsapp
from tests.support.making import photo, tiny_game, write
from tests.support.rolls import pocket_shot, save_photo, stock
from tests.support.running import cardgen, my_cards
from tests.support.tabs import open_tab

LIFT = "When the lift stops at every floor."
DOG = "When the dog hears the cheese wrapper."


def stored(game="tiny"):
    return sorted((card["text"] or Path(card["photo"]).name, card["adult"]) for card in my_cards(game))


def ticked(state):
    return {row["label"]: row["adult"] for row in state["rows"] if row["wanted"]}


def test_the_terminal_and_the_review_give_the_same_cards_marks_and_reasons():
    tiny_game(f"- {DOG}\n")
    tiny_game(f"- {DOG}\n", name="twin")
    save_photo("roll/coffee.jpg", stock("coffee"))
    save_photo("roll/NSFW/small.jpg", stock("coffee").resize((300, 200)))
    save_photo("roll/rocket.jpg", stock("rocket"))
    save_photo("roll/pocket.jpg", pocket_shot())
    write("roll/clip.mov", b"x")
    drop = [
        "roll",
        write("list.txt", f"{LIFT}\n{DOG}\nNSFW: When the walls are thin.\nBad \U00010300\n"),
        write("table.csv", "Caption,Not kid friendly\nA clean row here.,no\nA rude row here.,yes\n"),
        write("chat.txt", whatsapp("Ann: what a fucking lovely day", "Bob: ring me on 07700 900123", "Bob: me at 3am")),
    ]
    said = cardgen("add", "--game", "twin", *drop, "--best", 50, "--best-captions", 40, exits=1)
    tab = open_tab()
    state = tab.drop(*drop)
    outcome = tab.review(state, "accept")

    assert stored() == stored("twin")
    assert dict(stored()).items() >= {"coffee.jpg": True, "rocket.jpg": False, "A rude row here.": True}.items()
    assert len(stored()) == 8
    set_aside = {row["label"]: row["notes"][0] for row in state["rows"] if row["isPhoto"] and not row["wanted"]}
    assert set_aside == dict(re.findall(r"(?m)^  (\S+\.jpg)  +(\w.*)$", said.stdout))
    assert set_aside == {"small.jpg": "a near repeat of coffee.jpg", "pocket.jpg": "too dark"}
    (error,) = [problem["message"] for problem in outcome["problems"] if problem["severity"] == "error"]
    assert error in said.stderr
    assert outcome["repeats"] == 1
    assert "1 repeat" in said.stdout


def test_a_chat_is_always_shown_with_its_best_40_ticked():
    tiny_game()
    tab = open_tab()
    assert tab.drop(write("few.txt", whatsapp("Ann: one two three", "Bob: four five six")))["isShown"]
    messages, jokes = chatter(seed=1)
    state = tab.drop(write("chat.txt", whatsapp(*messages)))
    assert state["action"] == "Add 40 cards"
    assert [row["wanted"] for row in state["rows"][:41]] == [True] * 40 + [False]
    assert {row["label"] for row in state["rows"][: len(jokes)]} == set(jokes)


def test_what_is_said_of_all_holds_for_what_is_read_later_and_wipes_no_mark():
    tiny_game()
    tab = open_tab()
    state = tab.post("reviews")
    tab.review(state, "ticks", adult=True)
    tab.upload(state["name"], "list.txt", f"{LIFT}\n(18+) {DOG}".encode())
    assert ticked(tab.review(state, "read")) == {LIFT: True, DOG: True}
    assert ticked(tab.review(state, "ticks", adult=False)) == {LIFT: False, DOG: True}


def test_every_question_can_be_answered_and_changed():
    tiny_game()
    tab = open_tab()
    book = workbook(
        "book.xlsx", Cards=[["Caption"], [LIFT]], More=[["Who", "Idea"], ["Ada", DOG], ["Bo", "One more idea."]]
    )
    state = tab.drop(book, write("spicy food.txt", "Too hot."), write("old.txt", "Tři sta třicet".encode("cp1250")))
    keys = {question["kind"]: question["key"] for question in state["questions"] if "“Cards”" not in question["words"]}
    assert state["action"] == "Add 3 cards, skip 1 table"
    assert ticked(state)["Too hot."]
    tab.review(state, "answers", key=keys["columns"], columns=[0])
    tab.review(state, "answers", key=keys["columns"], columns=[1])
    tab.review(state, "answers", key=keys["adult"], adult=False)
    tab.review(state, "answers", key=keys["encoding"], encoding="cp1251")
    state = tab.review(state, "answers", key=keys["encoding"], encoding="cp1250")
    assert ticked(state) == dict.fromkeys([LIFT, DOG, "One more idea.", "Too hot.", "Tři sta třicet"], False)


def test_a_table_that_nobody_answered_for_is_named_when_the_rest_is_added():
    tiny_game()
    tab = open_tab()
    state = tab.drop(write("list.txt", LIFT), write("two.csv", "Who,Idea\nAda,One\nBo,Two\n"))
    (warning,) = tab.review(state, "accept")["problems"]
    assert (warning["file"], warning["severity"]) == ("two.csv", "warning")


def test_a_telegram_folder_gives_what_its_zip_gives():
    tiny_game()
    messages = [
        {"id": 1, "type": "message", "from_id": "a", "text": LIFT},
        {"id": 2, "type": "message", "from_id": "b", "text": "18+", "photo": "photos/photo_1.jpg"},
    ]
    write("Export/result.json", json.dumps({"name": "Party", "type": "private_group", "messages": messages}))
    save_photo("Export/photos/photo_1.jpg", stock("coffee"))
    save_photo("Export/photos/photo_1_thumb.jpg", stock("rocket"))
    save_photo("Export/stickers/cat.png", stock("chelsea"))
    tab = open_tab()
    zipped = shutil.make_archive("Export", "zip", ".", "Export")
    assert ticked(tab.drop("Export")) == ticked(tab.drop(zipped)) == {LIFT: False, "photo_1.jpg": True}


def test_what_is_taken_from_the_tray_or_rejected_goes_back_there_on_undo():
    tray = Tray(tiny_game())
    tray.put_photo(photo(), adult=True)
    tray.put_caption(LIFT, adult=False)
    tray.put_caption(DOG, adult=False)
    before = tray.items()
    tab = open_tab()
    state = tab.open_tray()
    (dog,) = [row["key"] for row in state["rows"] if row["label"] == DOG]
    assert tab.review(state, "ticks", keys=[dog], wanted=False)["action"] == "Add 2 cards, reject 1"
    change = tab.review(state, "accept")["change"]
    assert (len(stored()), tray.items()) == (2, [])
    tab.post("undo", change=change)
    tab.close()
    assert (stored(), tray.items()) == ([], before)


def test_what_is_sent_again_as_18_plus_marks_the_one_that_is_there(monkeypatch):
    tray = Tray(tiny_game(f"- {DOG}\n"))
    tray.put_photo(photo(), adult=False)
    tray.put_caption(DOG, adult=True)
    tab = open_tab()
    state = tab.open_tray()
    monkeypatch.setattr("cardgen.model.limits.TRAY_ITEMS", 2)
    tray.put_photo(photo(), adult=True)
    assert tab.review(state, "accept")["marked"] == 1
    assert [card["adult"] for card in tab.get("cards")["cards"]] == [True, True]
    tab.post("captions", text=LIFT)
    tab.post("captions", text=LIFT, adult=True)
    assert tab.card(LIFT)["adult"]
