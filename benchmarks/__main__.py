"""Make the inputs, run the contenders, and print each target with what was reached."""

import compileall
import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import click

from benchmarks.editor import CHROMIUM, drop_time, editor_times
from benchmarks.heic import heic_times
from benchmarks.inputs import caption_game, heic_roll, icon_game, long_chat, photo_game
from benchmarks.measure import Job, Measure, race, run
from tests.support.face_model import face_model_for_tests

HERE = Path(__file__).parent
WORK = HERE.parent / ".bench"
CARDGEN = Path(sys.executable).with_name("cardgen")
CAPTIONS, PHOTOS = 360, 75
PARTS = ("captions", "icons", "photos", "heic", "best", "chat", "help", "editor")
_READ_CHAT = """import pathlib, sys
from cardgen.intake.chats.whatsapp import whatsapp_chat
from cardgen.system.text import read_text
whatsapp_chat(read_text(pathlib.Path(sys.argv[1]), []))"""
# The work, what it came to, the target, and whether that was met: None if it could not be told.
Row = tuple[str, str, str, bool | None]


def protograf_python() -> Path | None:
    """protograf needs Python 3.13, and gets an environment of its own."""
    python = WORK / "protograf" / "bin" / "python"
    if python.exists() and not subprocess.run([python, "-c", "import protograf"], capture_output=True).returncode:
        return python
    pyenv = sorted(Path.home().glob(".pyenv/versions/3.13*/bin/python"))
    for base in filter(None, [os.environ.get("PYTHON313"), *pyenv, shutil.which("python3.13")]):
        steps = [base, "-m", "venv", WORK / "protograf"], [python, "-m", "pip", "install", "protograf==0.6.0"]
        if not any(subprocess.run(list(map(str, step)), capture_output=True).returncode for step in steps):
            return python
    print("protograf 0.6.0 could not be installed (it needs Python 3.13; set PYTHON313), so it is left out.")
    return None


def build(*arguments: str | Path, warm: bool = False) -> Job:
    return Job([CARDGEN, "build", "--paper", "a4", *arguments], warm)


def peers(source: Path, protograf: Path | None) -> dict[str, Job]:
    jobs = {"reportlab": Job([sys.executable, HERE / "with_reportlab.py", source, "output/peer.pdf"])}
    return jobs | (
        {"protograf": Job([protograf, HERE / "with_protograf.py", source, "output/peer.pdf"])} if protograf else {}
    )


def against(work: str, ours: Measure, results: dict[str, Measure], factor: float) -> Row:
    if not (theirs := results.get("protograf")):
        return work, f"{ours.seconds:.2f} s", f"{factor:g}x protograf", None
    ratio = theirs.seconds / ours.seconds
    return (
        work,
        f"{ours.seconds:.2f} s to {theirs.seconds:.2f} s: {ratio:.1f}x",
        f"{factor:g}x protograf",
        ratio >= factor,
    )


def at_most(work: str, value: float, limit: float, unit: str) -> Row:
    return work, f"{value:.3g}{unit}", f"at most {limit:.3g}{unit}", value <= limit


def captions(protograf: Path | None, rounds: int) -> Iterator[Row]:
    source = caption_game(WORK / "captions", CAPTIONS)
    caption_game(WORK / "many-captions", 10 * CAPTIONS)
    jobs = {"one": build(WORK / "captions", "--only", "text"), "ten": build(WORK / "many-captions", "--only", "text")}
    results = race({**jobs, "games": build(), **peers(source, protograf)}, WORK / "scratch", rounds)
    yield against(f"{CAPTIONS} captions, with backs", results["one"], results, 10)
    yield "  bare reportlab", f"{results['reportlab'].seconds:.2f} s", "", None
    yield at_most("  ten times as many", results["ten"].seconds / results["one"].seconds, 11, "x the time")
    yield against("Both games, everything", results["games"], results, 3)
    rebuilt = median(rebuild_share() for _ in range(rounds))
    yield at_most("  again, after one caption changed", rebuilt, 0.6, "x the time")
    yield at_most("  their PDFs", results["games"].pdf_mb, 10, " MB")


def rebuild_share() -> float:
    """Return the time of a second build of both games, as a share of the first's."""
    scratch = WORK / "rebuild"
    shutil.rmtree(scratch, ignore_errors=True)
    game = scratch / "decks" / "what-do-you-meme"
    (game / "text").mkdir(parents=True)
    (game / "game.yaml").write_text("format: 1\nextends: what-do-you-meme\n")
    seconds = []
    for caption in ("first", "second"):
        (game / "text" / "mine.yaml").write_text(f"- When it is the {caption} try.\n")
        seconds.append(run(build(warm=True), scratch).seconds)
    return seconds[1] / seconds[0]


def best_photos() -> Iterator[Row]:
    roll = heic_roll(WORK / "long-heic", 1000, scenes=100)
    sample = heic_roll(WORK / "heic", PHOTOS)
    one_photo = run(Job([sys.executable, HERE / "with_pillow_heif.py", sample]), WORK / "scratch").seconds / PHOTOS
    chosen = run(Job([CARDGEN, "add", roll, "--best", "60", "--dry-run"]), WORK / "scratch")
    yield at_most("--best 60 of 1,000 HEIC photos", chosen.seconds / (1000 * one_photo), 0.3, "x decoding all")


