"""Caption lists as people have them, added or dropped into a deck's folder."""

import csv
import datetime
import json
import re
import shutil
import zipfile
from io import BytesIO, StringIO
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.files.cards.formats import CARD_FORMATS, read_cards
from cardgen.files.cards.reading import ReadOptions
from tests.support.making import tiny_game, write
from tests.support.paper import text_of
from tests.support.running import cardgen, cards_of

CAFE, MONDAY, WALLS = 'When the café says "soon".', "Tuesday, again; still.", "When the walls are thin."
CLEAN = [(CAFE, False, 1), (MONDAY, False, 2), (WALLS, True, 1)]
ROWS = [["Caption", "18+", "Qty"], [CAFE, "", "1"], [MONDAY, "no", "2"], [WALLS, "x", ""]]


def table(rows=ROWS, separator=",", end="\n", **options):
    text = StringIO()
    csv.writer(text, delimiter=separator, lineterminator=end, **options).writerows(rows)
    return text.getvalue()


def workbook(**sheets):
    book, file = openpyxl.Workbook(), BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def open_document(rows, merged_down=None):
    def cell(value):
        kind = 'calcext:value-type="error" ' if value.startswith("#") else ""
        kind += 'table:number-rows-spanned="2" ' if value == merged_down else ""
        return f'<table:table-cell {kind}office:value-type="string"><text:p>{value}</text:p></table:table-cell>'

    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text", "calcext")
    )
    file = BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        sheet = f'<office:spreadsheet><table:table table:name="Cards">{body}</table:table></office:spreadsheet>'
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body>{sheet}</office:body></office:document-content>",
        )
    return file.getvalue()


@pytest.fixture(params=["added", "dropped"])
def take(request):
    """Gives the cards that a file comes to, and what was said about it."""

    def read(name, content, exits=0):
        folder = tiny_game("")
        if request.param == "added":
            said = cardgen("add", "--game", "tiny", write(name, content), exits=exits).stderr
        else:
            write(folder / "cards" / name, content)
            said = cardgen("check", "tiny", exits=exits).stderr
        cards = json.loads(cardgen("list", "tiny", "--json", exits=None).stdout)
        return [(card["text"], card["adult"], card["copies"]) for card in cards], said

    return read


SAVED_AGAIN = {
    "plain.csv": table(),
    "bom-crlf.csv": b"\xef\xbb\xbf" + table(end="\r\n").encode(),
    "old-mac.csv": table(end="\r"),
    "semicolons.csv": table(separator=";").encode("cp1252"),
    "declared.csv": "sep=|\n" + table(separator="|"),
    "all-quoted.CSV": table(quoting=csv.QUOTE_ALL),
    "unicode.txt": table(separator="\t", end="\r\n").encode("utf-16"),
    "no-bom.tsv": table(separator="\t").encode("utf-16-le"),
    "titled.csv": table([["Our cards", "", ""], ["", "", ""], *ROWS[:2], [], *ROWS[2:], ["", "", ""]]),
    "summed.csv": table([*ROWS, ["Total", "", "4"]]),
    "fenced.csv": f"```csv\n{table()}```\n",
    "renamed.csv": table([[" CARD TEXT ", "nsfw", "Copies"], *ROWS[1:]]),
    "reordered.csv": table([[row[2], "Author" if row is ROWS[0] else "Sam", row[1], row[0]] for row in ROWS]),
    "book.xlsx": workbook(
        Notes=[["Ask Sam"]], Cards=[["Deck"], [], ROWS[0], [CAFE, False, 1], [MONDAY, None, 2.0], [WALLS, True]]
    ),
    "misnamed.csv": workbook(Cards=ROWS),
    "book.ods": open_document(ROWS),
    "list.yaml": f"---\n# ours\n- {CAFE}\n\n- text: {MONDAY}\n  copies: 2  # twice\n- {{text: {WALLS}, adult: Yes}}\n",
    "windows.yml": f"  - {CAFE}\r\n  - {{text: '{MONDAY}', copies: 2}}\r\n  - {{text: {WALLS}, adult: 1}}".encode(
        "utf-16"
    ),
    "objects.json": json.dumps([CAFE, {"text": MONDAY, "copies": 2}, {"Text": WALLS, "nsfw": True}]),
}


@pytest.mark.parametrize("name", SAVED_AGAIN)
def test_a_table_saved_again_gives_the_same_cards(take, name):
    assert take(name, SAVED_AGAIN[name])[0] == CLEAN


