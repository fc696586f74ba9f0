"""A copy of Memefection from an earlier release keeps its own words, and is told where they disagree with its rules."""

import re
import shutil
from pathlib import Path

import pytest

from tests.support.making import line_of, remove_card, replace, write
from tests.support.paper import manifest_of, text_of
from tests.support.running import PARTY, ROOT, cardgen

FIXTURES = ROOT / "tests" / "fixtures"
REQUIREMENT, ATTACK = "requirement/cards.yaml", "attack-defense/cards.yaml"


@pytest.fixture
def copy():
    return Path(shutil.copytree(FIXTURES / "earlier-copy" / "memefection", "decks/memefection"))


def test_it_builds_in_its_own_words_without_a_warning(copy):
    assert cardgen("build", "memefection").stderr == ""
    assert "Each of your tokens in a Wifi area earns 2 instead of 1" in text_of("output/memefection/rulebook.pdf")
    assert "starts with retweets: 1" in text_of("output/memefection/extras.pdf")


@pytest.mark.parametrize(
    ("file", "old", "new", "warned_file", "warned_line", "message"),
    [
        (ATTACK, "name: Negation", "name: Nope", "rulebook.md.j2", "only Negation is", 'still says "Negation"'),
        (ATTACK, "name: Fortress", "name: Bunker", "words.yaml", "fortress: Fortress", 'is now "Bunker"'),
        ("map.yaml", "name: Young", "name: Teen", REQUIREMENT, "opens: Young", "opens Teen areas"),
        ("game.yaml", "Requirement cards", "Powers", "words.yaml", "requirement-back", 'is now "Powers"'),
        ("rules.yaml", "fortify, amount: 1", "fortify, amount: 2", ATTACK, "their best die", "does not say 2"),
        ("rules.yaml", "effect: extra-loss", "effect: save-supporter", ATTACK, "1 more token", "effect extra-loss"),
        ("rules.yaml", "tokens_to_win: 40", "tokens_to_win: 38", "game.yaml", "role: track,", "ends at 40, but 38"),
    ],
)
def test_a_change_that_its_words_do_not_follow(copy, file, old, new, warned_file, warned_line, message):
    replace(copy / file, old, new)
    line = line_of(copy / warned_file, warned_line)
    assert re.search(rf"{warned_file}:{line}\b.* warning: .*{message}", cardgen("check", "memefection").stderr)


def test_a_removed_card_that_the_rulebook_still_names(copy):
    remove_card(copy / ATTACK, "unbreakable-defense")
    write(copy / "rules.yaml", re.sub(r"  unbreakable-defense: .*\n", "", (copy / "rules.yaml").read_text()))
    assert '"Unbreakable Defense", which is not in this set' in cardgen("check", "memefection").stderr


def test_an_18_card_builds_with_a_warning_that_its_face_has_no_mark(copy):
    replace(copy / ATTACK, "name: Removal", "name: Removal\n  adult: true")
    assert "the layout card, which shows no mark" in cardgen("build", "memefection").stderr
    assert "drawn blind" not in text_of("output/memefection/rulebook.pdf")
    cardgen("build", "memefection", "--no-adult")
    assert "Removal" not in text_of("output/memefection/rulebook.pdf")


@pytest.mark.parametrize(("kind", "cover"), [("plain", ""), ("cover", "cover: {dedication: For Sam}")])
def test_only_what_has_new_words_is_new(kind, cover):
    for game in ("memefection", PARTY):
        write(f"decks/{game}/game.yaml", f"format: 1\nextends: {game}\n{cover}")
        shutil.copy(FIXTURES / "printed-earlier" / f"{game}-{kind}.json", f"decks/{game}/printed.json")
    assert "What Do You Meme?: nothing new to print" in cardgen("build", "--new").stdout
    assert [piece["id"] for piece in manifest_of("output/memefection/partial")["pieces"]] == ["aid"]


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("words.yaml", "{amount|# more token|# more tokens}", "2 more tokens", "does not say 1"),
        ("words.yaml", "in **{opens}** areas", "in **Rural** areas", 'says "Rural" here'),
        ("words.yaml", 'aid-goal: "{rules.tokens_to_win|# token|# tokens}', 'aid-goal: "38 tokens', "does not say 40"),
        ("attack-defense/cards.yaml", 'template: "{effect}"', "text: Stop them. Costs 3.", "but it costs 2"),
    ],
)
def test_a_number_or_a_name_typed_over_a_binding_is_held_to_the_rules(memefection, file, old, new, said):
    replace(memefection / file, old, new)
    warnings = [line for line in cardgen("check", "memefection").stderr.splitlines() if said in line]
    assert warnings
    assert file in warnings[0]


def test_a_card_that_a_thin_game_leaves_out_takes_its_rule_and_its_markers_along():
    write("decks/memefection/game.yaml", "format: 1\nextends: memefection\nleave_out: [fortress]\n")
    cardgen("build", "memefection")
    for name in ("rulebook", "tokens", "attack-defense-cards"):
        assert "fortress" not in text_of(f"output/memefection/{name}.pdf").lower()
