"""Exported chats: only what people wrote becomes a card, and nothing says who wrote it."""

import json
import re
from zipfile import ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.intake.chats.lines import sift
from cardgen.intake.chats.whatsapp import whatsapp_chat
from tests.support.making import photo, tiny_game, write
from tests.support.running import PARTY, cardgen, cards_of, files_in, my_cards

LRM = "\u200e"
# A stamp, a caption, and what the app says: the placeholder, a deletion, and the mark of an edit.
LANGUAGES = {
    "en-US": (
        "11/2/26, 6:04\u202fPM",
        "When the kettle takes its time.",
        "Media omitted",
        "You deleted this message",
        "This message was edited",
    ),
    "de": (
        "02.11.26, 18:04",
        "Wenn der Bus zu früh kommt.",
        "Medien ausgeschlossen",
        "Diese Nachricht wurde gelöscht.",
        "Diese Nachricht wurde bearbeitet.",
    ),
    "es": (
        "2/11/26, 6:04 p. m.",
        "Cuando el jefe dice hola.",
        "Multimedia omitido",
        "Se eliminó este mensaje.",
        "Se editó este mensaje.",
    ),
    "fr": (
        "02/11/2026 18:04",
        "Quand le chat te juge.",
        "Médias omis",
        "Ce message a été supprimé",
        "Ce message a été modifié",
    ),
    "pt": (
        "02/11/2026 6:04 da tarde",
        "Quando a sogra chega cedo.",
        "Mídia oculta",
        "Você apagou esta mensagem",
        "Mensagem editada",
    ),
    "fi": (
        "2.11.2026 klo 18.04",
        "Kun sauna on jo kylmä.",
        "Media jätetty pois",
        "Tämä viesti poistettiin",
        "Tätä viestiä on muokattu",
    ),
    "ru": (
        "02.11.2026, 18:04",
        "Когда кот всё понял.",
        "Без медиафайлов",
        "Данное сообщение удалено",
        "Сообщение изменено",
    ),
    "ko": (
        "2026. 11. 2. 오후 6:04",
        "월요일 아침의 내 표정",
        "미디어 파일 제외됨",
        "삭제된 메시지입니다.",
        "이 메시지는 수정되었습니다",
    ),
    "ja": (
        "2026/11/02 18:04",
        "月曜日の朝の私の顔",
        "メディアなし",
        "このメッセージは削除されました",
        "このメッセージは編集されました",
    ),
    "ar": (
        "٢\u200f/١١\u200f/٢٠٢٦، ٦:٠٤ م",
        "عندما ينتهي الشاي فجأة",
        "تم استبعاد الوسائط",
        "تم حذف هذه الرسالة",
        "تم تعديل هذه الرسالة",
    ),
}


def android(stamp, caption, media, deleted, edited):
    said = [f"<{media}>", deleted, f"{caption} <{edited}>", "ok ok", "https://example.org/a", "null"]
    said += [
        "IMG-20261102-WA0001.jpg (x y)\nMe: one\nYou: two",
        "Guest Two.vcf (x y)",
        "P:\nWhere to eat then\nO: here (2 v)",
    ]
    return [f'{stamp} - Guest One w w "Party: on"', *(f"{stamp} - +1 202-555-0143: {text}" for text in said)]


def iphone(stamp, caption, media, deleted, edited):
    said = [f"{LRM}one two three four", LRM + deleted, f"{caption} {LRM}<{edited}>", "ok ok", "www.example.org"]
    attached = [LRM + media, f"Me: one\nYou: two {LRM}<x: 0003-PHOTO.jpg>", f"Guest One cv.pdf • {LRM}2 p {LRM}{media}"]
    return [
        *(f"[{stamp}] ~\u202fGuest One: {text}" for text in said),
        *(f"{LRM}[{stamp}] Guest Two: {text}" for text in attached),
    ]


def captions():
    return [card["text"] for card in my_cards() if card["text"]]


@pytest.mark.parametrize("phone", [android, iphone])
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_whatsapp_export(phone, language, here):
    result = cardgen("add", write("chat.txt", "\r\n".join(phone(*LANGUAGES[language]))))
    assert captions() == [LANGUAGES[language][1], "Me: one\nYou: two"]
    for counted in ("1 deleted message", '1 "edited" mark', "1 bare link", "notice", "short message", "placeholder"):
        assert counted in result.stderr
    assert not re.search(rb"Guest|0143", b"".join(files_in(here / "decks" / PARTY).values()))


@pytest.mark.parametrize("space", ["\u00a0", "\u202f"])
@pytest.mark.parametrize("start", ["11/2/26, 6:04 PM - ", "[2. 11. 26, 18 h 04] ", "11/2/26 6:04:11 p. m.: "])
@pytest.mark.parametrize("lines_affected", [[1], [0, 1, 2]])
def test_no_break_spaces_in_a_whatsapp_stamp_are_spaces(start, space, lines_affected):
    said = ["When the bus comes early.", "Quand le chat te juge\u00a0!", "When the soup is cold."]
    starts = [f"{start}Guest One: "] * len(said)
    for line in lines_affected:
        starts[line] = starts[line].replace(" ", space)
    cardgen("add", write("chat.txt", "\n".join(map(str.__add__, starts, said))))
    assert captions() == said