def test_a_mark_merged_over_two_rows_of_an_open_document_is_for_both(take):
    book = open_document([["Caption", "18+"], [CAFE, ""], [MONDAY, "x"], [WALLS, ""]], merged_down="x")
    assert [adult for _, adult, _ in take("merged.ods", book)[0]] == [False, True, True]


LISTS = {
    "lines.txt": f"{CAFE}\n\n{MONDAY}\n",
    "bullets.txt": f"Party ideas\n• {CAFE}\n• {MONDAY}",
    "numbered.txt": f"1. {CAFE}\r\n2) {MONDAY}\r\n",
    "bare-commas.csv": f"text\n{CAFE}\n{MONDAY}\n",
    "no-header.csv": f"{CAFE}\n{MONDAY}\n",
    "one-column.csv": table([[CAFE], [MONDAY]]),
    "strings.json": json.dumps([CAFE, MONDAY]),
    "numbered.json": json.dumps({"1": CAFE, "2": {"text": MONDAY}}),
    "white.json": json.dumps({"white": [CAFE, MONDAY], "black": [{"text": "Why _?"}], "packs": [{"white": [0, 1]}]}),
    "legacy.json": json.dumps(
        {"whiteCards": [CAFE.replace('"', "&quot;").replace("é", "&eacute;"), MONDAY], "blackCards": []}
    ),
    "packs.json": json.dumps(
        [{"white": [{"text": CAFE, "pack": 0}]}, {"white": [{"text": CAFE}, {"text": MONDAY}], "black": []}]
    ),
}


@pytest.mark.parametrize("name", LISTS)
def test_a_list_gives_whole_lines_and_every_card(take, name):
    assert [text for text, _, _ in take(name, LISTS[name])[0]] == [CAFE, MONDAY]


def test_yaml_changes_nothing_that_was_typed(take):
    typed = ["No", "1:30", "007", "1.10", "null", "~", "Me: not today", "[sighs]", "{shrugs}", "Them: hi. Me: no"]
    typed += [
        '"Fine," she said',
        "'tis the season",
        "dogs'",
        "% of my day",
        "> not a block",
        "- a dash",
        "a#b",
        "? why",
        "C:\\new",
    ]
    assert [text for text, _, _ in take("typed.yaml", "".join(f"- {line}\n" for line in typed))[0]] == typed


