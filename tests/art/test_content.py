"""The bundled captions, pictures and rulebooks."""

import re
from collections import Counter
from itertools import combinations

import pytest

import cardgen as api
from cardgen.art.vocabulary import VOCABULARY
from cardgen.model.colour import lightness
from tests.support.making import tiny_game
from tests.support.paper import pages, text_of
from tests.support.running import PARTY, cardgen, cards_of


def test_the_captions_are_many_short_varied_and_unlike():
    captions = [card for card in cards_of() if card["deck"] == "text" and card["id"] != "freestyle"]
    assert Counter(card["adult"] for card in captions) == {False: 300, True: 60}
    assert max(len(card["text"]) for card in captions) < 120
    assert sum(card["text"].startswith("When") for card in captions) <= 0.6 * len(captions)
    words = [set(re.findall(r"\w{4,}", card["text"].lower())) - {"when", "your"} for card in captions]
    assert max(len(a & b) / len(a | b) for a, b in combinations(words, 2)) < 0.5


def test_the_pictures_have_their_mix():
    scenes = [card.entry.scene for card in api.load(PARTY).cards if card.deck == "image"]
    assert len({scene.canonical() for scene in scenes}) == 120
    assert sum(bool(scene.layout) for scene in scenes) == 15
    assert sum(lightness(scene.backdrop.colour) < 0.35 for scene in scenes if scene.backdrop) <= 15
    faces = ([layer for layer in scene.layers if hasattr(layer, "actor") or hasattr(layer, "face")] for scene in scenes)
    leads = [max(layers, key=lambda layer: layer.size) for layers in faces if layers]
    assert Counter(getattr(lead, "actor", None) or lead.face for lead in leads).most_common(1)[0][1] <= 8


LAYERS = {
    "expression": "{actor: %s}",
    "hair": "{actor: calm, hair: %s}",
    "glasses": "{actor: calm, glasses: %s}",
    "beard": "{actor: calm, beard: %s}",
    "outfit": "{actor: calm, outfit: %s}",
    "hat": "{actor: calm, wear: %s}",
    "pose": "{actor: calm, at: [50, 30], size: 25, pose: [%s, {pose: wave, to: [90, 20]}], hold: key}, {crowd: calm}",
    "mood": "{actor: calm, fx: [%s]}",
    "set piece": "{set: %s, text: hi}",
    "effect": "{fx: %s, text: hi}",
}


@pytest.mark.parametrize("ink", ["--low-ink", "--no-low-ink"])
def test_every_word_of_the_scene_vocabulary_draws(here, ink):
    scenes = [f"layers: [{layer % word}]" for kind, layer in LAYERS.items() for word in VOCABULARY[kind]()]
    scenes += [f"backdrop: {{kind: {kind}}}" for kind in VOCABULARY["backdrop"]()]
    tiny_game("".join(f"- {{name: scene{number}, scene: {{{scene}}}}}\n" for number, scene in enumerate(scenes)))
    cardgen("build", "tiny", ink)
    assert text_of(here / "output/tiny/cards-cards.pdf").count("scene") == len(scenes) > 200


FACTS = {
    PARTY: [
        "at least 3 players",
        "Deal 7 to every player, the judge too",
        "most Instagram followers",
        "100 hashtags",
        "player on their right",
        "look through all the Image cards",
        "face down",
        "mix the entries",
        "takes the picture",
        "your whole hand",
        "judge’s left",
        "20 points",
        "pizza",
        "Show it and play it at once",
        "say them aloud in turn",
        "7 fresh cards",
        "your own photos",
        "18+",
        "360 Text cards",
        "120 Image cards",
        "24 slips",
        "a few pens",
        "our own rulings",
    ],
    "memefection": [
        "for 2–4",
        "40 tokens on the map wins",
        "used social media most recently",
        "clockwise",
        "a hand of 5",
        "everyone has placed 2",
        "up to 2 cards",
        "never hold more than 5",
        "however far away",
        "a token next door",
        "1 retweet for each token",
        "3 more for each area",
        "2 retweets, and 4 after round 10",
        "1 to 5 tokens",
        "one die for each token",
        "Ties go to the defender",
        "supporters included",
        "3 in play",
        "no limit to how many",
        "45 tokens in each of 4 colours",
        "It is our house rule",
        "2× the retweets",
        "in rounds 2, 4, 6",
        "adds 1 retweet to your income",
        "4 or more",
        "even after the roll",
        "discard 1 upgrade, drawn blind",
        "1 more token",
        "Best means highest",
        "1 supporter from next door survives",
        "our own rulings",
    ],
}


@pytest.mark.parametrize(("game", "most_pages"), [(PARTY, 4), ("memefection", 8)])
def test_the_rulebook_is_short_and_states_the_rules(built, game, most_pages):
    text = text_of(built / game / "rulebook.pdf")
    assert len(pages(built / game / "rulebook.pdf")) <= most_pages
    assert [fact for fact in FACTS[game] if fact not in text] == []
    assert "creativecommons.org" in text


def test_the_rulebook_gives_every_card_with_its_cost(built):
    text = text_of(built / "memefection" / "rulebook.pdf")
    assert all(f"{card['name']} Costs {card['cost']} " in text for card in cards_of("memefection"))
