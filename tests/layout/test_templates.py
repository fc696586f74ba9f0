"""A card's template, plurals, named figures, and the slips that `check` catches in any game."""

import re

import pytest

from tests.support.making import LAYOUTS, line_of, photo, replace, tiny_game, write
from tests.support.paper import pages, text_of
from tests.support.running import cardgen, cards_of

MARKED = LAYOUTS.replace("back:\n", '    - {text: "18+", box: [50, 1, 10, 4], when: adult}\nback:\n')


def texts():
    return [card["text"] for card in cards_of("tiny")]


def test_a_template_is_filled_in_and_a_text_is_not():
    tiny_game('- {template: "{game.title}: {n|# star|# stars}", n: 1}\n- {text: "{n|# star|# stars}"}\n')
    assert texts() == ["Tiny: 1 star", "{n|# star|# stars}"]
    cardgen("build", "tiny")
    assert "Tiny: 1 star" in text_of("output/tiny/cards-cards.pdf")


@pytest.mark.parametrize(
    ("language", "forms", "expected"),
    [
        ("en", "# card|# cards", ["0 cards", "1 card", "2 cards", "5 cards", "22 cards"]),
        ("fr-CA", "# carte|# cartes", ["0 carte", "1 carte", "2 cartes", "5 cartes", "22 cartes"]),
        ("pl", "# karta|# karty|# kart", ["0 kart", "1 karta", "2 karty", "5 kart", "22 karty"]),
        ("ja", "# card|# cards", ["0 cards", "1 card", "2 cards", "5 cards", "22 cards"]),
    ],
)
def test_a_plural_follows_the_language_on_cards_and_in_the_rulebook(language, forms, expected):
    cards = "".join(f'- {{id: c{n}, template: "{{n|{forms}}}", n: {n}}}\n' for n in (0, 1, 2, 5, 22))
    folder = tiny_game(cards, more=f"language: {language}")
    arguments = ", ".join(f'"{form}"' for form in forms.split("|"))
    write(folder / "rulebook.md.j2", "{% for n in (0, 1, 2, 5, 22) %}{{ n | plural(" + arguments + ") }}; {% endfor %}")
    assert texts() == expected
    cardgen("build", "tiny")
    assert "; ".join(expected) in text_of("output/tiny/rulebook.pdf")


@pytest.mark.parametrize(
    ("card", "message"),
    [
        ('{template: "Take {stars}"}', 'prints "stars", which this card lacks'),
        ('{template: "{game.titel}"}', 'did you mean "game.title"'),
        ('{template: "{n|a|b}", n: many}', 'a plural needs a number, but n is "many"'),
        ('{template: "{id}", text: Both}', "a text or a template, not both"),
    ],
)
def test_a_faulty_template_is_an_error_at_its_line(card, message):
    tiny_game(f"- Fine\n- {card}\n")
    assert re.search(rf"cards.yaml:2:\d+: error: .*{re.escape(message)}", cardgen("check", "tiny", exits=1).stderr)


def test_a_sheet_can_hold_templates():
    write(tiny_game("") / "cards" / "more.csv", 'Name,Template,Stars\nGift,"Take {stars|# star|# stars}.",3\n')
    assert texts() == ["Take 3 stars."]


def test_a_games_own_field_or_column_called_template_keeps_its_meaning():
    folder = tiny_game("- {text: Hi, template: gold}\n", LAYOUTS.replace("{name}", "{template}"))
    assert [(card["text"], card["fields"]) for card in cards_of("tiny")] == [("Hi", {"template": "gold"})]
    tiny_game("")
    write(folder / "cards" / "more.csv", "Text,Template\nHi,gold\n")
    assert texts() == ["Hi"]


def test_a_reworded_card_is_reworded_in_the_rulebook(memefection):
    file = memefection / "attack-defense" / "cards.yaml"
    replace(file, 'copies: 7\n  template: "{effect}"', "copies: 7\n  text: Just say no.")
    assert cardgen("build", "memefection").stderr == ""
    rulebook = text_of("output/memefection/rulebook.pdf")
    assert "×7 Just say no." in rulebook and "nobody loses a token" not in rulebook


def test_an_upgrade_shows_the_kind_that_it_opens(memefection):
    replace(memefection / "rules.yaml", "opens: wifi", "opens: TEMP")
    replace(memefection / "rules.yaml", "opens: rural", "opens: wifi")
    replace(memefection / "rules.yaml", "opens: TEMP", "opens: rural")
    [card] = cards_of("memefection", "--only", "faster-wifi")
    assert "**Rural** areas" in card["text"]
    assert (card["fields"]["opens"], card["fields"]["icon"]) == ("Rural", "tractor")
    assert (
        'Faster Wifi says "Wifi" here, but it opens Rural areas' in cardgen("check", "memefection", exits=None).stderr
    )


FIGURES = """
tile:
  size: [60, 20]
  elements:
    - {text: "{words}", box: [0, 0, 60, 10]}
    - {text: Starred, box: [0, 10, 60, 10], when: star}
"""


def test_a_named_figure_takes_its_words_from_the_rulebook_and_a_list_makes_rows():
    folder = tiny_game()
    write(folder / "figures.yaml", FIGURES)
    items = "- words: {{ title }}\n- {words: Second, star: yes}\n- words: Third\n- words: Fourth\n"
    write(folder / "rulebook.md.j2", f"```figure tile\n{items}```\n")
    cardgen("build", "tiny")
    [page] = pages("output/tiny/rulebook.pdf")
    at = dict(page.find(r"Tiny|Second|Third|Fourth"))
    assert at["Second"][1] == at["Third"][1] < at["Fourth"][1] and at["Fourth"][0] < at["Second"][0] < at["Third"][0]
    assert page.text.count("Starred") == 1


