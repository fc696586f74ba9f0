"""Text on cards: any script, fitted, and as typed."""

import re
import shutil
import subprocess

import pytest
from bidi import get_display
from hypothesis import given, settings
from hypothesis import strategies as st
from reportlab.graphics.svgpath import SvgPath

from cardgen.draw.svg_path import svg_path
from cardgen.draw.text import bidi
from cardgen.files.yaml.reader import in_quotes
from cardgen.system.packages import package_folder
from tests.support.making import LAYOUTS, tiny_game, write
from tests.support.paper import pages, squeezed, text_of
from tests.support.running import cardgen, program

PDF = "output/tiny/partial/cards-cards.pdf"
SCRIPTS = [
    *("Żółta łódź płynie", "Příliš pozdě", "Опять понедельник", "Καλημέρα σε όλους", "Xin chào các bạn"),
    *("صباح الخير", "בוקר טוב", "नमस्ते दुनिया", "শুভ সকাল", "காலை வணக்கம்", "สวัสดีตอนเช้า"),
    *("又是星期一", "また月曜日だ", "또 월요일이다", "Family 👨‍👩‍👧 and 🇳🇿"),
]


def build(*captions, **game):
    tiny_game("".join(f"- {in_quotes(caption)}\n" for caption in captions), **game)
    return cardgen("build", "tiny", "--only", "cards")


def test_every_script_prints_and_can_be_searched():
    assert build(*SCRIPTS).stderr == ""
    # poppler reads right-to-left text only by default, and keeps a card's lines together only in raw order.
    commands = ([program("pdftotext"), *order, PDF, "-"] for order in ([], ["-raw"]))
    text = "".join(subprocess.run(command, capture_output=True, encoding="utf-8").stdout for command in commands)
    assert [line for line in SCRIPTS if squeezed(line) not in squeezed(text)] == []


def test_emoji_are_in_colour():
    build("🍅")
    assert any(red > 200 and green < 90 for _, (red, green, _) in pages(PDF)[0].picture().getcolors(2**20))


def test_wrapped_right_to_left_text_starts_at_the_top_right():
    build("אחת 111 " + "שלום " * 12 + "222 אחרון 333")
    places = dict(pages(PDF)[0].find(r"\d{3}(?!%)"))
    assert places["111"][1] < places["222"][1] <= places["333"][1] + 0.1
    assert places["111"][1] < places["333"][1]
    build("אחת 111 שתיים 222")
    places = dict(pages(PDF)[0].find(r"\d{3}(?!%)"))
    assert places["111"][0] > places["222"][0]


def test_card_text_is_literal():
    captions = ["Q&A <b>now</b> <Enter>", "{{ 7*7 }} {name} {% if %}", "**stars** \\n (a) 100%"]
    build(*captions)
    assert all(squeezed(caption) in squeezed(text_of(PDF)) for caption in captions)


def test_a_box_that_asks_for_bold_gets_it(here):
    build("very **loud** now", layouts=LAYOUTS.replace("size: 14", "size: 14, bold: heavy"))
    assert "very loud now" in text_of(PDF)
    assert b"Barlow-ExtraBold" in (here / PDF).read_bytes()


def test_a_title_is_literal_in_the_rulebook(here):
    folder = tiny_game()
    write(folder / "game.yaml", (folder / "game.yaml").read_text().replace("Tiny", '"*A* [b](c) <i> {name} _d_"'))
    figure = '```figure\nsize: [80, 20]\nelements: [{text: "{{ title }}", box: [0, 0, 80, 20]}]\n```'
    write(folder / "rulebook.md.j2", "This is {{ title }}.\n\n" + figure)
    cardgen("build", "tiny")
    assert text_of("output/tiny/rulebook.pdf").count("*A* [b](c) <i> {name} _d_") == 2


def test_long_text_shrinks_stays_inside_its_box_and_warns():
    result = build("start " + "many small words " * 50 + "finish")
    assert re.search(r"warning: .* fits only at [678][.\d]* pt", result.stderr)
    page = pages(PDF)[0]
    (left, *_), (top, *_) = page.cut_lines()
    assert squeezed(page.text_in((left + 5, top + 5, 53, 70))) == "start" + "manysmallwords" * 50 + "finish"


def test_a_soft_hyphen_is_used_and_a_word_breaks_only_as_a_last_resort():
    assert build("Donaudampfschifffahrts\u00adgesellschaftskapitän").stderr == ""
    assert "Donaudampfschifffahrts-" in text_of(PDF)
    assert "too wide and was broken" in build("A" * 150).stderr
    assert "A" * 150 in squeezed(text_of(PDF))


def test_no_break_spaces_give_way_before_the_text_shrinks():
    assert build("\u00a0".join(["pasted"] * 12)).stderr == ""


def test_lines_are_balanced():
    build("aaa aaa aaa aaa aaa aaa aaa aaa")
    rows = [round(y) for _, (_, y) in pages(PDF)[0].find("aaa")]
    assert [rows.count(row) for row in sorted(set(rows))] == [4, 4]


@pytest.mark.parametrize("folder", ["fonts", "decks/tiny/fonts"])
def test_a_dropped_font_can_be_named(here, folder):
    (here / folder).mkdir(parents=True)
    shutil.copy(package_folder("fontpkg_barlow") / "files" / "Barlow-Thin.ttf", here / folder / "MyHand.ttf")
    build("Hello", layouts=LAYOUTS.replace("size: 14", "size: 14, font: MyHand"))
    assert b"+MyHand" in (here / PDF).read_bytes()


@settings(max_examples=500)
@given(st.text("abאבجد12٣ .,:-+$%()[]!", min_size=1, max_size=16))
def test_bidi_order_agrees_with_python_bidi(text):
    text = text.rstrip() or "a"
    _, levels = bidi.levels(text)
    # On paper it is HarfBuzz that mirrors a bracket in a right-to-left run.
    mirrors = str.maketrans("()[]", ")(][")
    shown = [letter.translate(mirrors) if level % 2 else letter for letter, level in zip(text, levels, strict=True)]
    assert "".join(bidi.visual_order(shown, levels)) == get_display(text)


@pytest.mark.parametrize(
    "data", ["M1 2l3-4.5.5.5h2v3z", "M0 0C1 2 3 4 5 6s1 1 2 0", "M0 0Q5 5 10 0T20 0", "M0 0A5 5 0 0 1 5 5"]
)
def test_svg_paths_agree_with_reportlab(data):
    ours = [float(number) for number in re.findall(r"-?\d+\.\d+", svg_path(data))]
    assert ours == pytest.approx(SvgPath(data, fillColor=None).points, abs=0.01)
