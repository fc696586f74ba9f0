"""Run the phone page beside the editor, on a port and with a key that are new each time that it opens."""

import secrets
import socket
from contextlib import suppress
from pathlib import Path
from threading import Event, RLock, Thread
from typing import Any

from waitress import create_server, wasyncore  # type: ignore[attr-defined]

from cardgen.editor.phone import network
from cardgen.editor.phone.app import create_phone_app
from cardgen.intake.tray import Tray
from cardgen.model import limits

_THREADS = 3
_MOST_CONNECTIONS = 40
_IDLE_SECONDS = 60


class PhonePage:
    def __init__(self) -> None:
        self._lock = RLock()
        self._closing = Event()
        self._thread: Thread | None = None
        self._game_folder: Path | None = None
        self._addresses: list[str] = []

    @property
    def is_open(self) -> bool:
        return self._thread is not None

    def open(self, game_folder: Path) -> list[str]:
        """Return its addresses, the likeliest first. It serves one game at a time."""
        with self._lock:
            if not self.is_open or game_folder != self._game_folder:
                self.close()
                self._start(game_folder)
            return self._addresses

    def close(self) -> None:
        with self._lock:
            if self._thread:
                self._closing.set()
                self._thread.join()
                self._thread = None

    def _start(self, game_folder: Path) -> None:
        key = secrets.token_urlsafe(16)
        listeners = _listeners()
        places = [listener.getsockname() for listener in listeners[1:] or listeners]
        self._addresses = [f"http://{host}:{port}/{key}/" for host, port in places]
        self._game_folder = game_folder
        channels: dict[int, Any] = {}
        server = create_server(
            create_phone_app(Tray(game_folder), key),
            map=channels,
            sockets=listeners,
            threads=_THREADS,
            connection_limit=_MOST_CONNECTIONS,
            channel_timeout=_IDLE_SECONDS,
            # A little over the limit, so that it is the app that words the refusal.
            max_request_body_size=limits.PHONE_PHOTO_BYTES + limits.MEGABYTE,
            ident="cardgen",
        )
        self._closing.clear()
        self._thread = Thread(target=self._serve, args=(server, channels), daemon=True)
        self._thread.start()

    def _serve(self, server: Any, channels: dict[int, Any]) -> None:
        while not self._closing.is_set():
            wasyncore.loop(timeout=0.2, map=channels, count=1)
        server.task_dispatcher.shutdown()
        wasyncore.close_all(channels)


def _listeners() -> list[socket.socket]:
    """Loopback comes first, so that the host can try the page, and chooses the port for the others."""
    listeners = [socket.create_server((network.LOOPBACK, 0))]
    for address in network.local_addresses():
        with suppress(OSError):
            listeners.append(socket.create_server((address, listeners[0].getsockname()[1])))
    return listeners
