"""`add --best-captions` takes the lines that made a group laugh, and a plain `add` says when it should be given."""

import json

import pytest

from tests.support.chats import chatter, whatsapp
from tests.support.making import tiny_game, write
from tests.support.running import cardgen, my_cards


@pytest.fixture(autouse=True)
def game():
    tiny_game()


def add(*arguments):
    return cardgen("add", "--game", "tiny", *arguments)


def captions():
    return [card["text"] for card in my_cards("tiny")]


@pytest.mark.parametrize("seed", range(3))
def test_the_lines_that_got_laughs_are_taken_in_any_language_and_all_are_shown(seed):
    messages, jokes = chatter(seed)
    said = add(write("chat.txt", whatsapp(*messages)), "--best-captions", 20)
    assert sorted(captions()) == sorted(jokes)
    assert all(joke in said.stdout for joke in jokes)
    assert "warning" not in said.stderr
    assert "Added nothing" in add("chat.txt", "--best-captions", 20).stdout


def test_a_laugh_at_a_photo_or_hours_later_or_at_ones_own_line_counts_for_nothing():
    messages = [
        *("Ann: the first line is as long as the others are", "Ann: <Media omitted>", "Bob: haha", 300),
        *("Ann: the second line is as long as the others are", 300, "Bob: haha", 300),
        *("Ann: the third line is as long as the others are", "Ann: haha", 300),
        *("Ann: the fourth line is shorter than those", "Bob: haha"),
    ]
    add(write("chat.txt", whatsapp(*messages)), "--best-captions", 1)
    assert captions() == ["the fourth line is shorter than those"]


def test_a_long_telegram_export_is_read_and_its_reactions_count():
    line = {"type": "message", "date": "2026-11-02T18:04:00", "from": "Guest", "from_id": "user1", "edited": "x" * 300}
    messages = [line | {"id": number, "text": "is anyone near a shop right now"} for number in range(32_000)]
    messages[9] |= {"text": "me, guarding the last samosa", "reactions": [{"emoji": "🤣", "count": 3}]}
    export = write("result.json", json.dumps({"name": "Flat", "type": "private_group", "messages": messages}))
    assert export.stat().st_size > 10_000_000
    add(export, "--best-captions", 1)
    assert captions() == ["me, guarding the last samosa"]


def test_lists_are_taken_whole():
    said = add(write("list.txt", "One\nTwo\nThree\n"), "--best-captions", 1)
    assert len(captions()) == 3
    assert "there is no chat" in said.stderr


def test_a_plain_add_warns_of_a_chat_that_is_mostly_talk_and_of_no_other():
    messages, jokes = chatter(seed=5, jokes=25)
    talk = add(write("talk.txt", whatsapp(*messages)), "--best", 5).stderr
    assert "mostly talk" in talk
    assert talk.count("--best-captions") == 2
    assert len(captions()) > 100
    entries = [message for joke in jokes for message in (f"Ann: {joke}", "Bob: lol")]
    assert "warning" not in add(write("entries.txt", whatsapp(*entries))).stderr


def test_remarks_mark_what_they_point_at_and_an_answer_to_a_secret_is_private():
    messages = [
        "Ann: ok the next ones are 18+",
        "Ann: When the hotel walls are thin.",
        "Bob: When you go down and stay down.",
        "Bob: ^ 18+",
        "Bob: When the kettle takes forever.",
        "Cy: what is the wifi password?",
        "Di: purple monkey dishwasher 42",
        "Di: 1. When the bus is early.\n2. When the soup is cold.",
    ]
    said = cardgen("add", write("chat.txt", whatsapp(*messages))).stderr
    assert {
        card["text"]: card["adult"] for card in my_cards() if card["text"].startswith(("When", "purple", "ok"))
    } == {
        "When the hotel walls are thin.": True,
        "When you go down and stay down.": True,
        "When the kettle takes forever.": False,
        "When the bus is early.": False,
        "When the soup is cold.": False,
    }
    assert "what looks private is at line" in said
