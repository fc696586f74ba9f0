"""The model is fetched once, only after a yes, and only if it is the right one. Without it, `add` still works."""

import os
import re
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

import pytest

from cardgen.photos import face_model
from tests.support.making import write
from tests.support.rolls import people, save_photo
from tests.support.running import COMMAND, PARTY, cardgen, files_in, my_cards

MINE = Path("decks", PARTY, "image", "mine.yaml")


@pytest.fixture
def hub(model_file, monkeypatch):
    """Stands in for the hub, on loopback."""
    model = model_file.read_bytes()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            self.send_response(403 if server.fault == "refused" else 200)
            self.send_header("Content-Length", str(len(model)))
            self.end_headers()
            self.wfile.write({"wrong hash": model[::-1], "cut off": model[:5000]}.get(server.fault, model))

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.fault = [], None
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


def a_photo(number=0):
    return save_photo(f"{number}.jpg", people((1800, 1000), (1200 - number, 200, 500))[0])


def on_a_terminal(answer, *arguments):
    ours, theirs = os.openpty()
    os.write(ours, answer.encode() + b"\n")
    subprocess.run([*COMMAND, *arguments], stdin=theirs, stdout=theirs, stderr=theirs, check=True, timeout=120)
    shown = os.read(ours, 100_000).decode()
    os.close(ours)
    os.close(theirs)
    return shown


def test_it_is_fetched_once_by_its_revision(hub):
    cardgen("frame", "--fetch-model")
    cardgen("frame", "--fetch-model")
    cardgen("add", a_photo())
    assert "focus" in MINE.read_text()
    (path,) = hub.asked
    assert re.fullmatch(r"/opencv/face_detection_yunet/resolve/[0-9a-f]{40}/face_detection_yunet_2023mar.onnx", path)


@pytest.mark.parametrize("fault", ["wrong hash", "cut off", "refused"])
def test_a_failed_download_says_why_and_keeps_nothing(hub, fault, tmp_path):
    hub.fault = fault
    assert fault in cardgen("frame", "--fetch-model", exits=1).stderr
    assert files_in(tmp_path / "cache") == {}


def test_without_a_terminal_nothing_is_asked_or_fetched(hub):
    result = cardgen("add", a_photo())
    assert result.stderr == 'note: framing by faces needs a small model; get it with "cardgen frame --fetch-model"\n'
    assert len(my_cards()) == 1 and not MINE.exists() and not hub.asked
    assert "--fetch-model" in cardgen("frame", exits=1).stderr


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")
@pytest.mark.parametrize(
    ("answer", "fault", "is_framed"), [("y", None, True), ("n", None, False), ("y", "refused", False)]
)
def test_a_terminal_asks_once(hub, answer, fault, is_framed):
    hub.fault = fault
    assert "Fetch it?" in on_a_terminal(answer, "add", a_photo(1))
    assert "Fetch it?" not in on_a_terminal("y", "add", a_photo(2))
    assert (len(my_cards()), MINE.exists(), len(hub.asked)) == (2, is_framed, answer == "y")


def test_a_copy_is_named_by_its_folder_and_checked(model_file, monkeypatch):
    monkeypatch.setenv("CARDGEN_FACE_MODEL", str(write("other.onnx", "not the model")))
    assert "is another file" in cardgen("add", a_photo(1)).stderr
    monkeypatch.setenv("CARDGEN_FACE_MODEL", str(model_file.parent))
    cardgen("add", a_photo(2))
    assert MINE.read_text().count("focus") == 1


def test_without_onnxruntime_photos_are_still_added(monkeypatch):
    monkeypatch.setattr(face_model, "find_spec", lambda _: None)
    said = cardgen("add", a_photo()).stderr
    assert "needs onnxruntime" in said and "cardgen[faces]" in said
    assert len(my_cards()) == 1
