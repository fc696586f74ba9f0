"""Change any one fact of a bundled game: `check` objects at that line, or the paper has the new fact alone."""

import json
import re
from pathlib import Path
from random import Random

import pytest
import yaml

from tests.support.making import line_of, remove_card, replace, write
from tests.support.paper import text_of
from tests.support.running import PARTY, ROOT, cardgen, cards_of

BOARD = "memefection"
CARD_FILES = {
    BOARD: ["requirement/cards.yaml", "attack-defense/cards.yaml"],
    PARTY: ["text/freestyle.yaml"],
}
# Wherever one of these patterns is on paper, its number is that value of the rules.
PHRASES = {
    BOARD: {
        "players.min": [r"game for (\d+)", r"(\d+)[–-]\d+ players"],
        "players.max": [r"game for \d+[–-](\d+)", r"\d+[–-](\d+) players"],
        "tokens_to_win": [r"(\d+) tokens on the map", r"(\d+) of what", r"33 34 35 36 37 38 (?:\d+ )*?(\d+) TOKENS ON"],
        "opening_hand.requirement": [r"everyone (\d+) Requirement card"],
        "opening_hand.attack-defense": [r"and (\d+) Attack/ ?Defense cards?:"],
        "opening_tokens": [r"has placed (\d+)\.", r"[Pp]lace (\d+) free token", r"marker on (\d+) on the token"],
        "draw": [r"draw up to (\d+) card", r"may draw (\d+) card", r"turn, (\d+) cards? in all"],
        "hand_limit": [r"Hold at most (\d+)", r"hold more than (\d+)", r"hand limit (\d+)", r"draw past (\d+)"],
        "upgrade_limit": [r"MAX (\d+) DIFF", r"at most (\d+) in play", r"have (\d+) in play", r"(\d+) upgrades? in p"],
        "income.token": [r"(\d+) retweets? (?:a|for each) token", r"earn (\d+) each", r"(\d+) a token"],
        "income.complete_area": [r"(\d+) more for each", r"× \d+, and (\d+) for", r"\+(\d+) a complete"],
        "price.early": [r"It costs (\d+) retweet", r"A token: (\d+)", r"Rounds? [\d–]+: a token costs (\d+)"],
        "price.late": [r"(\d+) after round", r"or (\d+) from round", r"From round \d+: a token costs (\d+)"],
        "price.rises_after": [r"after round (\d+)", r"Rounds 1–(\d+): a token"],
        "combat.attackers": [r"Send 1– ?(\d+)", r"Commit 1 to (\d+)", r"1– ?(\d+) attackers"],
        "combat.defenders": [r"defend with 1– ?(\d+)", r"chooses 1 to (\d+)", r"more than (\d+) dice"],
        "fair_start.truce_rounds": [r"No attacks in rounds 1(?:– ?| to )(\d+)"],
        "fair_start.rotate_from_players": [r"With (\d+) or more players"],
        "fair_start.second_player_bonus": [r"starts with (\d+) retweet"],
        "cards.faster-wifi.amount": [r"Wifi areas bring in (\d+)×"],
        "cards.telephone.amount": [r"Telephone areas bring in (\d+)×"],
        "cards.young-population.amount": [r"Every (\d+) rounds", r"your turn in rounds (\d+)"],
        "cards.rural-area.amount": [r"adds (\d+) retweet"],
        "cards.old-population.amount": [r"(\d+) or more wins"],
        "cards.removal.amount": [r"discard (\d+) upgrade"],
        "cards.devastation.amount": [r"(\d+) more token"],
        "cards.fortress.amount": [r"loses their (\d*) ?best di"],
        "cards.unbreakable-defense.amount": [r"(\d+) supporters? from next door"],
    },
    PARTY: {
        "players.min": [r"at least (\d+) player", r"(\d+)[–-]\d+ players"],
        "players.max": [r"\d+[–-](\d+) players"],
        "hand": [r"Deal (\d+)", r"(\d+) cards each", r"(\d+) (?:new|fresh) cards"],
        "points_to_win": [r"(?:reaches|Stop at) (\d+) points"],
        "hashtags": [r"(\d+) hashtags"],
        "short.images": [r"(\d+) (?:× )?Image cards"],
        "short.captions": [r"(\d+) Text cards"],
    },
}
EFFECT_WORDS = {
    "multiply-income": "× the retweets",
    "token-every": "joins you in any",
    "control-bonus": "to your income",
    "token-on-roll": "Roll each turn",
    "cancel-attack": "nobody loses a token",
    "remove-upgrade": "drawn blind",
    "extra-loss": "costs the defender",
    "fortify": "Whoever attacks you there",
    "save-supporter": "When an attack beats you",
}
OTHER_CHOICES = {
    "kind": ["caption", "territory"],
    "deck": ["requirement", "attack-defense"],
    "class": ["upgrade", "one-use", "permanent"],
    "opens": ["wifi", "telephone", "young", "rural", "old"],
    "open_kind": ["wifi", "rural"],
    "effect": list(EFFECT_WORDS),
    "captions": ["image"],
    "images": ["pictures"],
    "freestyle": ["wildcard"],
}
CLASS_WORDS = {"one-use": "one-time", "permanent": "permanent"}
BAD_PLURAL = (
    r"(?<![\d–×] )(?<![\d–])(?<!round )1 (?:cards|retweets|tokens|upgrades|points|dice)\b"
    r"|[2-9] retweet(?! ?[sc])"
)


