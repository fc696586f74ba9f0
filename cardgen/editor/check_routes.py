"""The checker's verdict, and the pages of a game's parts."""

from pathlib import Path

from flask import Blueprint, Response, request

from cardgen.draw.raster import page_png
from cardgen.editor.requests import Reply, picture, problems_json, width_asked, workspace
from cardgen.editor.workspace import Snapshot, Workspace
from cardgen.messages.problem import Problem
from cardgen.model import fingerprint
from cardgen.model.settings import WHOLE_SET, Settings
from cardgen.printing.prepare import prepare
from cardgen.printing.preview import part_pdfs
from cardgen.printing.report import Report

routes = Blueprint("checking", __name__, url_prefix="/api/<game>")
MOST_PROBLEMS = 100


@routes.get("/verdict")
def verdict(game: str) -> Reply:
    """Check the set of the size that is chosen for printing, even if only a part of it is to be printed."""
    space = workspace(game)
    now = space.current()
    chosen = space.settings(now)
    size = {"players": chosen.players, "short": chosen.short}
    settings = now.settings.model_copy(update=WHOLE_SET | size)
    return now.once(f"verdict {size}", lambda: _verdict(game, now, settings))


def _verdict(name: str, now: Snapshot, settings: Settings) -> Reply:
    report = Report(name, now.problems)
    if now.game:
        report = prepare(now.game, settings).report
    now.expire_if_transient(report.problems)
    owners = _card_keys_by_line(now) if now.game and report.problems else {}

    def owner(problem: Problem) -> str | None:
        return owners.get((problem.place.file, problem.place.line or 0)) if problem.place else None

    problems = sorted(report.problems, key=lambda problem: problem.severity != "error")
    shown = problems[:MOST_PROBLEMS]
    described = [text | {"key": owner(problem)} for problem, text in zip(shown, problems_json(shown), strict=True)]
    flagged = {owner(problem) for problem in problems if problem.severity != "note"} - {None}
    return report.as_json() | {"problems": described, "flagged": list(flagged)}


def _card_keys_by_line(now: Snapshot) -> dict[tuple[Path, int], str]:
    """Return the key of the card on each line of each file. A photo counts as line 0 of its own file."""
    owners = {}
    for card in now.cards.values():
        start = card.places.at().line or 0
        first, last = card.lines or (start, start)
        for line in range(first, last + 1):
            owners[card.places.file, line] = card.key
        if card.photo:
            owners[card.photo.path, 0] = card.key
    return owners


def _part_pdfs(space: Workspace, now: Snapshot) -> dict[str, tuple[bytes, int]]:
    settings = space.settings(now)
    return now.once(f"parts {settings}", lambda: part_pdfs(now.loaded_game(), settings))


@routes.get("/pages")
def pages(game: str) -> Reply:
    space = workspace(game)
    now = space.current()
    files = [{"name": name, "pages": count} for name, (_, count) in _part_pdfs(space, now).items()]
    return {"stamp": fingerprint.of(now.stamp, space.set_choice), "files": files}


@routes.get("/page.png")
def page(game: str) -> Response:
    space = workspace(game)
    now = space.latest()
    if now.game is None:
        return Response(status=204)
    pdf, count = _part_pdfs(space, now).get(request.args.get("file", ""), (b"", 0))
    index = request.args.get("page", 1, type=int) - 1
    if not 0 <= index < count:
        return Response(status=204)
    return picture(page_png(pdf, width_asked(), index))
