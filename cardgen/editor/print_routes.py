"""Choose how to print, build, and download."""

from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import Any

from babel import Locale
from flask import Blueprint, Response, abort, send_file

from cardgen.editor.builds import Build, build_in
from cardgen.editor.requests import Reply, body, problems_json, project, workspace
from cardgen.editor.workspace import Snapshot, Workspace
from cardgen.export import TARGETS
from cardgen.export.run import changes_to_the_box, count_pieces, export, prepare_for, settings_for, target_named
from cardgen.export.target import Medium
from cardgen.files.named_cards import DOUBTFUL_NAME
from cardgen.files.settings import load_settings, save_settings
from cardgen.kinds import kind_of
from cardgen.messages.phrases import unknown
from cardgen.messages.problem import CardgenError, Problem, error_at, errors_in
from cardgen.model.boxes import BOXES
from cardgen.model.paper import paper_name
from cardgen.model.schema import Schema
from cardgen.model.settings import WHOLE_SET, Settings
from cardgen.output.destination import output_warnings
from cardgen.pieces.boxes.kind import box_kind
from cardgen.printing.build import build
from cardgen.printing.leftovers import sweep_leftovers
from cardgen.printing.mark_printed import last_build_folder, mark_printed
from cardgen.printing.plan import Plan, plan
from cardgen.printing.prepare import PreparedGame, prepare_games
from cardgen.printing.report import require_ok

routes = Blueprint("printing", __name__, url_prefix="/api/<game>")
# These are of the printer, and are kept in cardgen.yaml. The choice of set is of one game, and is not.
KEPT_CHOICES = ("paper", "sides", "flip", "adult", "kids", "language", "low_ink", "sleeves", "box", "booklet")
PROOF = "proof"
_NOTES_SHOWN = ("big-party", "rude-word", "untranslated", "placeholders", DOUBTFUL_NAME)


class SetChoice(Schema):
    """`declined_too` is `--new --adult`: also the 18+ cards that were left out before."""

    players: int | None = None
    short: bool = False
    only: tuple[str, ...] = ()
    new: bool = False
    declined_too: bool = False


class Where(Schema):
    where: str


class BuildName(Schema):
    build: str


def _prepared_for_export(space: Workspace, now: Snapshot, name: str) -> PreparedGame:
    now.loaded_game()  # It raises if the game cannot be read.
    target = target_named(name)
    prepared, reports = prepare_for(target, project(), [space.location], settings_for(target, space.settings(now)))
    require_ok(*reports)
    return prepared[0]


def _plan(space: Workspace, now: Snapshot) -> Plan:
    now.loaded_game()  # It raises if the game cannot be read.
    prepared, reports = prepare_games(project(), [space.location], space.settings(now))
    require_ok(*reports)
    return plan(prepared[0])


@routes.get("/choices")
def choices(game: str) -> Reply:
    """The choices alone. They are known at once, and the sheets take a while to count."""
    space = workspace(game)
    return _choices(space, space.current())


@routes.get("/printing")
def printing(game: str) -> Reply:
    """The choices, what they come to in sheets, and the last build."""
    space = workspace(game)
    now = space.current()
    settings = space.settings(now)
    last_build = last_build_folder(space.location, project().path(settings.out), [space.target])
    return {
        **_choices(space, now),
        **now.once(f"estimate {space.target} {settings}", lambda: _estimate(space, now)),
        "build": _described(space, now, last_build),
    }


def _choices(space: Workspace, now: Snapshot) -> Reply:
    settings = space.settings(now)
    kind = kind_of(now.game) if now.game else None
    medium = target_named(space.target).medium if space.target else Medium.PAPER
    printed_for = now.printed.options and now.printed.options.players
    return {
        "choices": settings.model_dump(include={*KEPT_CHOICES, *WHOLE_SET}),
        "players": list(kind.player_choices()) if kind else [],
        "printedPlayers": printed_for if printed_for and kind and kind.serves(printed_for) else None,
        "hasPrintedRulebook": bool(now.game and now.game.rulebook and now.printed.rules and medium is Medium.PAPER),
        "hasShortSet": bool(kind and kind.has_short_set),
        "boxes": [[name, box_kind(name).label] for name in BOXES],
        "languages": _languages(now, settings),
        "where": space.target,
        "places": [[name, target_named(name).where or name] for name in TARGETS if name != PROOF],
        "isOnPaper": medium is not Medium.FILES,
    }


def _languages(now: Snapshot, settings: Settings) -> list[list[str]]:
    """Return the code and the name of each language that the game can be printed in."""
    folders = now.game.translation_folders if now.game else ()
    codes = {path.stem for folder in folders for path in folder.glob("*.po")} | {settings.language or ""}
    names = Locale("en").languages
    return [[code, names.get(code, code)] for code in sorted(codes - {""})]


def _estimate(space: Workspace, now: Snapshot) -> Reply:
    try:
        if space.target:
            return _estimate_of_export(space, now)
        planned = _plan(space, now)
    except CardgenError as error:
        now.expire_if_transient(error.problems)
        return {"problems": problems_json(errors_in(error.problems)[:5])}
    notes = _notes_on(planned.prepared)
    return {
        "sheets": planned.paper,
        "paper": paper_name(now.settings.paper),
        "takeOut": list(map(str, planned.reprint.take_out)) if planned.reprint else [],
        "problems": problems_json(
            [*planned.warnings, *notes, *output_warnings(project(), now.settings, is_typed=False)]
        ),
    }


