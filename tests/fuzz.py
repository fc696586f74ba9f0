"""python -m tests.fuzz SECONDS [TARGET...]: mutate each kind of file for that long, and save what raises or crawls."""

import os
import re
import shutil
import sys
import tempfile
import time
import traceback
from contextlib import chdir
from io import BytesIO
from pathlib import Path
from random import Random
from zipfile import ZipFile, is_zipfile

from click.testing import CliRunner

import cardgen
from cardgen.cli import cardgen as command
from tests.support.offers import OFFERS

FIXTURES = Path(__file__).absolute().parent / "fixtures"
ISLES = FIXTURES / "format-1" / "decks" / "isles"
HARBOUR = FIXTURES / "format-1-additions" / "decks" / "harbour"
ORCHARD = FIXTURES / "format-1-names-and-rows" / "decks" / "orchard"
GAME_FILES = {
    "card files": (ISLES, ["powers/birds.csv", "powers/tide.tsv", "powers/18+/rum.json"]),
    "scenes": (ISLES, ["powers/cards.yaml"]),
    "layouts": (ISLES, ["layouts.yaml", "words.yaml", "fonts/fonts.yaml"]),
    "map": (ISLES, ["map.yaml"]),
    "game": (ISLES, ["game.yaml", "rules.yaml"]),
    "rulebook": (ISLES, ["rulebook.md.j2"]),
    "typed cards": (HARBOUR, ["game.yaml", "rules.yaml", "winds/cards.yaml", "fleet.xlsx"]),
    "designer's layouts": (HARBOUR, ["layouts.yaml", "words.yaml"]),
    "svg": (HARBOUR, ["_art/sloop.svg", "icons/anchor.svg"]),
    "rows and placeholders": (ORCHARD, ["layouts.yaml", "figures.yaml", "rulebook.md.j2"]),
    "names and shapes": (ORCHARD, ["game.yaml", "fruit/cards.yaml", "fruit/mine.yaml"]),
    "translations": (ORCHARD, ["translations/de.po"]),
}
NUMBERS = ["0", "-1", "1", "2", "0.01", "5", "12", "60", "399", "999", "1999", "-2000", "1e9", "nan", "1e-9"]
ODDITIES = ["", "[]", "{}", "''", "~", "../x", "{text}", "{id}", "card", "M0 0", "<<", "null", "x" * 300]
ODDITIES += list('#:,\n\t"{}\0\\<|é😀א\u200d\u200e\u00ad\U000f007bA.')
ODDITIES += ["*x", "&x"]
SLOW_SECONDS = 20
_TOKEN = re.compile(r"[\w.#-]+|\s+|.", re.DOTALL)


def mutated_text(text, random):
    """Mostly a value for another of its kind, which gets past the parser and into the code behind it."""
    tokens = _TOKEN.findall(text)
    words = [index for index, token in enumerate(tokens) if token[0].isalnum() or token == "."]
    for _ in range(random.choice([1, 1, 2, 4])):
        at, way = random.choice(words), random.random()
        if way < 0.15:
            tokens[random.randrange(len(tokens))] = random.choice(ODDITIES)
        elif way < 0.3:
            tokens[at] = random.choice(ODDITIES)
        else:
            tokens[at] = random.choice(NUMBERS) if tokens[at][:1].isdigit() else tokens[random.choice(words)]
    lines = "".join(tokens).split("\n")
    if random.random() < 0.25:
        at = random.randrange(len(lines))
        lines[at : at + 1] = lines[at : at + 1] * random.choice([0, 2])
    return "\n".join(lines)


def damaged(content, random):
    changed = bytearray(content)
    for _ in range(random.choice([1, 2, 8])):
        changed[random.randrange(min(len(changed), random.choice([300, 10**9])))] = random.randrange(256)
    return bytes(changed[: random.randrange(len(changed))] if random.random() < 0.2 else changed)


def mutated_zip(content, random):
    result = BytesIO()
    with ZipFile(BytesIO(content)) as archive, ZipFile(result, "w") as copy:
        names = archive.namelist()
        with_words = [name for name in names if re.search(r"document\.xml$|sheet1\.xml|Strings|Tile|\.txt", name)]
        chosen = random.choice(random.choice([names, with_words, with_words]))
        for name in names:
            copy.writestr(name, mutated(archive.read(name), random) if name == chosen else archive.read(name))
    return result.getvalue()


def mutated(content, random):
    if random.random() < 0.1:
        return damaged(content, random)
    if is_zipfile(BytesIO(content)):
        return mutated_zip(content, random)
    try:
        return mutated_text(content.decode(), random).encode()
    except UnicodeDecodeError:
        return damaged(content, random)


def try_game_file(folder, target, random):
    """Return whether the mutated game built, and what was said. Anything raised but a CardgenError is a bug."""
    source, names = GAME_FILES[target]
    game = shutil.copytree(source, folder / source.name)
    path = game / random.choice(names)
    path.write_bytes(mutated(path.read_bytes(), random))
    options = {
        "low_ink": random.random() < 0.2,
        "players": random.choice([None, None, 2]),
        "box": random.choice(["tuck", "gift"]),
        "booklet": random.random() < 0.2,
        "sleeves": random.random() < 0.2,
        "kids": random.random() < 0.2,
        "language": "de" if target == "translations" or random.random() < 0.3 else None,
        "paper": random.choice(["a4", "letter", "a4", "5x7in"]),
    }
    try:
        cardgen.build(game, out=folder / "out", **options)
    except cardgen.CardgenError as error:
        return False, str(error)
    return True, ""


def try_offer(folder, target, random):
    """Return whether `add` would take the mutated file, and what it said."""
    name, make = random.choice(list(OFFERS[target].items()))
    (folder / name).write_bytes(mutated(make(), random))
    result = CliRunner().invoke(command, ["add", "--dry-run", str(folder / name)], catch_exceptions=False)
    return result.exit_code == 0, result.output


def try_once(folder, target, random):
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    start = time.monotonic()
    is_accepted, said = (try_game_file if target in GAME_FILES else try_offer)(folder, target, random)
    assert "stopped unexpectedly" not in said, said
    assert time.monotonic() - start < SLOW_SECONDS, "too slow"
    return is_accepted


def main(seconds, *targets):
    found, known = Path("fuzz-findings").absolute(), set()
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        os.environ["CARDGEN_CACHE"] = f"{scratch}/cache"
        folder = Path(scratch, "try")
        for target in targets or [*GAME_FILES, *OFFERS]:
            random, deadline, outcomes = Random(), time.monotonic() + float(seconds), []
            while time.monotonic() < deadline:
                try:
                    outcomes.append(try_once(folder, target, random))
                except Exception as error:
                    if (where := (target, str(traceback.extract_tb(error.__traceback__)[-1]))) not in known:
                        known.add(where)
                        kept = shutil.copytree(folder, found / f"{target}-{time.time_ns()}")
                        (kept / "traceback.log").write_text(traceback.format_exc(), encoding="utf-8")
            print(f"{target}: {len(outcomes)} tries, {sum(outcomes)} taken; {len(known)} findings so far", flush=True)
    return bool(known)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
