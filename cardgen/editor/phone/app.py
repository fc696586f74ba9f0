"""The phone page's few routes. All lie under its key, and no reply holds anything of the host's."""

import time
from collections import deque
from secrets import compare_digest
from threading import Lock

from flask import Flask, Response, abort, request
from werkzeug.exceptions import HTTPException

from cardgen.intake.tray import Tray
from cardgen.messages.problem import CardgenError, OutputError
from cardgen.model import limits

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data: blob:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_MOST_BYTES_A_CHARACTER = 4


class _RateLimit:
    """For all phones together."""

    def __init__(self) -> None:
        self._times: deque[float] = deque()
        self._lock = Lock()

    def count_one(self) -> None:
        with self._lock:
            now = time.monotonic()
            while self._times and now - self._times[0] > 60:
                self._times.popleft()
            if len(self._times) >= limits.PHONE_SENDS_A_MINUTE:
                abort(429, f"At most {limits.PHONE_SENDS_A_MINUTE} can be sent in a minute. Wait, and try again.")
            self._times.append(now)


def create_phone_app(tray: Tray, key: str) -> Flask:
    app = Flask(__name__, static_url_path=f"/{key}/page")
    rate = _RateLimit()

    @app.before_request
    def refuse_strangers() -> None:
        given = request.path.lstrip("/").partition("/")[0]
        if not compare_digest(given.encode(), key.encode()):
            abort(404)

    @app.get(f"/{key}/")
    def page() -> Response:
        return app.send_static_file("phone.html")

    @app.get(f"/{key}/limits")
    def most() -> dict[str, int]:
        return {"photoBytes": limits.PHONE_PHOTO_BYTES, "captionCharacters": limits.CARD_TEXT}

    @app.post(f"/{key}/<any(photos, captions):kind>")
    def receive(kind: str) -> Response:
        rate.count_one()
        _put(tray, kind, adult="adult" in request.args)
        return Response("Sent", mimetype="text/plain")

    @app.errorhandler(HTTPException)
    def failed(error: HTTPException) -> Response:
        is_stranger = error.code in (404, 405)
        message = "This address is not open. Scan the code again." if is_stranger else error.description
        return Response(message, 404 if is_stranger else error.code, mimetype="text/plain")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    return app


def _put(tray: Tray, kind: str, adult: bool) -> None:
    try:
        if kind == "photos":
            too_large = f"A photo can have at most {limits.PHONE_PHOTO_BYTES / limits.MEGABYTE:g} MB."
            tray.put_photo(_body(limits.PHONE_PHOTO_BYTES, too_large), adult)
        else:
            too_long = f"A caption can have at most {limits.CARD_TEXT:,} characters."
            tray.put_caption(
                _body(limits.CARD_TEXT * _MOST_BYTES_A_CHARACTER, too_long).decode(errors="replace"), adult
            )
    except OutputError:
        abort(507, "The host's computer could not store it. Tell the host.")
    except CardgenError as error:
        message = error.problems[0].message
        abort(422, f"{message[0].upper()}{message[1:]}.")


def _body(most_bytes: int, refusal: str) -> bytes:
    content = request.stream.read(most_bytes + 1)
    if len(content) > most_bytes:
        abort(413, refusal)
    return content
