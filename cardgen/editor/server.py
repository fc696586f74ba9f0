"""The editor's application, and the server that runs it on loopback."""

import logging
import mimetypes
import secrets
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import closing
from threading import Thread
from typing import Any

from flask import Flask, Response, abort, send_file
from waitress.server import create_server
from werkzeug.exceptions import HTTPException

from cardgen.editor import (
    card_routes,
    check_routes,
    cover_routes,
    edit_routes,
    phone_routes,
    print_routes,
    review_routes,
    rules_routes,
)
from cardgen.editor.guards import HOST, guard
from cardgen.editor.phone.server import PhonePage
from cardgen.editor.requests import problems_json, workspaces
from cardgen.editor.workspace import StaleError, Workspaces
from cardgen.files.folder import GameFolder
from cardgen.files.fonts import load_fonts
from cardgen.files.library import GameLocation
from cardgen.messages.problem import CardgenError, error_at
from cardgen.model.limits import MEGABYTE

LARGEST_UPLOAD = 500 * MEGABYTE
THREADS = 8
# On Windows these come from the registry, where a script may be text/plain. A browser refuses such a module.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("text/html", ".html")
mimetypes.add_type("image/svg+xml", ".svg")


def create_app(game: GameLocation, port: int, token: str) -> Flask:
    """Make the editor's application. `game` is the one that the page opens first."""
    app = Flask(__name__)
    project = game.project
    app.config["PROJECT"] = project
    app.config["WORKSPACES"] = Workspaces(game)
    app.config["PHONE"] = PhonePage()
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_UPLOAD
    guard(app, port, token)
    changing = edit_routes, review_routes, phone_routes, cover_routes, rules_routes
    for module in (card_routes, *changing, check_routes, print_routes):
        app.register_blueprint(module.routes)
    fonts = {
        font.name: font.path
        for font in load_fonts(project, GameFolder(()), []).named
        if font.name in ("display", "body", "bold")
    }

    @app.get("/")
    def index() -> Response:
        return app.send_static_file("index.html")

    # A tab that shows a PDF asks for this of its own accord.
    @app.get("/favicon.ico")
    def icon() -> Response:
        return app.send_static_file("icon.svg")

    @app.get("/fonts/<role>")
    def font(role: str) -> Response:
        return send_file(fonts.get(role) or abort(404), max_age=3600)

    @app.get("/api/games")
    def game_names() -> dict[str, Any]:
        return {"games": workspaces().names(), "largestUpload": LARGEST_UPLOAD}

    @app.errorhandler(CardgenError)
    def refused(error: CardgenError) -> dict[str, Any]:
        # An answer like any other: a browser would log an error status as a fault of the page.
        return {"refused": problems_json(error.problems[:20]), "stale": isinstance(error, StaleError)}

    @app.errorhandler(HTTPException)
    def failed(error: HTTPException) -> Response:
        return Response(error.description, error.code, mimetype="text/plain")

    return app


def serve(game: GameLocation, port: int, with_phone: bool, on_ready: Callable[[str, list[str]], None]) -> None:
    """Run the editor until it is interrupted.

    Port 0 takes any that is free. `on_ready` is given the editor's address, and those of the page for phones.
    """
    try:
        listener = socket.create_server((HOST, port))
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0].lower()
        raise error_at(None, f"cannot listen on port {port}: {cause}; choose another --port") from None
    port = listener.getsockname()[1]
    token = secrets.token_urlsafe(24)
    app = create_app(game, port, token)
    # A queue of thumbnails is normal, and a check in the background must not hold up a preview.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    sys.setswitchinterval(0.0005)
    server = create_server(
        app, sockets=[listener], threads=THREADS, max_request_body_size=LARGEST_UPLOAD, ident="cardgen"
    )
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with closing(app.config["WORKSPACES"]), closing(app.config["PHONE"]) as phone_page:
        on_ready(f"http://{HOST}:{port}/?token={token}", phone_page.open(game.folder) if with_phone else [])
        Thread(target=app.config["WORKSPACES"].named(game.name).warm_up, daemon=True).start()
        server.run()
