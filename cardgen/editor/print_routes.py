"""Check, look at pages, choose how to print, build, and download."""

from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from flask import Blueprint, Response, abort, request, send_file

from cardgen.draw.raster import page_png
from cardgen.editor.requests import body, picture, problems_json, project, width_asked, workspace
from cardgen.editor.workspace import Snapshot
from cardgen.files.settings import load_settings, output_warnings, save_settings
from cardgen.kinds import kind_of
from cardgen.kinds.checker import player_counts
from cardgen.model.paper import paper_name
from cardgen.model.problem import CardgenError, error_at, errors_in
from cardgen.model.settings import WHOLE_SET, Settings
from cardgen.output.manifest import read_manifest
from cardgen.printing.build import build
from cardgen.printing.leftovers import adult_leftovers
from cardgen.printing.mark_printed import mark_printed
from cardgen.printing.plan import Plan, plan
from cardgen.printing.prepare import Purpose, prepare, prepare_games
from cardgen.printing.preview import part_pdfs
from cardgen.printing.report import Report, require_ok

routes = Blueprint("printing", __name__, url_prefix="/api/<game>")
Reply = dict[str, Any]
CHOICES = ("paper", "sides", "flip", "adult", "low_ink", *WHOLE_SET)
MOST_PROBLEMS = 100


@routes.get("/verdict")
def verdict(game: str) -> Reply:
    now = workspace(game).current()
    return now.once("verdict", lambda: _verdict(game, now))


def _verdict(name: str, now: Snapshot) -> Reply:
    """Of the whole game, whatever part of it is chosen for printing."""
    report = Report(name, now.problems)
    if now.game:
        report = prepare(now.game, now.settings.model_copy(update=WHOLE_SET), Purpose.PREVIEW).report
    now.expire_if_transient(report.problems)
    owners = _card_keys_by_line(now) if now.game and report.problems else {}
    problems = sorted(report.problems, key=lambda problem: problem.severity != "error")[:MOST_PROBLEMS]
    described = problems_json(problems)
    for problem, description in zip(problems, described, strict=True):
        place = problem.place
        description["key"] = owners.get((place.file, place.line or 0)) if place else None
    return report.as_json() | {"problems": described}


def _card_keys_by_line(now: Snapshot) -> dict[tuple[Path, int], str]:
    """A photo, which has no lines, counts as line 0 of its own file."""
    owners = {}
    for card in now.cards.values():
        start = card.places.at().line or 0
        first, last = card.lines or (start, start)
        for line in range(first, last + 1):
            owners[card.places.file, line] = card.key
        if card.photo:
            owners[card.photo.path, 0] = card.key
    return owners


def _part_pdfs(now: Snapshot) -> dict[str, tuple[bytes, int]]:
    game = now.loaded_game()
    settings = now.settings
    if settings.players and not kind_of(game).serves(settings.players):
        settings = settings.model_copy(update=WHOLE_SET)
    return now.once("parts", lambda: part_pdfs(game, settings))


def _plan(game: str, purpose: Purpose) -> Plan:
    space = workspace(game)
    now = space.current()
    now.loaded_game()
    prepared, reports = prepare_games(project(), [space.location], now.settings, purpose)
    require_ok(*reports)
    return plan(prepared[0])


@routes.get("/pages")
def pages(game: str) -> Reply:
    now = workspace(game).current()
    return {
        "stamp": now.stamp,
        "files": [{"name": name, "pages": count} for name, (_, count) in _part_pdfs(now).items()],
    }


@routes.get("/page.png")
def page(game: str) -> Response:
    now = workspace(game).latest()
    pdf, count = _part_pdfs(now).get(request.args.get("file", ""), (b"", 0)) if now.game else (b"", 0)
    index = request.args.get("page", 1, type=int) - 1
    return picture(page_png(pdf, width_asked(), index)) if 0 <= index < count else Response(status=204)


@routes.get("/printing")
def printing(game: str) -> Reply:
    """The choices, and what they come to in sheets."""
    now = workspace(game).current()
    reply = {
        "choices": now.settings.model_dump(include=set(CHOICES)),
        "players": list(player_counts(now.loaded_game(), None)),
    }
    try:
        planned = _plan(game, Purpose.PREVIEW)
    except CardgenError as error:
        return reply | {"problems": problems_json(errors_in(error.problems)[:5])}
    return reply | {
        "sheets": planned.paper,
        "paper": paper_name(now.settings.paper),
        "takeOut": planned.reprint.take_out if planned.reprint else [],
        "problems": problems_json([*planned.warnings, *output_warnings(project(), now.settings, is_typed=False)]),
    }


@routes.post("/choices")
def choose(game: str) -> Reply:
    """A choice that is the default is removed from cardgen.yaml, not written there."""
    workspace(game)
    asked = body(dict[str, Any])
    if unknown_names := asked.keys() - set(CHOICES):
        raise error_at(None, f"{min(unknown_names)} cannot be chosen here")
    settings = load_settings(project(), asked)
    plain = Settings()
    # The paper's default follows the locale, so a choice of paper is always kept.
    unusual = {key for key in asked if key == "paper" or getattr(settings, key) != getattr(plain, key)}
    save_settings(project(), {key: getattr(settings, key) if key in unusual else None for key in asked})
    return {}


@routes.post("/build")
def build_now(game: str) -> Reply:
    planned = _plan(game, Purpose.PAPER)
    build(planned)
    folder = planned.prepared.settings.folder_for(planned.prepared.whole)
    files = [{"name": file.name, "holds": file.holds, "sheets": file.paper} for file in planned.files]
    leftovers = adult_leftovers(planned.prepared.whole, planned.prepared.settings)
    return {"folder": project().shown(folder), "files": files, "problems": problems_json(leftovers)}


def _built(game: str) -> tuple[Path, dict[str, Any]]:
    now = workspace(game).current()
    folder = now.settings.folder_for(now.loaded_game())
    return folder, read_manifest(folder) or abort(404, "Build first.")


def _built_files(game: str) -> dict[str, Path]:
    folder, manifest = _built(game)
    return {
        path.name: path
        for path in folder.glob("*.pdf")
        if path.name in manifest.get("sha256", ()) and not path.is_symlink()
    }


@routes.get("/output/<name>")
def output(game: str, name: str) -> Response:
    return send_file(_built_files(game).get(name) or abort(404, "The last build has no such file."), max_age=0)


@routes.get("/output.zip")
def download_all(game: str) -> Response:
    content = BytesIO()
    with ZipFile(content, "w") as archive:
        for name, path in _built_files(game).items():
            archive.write(path, f"{game}/{name}")
    content.seek(0)
    return send_file(content, as_attachment=True, download_name=f"{game}.zip")


@routes.post("/mark-printed")
def mark(game: str) -> Reply:
    return {"pieces": mark_printed(workspace(game).location, _built(game)[1])[1]}