def best_captions(rounds: int) -> Iterator[Row]:
    chat = long_chat(WORK / "chat.txt", 50_000)
    jobs = {
        "read": Job([sys.executable, "-c", _READ_CHAT, chat]),
        "best": Job([CARDGEN, "add", chat, "--best-captions", "40", "--dry-run"]),
    }
    results = race(jobs, WORK / "scratch", rounds)
    ratio = results["best"].seconds / results["read"].seconds
    yield at_most("--best-captions 40 of 50,000 messages", ratio, 3, "x reading them")


def icons(rounds: int) -> Iterator[Row]:
    caption_game(WORK / "no-icons", 1000)
    icon_game(WORK / "icons", 1000, icons=20)
    jobs = {name: build(WORK / name, "--only", "text") for name in ("no-icons", "icons")}
    results = race(jobs, WORK / "scratch", rounds)
    ratio = results["icons"].seconds / results["no-icons"].seconds
    yield at_most("1,000 cards that share 20 SVG icons", ratio, 3, "x captions")


def photos(protograf: Path | None, rounds: int) -> Iterator[Row]:
    source = photo_game(WORK / "photos", PHOTOS)
    photo_game(WORK / "many-photos", 10 * PHOTOS, source)
    arguments = WORK / "photos", "--only", "cards"
    jobs = {"ten": build(WORK / "many-photos", "--only", "cards"), "cold": build(*arguments)}
    results = race({**jobs, "warm": build(*arguments, warm=True), **peers(source, protograf)}, WORK / "scratch", rounds)
    cold, ten = results["cold"], results["ten"]
    yield against(f"{PHOTOS} photos of 12 MP, empty cache", cold, results, 3.4)
    yield "  bare reportlab and Pillow", f"{results['reportlab'].seconds:.2f} s", "", None
    yield at_most("  memory", cold.memory_mb, 300, " MB")
    yield at_most("  PDF", cold.pdf_mb, 25, " MB")
    yield against("  the same again", results["warm"], results, 26)
    yield at_most("  ten times as many", ten.seconds / cold.seconds, 11, "x the time")
    yield at_most(
        "  memory then grows by", (ten.memory_mb - cold.memory_mb) / (ten.pdf_mb - cold.pdf_mb), 3.5, "x the PDF"
    )


def heic(rounds: int) -> Iterator[Row]:
    results = heic_times(CARDGEN, heic_roll(WORK / "heic", PHOTOS), WORK / "heic-scratch", rounds)
    bare = results.pop("bare").seconds
    both = results["add"].seconds + results["build"].seconds
    yield f"{PHOTOS} HEIC photos of 12 MP: bare pillow-heif", f"{bare:.2f} s", "", None
    yield at_most("  add and build", both / bare, 1.4, "x the time")
    yield at_most("  build after every crop changed", results["rebuild"].seconds / bare, 0.2, "x the time")
    yield at_most("  memory", max(result.memory_mb for result in results.values()), 500, " MB")


def start_up(rounds: int) -> Iterator[Row]:
    jobs = {"help": Job([CARDGEN, "--help"]), "click": Job([sys.executable, "-c", "import click"])}
    results = race(jobs, WORK / "scratch", 5 * rounds)
    yield at_most("cardgen --help", results["help"].seconds / results["click"].seconds, 3, "x importing click")


def editor(rounds: int) -> Iterator[Row]:
    if not CHROMIUM:
        yield "Editor", "no Chromium on PATH", "", None
        return
    for added in (20, 5000):
        runs = [editor_times(CARDGEN, WORK / "editor", added) for _ in range(rounds)]
        first, typed, saved = map(median, zip(*runs, strict=True))
        yield at_most(f"Editor, {added:,} cards added: first screen", first, 2, " s")
        yield at_most("  from a keystroke to its card", typed, 0.3, " s")
        yield at_most("  from Save to the grid", saved, 0.3, " s")
    roll = photo_game(WORK / "drop", 200, photo_game(WORK / "photos", PHOTOS))
    dropped = median(drop_time(CARDGEN, WORK / "editor", roll) for _ in range(rounds))
    yield at_most("  from a drop of 200 JPEGs to the first", dropped, 2, " s")


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--rounds", default=3, show_default=True, help="Each time is the median of this many.")
def main(parts: tuple[str, ...], rounds: int) -> None:
    """Run all parts of the benchmark, or those named."""
    WORK.mkdir(exist_ok=True)
    compileall.compile_dir(HERE.parent / "cardgen", quiet=1)
    os.environ.setdefault("CARDGEN_FACE_MODEL", str(face_model_for_tests()))
    protograf = protograf_python()
    runs = {
        "captions": captions(protograf, rounds),
        "icons": icons(rounds),
        "photos": photos(protograf, rounds),
        "heic": heic(rounds),
        "best": best_photos(),
        "chat": best_captions(rounds),
        "help": start_up(rounds),
        "editor": editor(rounds),
    }
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    for work, reached, target, met in (row for part in parts or PARTS for row in runs[part]):
        print(f"{work:46} {reached:28} {target:28} {'' if met is None else 'met' if met else 'MISSED'}", flush=True)


main()
