"""Tables and lists as people keep them."""

import json
import shutil

import pytest
from openpyxl.styles import Font

from tests.intake.test_adult import workbook
from tests.support.making import tiny_game, write
from tests.support.running import cardgen, cards_of, my_cards

LIFT = "When the lift stops at every floor."
DOG = "When the dog hears the cheese wrapper."


def added(*arguments):
    said = cardgen("add", *arguments).stderr
    return [card["text"] for card in my_cards()], said


def embolden(sheet):
    sheet["A1"].font = Font(bold=True)


def freeze(sheet):
    sheet.freeze_panes = "A2"


@pytest.mark.parametrize("set_apart", [embolden, freeze])
def test_a_columns_own_heading_is_no_card(set_apart):
    texts, said = added(workbook("a.xlsx", set_apart, Ideas=[["Our best ones"], [LIFT], [DOG]]))
    assert texts == [LIFT, DOG]
    assert '"Our best ones"' in said


@pytest.mark.parametrize(
    ("content", "options"),
    [
        (f"Who,Idea\nAda,{LIFT}\nBo,{DOG}\n", ["--column", "B"]),
        (f"Table 1\nCaption\n{LIFT}\n{DOG}\n", []),
        (f"Name,Your caption\nAda,{LIFT}\nBo,{DOG}\n", []),
        (f"Name\n{LIFT}\n{DOG}\n", []),
        (f"One,Two\n{LIFT},{DOG}\n", ["--column", "One", "--column", "Two"]),
    ],
)
def test_only_the_captions_of_a_table_become_cards(content, options):
    assert added(write("a.csv", content), *options)[0] == [LIFT, DOG]


def test_a_first_row_that_nothing_sets_apart_is_a_card_and_is_shown():
    texts, said = added(write("a.csv", f"{LIFT};Ada\n{DOG};Bo\n"), "--column", "A")
    assert texts == [LIFT, DOG]
    assert "the first row is a card" in said


def test_numbers_print_as_the_sheet_shows_them():
    def give_formats(sheet):
        for row, code in enumerate(["0%", '"$"0.00', "000", "#,##0"], 2):
            sheet.cell(row, 1).number_format = code

    texts, _ = added(workbook("a.xlsx", give_formats, Cards=[["Caption"], [0.01], [4.5], [7], [12000]]))
    assert texts == ["1%", "$4.50", "007", "12,000"]


def test_a_sheet_of_totals_is_skipped_and_named():
    texts, said = added(workbook("a.xlsx", Cards=[["Caption"], [LIFT]], Totals=[["Who", "Count"], ["Ada", 3]]))
    assert texts == [LIFT]
    assert 'skipped the sheet "Totals"' in said


def test_a_message_about_a_workbook_names_the_sheet():
    path = workbook("a.xlsx", Good=[["Caption"], [LIFT]], Late=[["Caption", "Qty"], [DOG, "lots"]])
    assert 'in the sheet "Late": copies must be' in cardgen("add", path, exits=1).stderr


def test_hidden_rows_are_left_out_by_add_and_noted_in_a_game():
    def hide(sheet):
        sheet.row_dimensions[3].hidden = True

    texts, said = added(workbook("a.xlsx", hide, Cards=[["Caption"], [LIFT], [DOG]]))
    assert texts == [LIFT]
    assert "left out 1 hidden or filtered-out row" in said
    shutil.copy("a.xlsx", tiny_game("") / "cards")
    assert "include 1 hidden" in cardgen("check", "tiny").stderr
    assert len(cards_of("tiny")) == 2


@pytest.mark.parametrize(
    "content",
    [
        f'// ours\n["{LIFT}", /* best */ "{DOG}",]',
        json.dumps({"17": LIFT, "18": DOG}),
        json.dumps([{"text": LIFT, "author": "Ada", "votes": 3}, {"text": DOG, "author": "Bo"}]),
        json.dumps([LIFT.replace("every", "<i>every</i>"), DOG]),
    ],
)
def test_json_as_people_export_it(content):
    assert added(write("a.json", content))[0] == [LIFT, DOG]
    assert not any(card["adult"] for card in my_cards())


@pytest.mark.parametrize(
    ("encoding", "lines"),
    [
        ("cp1254", ["Çay soğuyunca yaşadığım şey.", "Işığı yine açık bırakmışsın."]),
        ("cp1253", ["Όταν τελειώνει ο καφές το πρωί.", "Η γάτα κοιμάται πάνω στο πληκτρολόγιο."]),
        ("cp1257", ["Kai šuo išgirsta šaldytuvą.", "Vėl pamiršau raktus ir piniginę."]),
        ("cp1252", ["Quand le café est déjà froid.", "Où est passée ma clé ?"]),
    ],
)
def test_an_excel_file_is_read_in_its_own_code_page_or_asked_about(encoding, lines):
    result = cardgen("add", write("a.csv", "\n".join(["Caption", *lines]).encode(encoding)), exits=None)
    if result.exit_code:
        assert "--encoding: " in result.stderr
        assert encoding in result.stderr
        assert my_cards() == []
    else:
        assert [card["text"] for card in my_cards()] == lines
