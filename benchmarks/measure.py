"""Time whole processes, in turn, so that a busy moment costs every contender alike."""

import os
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass
from pathlib import Path
from statistics import median

# The peak that the system reports for a child starts at the size of the process that forked it, so a small one does.
_LAUNCHER = """import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.spawnv(os.P_NOWAIT, sys.argv[1], sys.argv[1:]), 0)
print(time.perf_counter() - start, usage.ru_maxrss, file=sys.stderr)
sys.exit(bool(status))"""


@dataclass(frozen=True)
class Job:
    """Unless `warm`, it starts with an empty cache."""

    command: Sequence[str | Path]
    warm: bool = False


@dataclass(frozen=True)
class Measure:
    seconds: float
    memory_mb: float
    pdf_mb: float


def run(job: Job, scratch: Path) -> Measure:
    shutil.rmtree(scratch / "output", ignore_errors=True)
    (scratch / "output").mkdir(parents=True)
    if not job.warm:
        shutil.rmtree(scratch / "cache", ignore_errors=True)
    environment = {**os.environ, "CARDGEN_CACHE": str(scratch / "cache")}
    command = [sys.executable, "-S", "-c", _LAUNCHER, *map(str, job.command)]
    done = subprocess.run(command, cwd=scratch, env=environment, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(f"{' '.join(map(str, job.command))} failed:\n{done.stderr}")
    seconds, peak = map(float, done.stderr.split()[-2:])
    pdf = sum(path.stat().st_size for path in (scratch / "output").rglob("*.pdf"))
    return Measure(seconds, peak * (1 if sys.platform == "darwin" else 1024) / 1e6, pdf / 1e6)


def race(jobs: Mapping[str, Job], scratch: Path, rounds: int) -> dict[str, Measure]:
    """The median of each, after one round that is not counted."""
    results = [{name: run(job, scratch) for name, job in jobs.items()} for _ in range(rounds + 1)]
    return medians(results[1:])


def medians(rounds: Sequence[Mapping[str, Measure]]) -> dict[str, Measure]:
    figures = {name: [astuple(one[name]) for one in rounds] for name in rounds[0]}
    return {name: Measure(*map(median, zip(*rows, strict=True))) for name, rows in figures.items()}