@pytest.mark.parametrize(
    ("block", "message"),
    [
        ("```figure tyle\n```", r'j2:3: error: unknown figure "tyle"; did you mean "tile"'),
        ("```figure tile\nwrods: Lost\n```", r'j2:4:1: error: .*did you mean "words"'),
        ("```figure tile\nwords: [a, b]\n```", r"j2:4:1: error: a named figure takes lines"),
        ("```figure tile\nwords: We are #1\n```", r"j2:4: error: the text after # is a comment"),
    ],
)
def test_a_misused_figure_is_an_error_at_its_line(block, message):
    folder = tiny_game()
    write(folder / "figures.yaml", FIGURES)
    write(folder / "rulebook.md.j2", f"Hello\n\n{block}\n")
    assert re.search(message, cardgen("check", "tiny", exits=1).stderr)


def test_an_18_card_whose_face_has_no_mark_is_warned_of_once():
    tiny_game("- {text: One, adult: true}\n- {text: Two, adult: true}\n")
    assert cardgen("check", "tiny").stderr.count("shows no mark") == 1
    tiny_game("- {text: One, adult: true}\n", MARKED)
    assert cardgen("check", "tiny").stderr == ""


def test_a_new_game_shows_the_mark_and_names_an_18_card_that_it_needs(here):
    cardgen("new", "mine-own")
    replace(here / "decks/mine-own/cards/cards.yaml", "{id: lucky-day,", "{id: lucky-day, adult: true,")
    assert 'the game needs "Lucky Day", which is 18+' in cardgen("build", "mine-own").stderr
    assert pages("output/mine-own/cards-cards.pdf")[0].text_in((10, 10, 190, 277)).count("18+") == 4
    assert 'the game needs "Lucky Day", which is 18+' in cardgen("build", "mine-own", "--no-adult", exits=1).stderr


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("rules.yml", "kind: counts", "rename it rules.yaml"),
        ("Rules.yaml.txt", "kind: counts", "rename it rules.yaml"),
        ("rulebook.md", "# Rules", "rename it rulebook.md.j2"),
        ("word.yaml", "a: b", "rename it words.yaml"),
        ("more.csv", "Text\nHi", "move it into a deck's folder: cards"),
        ("card/more.yaml", "- Hi", 'is no deck, so its cards are not printed; did you mean "cards"'),
        ("expansion/a/b.jpg", photo(), "is no deck, so its cards are not printed"),
    ],
    ids=lambda value: value[:16] if isinstance(value, str) else "",
)
def test_a_file_that_is_never_read_is_warned_of(file, content, message):
    write(tiny_game() / file, content)
    assert message in cardgen("check", "tiny").stderr


def test_notes_and_art_beside_a_game_are_left_alone():
    folder = tiny_game(layouts=LAYOUTS + "other:\n  elements: [{picture: art/logo.jpg, box: [0, 0, 9, 9]}]\n")
    for name in ("README.md", "RULES.md", "notes.txt", "LICENSE", "_drafts/old.yaml"):
        write(folder / name, "- Words")
    write(folder / "art" / "logo.jpg", photo())
    assert cardgen("check", "tiny").stderr == ""


@pytest.mark.parametrize(
    ("second", "is_warned"),
    [("  When it ends.", True), (" “Quoted,” he said", True), ("  and goes on here.", False), ("  I think.", False)],
)
def test_a_lost_dash_is_told_from_a_wrapped_line(second, is_warned):
    tiny_game(f"- When it starts\n{second}\n")
    assert ("cards.yaml:2:1: warning: this line is joined" in cardgen("check", "tiny").stderr) == is_warned


def test_a_part_whose_form_no_element_draws(memefection):
    replace(memefection / "game.yaml", "form: shield", "form: triangle")
    line = line_of(memefection / "game.yaml", "triangle")
    assert re.search(rf'game.yaml:{line}:\d+: warning: .*form "triangle"', cardgen("check", "memefection").stderr)


@pytest.mark.parametrize(
    ("file", "old", "new", "at_file", "at"),
    [
        ("attack-defense/cards.yaml", "copies: 7", "copies: 1", "cards.yaml", "copies: 1"),
        ("game.yaml", "closed-marker, copies: 6", "closed-marker, copies: 5", "game.yaml", "closed-marker"),
        ("game.yaml", "[16, 16], copies: 20", "[16, 16], copies: 15", "game.yaml", "retweet-1"),
        ("game.yaml", "copies: 5, layout: die", "copies: 4, layout: die", "game.yaml", "layout: die"),
    ],
)
def test_a_shortage_is_told_at_the_line_to_mend(memefection, file, old, new, at_file, at):
    replace(memefection / file, old, new)
    assert f"{at_file}:{line_of(memefection / file, at)}:" in cardgen("check", "memefection", exits=None).stderr


def test_repeats_are_costed_at_their_count():
    row = '    - {icon: star, box: [1, 1, 1, 1], repeat: "{n}", step: [0.5, 0]}\n'
    cards = "".join(f"- {{text: Card {number}, n: 100}}\n" for number in range(200))
    tiny_game(cards, LAYOUTS.replace("back:\n", row * 80 + "back:\n"))
    assert "too much to draw" in cardgen("check", "tiny", exits=1).stderr