@pytest.mark.parametrize(
    "line", ["So #blessed", "#1 fan", "*sighs*", "&then", "!important", "@everyone", "Txt: hello", "text: We are #1"]
)
def test_an_ambiguous_yaml_line_gets_its_quoted_form(take, line):
    cards, said = take("list.yaml", f"- Fine\n- {line}\n", exits=1)
    assert cards == [("Fine", False, 1)]
    assert re.search(rf'list.yaml:2:\d+: error: .*write "{re.escape(line.removeprefix("text: "))}"', said)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Когда будильник снова прав.", "cp1251"),
        ("Kiedy żółw wygrał wyścig, była cisza.", "cp1250"),
        ("会議がメールで済んだとき。", "cp932"),
    ],
)
def test_an_old_encoding_is_guessed_and_named(take, text, encoding):
    cards, said = take("old.txt", text.encode(encoding))
    assert cards == [(text, False, 1)]
    assert f"read as {encoding}" in said


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "text,18+\nHello,perhaps\n", 'a.csv:2:1: error: cannot tell whether "perhaps" means 18+'),
        ("a.csv", "text,Adlut\nHello,x\n", 'unknown column "Adlut"; did you mean "adult"'),
        ("a.json", '[\n{"adult": true}]', "a.json:2: error: this object holds no card"),
        ("a.csv", "Joke,Author,Qty\nHello,Sam,1\n", "give --column"),
        ("a.csv", "Hello;x\nGoodbye;\nAgain;x\n", "give --column"),
        ("a.csv", "text,qty\nEat, nap, repeat,1\n", "a.csv:2: error: this row has more cells"),
        ("a.csv", "text\n#NAME?\n", "cell A2 holds the spreadsheet error #NAME?"),
        ("a.xlsx", workbook(Cards=[["text"], ["#NAME?"]]), "cell Cards!A2 holds the spreadsheet error #NAME?"),
        ("a.xlsx", workbook(Cards=[["text"], ["=A1"]]), "cell Cards!A2"),
        ("a.ods", open_document([["text"], ["#REF!"]]), "cell Cards!A2 holds the spreadsheet error #REF!"),
        ("a.xlsx", workbook(One=[["Hello"]], Two=[["Goodbye"]]), "give --sheet"),
        ("a.xlsx", b"PK\x03\x04 broken", "it is damaged"),
        ("a.json", '["Hello" "there"]', "error: this is not valid JSON"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_unclear_is_named_not_guessed(take, name, content, message):
    cards, said = take(name, content, exits=1)
    assert cards == []
    assert message in said


def test_what_is_passed_over_is_named(take):
    assert 'skipped the sheet "Notes"' in take("book.xlsx", SAVED_AGAIN["book.xlsx"])[1]
    assert "left out 1 fill-in-the-blank prompt" in take("white.json", LISTS["white.json"])[1]
    assert "cell A2 holds a date or time" in take("time.xlsx", workbook(A=[["text"], [datetime.time(1, 30)]]))[1]


def test_column_sheet_and_encoding_settle_it():
    tiny_game("")
    cardgen("add", "--game", "tiny", write("a.csv", "Joke,Author\nOne,Sam\n"), "--column", "joke")
    cardgen(
        "add",
        "--game",
        "tiny",
        write("b.xlsx", workbook(A=[["No"]], B=[["Sam", "Two"]])),
        "--sheet",
        "b",
        "--column",
        "B",
    )
    cardgen("add", "--game", "tiny", write("c.txt", "Tři".encode("cp1250")), "--encoding", "cp1250")
    assert [card["text"] for card in cards_of("tiny")] == ["One", "Two", "Tři"]


def test_a_spreadsheets_columns_are_the_fields_that_the_layout_binds():
    layouts = "face: {elements: [{text: '{name}/{cost}/{hit_points}', box: [0, 0, 63, 88]}]}"
    tiny_game("", layouts, "layout: face")
    cardgen(
        "add", "--game", "tiny", write("a.xlsx", workbook(A=[["Name", "Cost", "Hit Points", "Qty"], ["Orc", 3, 12, 2]]))
    )
    cardgen("build", "tiny")
    assert text_of("output/tiny/cards-cards.pdf").count("Orc/3/12") == 2


PRINTABLE = st.text(
    st.sampled_from("ab N0:#-*&!@%|>?,[]{}\"'\\`~=\n\té\u0301я😀\u00a0\u2028\x85"), min_size=1, max_size=14
)


@pytest.mark.slow
@settings(max_examples=150)
@given(PRINTABLE.filter(str.strip), st.booleans())
def test_any_text_survives_add_load_and_list(text, adult):
    shutil.rmtree("decks", ignore_errors=True)
    tiny_game("")
    cardgen("add", "--game", "tiny", f"--text={text}", *["--adult"] * adult)
    assert [(card["text"], card["adult"]) for card in cards_of("tiny")] == [(text.strip(), adult)]


SEEDS = [content.encode() if isinstance(content, str) else content for content in (SAVED_AGAIN | LISTS).values()]
SPLICED = st.builds(
    lambda seed, at, drop, new: seed[: at % len(seed)] + new + seed[at % len(seed) + drop :],
    st.sampled_from([seed for seed in SEEDS if not seed.startswith(b"PK")]),
    st.integers(0, 400),
    st.integers(0, 6),
    st.binary(max_size=4) | PRINTABLE.map(str.encode),
)


@pytest.mark.slow
@settings(max_examples=1500)
@given(st.binary(max_size=60) | SPLICED, st.sampled_from([".yaml", ".txt", ".csv", ".tsv", ".json"]))
def test_no_bytes_make_a_reader_raise(content, suffix):
    problems = []
    cards = read_cards(Path("cards" + suffix), content, ReadOptions(), problems)
    assert all(problem.place and problem.message for problem in problems)
    assert all(card.entry.text == card.entry.text.strip() for card in cards)


@pytest.mark.parametrize("suffix", CARD_FORMATS)
def test_a_damaged_file_of_any_kind_is_a_problem(suffix):
    problems = []
    assert read_cards(Path("cards" + suffix), workbook(A=ROWS)[:900], ReadOptions(), problems) == []
    assert [problem.severity for problem in problems] == ["error"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", '[{"nsfw": true, "cards": ["Rude"]}, "Tame"]'),
        ("a.json", '[{"adult": true, "white": ["Rude"]}, {"white": ["Tame"]}]'),
        ("a.json", '[{"text": "Rude", "adult": true, "nsfw": false}, "Tame"]'),
        ("a.csv", "Joke,NSFW\nRude,nsfw\nTame,\n"),
        ("a.csv", "Timestamp,Your caption,Adult (18+)\n1,Rude,x\n2,Tame,\n"),
    ],
)
def test_no_adult_mark_is_lost(take, name, content):
    assert take(name, content)[0] == [("Rude", True, 1), ("Tame", False, 1)]