@pytest.mark.parametrize(
    "lines",
    [
        ["3:00 AM - me, remembering that thing", "12:30 - lunch: the sequel"],
        ["01/01/2026, 00:01 - New year, same me", "01/01/2026, 00:05 - Me: never again", "02/01/2026, 09:00 - Again"],
        ["25.12.2026: the year of the socks", "[12:00] Me: is it time yet"],
    ],
)
def test_a_list_that_starts_with_dates_is_no_chat(lines):
    cardgen("add", write("list.txt", "\n".join(lines)))
    assert captions() == lines


def chat(*messages):
    return "".join(f"02/11/2026, 18:04 - {message}\n" for message in messages)


def test_mentions_numbers_and_marks():
    messages = [
        "A: @\u2068Guest Two\u2069 when the toast lands",
        "A: ask @12025550143 about the van",
        "A: ring me on +1 202 555 0143",
    ]
    messages += [
        "B: 18+ ones:",
        "B: first rude one here",
        "A: press any key <insert key here>",
        "A: NSFW the second rude one",
    ]
    cardgen("add", write("chat.txt", chat(*messages)))
    assert [(card["text"], card["adult"]) for card in my_cards()] == [
        ("when the toast lands", False),
        ("first rude one here", True),
        ("press any key <insert key here>", False),
        ("NSFW the second rude one", True),
    ]


TELEGRAM = {
    "name": "Party",
    "type": "private_group",
    "id": 1,
    "messages": [
        {"id": 1, "type": "service", "actor": "Guest One", "action": "create_group", "text": ""},
        {
            "id": 2,
            "type": "message",
            "from": "Guest One",
            "text": ["When ", {"type": "bold", "text": "nobody"}, " claps."],
        },
        {"id": 3, "type": "message", "from": "Guest Two", "photo": "photos/photo_1.jpg", "text": ""},
        {
            "id": 4,
            "type": "message",
            "from": "Guest Two",
            "text": ["tell ", {"type": "mention", "text": "@one"}, " about it now"],
        },
    ],
}
EXPORTS = {
    "whatsapp": {
        "Chat.txt": chat("A: When nobody claps."),
        "IMG-1-WA1.jpg": photo(1),
        "STK-1-WA2.webp": photo(2),
        "3.webp": photo(3),
    },
    "telegram": {
        "result.json": json.dumps(TELEGRAM),
        "photos/photo_1.jpg": photo(1),
        "photos/photo_1_thumb.jpg": photo(2),
        "stickers/s.webp": photo(3),
    },
}


@pytest.mark.parametrize("is_zipped", [True, False])
@pytest.mark.parametrize("app", EXPORTS)
def test_an_export_gives_its_photos_but_not_its_stickers(app, is_zipped):
    with ZipFile("export.zip", "w") as archive:
        for name, content in EXPORTS[app].items():
            archive.write(write(f"export/{name}", content), name)
    assert "sticker" in cardgen("add", "export.zip" if is_zipped else "export").stdout
    assert captions() == ["When nobody claps."]
    assert len(my_cards()) == 2


def test_a_whole_telegram_account_is_refused():
    export = write("result.json", json.dumps({"chats": {"list": [TELEGRAM, TELEGRAM]}}))
    assert "holds 2 chats" in cardgen("add", export, exits=1).stderr


def test_a_chat_or_a_document_in_a_deck_gives_no_cards():
    deck = tiny_game() / "cards"
    write(deck / "chat.txt", chat("A: When nobody claps."))
    write(deck / "result.json", json.dumps(TELEGRAM))
    write(deck / "README.md", "- Notes on this deck\n")
    assert [card["text"] for card in cards_of("tiny")] == ["Hello"]
    assert cardgen("check", "tiny").stderr.count("which is a chat") == 2


def test_a_dry_run_shows_every_caption_and_a_real_one_the_first_few(here):
    write("chat.txt", chat(*(f"A: This is caption {number}" for number in range(7)), "A: This one is 18+"))
    shown = cardgen("add", "chat.txt", "--dry-run").stdout
    assert shown.count("This is caption") == 7 and "18+  This one is 18+" in shown
    assert not (here / "decks").exists()
    shown = cardgen("add", "chat.txt").stdout
    assert shown.count("This is caption") == 5 and "3 more" in shown


PIECES = [
    "[1/2/26, 6:04] ",
    "1.2.26, 18:04 - ",
    "A: ",
    ": ",
    "\n",
    LRM,
    "<",
    ">",
    "a.jpg",
    " (x y)",
    "@\u2068",
    "one two ",
    "18+",
    " ",
]


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_no_chat_raises(text):
    sifted = sift(whatsapp_chat(chat("A: ", "A: ") + text), "en")
    assert all(line.text.strip() for line in sifted.lines)
