"""Nothing private, and nothing rude by surprise."""

import pytest

from tests.support.chats import whatsapp
from tests.support.making import tiny_game, write
from tests.support.running import cardgen, cards_of, my_cards

PRIVATE = [
    "Ring me on 07700 900123 when you get there",
    "my new number is (202) 555-0143 by the way",
    "appelle moi au 06.39.98.12.34 ce soir",
    "ruf an unter 0171/3920045 wenn du da bist",
    "llama al 612 34 56 78 cuando llegues",
    "it is oh seven seven double oh nine zero zero one two three",
    "اتصل بي على ٠٧٧٠٠٩٠٠١٢٣ اليوم",
    "send it to guest.one@example.org please",
    "write to guest at example dot com please",
    "sort code 00-00-00 for the rent",
    "pay me at DE00 1234 5678 0000 0000 00 thanks",
    "just use my card 4111 1111 1111 1111 then",
    "the door code is 4471 tonight",
    "8820 is the lockbox by the bins",
    "el código del portal es 4471",
    "the wifi password is hedgehogs",
    "WLAN heißt Gast, Passwort sauerland2025",
    "Teapot-Fake-1234 with capitals",
    "we are at 18 Madeup Wharf from six",
    "kommt in die Musterstraße 14 bitte",
    "on est au 12 rue des Exemples",
    "estamos en la calle Falsa 123 ya",
    "the door code is 2019 people",
    "just type in 1984 at the door",
    "the code changed from 2019 to 4471",
    "the code is 4471 hours are nine to five",
    "dress code is smart and the gate is 2468",
    "if the alarm goes off it is 0630",
    "ring 07700 900123 days or evenings",
    "send £20 07700900123 is my number",
    "the wifi password is iPhone",
    "netflix is on my iPhone under BlueMoon",
]
HARMLESS = [
    "i did one lunge in 2019 and i'm still not right",
    "When you owe 1,000,000 favours and 1.000.000 apologies",
    "the 2019-2024 season of my life",
    "nobody mention 25.12.2025 ever again",
    "lunch is 12.30-13.45 and i am using all of it",
    "When the password is wrong for the third time",
    "it is only 10 minutes down the road",
    "When the dress code says smart casual",
    "me at the door at 3am looking for my keys",
    "my wifi has 2 bars and so does my evening",
    "When the dress code says 1920s and you wear a hoodie",
    "Error code 404: motivation not found",
    "Me, trying to code like it is 1999",
    "When you crack the code after 100 tries",
    "Playing it safe since 1987",
    "When the alarm goes off at 0630 on a Sunday",
    "When a door costs 1500 euros",
    "When the rent is £1250000 a month",
    "When my account has 250000 unread emails",
    "When the WiFi dies for the 1000th time",
    "Watching Netflix on my iPhone at 3am",
    "my top scores of 2019 2020 2021",
    "When 5 people walk into a bar",
]


@pytest.fixture(autouse=True)
def game():
    return tiny_game()


def add(*arguments):
    return cardgen("add", "--game", "tiny", *arguments)


def marks():
    return {card["text"]: card["adult"] for card in my_cards("tiny")}


def test_a_chats_private_lines_are_left_out_and_counted_and_no_others():
    said = add(write("chat.txt", whatsapp(*(f"Ann: {line}" for line in PRIVATE + HARMLESS))))
    assert list(marks()) == HARMLESS
    assert f"{len(PRIVATE)} private lines" in said.stderr
    assert "900123" not in said.output


def test_the_answer_to_a_question_about_the_dress_code_is_no_secret():
    add(write("chat.txt", whatsapp("Ann: what is the dress code?", "Bob: whatever you wore at 16")))
    assert "whatever you wore at 16" in marks()


def test_in_a_list_a_private_line_is_taken_with_a_warning():
    said = add(write("list.txt", f"{HARMLESS[0]}\n{PRIVATE[0]}\n")).stderr
    assert len(marks()) == 2
    assert said.count("warning") == 1
    assert "list.txt:2:1: warning:" in said
    assert "a phone number" in said