def _estimate_of_export(space: Workspace, now: Snapshot) -> Reply:
    prepared = _prepared_for_export(space, now, space.target)
    changes = changes_to_the_box(prepared, target_named(space.target))
    return {
        "pieces": count_pieces(prepared),
        "takeOut": list(map(str, changes.take_out)) if changes else [],
        "problems": problems_json([*(changes.warnings if changes else ()), *_notes_on(prepared)]),
    }


def _notes_on(prepared: PreparedGame) -> list[Problem]:
    """Return those of the game's problems that matter most just before printing."""
    return [problem for problem in prepared.report.problems if problem.code in _NOTES_SHOWN][:10]


def _described(space: Workspace, now: Snapshot, folder: Path | None) -> Reply | None:
    """Return the build in this folder as the page shows it, and remember it for the page's links."""
    found = build_in(folder)
    if found is None:
        return None
    space.builds[found.id] = found
    wanted = space.settings(now)
    if space.target:
        wanted = settings_for(target_named(space.target), wanted)
    return found.as_json(space.last_good_game, wanted) | {"folder": project().shown(found.folder)}


@routes.post("/choices")
def choose(game: str) -> Reply:
    """Save choices in cardgen.yaml. One that is the default is removed from there."""
    workspace(game)
    asked = body(dict[str, Any])
    if unknown_names := asked.keys() - set(KEPT_CHOICES):
        raise error_at(None, f"{min(unknown_names)} cannot be chosen here")
    settings = load_settings(project(), asked)
    plain = Settings()
    to_save = {}
    for key in asked:
        value = getattr(settings, key)
        # The paper's default follows the locale, so a choice of paper is always kept.
        is_default = key != "paper" and value == getattr(plain, key)
        to_save[key] = None if is_default else value
    save_settings(project(), to_save)
    return {}


@routes.post("/set")
def choose_set(game: str) -> Reply:
    asked = body(SetChoice)
    choice = WHOLE_SET | asked.model_dump(exclude={"declined_too"})
    load_settings(project(), choice)  # It raises if they are not valid together.
    if asked.new and asked.declined_too:
        choice["adult"] = True
    workspace(game).set_choice = choice
    return {}


@routes.post("/where")
def choose_where(game: str) -> Reply:
    where = body(Where).where
    if where and where not in TARGETS:
        raise error_at(None, unknown("place", where, TARGETS))
    workspace(game).target = where
    return {}


@routes.post("/build")
def build_now(game: str) -> Reply:
    """Build the chosen set, or export it if a place other than home is chosen."""
    space = workspace(game)
    if space.target:
        prepared = _prepared_for_export(space, space.current(), space.target)
        folder, _ = export(prepared, space.target, None)
    else:
        planned = _plan(space, space.current())
        build(planned)
        prepared = planned.prepared
        folder = prepared.settings.folder_for(prepared.whole)
    problems = sweep_leftovers(prepared.whole, prepared.settings)
    return {"build": _described(space, space.current(), folder), "problems": problems_json(problems)}


@routes.post("/proof")
def make_proof(game: str) -> Reply:
    """The proof of the chosen set. The reply has the address of its file, within the game's routes."""
    space = workspace(game)
    folder, bundle = export(_prepared_for_export(space, space.current(), PROOF), PROOF, None)
    proof = build_in(folder)
    if proof is None or not bundle.pdfs:
        raise error_at(None, "nothing is new, so there is nothing to read")
    space.builds[proof.id] = proof
    return {"address": f"builds/{proof.id}/{bundle.pdfs[0].name}"}


def _build_named(game: str, name: str) -> Build:
    space = workspace(game)
    found = space.builds.get(name)
    if found is None:
        raise error_at(None, "there is no such build; build again")
    now = space.current()
    if found.is_withheld(space.last_good_game, space.settings(now)):
        raise error_at(None, "this build has 18+ cards; build again")
    return found


def _download(content: Callable[[], bytes], name: str, as_attachment: bool) -> Response:
    try:
        return send_file(BytesIO(content()), download_name=name, as_attachment=as_attachment, max_age=0)
    except CardgenError as error:
        abort(410, error.problems[0].message.capitalize())


@routes.get("/builds/<build>/<path:name>")
def output(game: str, build: str, name: str) -> Response:
    return _download(lambda: _build_named(game, build).file(name), name, as_attachment=False)


@routes.get("/builds/<build>.zip")
def download_all(game: str, build: str) -> Response:
    return _download(lambda: _build_named(game, build).zipped(), f"{game}.zip", as_attachment=True)


@routes.post("/mark-printed")
def mark(game: str) -> Reply:
    space = workspace(game)
    found = _build_named(game, body(BuildName).build)
    if found.target and not found.target.is_printed:
        raise error_at(None, "this export is not for printing")
    with space.editing():
        change = space.record("mark as printed", [mark_printed(space.location, found.manifest)])
    pieces = sum(piece.copies for piece in found.manifest.pieces)
    return {"pieces": pieces, "isOnlyRulebook": bool(found.manifest.rules) and not pieces, "change": change}
