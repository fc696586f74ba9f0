"""The answers to a form, and documents: Word, Markdown, RTF and Numbers."""

import datetime
import re

import docx
import numbers_parser
import openpyxl
import pytest

from tests.support.making import write
from tests.support.running import PARTY, cardgen, files_in, my_cards


def added(*arguments):
    cardgen("add", *arguments)
    return [card["text"] + "!18" * card["adult"] for card in my_cards()]


def test_google_forms_in_another_language(here):
    rows = [
        "Zeitstempel;E-Mail-Adresse;Wie heißt du?;Dein Spruch;Noch einer? (ab 18);Kommst du?",
        "02.11.2026 18:04:11;one@example.org;Gast Eins;Wenn der Bus kommt.;Wenn die Wand dünn ist.;Ja",
        "02.11.2026 19:00:00;two@example.org;Gast Zwei;k. A.;–;Nein",
    ]
    assert added(write("form.csv", "\n".join(rows))) == ["Wenn der Bus kommt.", "Wenn die Wand dünn ist.!18"]
    assert not re.search(rb"Gast|example", b"".join(files_in(here / "decks" / PARTY).values()))


def test_microsoft_forms_with_a_question_that_marks_its_row():
    book = openpyxl.Workbook()
    moment = datetime.datetime(2026, 11, 2, 18, 4, 11)
    book.active.append(
        ["ID", "Start time", "Completion time", "Email", "Name", "Name a thing you regret", "Is it 18+?"]
    )
    book.active.append([1, moment, moment, "anonymous", "Guest One", "The second helping.", "No"])
    book.active.append([2, moment, moment, "anonymous", "Guest Two", "The hotel walls.", "Yes"])
    book.active.append([3, moment, moment, "anonymous", "Guest Three", "N/A", "No"])
    book.save("form.xlsx")
    assert added("form.xlsx") == ["The second helping.", "The hotel walls.!18"]


def test_unclear_columns_are_listed_with_samples_and_can_be_chosen():
    rows = ["When it rains.,Vegan,none", "When it pours.,Nuts,When it stops."]
    write(
        "form.csv", "Timestamp,First,Snack,Second\n" + "".join(f"2026/11/02 6:04:11 PM GMT+1,{row}\n" for row in rows)
    )
    assert '"Snack" (such as "Vegan")' in cardgen("add", "form.csv", exits=1).stderr
    assert added("form.csv", "--column", "First", "--column", "Second") == [
        "When it rains.",
        "When it pours.",
        "When it stops.",
    ]


@pytest.mark.parametrize("above", ["# Exported today\n# By the host\n", '"Answers",""\n"",""\n'])
def test_a_form_under_a_title(above):
    form = '"Timestamp","Your best one?"\n"2026/11/02 6:04:11 PM GMT","When it rains indoors."\n'
    assert added(write("form.csv", above + form)) == ["When it rains indoors."]


def test_a_form_with_no_answers_gives_no_cards():
    assert "Added nothing" in cardgen("add", write("form.csv", "Timestamp,Your best one?\n")).stdout


def test_documents_as_other_systems_save_them():
    rtf = write("a.rtf", b"{\\rtf1\\ansi\r\nThe first.\\\r\nThe second.\\\r\n}")
    markdown = write("b.md", "#\u00a0Title\n\n-\u00a0The third.\n")
    assert added(rtf, markdown) == ["The first.", "The second.", "The third."]


def test_word():
    document = docx.Document()
    document.add_heading("Saturday", 0)
    document.add_paragraph("A paragraph.")
    document.add_paragraph().add_run("From the office").bold = True
    document.add_paragraph("An item\nof two lines.", style="List Bullet")
    document.add_paragraph().add_run("A struck one.").font.strike = True
    document.add_heading("After dark", 1)
    document.add_heading("Hotels", 2)
    document.add_paragraph("A rude one.", style="List Number")
    document.add_heading("More", 1)
    table = document.add_table(3, 2)
    for cell, text in zip(table._cells, ["Caption", "NSFW", "In a table.", "", "Rude in a table.", "x"], strict=True):
        cell.text = text
    document.save("list.docx")
    assert added("list.docx") == [
        "A paragraph.",
        "An item\nof two lines.",
        "A rude one.!18",
        "In a table.",
        "Rude in a table.!18",
    ]


def test_markdown():
    text = (
        "---\ntitle: Party\n---\nSaturday\n===\n\nOne a line.\nAnother that\nruns on.\n\nAdd yours here:\n\n"
        "* [x] Press <Enter> & *hope*\n  * A [nested](https://example.org) one\n* ~~Dropped~~\n\n<!-- hidden -->\n\n"
        "## 18+\n\n> Quoted \\#1\n\n### Deeper\n\n1. Still rude\n\n"
        "## Family\n\n| Text | Qty |\n|-|-|\n| A cell | 1 |\n\n```\ncode\n```\n"
    )
    family = ["One a line.", "Another that runs on.", "Press <Enter> & hope", "A nested one"]
    assert added(write("list.md", text)) == [*family, "Quoted #1!18", "Still rude!18", "A cell"]


@pytest.mark.parametrize("name", ["list.rtf", "list.txt"])
def test_rtf(name):
    text = (
        r"{\rtf1\ansi\ansicpg1251{\fonttbl\f0 Arial;}\pard\b Our list\b0\par "
        r"{\listtext\uc0\u8226 }\'ca\'ee\'f2 \b wins\b0 .\par Two\line lines \uc1\u-10179?\u-8704?\par "
        r"\trowd Caption\cell Qty\cell\row\trowd In a table.\cell 1\cell\row "
        r"\pard\outlinelevel0 NSFW\par\pard A rude one.\par}"
    )
    assert added(write(name, text)) == ["Кот wins.", "Two\nlines 😀", "In a table.", "A rude one.!18"]


@pytest.mark.filterwarnings("ignore")
def test_numbers():
    document = numbers_parser.Document()
    for row, cells in enumerate([["Caption", "18+"], ["When it rains.", False], ["When the walls are thin.", True]]):
        for column, value in enumerate(cells):
            document.sheets[0].tables[0].write(row, column, value)
    document.save("list.numbers")
    assert added("list.numbers") == ["When it rains.", "When the walls are thin.!18"]


@pytest.mark.parametrize("name", ["a.docx", "a.numbers", "a.rtf"])
def test_a_damaged_document_is_named(name):
    assert f"{name}: error: cannot read this" in cardgen("add", write(name, b"PK\x03\x04 nonsense"), exits=1).stderr