FORM = "Timestamp,Your caption\n2026/11/02 6:04:11 PM,{}\n2026/11/02 6:05:11 PM,{}\n"


@pytest.mark.parametrize("source", ["chat", "form"])
def test_an_obscene_word_marks_what_others_wrote_and_add_says_how_little_that_proves(source):
    rude, clean = "When he FUCKED up the toast", "Spiced cocktails in Scunthorpe xxx"
    content = whatsapp(f"Ann: {rude}", f"Bob: {clean}") if source == "chat" else FORM.format(rude, clean)
    said = add(write("them.txt", content), write("more.txt", whatsapp("Ann: one more line", "Bob: and a last"))).stderr
    assert marks().items() >= {rude: True, clean: False}.items()
    assert "marked 1 caption as 18+ for an obscene word" in said
    assert said.count("about half") == 1


def test_the_words_are_those_of_the_games_language_and_of_english(game):
    write(game / "game.yaml", (game / "game.yaml").read_text() + "language: de\n")
    lines = {"so ein blindes Arschloch heute": True, "what the fuck war das": True, "die Katze ist zu dick": False}
    add(write("chat.txt", whatsapp(*(f"Ann: {line}" for line in lines))))
    assert marks() == lines


RUDE_ABROAD = [
    "Fick dich, Montag, ganz ehrlich.",
    "Diese verfickte Scheißbahn",
    "SCHEISSWETTER seit drei Wochen",
    "Alles Arschlöcher außer Mutti",
    "Schon wieder total abgefuckt",
    "Montags immer nur Kacke",
    "Verpiss dich, Winter",
    "Putain de lundi matin",
    "Quelle journée merdique, franchement",
    "Bande d'enculés, sérieux",
    "Il te prend pour un con",
    "Vaya mierda de lunes",
    "Joder, otra vez lunes",
    "Estoy hasta los cojones",
    "Menudo hijo-de-puta, tío",
]
ONLY_LOOKS_RUDE = [
    "One bite and a long con",
    "She pinched me, chatted and conned us",
    "Two pinches of salt, three travesties",
    "Lost in a cul-de-sac with Gerber jars",
    "Once bitten by Fick's fickle law",
    "A quick bite at five EST with the team",
    "When Les Mis is a con",
    "Computer disputes over reputation",
    "Marschmusik aus Warschau für unsere Nachbarschaft",
    "Bitte Pute statt Barsch",
    "Café con leche, siempre",
    "Jag fick kaffe idag",
]


def test_a_short_line_in_another_language_is_marked_and_a_word_that_only_looks_rude_is_not():
    chat = write("chat.txt", whatsapp(*(f"Ann: {line}" for line in RUDE_ABROAD + ONLY_LOOKS_RUDE)))
    add(chat, "--best-captions", 40)
    assert marks() == dict.fromkeys(RUDE_ABROAD, True) | dict.fromkeys(ONLY_LOOKS_RUDE, False)


def test_a_word_of_the_games_own_language_is_not_taken_for_a_foreign_one(game):
    write(game / "game.yaml", (game / "game.yaml").read_text() + "language: hr\n")
    lines = {"Dva puta sam zaspao": False, "Vaya mierda de lunes": True}
    add(write("chat.txt", whatsapp(*(f"Ann: {line}" for line in lines))))
    assert marks() == lines


def test_the_hosts_own_compound_gets_a_warning():
    assert 'has the word "scheissbahn"' in add("--text", "Diese Scheißbahn").stderr


def test_the_hosts_own_obscene_word_gets_a_warning_when_added_and_when_built_without_18_plus():
    assert 'has the word "shit"' in add("--text", "When shit gets real.").stderr
    assert marks() == {"When shit gets real.": False}
    assert "shit" not in cardgen("build", "tiny").stderr
    built = cardgen("build", "tiny", "--no-adult")
    assert "mine.yaml:2:3: warning:" in built.stderr
    assert "no cards marked 18+" in built.stdout


def test_no_clean_bundled_card_gets_a_warning():
    assert cardgen("check", "--no-adult").stderr == ""
    assert len(cards_of("what-do-you-meme", "--no-adult")) > 400
