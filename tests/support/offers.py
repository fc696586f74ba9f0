"""One small, valid file of each kind that `add` reads, for the fuzzer to mutate."""

import json
import tempfile
import warnings
from functools import cache
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import docx
import numbers_parser
import openpyxl

from tests.support.making import encoded, photo, quartered

ANDROID = """02/11/2026, 18:04 - Guest One created group "Party"
02/11/2026, 18:05 - Guest One: When the bus comes early <This message was edited>
02/11/2026, 18:06 - +1 202-555-0143: Me: one more
You: not tonight @12025550143
02/11/2026, 18:07 - Guest Two: IMG-20261102-WA0001.jpg (file attached)
02/11/2026, 18:08 - Guest Two: https://example.org/a
"""
IPHONE = """[2.11.26, 6:04:11 PM] Guest One: When the *lift* stops at every floor
\u200e[2.11.26, 6:05:00 PM] Guest Two: \u200e<attached: 0003-PHOTO.jpg>
[2.11.26, 6:06:30 PM] ~\u202fGuest Three: \u200eThis message was deleted.
"""
TELEGRAM = {
    "name": "Party",
    "type": "private_group",
    "messages": [
        {"id": 1, "type": "service", "actor": "Guest One", "action": "create_group", "text": ""},
        {"id": 2, "type": "message", "from": "Guest One", "text": ["When no ", {"type": "bold", "text": "one claps"}]},
        {"id": 3, "type": "message", "from": "Guest Two", "photo": "photos/photo_1.jpg", "text": "Look at this one"},
    ],
}
FORM = [
    ["Timestamp", "Email Address", "Your caption", "Another (18+)"],
    ["2026/11/02 6:04:11 PM GMT+1", "one@example.org", "When it rains indoors.", "When the walls are thin."],
    ["2026/11/02 6:09:40 PM GMT+1", "two@example.org", "When it pours.", "n/a"],
]
TABLE = [["Caption", "NSFW", "Copies"], ["In a table.", "no", "2"], ["Rude in a table.", "yes", "1"]]
MARKDOWN = (
    "# List\n\n* [x] One *item*\n  * A [link](x)\n\n## 18+\n\n> Quoted\n\n| Text | Qty |\n|-|-|\n| A cell | 1 |\n"
)
RTF = (
    r"{\rtf1\ansi\ansicpg1251{\fonttbl\f0 Arial;}\pard\b List\b0\par \'ca\'ee\'f2 wins\line \uc1\u-10179?\u-8704?\par "
    r"\trowd Caption\cell Qty\cell\row\trowd In a table.\cell 1\cell\row \pard\outlinelevel0 NSFW\par\pard Rude.\par}"
)


def _saved(document, suffix):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"file{suffix}")
        document.save(str(path))
        return path.read_bytes()


def _chat_zip():
    content = BytesIO()
    with ZipFile(content, "w") as archive:
        archive.writestr("_chat.txt", IPHONE)
        archive.writestr("0003-PHOTO.jpg", photo())
    return content.getvalue()


@cache
def _form_workbook():
    book = openpyxl.Workbook()
    for row in FORM:
        book.active.append(row)
    book.active.merge_cells("D2:D3")
    book.active.row_dimensions[3].hidden = True
    return _saved(book, ".xlsx")


@cache
def _word():
    document = docx.Document()
    document.add_heading("After dark", 1)
    document.add_paragraph("An item\nof two lines.", style="List Bullet")
    table = document.add_table(len(TABLE), len(TABLE[0]))
    for row, texts in zip(table.rows, TABLE, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    return _saved(document, ".docx")


@cache
def _numbers():
    with warnings.catch_warnings(action="ignore"):
        document = numbers_parser.Document()
        for row, texts in enumerate(TABLE):
            for column, text in enumerate(texts):
                document.sheets[0].tables[0].write(row, column, text)
        return _saved(document, ".numbers")


OFFERS = {
    "chats": {
        "android.txt": ANDROID.encode,
        "iphone.txt": IPHONE.encode,
        "result.json": json.dumps(TELEGRAM, indent=1).encode,
        "chat.zip": _chat_zip,
    },
    "forms": {"form.csv": "\n".join(map(",".join, FORM)).encode, "form.xlsx": _form_workbook},
    "documents": {"list.docx": _word, "list.md": MARKDOWN.encode, "list.rtf": RTF.encode, "list.numbers": _numbers},
    "photos": {
        "a.jpg": photo,
        "a.png": lambda: encoded(quartered(), "PNG"),
        "a.webp": lambda: encoded(quartered(), "WEBP"),
        "a.heic": lambda: encoded(quartered((320, 320)), "HEIF"),
    },
}
