"""What a rulebook is warned of."""

import re

import pytest

from tests.support.making import LAYOUTS, photo, tiny_game, write
from tests.support.paper import text_of
from tests.support.running import cardgen

SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z"/></svg>'


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("Pay :timbre: now.", 'unknown icon "timbre"; did you mean "timber"?'),
        ("Pay 2:timbre:.", 'did you mean "timber"?'),
        ("Pay :timbre::timber: now.", 'did you mean "timber"?'),
        ("## A :tracter:", 'unknown icon "tracter"; did you mean "tractor"?'),
        ("| A |\n|---|\n| :qqqq: |", 'unknown icon "qqqq"'),
    ],
)
def test_a_mistyped_icon_is_warned_of_once_at_its_line(typed, said):
    folder = tiny_game()
    write(folder / "icons/timber.svg", SQUARE)
    write(folder / "rulebook.md.j2", f"Hello\n\n{typed}\n")
    [warning] = cardgen("build", "tiny", "--booklet").stderr.splitlines()
    line = 3 + typed.count("\n")
    assert f"rulebook.md.j2:{line}: warning: " in warning and said in warning


def test_ordinary_colons_are_left_alone():
    ordinary = "At 10:30:15, mix 2:n:1 of a:b:c. Note: this: std::vector::size, café:menu: :-) :é:"
    folder = tiny_game("- {id: a, name: ':given:'}\n")
    write(folder / "rulebook.md.j2", ordinary + " `:typed:` {{ cards.a.name }}\n")
    assert cardgen("build", "tiny").stderr == ""
    assert f"{ordinary} :typed: :given:" in text_of("output/tiny/rulebook.pdf")


def test_only_the_first_of_very_many_mistyped_icons_are_looked_up():
    write(tiny_game() / "rulebook.md.j2", "{% for n in range(500) %}:qq{{ n }}: {% endfor %}")
    assert cardgen("check", "tiny").stderr.count("unknown icon") == 20


@pytest.mark.parametrize(("on_the_back", "in_the_rulebook"), [(25.4, 50.8), (50.8, 25.4)])
def test_a_blurred_photo_is_warned_of_once_with_its_worst_case(on_the_back, in_the_rulebook):
    def cover(side):
        return f"[{{picture: cover, box: [5, 5, {side}, {side}]}}]"

    layouts = LAYOUTS.partition("back:\n")[0] + f"back: {{elements: {cover(on_the_back)}}}\n"
    folder = tiny_game(layouts=layouts, more="cover: {photo: small.jpg}")
    write(folder / "small.jpg", photo(size=(100, 100)))
    write(folder / "rulebook.md.j2", f"```figure\nsize: [60, 60]\nelements: {cover(in_the_rulebook)}\n```\n")
    assert re.findall(r"prints at (\d+) dpi", cardgen("check", "tiny").stderr) == ["50"]


def test_a_blurred_photo_in_the_booklet_is_not_taken_for_small_text():
    folder = tiny_game(more="cover: {photo: small.jpg}")
    write(folder / "small.jpg", photo(size=(100, 100)))
    figure = "```figure\nsize: [60, 60]\nelements: [{picture: cover, box: [0, 0, 50.8, 50.8]}]\n```"
    write(folder / "rulebook.md.j2", f"Hello\n\n{{% if booklet %}}\n{figure}\n{{% endif %}}\n")
    [warning] = cardgen("build", "tiny", "--booklet").stderr.splitlines()
    assert "prints at 50 dpi" in warning


def test_a_no_break_space_after_a_marker_is_a_space():
    write(tiny_game() / "rulebook.md.j2", "##\u00a0Setting up\n\n-\u00a0Deal.\n")
    cardgen("build", "tiny")
    text = text_of("output/tiny/rulebook.pdf")
    assert "Setting up" in text and "#" not in text and "- Deal" not in text
