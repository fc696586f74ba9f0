"""The wheel, the schemas, and what stays out of both git and the wheel."""

import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import jsonschema
import pytest
import yaml

from cardgen.editing.schemas import schema_files
from tests.support.making import photo, write
from tests.support.running import PARTY, ROOT, files_in, program

PRIVATE = [
    f"decks/{PARTY}/{name}" for name in ("image/mine/tom.jpg", "image/mine/18+/x.jpg", "text/mine.yaml", "printed.json")
]
OFFLINE_BUILD = """
import sys
sys.addaudithook(lambda event, _: event.startswith("socket.") and sys.exit("used the network"))
sys.path.insert(0, sys.argv.pop(1))
import cardgen.cli
assert "installed" in cardgen.__file__
cardgen.cli.main()
"""


@pytest.mark.slow
def test_the_wheel_builds_both_games_offline_and_holds_nothing_private(built, here, tmp_path):
    source = tmp_path / "source"
    for name in ("cardgen", "decks", "fonts"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    for name in PRIVATE:
        write(source / name, photo())
    subprocess.run(
        [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, source], check=True, capture_output=True
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        names = wheel.namelist()
        wheel.extractall(tmp_path / "installed")
    assert [
        name for name in names if name.startswith("cardgen/bundled") and ("mine" in name or "printed" in name)
    ] == []
    assert "cardgen/editor/static/index.html" in names
    for arguments in (["build", "--paper", "a4"], ["add", "--text", "Hi"], ["new", "fresh"]):
        subprocess.run(
            [sys.executable, "-c", OFFLINE_BUILD, tmp_path / "installed", *arguments], check=True, capture_output=True
        )
    assert files_in(here / "output") == files_in(built)


def test_git_ignores_the_users_own_files(here):
    subprocess.run([program("git"), "init", "--quiet"], check=True)
    shutil.copy(ROOT / ".gitignore", here)
    done = subprocess.run(
        ["git", "check-ignore", *PRIVATE, f"decks/{PARTY}/text/pets.yaml"], capture_output=True, text=True
    )
    assert done.stdout.split() == PRIVATE


def test_the_committed_schemas_are_current():
    """If this fails, run `make schemas`."""
    committed = {path.name: json.loads(path.read_bytes()) for path in (ROOT / "decks" / ".schemas").iterdir()}
    assert committed == {name: json.loads(text) for name, text in schema_files().items()}


@pytest.mark.parametrize("game", ["memefection", PARTY])
def test_the_bundled_files_name_a_schema_and_pass_it(game):
    paths = [path for path in (ROOT / "decks" / game).rglob("*.yaml") if path.stem != "mine"]
    for path in paths:
        text = path.read_text(encoding="utf-8")
        schema = json.loads(Path(path.parent, text.partition("\n")[0].partition("$schema=")[2]).read_bytes())
        assert [
            error.message[:200] for error in jsonschema.Draft202012Validator(schema).iter_errors(yaml.safe_load(text))
        ] == []


def test_a_schema_objects_to_a_misspelt_key():
    with pytest.raises(jsonschema.ValidationError, match="titel"):
        jsonschema.validate({"format": 1, "titel": "x"}, json.loads(schema_files()["game.json"]))
