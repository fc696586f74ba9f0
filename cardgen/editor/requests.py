"""What the routes share: the open games, and a request's checked body."""

from base64 import b64encode
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar

from flask import Response, abort, current_app, request

from cardgen.editor.phone.server import PhonePage
from cardgen.editor.remedies import REMEDIES
from cardgen.editor.workspace import Workspace, Workspaces
from cardgen.files.validation import validated
from cardgen.messages.problem import CardgenError, Problem, SourceMap
from cardgen.model.project import Project

_Body = TypeVar("_Body")
Reply = dict[str, Any]
LARGEST_JSON = 10_000_000


def workspaces() -> Workspaces:
    open_games: Workspaces = current_app.config["WORKSPACES"]
    return open_games


def workspace(game: str) -> Workspace:
    return workspaces().named(game) or abort(404, "There is no such game.")


def phone() -> PhonePage:
    page: PhonePage = current_app.config["PHONE"]
    return page


def data_address(png: bytes) -> str:
    return "data:image/png;base64," + b64encode(png).decode()


def body(kind: type[_Body]) -> _Body:
    """Return the request's JSON as this type. Raise if it does not fit."""
    request.max_content_length = LARGEST_JSON
    problems: list[Problem] = []
    value: _Body = validated(kind, request.get_json(), SourceMap(Path()), problems)
    if problems:
        raise CardgenError(*(Problem(None, problem.message) for problem in problems))
    return value


def width_asked() -> int:
    return min(max(request.args.get("width", 400, type=int), 16), 2400)


def picture(content: bytes, mimetype: str = "image/png") -> Response:
    """Reply with a picture that the browser may keep, since its address holds its version."""
    return Response(content, mimetype=mimetype, headers={"Cache-Control": "private, max-age=3600"})


def project() -> Project:
    served: Project = current_app.config["PROJECT"]
    return served


def problems_json(problems: Iterable[Problem]) -> list[dict[str, object]]:
    return [problem.with_remedy(REMEDIES).as_json(project().root) for problem in problems]
