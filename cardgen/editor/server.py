"""The editor's application, and the server that runs it on loopback."""

import logging
import secrets
import socket
import sys
from collections.abc import Callable, Sequence
from typing import Any

from flask import Flask, Response, abort, send_file
from waitress.server import create_server
from werkzeug.exceptions import HTTPException

from cardgen.editor import card_routes, print_routes
from cardgen.editor.guards import HOST, guard
from cardgen.editor.requests import problems_json, workspaces
from cardgen.editor.workspace import StaleError, Workspace
from cardgen.files.folder import GameFolder
from cardgen.files.fonts import load_fonts
from cardgen.files.library import GameLocation
from cardgen.model.limits import MEGABYTE
from cardgen.model.problem import CardgenError, error_at

LARGEST_UPLOAD = 500 * MEGABYTE
THREADS = 8


def create_app(games: Sequence[GameLocation], port: int, token: str) -> Flask:
    """The first game is the one that the page opens."""
    app = Flask(__name__)
    project = games[0].project
    app.config["PROJECT"] = project
    app.config["WORKSPACES"] = {location.name: Workspace(location) for location in games}
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_UPLOAD
    guard(app, port, token)
    app.register_blueprint(card_routes.routes)
    app.register_blueprint(print_routes.routes)
    fonts = {
        font.name: font.path
        for font in load_fonts(project, GameFolder(()), []).named
        if font.name in ("display", "body", "bold")
    }

    @app.get("/")
    def index() -> Response:
        return app.send_static_file("index.html")

    @app.get("/fonts/<role>")
    def font(role: str) -> Response:
        return send_file(fonts.get(role) or abort(404), max_age=3600)

    @app.get("/api/games")
    def game_names() -> dict[str, Any]:
        return {"games": list(workspaces()), "largestUpload": LARGEST_UPLOAD}

    @app.errorhandler(CardgenError)
    def refused(error: CardgenError) -> dict[str, Any]:
        # An answer like any other: a browser would log an error status as a fault of the page.
        return {"refused": problems_json(error.problems[:20]), "stale": isinstance(error, StaleError)}

    @app.errorhandler(HTTPException)
    def failed(error: HTTPException) -> Response:
        return Response(error.description, error.code, mimetype="text/plain")

    return app


def serve(games: Sequence[GameLocation], port: int, on_ready: Callable[[str], None]) -> None:
    """Until interrupted. Port 0 takes any that is free."""
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        raise error_at(
            None,
            f"cannot listen on port {port}: {str(error.strerror).partition(' (')[0].lower()}; choose another --port",
        ) from None
    port = listener.getsockname()[1]
    token = secrets.token_urlsafe(24)
    app = create_app(games, port, token)
    # A queue of thumbnails is normal, and a check in the background must not hold up a preview.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    sys.setswitchinterval(0.0005)
    server = create_server(
        app, sockets=[listener], threads=THREADS, max_request_body_size=LARGEST_UPLOAD, ident="cardgen"
    )
    try:
        on_ready(f"http://{HOST}:{port}/?token={token}")
        server.run()
    finally:
        for space in app.config["WORKSPACES"].values():
            space.trash.empty()