def bundled(game, file):
    return (ROOT / "decks" / game / file).read_text(encoding="utf-8")


def scalars(node, path=()):
    """Yield each value of a YAML file, by its dotted path."""
    if isinstance(node, yaml.ScalarNode):
        yield ".".join(path), node
    else:
        for key, value in node.value:
            yield from scalars(value, (*path, key.value))


VALUES = {game: dict(scalars(yaml.compose(bundled(game, "rules.yaml")))) for game in CARD_FILES}
CARDS = {
    (game, card["id"]): (file, card["name"])
    for game, files in CARD_FILES.items()
    for file in files
    for card in yaml.safe_load(bundled(game, file))
}
NAMES = [(game, file, name) for (game, _), (file, name) in CARDS.items()]
NAMES += [(BOARD, "map.yaml", kind["name"]) for kind in yaml.safe_load(bundled(BOARD, "map.yaml"))["kinds"].values()]
for _game in CARD_FILES:
    _decks = yaml.safe_load(bundled(_game, "game.yaml"))["decks"]
    NAMES += [(_game, "game.yaml", deck["name"]) for deck in _decks.values()]


def sampled(cases, count):
    """All the cases, of which only a few are in the ordinary run."""
    quick = Random(23).sample(cases, count)
    return [pytest.param(*case, marks=() if case in quick else pytest.mark.slow) for case in cases]


def own_copy(game):
    cardgen("init", game)
    return Path("decks", game)


def objections(game, path, line):
    """Return what `check` says at that line, or citing it. An error that has nothing to do with the line fails."""
    [report] = json.loads(cardgen("check", game, "--json", exits=None).stdout)["games"]
    found = []
    for problem in report["problems"]:
        is_there = (problem["file"], problem["line"]) == (path.as_posix(), line)
        if is_there or re.search(rf"{path.name}:{line}\b", problem["message"]):
            found.append(problem)
    assert found or report["ok"], report["problems"]
    return found


def stops_the_build(game):
    return cardgen("check", game, exits=None).exit_code != 0


def paper(game, *options):
    """Every word of a build with a gift box."""
    size = ["--short"] if game == PARTY and "--players" not in options else []
    cardgen("build", game, "--box", "gift", "--booklet", *size, *options)
    # The booklet has the rulebook's words, but its turned pages are read out of order.
    text = " ".join(text_of(path) for path in sorted(Path("output", game).glob("*.pdf")) if "booklet" not in path.name)
    assert "**" not in text
    assert re.findall(BAD_PLURAL, text) == []
    return text


def says(text, name):
    """Whether the name is there, in any case that the paper gives names."""
    return any(re.sub(r"\s", "", form) in re.sub(r"\s", "", text) for form in (name, name.upper()))


def other_value(game, path):
    old = VALUES[game][path].value
    random = Random(f"{game} {path}")
    if old.isdecimal():
        return str(random.choice([number for number in (int(old) - 1, int(old) + 1) if number > 0]))
    return random.choice([choice for choice in OTHER_CHOICES[path.rpartition(".")[2]] if choice != old])


