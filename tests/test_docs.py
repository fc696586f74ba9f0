"""The manual names every command, option, key and word, and its examples work."""

import json
import re
import shlex
from pathlib import Path

import openpyxl
import pytest

from cardgen import cli
from cardgen.art.vocabulary import VOCABULARY
from cardgen.editing.schemas import schema_files
from cardgen.model.colour import PALETTE
from tests.support.chats import whatsapp
from tests.support.making import photo, replace, write
from tests.support.running import PARTY, ROOT, cardgen

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]


def manual(*names):
    return "\n".join((ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8") for name in names)


@pytest.mark.parametrize("name", cli.cardgen.commands)
def test_the_reference_has_every_option_of(name):
    sections = dict(re.findall(r"(?ms)^## ([^\n]+)\n(.*?)(?=^## |\Z)", manual("commands")))
    text = sections[f"cardgen {name}"] + sections["Choosing cards"] * (
        f"`{name}`" in sections["Choosing cards"].partition("|")[0]
    )
    flags = [
        flag
        for option in cli.cardgen.commands[name].params
        for flag in (*option.opts, *option.secondary_opts)
        if flag[0] == "-"
    ]
    assert [flag for flag in flags if not re.search(rf"{flag}(?![\w-])", text)] == []


def test_the_manual_names_no_flag_that_is_gone():
    options = (option for command in cli.cardgen.commands.values() for option in command.params)
    flags = {
        "--help",
        "--version",
        "--python",
        *(flag for option in options for flag in (*option.opts, *option.secondary_opts)),
    }
    assert {
        flag for page in PAGES for flag in re.findall(r"(?<![\w-])--[a-z][\w-]+", page.read_text(encoding="utf-8"))
    } <= flags


def test_the_reference_has_every_key_word_and_check():
    schemas = [json.loads(text) for text in schema_files().values()]
    models = [model for schema in schemas for model in (schema, *schema.get("$defs", {}).values())]
    names = {key for model in models for key in model.get("properties", ())} | set(PALETTE)
    names |= {word for words in VOCABULARY.values() for word in words()}
    names |= {
        check["check"] for game in json.loads(cardgen("check", "--json").stdout)["games"] for check in game["checks"]
    }
    assert names - set(re.findall(r"[\w-]+", manual("formats", "scenes", "commands", "checks"))) == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]+)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        assert (page.parent / target).exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", (page.parent / target).read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def examples(page):
    return re.findall(r"(?ms)^```(sh|yaml|csv|diff|python)\n(.*?)^```", page.read_text(encoding="utf-8"))


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=lambda page: page.name)
@pytest.mark.slow
def test_the_examples_work_in_order(page, here, monkeypatch):
    """A block that starts with a path in a comment is that file, or a change to it."""
    monkeypatch.setenv("HOME", str(here))
    monkeypatch.setenv("USERPROFILE", str(here))
    write("Pictures/trip/beach.jpg", photo(size=(1600, 1200)))
    write("WhatsApp Chat.txt", whatsapp("Ann: me, guarding the last samosa", "Bob: haha"))
    book = openpyxl.Workbook()
    book.active.append(["When the spreadsheet is shared."])
    book.save("captions.xlsx")
    for language, block in examples(page):
        named = re.match(r"# (\S+\.\w+)\n", block)
        path, body = (
            (Path(named[1]), block[named.end() :]) if named else (Path("decks", PARTY, "text", "example.yaml"), block)
        )
        if language == "sh":
            for _, *arguments in (shlex.split(line, comments=True) for line in block.splitlines()):
                cardgen(*arguments, *["--help"] * (arguments[0] == "edit"))
        elif language == "python":
            exec(block, {})
        elif language == "diff":
            replace(path, *("\n".join(line[1:] for line in body.splitlines() if line[0] != other) for other in "+-"))
        else:
            if PARTY in path.parts and not Path("decks", PARTY).exists():
                cardgen("init", PARTY)
            write(path, body)
    assert "warning" not in cardgen("check", "--whole").stderr
