"""The phone page can only receive, only with its key, and only within its limits."""

import re
from contextlib import closing
from types import SimpleNamespace
from urllib.error import HTTPError, URLError
from urllib.request import ProxyHandler, build_opener

import ifaddr
import pytest

from cardgen.editor.phone import network
from cardgen.editor.phone.server import PhonePage
from cardgen.intake.tray import Tray
from cardgen.model import limits
from tests.support.making import photo, tiny_game
from tests.support.running import PARTY, cardgen, my_cards


def ask(address, data=None):
    try:
        with build_opener(ProxyHandler({})).open(address, data, timeout=30) as reply:
            return reply.status, reply.read().decode()
    except HTTPError as error:
        with error:
            return error.code, error.read().decode()


@pytest.fixture
def phone_page(monkeypatch):
    monkeypatch.setattr(network, "local_addresses", list)
    with closing(PhonePage()) as page:
        yield page


def test_a_missing_or_old_key_gets_nothing(phone_page):
    folder = tiny_game()
    (old,) = phone_page.open(folder)
    phone_page.close()
    with pytest.raises(URLError):
        ask(old)
    (address,) = phone_page.open(folder)
    root = address.rsplit("/", 2)[0]
    for key in ("", old.split("/")[-2] + "/", "s%C3%A9cret/"):
        for path, data in (("", None), ("page/phone.js", None), ("limits", None), ("captions", b"Hello")):
            assert ask(f"{root}/{key}{path}", data)[0] == 404
    assert Tray(folder).items() == []


def test_the_key_opens_nothing_else_and_the_tray_outlives_the_editor(start_editor):
    cardgen("add", "--text", "A secret caption")
    editor = start_editor("--phone")
    address = editor.next_address()
    root, key, _ = address.rsplit("/", 2)
    assert ask(f"{address}captions?adult", b"From a phone") == (200, "Sent")
    for path in (
        f"api/{PARTY}/cards",
        "api/games",
        "static/api.js",
        "page/../../static/api.js",
        "page/..%2Fapp.py",
        "captions",
    ):
        assert ask(address + path)[0] == ask(f"{root}/{path}?token={key}")[0] == 404
    assert ask(re.sub(r"\?token=.*", f"api/games?token={key}", editor.address))[0] == 403
    assert not re.search("secret|Meme|decks", ask(address)[1])
    editor.stop()
    with pytest.raises(URLError):
        ask(address)
    assert '"tray":1' in ask(start_editor().address.replace("/?", f"/api/{PARTY}/status?"))[1]
    assert len(my_cards()) == 1


@pytest.mark.parametrize(
    ("limit", "value", "said"),
    [
        ("PHONE_PHOTO_BYTES", 20_000, (413, "A photo can have at most 0.02 MB.")),
        ("PHONE_SENDS_A_MINUTE", 1, (429, "At most 1 can be sent in a minute.")),
        ("TRAY_ITEMS", 1, (422, "The tray is full")),
        ("TRAY_BYTES", 30_000, (422, "The tray is full")),
    ],
)
def test_each_limit_refuses_clearly(phone_page, monkeypatch, limit, value, said):
    monkeypatch.setattr(limits, limit, value)
    folder = tiny_game()
    (address,) = phone_page.open(folder)
    assert ask(f"{address}photos", photo(1, (200, 200)))[0] == 200
    status, text = ask(f"{address}photos", photo(2) + bytes(30_000))
    assert status == said[0] and text.startswith(said[1])
    assert len(Tray(folder).items()) == 1


def test_what_is_no_card_is_refused_and_what_is_sent_twice_keeps_its_mark(phone_page):
    folder = tiny_game()
    (address,) = phone_page.open(folder)
    assert "not a JPEG" in ask(f"{address}photos", b"<html>")[1]
    assert all("2,000 characters" in ask(f"{address}captions", b"x" * size)[1] for size in (2001, 9000))
    for path in ("photos", "photos?adult", "photos"):
        assert ask(address + path, photo())[0] == 200
    assert [item.adult for item in Tray(folder).items()] == [True]


def test_only_a_home_or_office_address_is_offered(monkeypatch):
    interfaces = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "203.0.113.5",
        "eth1": "10.0.0.4",
        "wlan0": "192.168.1.9",
    }
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in interfaces.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert network.local_addresses() == ["192.168.1.9", "10.0.0.4"]
