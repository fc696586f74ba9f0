"""Friends' names on the cards, and the set for children."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

from tests.support.making import tiny_game, write
from tests.support.paper import squeezed, text_of
from tests.support.running import PARTY, cardgen, cards_of

FRIENDS = ["Priya", "Tomek", "Jess", "Olu", "Mei", "Ravi", "Noor", "Hugo"]
OUT = Path("output", PARTY)


def named(people, star="Samira", *options):
    cover = json.dumps({"for": star, "people": people})
    write(f"decks/{PARTY}/game.yaml", f"format: 1\nextends: {PARTY}\ncover: {cover}\n")
    return {
        card["id"]: card
        for card in cards_of(PARTY, *options)
        if re.search("|".join([*people, "Samira"]), card["text"] or "")
    }


def shares(cards):
    return Counter(name for card in cards.values() for name in re.findall("|".join([*FRIENDS, "Samira"]), card["text"]))


@pytest.mark.parametrize("options", [[], ["--no-adult"], ["--kids"]], ids=str)
@pytest.mark.parametrize("count", [2, 3, 8])
def test_names_are_shared_evenly_and_the_guest_of_honour_gets_more(count, options):
    cards = named(FRIENDS[:count], "Samira", *options)
    counts = shares(cards)
    star = counts.pop("Samira")
    assert len(counts) == count and max(counts.values()) - min(counts.values()) <= 1 and star > max(counts.values())
    assert not any(re.search(rf"({'|'.join(FRIENDS)}).*\1", card["text"]) for card in cards.values())
    if not options:
        assert Counter(card["adult"] for card in cards.values()) == {False: 60, True: 15}


def test_the_order_of_names_does_not_matter_and_a_new_one_changes_few_cards():
    before = named(FRIENDS[:5])
    assert named(FRIENDS[4::-1]) == before
    after = named(FRIENDS[:6])
    changed = [key for key in before if before[key] != after[key]]
    assert shares(after)["Ravi"] <= len(changed) <= 2 * shares(after)["Ravi"]


def test_editing_cards_with_names_changes_the_name_on_no_other_card():
    before = {key: card["text"] for key, card in named(FRIENDS[:5]).items()}
    copied, *reworded = [key for key, text in before.items() if shares({key: {"text": text}}) == {"Priya": 1}][:4]
    template = json.dumps(before[copied].replace("Priya", "{person}"))
    lines = [f"- {{id: twice, replaces: {copied}, template: {template}, copies: 2}}"]
    lines += [f"- {{replaces: {key}, text: Reworded {key}}}" for key in reworded]
    write(f"decks/{PARTY}/text/mine.yaml", "\n".join(lines))
    before["twice"] = before.pop(copied)
    after = {key: card["text"] for key, card in named(FRIENDS[:5]).items()}
    assert after == {key: text for key, text in before.items() if key not in reworded}


def test_two_names_in_one_are_warned_of():
    named(["Priya", "Fritz und Thomas"])
    assert '"Fritz und Thomas" counts as one person' in cardgen("check", PARTY, "--only", "text").stderr


def test_a_smaller_set_takes_the_named_cards_first_and_names_leave_the_backs_alone():
    cardgen("build", PARTY, "--only", "text", "--players", 3)
    backs = (OUT / "partial/text-backs.pdf").read_bytes()
    assert len(named(FRIENDS[:3], "Samira", "--players", 3)) == 75
    cardgen("build", PARTY, "--only", "text", "--players", 3)
    assert (OUT / "partial/text-backs.pdf").read_bytes() == backs
    assert "Samira" in text_of(OUT / "partial/text-cards.pdf")


def test_a_name_is_text_and_too_few_names_leave_no_gap():
    cards = named(["{other}"], "")
    assert cards and not any(
        "{person}" in card["text"] or "{star}" in card["text"] for card in cards_of() if card["text"]
    )


def test_a_user_writes_such_a_caption_too():
    refused = cardgen("add", "--text", "When {person} says five minutes.", exits=1)
    assert "it needs a name under people" in refused.stderr
    named(["Priya"])
    assert "says five minutes." in cardgen("add", "--text", "When {person} says five minutes.").stdout
    assert [card["text"] for card in cards_of(PARTY, "--only", "mine")] == ["When Priya says five minutes."]
    named([])
    assert "is not printed: it needs a name under people" in cardgen("check", PARTY).stderr


def test_a_games_own_field_called_person_keeps_its_meaning():
    tiny_game('- {template: "Ask {person}.", person: the mayor}\n', more="cover: {people: [Priya]}\n")
    assert [card["text"] for card in cards_of("tiny")] == ["Ask the mayor."]


def test_the_set_for_children_is_complete_and_says_so():
    usual = {card["id"] for card in cards_of()}
    cardgen("add", "--text", "When it is my own caption.")
    cardgen("add", "--adult", "--text", "When it is my own rude caption.")
    assert cardgen("build", PARTY, "--kids", "--box", "gift").stderr == ""
    cards = cards_of(PARTY, "--kids")
    decks = Counter(card["deck"] for card in cards)
    assert decks["text"] > 200 and decks["image"] > 100 and len({card["id"] for card in cards} - usual) > 100
    captions = squeezed(text_of(OUT / "text-cards.pdf"))
    assert "myowncaption" in captions and "rudecaption" not in captions
    grown_up = r"\b(?:drinks?|instagram|followers|hashtags?|phones|my ex|boss|wine|beer)\b|18\+"
    assert not re.search(grown_up, text_of(OUT / "rulebook.pdf"), re.IGNORECASE)
    assert not re.search(r"\b(?:my ex|boss|wine|beer|office)\b", " ".join(card["text"] or "" for card in cards))
    assert "Ages 8 and up" in text_of(OUT / "box.pdf")


def test_in_a_game_with_nothing_to_tell_apart_it_is_no_adult():
    tiny_game("- Clean\n- {text: Rude, adult: true}\n")
    assert [card["text"] for card in cards_of("tiny", "--kids")] == ["Clean"]
    assert "has no 18+ cards" in cardgen("list", "tiny", "--kids", "--adult", exits=2).stderr
    write("cardgen.yaml", "kids: true\n")
    assert [len(cards_of("tiny", *options)) for options in ([], ["--no-kids"], ["--adult"])] == [1, 2, 2]
