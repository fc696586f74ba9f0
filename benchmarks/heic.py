"""A roll of HEIC photos: add and build them, then change every crop and build again."""

import re
import shutil
import sys
from pathlib import Path

from benchmarks.measure import Job, Measure, medians, run

GAME = "what-do-you-meme"


def heic_times(cardgen: Path, roll: Path, scratch: Path, rounds: int) -> dict[str, Measure]:
    return medians([_one_round(cardgen, roll, scratch) for _ in range(rounds)])


def _one_round(cardgen: Path, roll: Path, scratch: Path) -> dict[str, Measure]:
    shutil.rmtree(scratch, ignore_errors=True)
    build = Job([cardgen, "build", GAME, "--paper", "a4", "--only", "mine"], warm=True)
    results = {"bare": run(Job([sys.executable, Path(__file__).with_name("with_pillow_heif.py"), roll]), scratch)}
    results["add"] = run(Job([cardgen, "add", roll]), scratch)
    results["build"] = run(build, scratch)
    crops = scratch / "decks" / GAME / "image" / "mine.yaml"
    crops.write_text(re.sub(r"fit: .*\}", "zoom: 1.2, focus: [0.4, 0.4]}", crops.read_text()))
    results["rebuild"] = run(build, scratch)
    return results
