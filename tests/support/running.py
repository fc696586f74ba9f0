"""Run cardgen as a user does."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from cardgen import cli

ROOT = Path(__file__).parents[2]
PARTY = "what-do-you-meme"
COMMAND = [sys.executable, "-m", "cardgen"]


def cardgen(*arguments, exits=0, stdin=None):
    """In this process, which is quick. A traceback fails the test, and so does another exit code."""
    result = CliRunner().invoke(cli.cardgen, list(map(str, arguments)), input=stdin, catch_exceptions=False)
    assert exits is None or result.exit_code == exits, result.output
    return result


def cards_of(game=PARTY, *options):
    return json.loads(cardgen("list", game, "--json", *options).stdout)


def my_cards(game=PARTY):
    return cards_of(game, "--only", "mine")


def run_process(*arguments, memory=None, environment=None, **options):
    """In a process of its own, under a cap on `memory` in bytes if one is given."""

    if memory:
        needs_posix("a cap on memory")

    def cap():
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (memory, memory))

    options = {"capture_output": True, "encoding": "utf-8", "timeout": 240, "stdin": subprocess.DEVNULL, **options}
    environment = {**os.environ, **(environment or {})}
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)], env=environment, preexec_fn=cap if memory else None, **options
    )
    assert "Traceback" not in str(done.stderr), done.stderr
    return done


def needs_posix(what):
    if sys.platform == "win32":
        pytest.skip(f"it needs {what}, which Windows lacks")


def link_to(target, link):
    if sys.platform == "win32":
        pytest.skip("it needs symbolic links, which Windows keeps for administrators and Wine lacks")
    link.symlink_to(target)


def program(*names):
    """Its path. Without it the test is skipped, or fails where CARDGEN_TEST_ALL is set."""
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        (pytest.fail if os.environ.get("CARDGEN_TEST_ALL") else pytest.skip)(f"{names[0]} is not on PATH")
    return found


def files_in(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in sorted(folder.rglob("*")) if path.is_file()
    }


def printed(game, *options):
    cardgen("build", game, *options)
    cardgen("mark-printed", game)