@pytest.mark.parametrize(("game", "path"), sampled([(game, path) for game in VALUES for path in VALUES[game]], 4))
@pytest.mark.slow
def test_a_value_of_the_rules(game, path):
    rules = own_copy(game) / "rules.yaml"
    node = VALUES[game][path]
    new = other_value(game, path)
    text = bundled(game, "rules.yaml")
    write(rules, text[: node.start_mark.index] + new + text[node.end_mark.index :])

    objected = objections(game, rules, node.start_mark.line + 1)
    if objected and (path not in PHRASES[game] or stops_the_build(game)):
        return
    if path == "deals_in_a_set":
        assert f"{int(new) * 7 * 3} Text cards" in paper(game, "--players", "3")
    elif path.endswith(".effect"):
        [card] = cards_of(game, "--only", path.split(".")[1])
        assert EFFECT_WORDS[new] in card["text"] and EFFECT_WORDS[node.value] not in card["text"]
        assert says(paper(game), card["text"].replace("**", ""))
    elif path.endswith(".class"):
        name = CARDS[game, path.split(".")[1]][1]
        assert re.search(rf"{name} Costs \d+ · {CLASS_WORDS[new]}", paper(game))
    else:
        text = paper(game)
        for pattern in PHRASES[game][path]:
            assert set(re.findall(pattern, text)) == {new}, pattern


@pytest.mark.parametrize(("game", "card"), sampled([key for key in CARDS if key[0] == BOARD], 1))
def test_a_cost_changed_in_both_places(game, card):
    folder = own_copy(game)
    file, name = CARDS[game, card]
    old = VALUES[game][f"cards.{card}.cost"].value
    replace(folder / file, f"name: {name}\n  cost: {old}", f"name: {name}\n  cost: 17")
    text = bundled(game, "rules.yaml")
    write(folder / "rules.yaml", re.sub(rf"(?m)^(  {card}: .*cost: )\d+", r"\g<1>17", text))
    assert set(re.findall(rf"{name} Costs (\d+)", paper(game))) == {"17"}


@pytest.mark.parametrize(("game", "file", "name"), sampled(NAMES, 2))
@pytest.mark.slow
def test_a_name(game, file, name):
    path = own_copy(game) / file
    line = line_of(path, f"name: {name}")
    replace(path, f"name: {name}", "name: Zebra")
    text = paper(game)
    for problem in objections(game, path, line):
        # A card that is named after a kind keeps its name, and `check` says so.
        words = problem["message"].partition(" says ")[0].split()
        # The lines of a tilted card on the box are read in any order.
        for first in range(len(words)):
            text = re.sub(" ?".join(words[first:] + words[:first]), "", text)
    assert says(text, "Zebra")
    stem = name.removesuffix("!").removesuffix(" cards")
    assert not says(text, name.removesuffix("s") if game == PARTY and name.endswith("cards") else stem)
    assert file not in CARD_FILES[game] or stem.lower() not in text


@pytest.mark.parametrize(("game", "card"), sampled(list(CARDS), 1))
@pytest.mark.slow
def test_a_card_removed(game, card):
    folder = own_copy(game)
    file, name = CARDS[game, card]
    remove_card(folder / file, card)
    rules = folder / "rules.yaml"
    line = line_of(rules, f"{card}:")
    assert objections(game, rules, line)
    if game == PARTY:
        return

    write(rules, re.sub(rf"(?m)^  {card}: .*\n", "", bundled(game, "rules.yaml")))
    if kind := VALUES[game].get(f"cards.{card}.opens"):
        assert objections(game, folder / "map.yaml", line_of(folder / "map.yaml", f"  {kind.value}:"))
    else:
        text = paper(game)
        assert not says(text, name)
        assert EFFECT_WORDS[VALUES[game][f"cards.{card}.effect"].value] not in text


@pytest.mark.parametrize(("game", "card"), sampled(list(CARDS), 1))
@pytest.mark.slow
def test_a_card_marked_18(game, card):
    file, name = CARDS[game, card]
    path = own_copy(game) / file
    replace(path, f"name: {name}\n", f"name: {name}\n  adult: true\n")
    objected = objections(game, path, line_of(path, "adult: true"))
    assert says(paper(game), name)
    [listed] = cards_of(game, "--only", card)
    if game == BOARD:
        marks = re.findall(rf"{card} 18\+", text_of(f"output/{game}/{listed['deck']}-cards.pdf"))
        assert len(marks) == listed["copies"]
        assert not re.search(rf"\b{card}\b", text_of(f"output/{game}/rulebook.pdf").replace("area", ""))

    if game == PARTY or listed["deck"] == "requirement":
        assert f'the game needs "{name}", which is 18+' in objected[0]["message"]
        assert f'the game needs "{name}", which is 18+' in cardgen("build", game, "--no-adult", exits=1).stderr
    else:
        text = paper(game, "--no-adult")
        assert not says(text, name) and "18+" not in text
        assert EFFECT_WORDS[VALUES[game][f"cards.{card}.effect"].value] not in text
