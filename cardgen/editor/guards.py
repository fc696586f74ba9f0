"""Keep every other web page, and every other user of this machine, away from the editor."""

from secrets import compare_digest

from flask import Flask, Response, abort, request

HOST = "127.0.0.1"
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def guard(app: Flask, port: int, token: str) -> None:
    # A page on a name that was rebound to this machine still sends its own name as the host.
    hosts = {f"{name}:{port}".removesuffix(":80") for name in (HOST, "localhost")}

    @app.before_request
    def refuse_strangers() -> None:
        host = request.headers.get("Host", "")
        if host not in hosts or request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            abort(403, "Only this computer's own editor page may ask.")
        if request.endpoint in ("static", "font", "icon"):
            return
        # A link or an image can carry the token in its address. A change needs the header, which no form can send.
        given = request.headers.get("X-Cardgen-Token", "")
        if not given and request.method == "GET":
            given = request.args.get("token", "")
        if not compare_digest(given.encode(), token.encode()):
            abort(403, 'Open the whole address that "cardgen edit" printed; it changes at each start.')

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response
