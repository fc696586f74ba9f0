"""`add` takes the words that a person would see, and only what is plainly captions."""

import docx
import pytest

from tests.intake.test_adult import workbook
from tests.support.chats import whatsapp
from tests.support.making import photo, write
from tests.support.running import cardgen, my_cards

LIFT = "When the lift stops at every floor."
DOG = "When the dog hears the cheese wrapper."
ENCRYPTED = "Messages and calls are end-to-end encrypted. Only people in this chat can read, listen to, or share them."


def added(*arguments):
    cardgen("add", *arguments)
    return [card["text"] for card in my_cards()]


def refusal(*arguments):
    said = cardgen("add", *arguments, exits=1).stderr
    assert my_cards() == []
    return said


@pytest.mark.parametrize(
    "export",
    [
        f"14/03/2016 18:02:11: Odile Marsh: {LIFT}\n14/03/2016 18:03:40: +44 7700 900123: {DOG}\n",
        whatsapp(f"Bram: [01/05, 08:15] Tova Quill: {LIFT}\n[01/05, 08:16] Tova Quill: {DOG}"),
        whatsapp(f"Picnic Crew: {ENCRYPTED}", f"Ann: {LIFT}", "Ann: EVENT: Dinner at the pub\nStarts 7", f"Bob: {DOG}"),
        whatsapp(f'Robert "Bob" Example: {LIFT}', f"Ann: {DOG}"),
        whatsapp("Ann: When the lift stops at *every* floor.", "Ann: When the dog _hears the *cheese*_ wrapper."),
    ],
    ids=["old", "pasted", "notices", "nickname", "styles"],
)
def test_a_chat_gives_the_words_as_their_sender_saw_them(export):
    assert added(write("chat.txt", export)) == [LIFT, DOG]


def test_words_that_were_struck_out_stay_struck_out():
    export = whatsapp("Ann: When you are ~not~ ready.", f"Ann: {DOG}")
    assert added(write("chat.txt", export)) == ["When you are n\u0336o\u0336t\u0336 ready.", DOG]


def test_a_joke_is_not_taken_for_a_notice_or_a_style():
    jokes = ["When it costs only 4.99 (plus shipping)", "when 2*3*4 is my_best_guess", "f*ck this sh*t show"]
    assert added(write("chat.txt", whatsapp(*(f"Ann: {joke}" for joke in jokes)))) == jokes


def test_telegrams_html_export_gives_nothing_and_says_what_to_do():
    write("export/messages.html", "<!DOCTYPE html><html><head><title>Exported Data</title></head></html>")
    write("export/photos/photo_1.jpg", photo())
    assert "JSON" in refusal("export")
    assert "JSON" in refusal("export/messages.html")


@pytest.mark.parametrize(
    "table",
    [
        "Name,Level\nAda,1\nBo,2\nCy,3\n",
        "Name,Phone\nAda,07700 900111\n",
        f"Card,Idea\n1,{LIFT}\n2,{DOG}\n",
        "4\n8\n15\n",
    ],
)
def test_a_table_with_no_plain_captions_is_asked_about(table):
    assert "--column" in refusal(write("a.csv", table))


def test_any_other_sheet_with_words_is_asked_about_and_sheets_can_be_chosen():
    guests = [["Name", "Notes"], ["Ada", "Is bringing her own chair."]]
    book = workbook("a.xlsx", Cards=[["Caption"], [LIFT]], Guests=guests, Ideas=[[DOG], ["One more idea here."]])
    said = refusal(book)
    assert 'the sheet "Guests"' in said
    assert 'the sheet "Ideas"' in said
    assert added(book, "--sheet", "Cards", "--sheet", "Ideas") == [LIFT, DOG, "One more idea here."]


def test_words_hidden_text_is_left_out():
    document = docx.Document()
    paragraph = document.add_paragraph("When the lift ")
    paragraph.add_run("secretly ").font.hidden = True
    paragraph.add_run("stops at every floor.").font.hidden = False
    document.add_paragraph().add_run(DOG).font.hidden = True
    document.save("a.docx")
    assert added("a.docx") == [LIFT]


@pytest.mark.parametrize("unseen", [r"\strike gone\strike0", r"{\deleted gone}", r"{\v gone}"])
def test_rich_text_that_shows_less_than_it_holds_is_refused(unseen):
    assert "DOCX" in refusal(write("a.rtf", rf"{{\rtf1\ansi {LIFT}\par {unseen}\par}}"))


def test_a_link_gives_its_words_and_json_its_entities():
    link = r'{\field{\*\fldinst{HYPERLINK "https://example.org"}}{\fldrslt lift}}'
    rtf = write("a.rtf", rf"{{\rtf1\ansi {LIFT.replace('lift', link)}\par}}")
    assert added(rtf, write("b.json", '[{"text": "Gran&rsquo;s slippers"}]')) == [LIFT, "Gran’s slippers"]
