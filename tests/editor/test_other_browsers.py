"""A short run of the editor in Firefox and in WebKit. Each is skipped unless its driver is on PATH."""

import os
import shutil
from base64 import b64decode
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.making import encoded, quartered, write
from tests.support.paper import alike, photos_in, quarters, text_of

_DOWNLOAD = """
const [link, done] = arguments;
const reader = new FileReader();
reader.onload = () => done(reader.result.split(",")[1]);
fetch(link.href).then((reply) => reply.blob()).then((file) => reader.readAsDataURL(file));
"""


def on_path(name):
    return shutil.which(name) or pytest.skip(f"{name} is not on PATH")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or on_path("firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(on_path("geckodriver")))


def webkit():
    service = webdriver.WebKitGTKService(on_path("WebKitWebDriver"))
    if not os.environ.get("DISPLAY"):
        pytest.skip("WebKit needs a display, such as xvfb-run gives")
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")
@pytest.mark.parametrize("start_browser", [firefox, webkit])
def test_add_crop_rename_build_and_download(start_browser, editor):
    with start_browser() as browser:
        wait = WebDriverWait(browser, 60, ignored_exceptions=[WebDriverException])

        def shown(selector, text=""):
            def first_match(_):
                found = browser.find_elements("css selector", selector)
                return next((each for each in found if each.is_displayed() and text in each.text), None)

            return wait.until(first_match, f"{selector} {text}")

        def click(selector, text=""):
            wait.until(lambda _: shown(selector, text).click() or True, selector)

        browser.set_window_size(1300, 1000)
        browser.get(editor.address)
        shown(".tile")
        shown("#caption").send_keys("When the browser is another.", Keys.ENTER)
        shown("#added", "Added 1 card to Text cards")
        wide = write("wide.jpg", encoded(quartered((2400, 1000))))
        browser.find_element("id", "files").send_keys(str(Path(wide).absolute()))
        click('#grid [alt="wide.jpg"]')
        click("#fit-cover")
        frame = shown('#frame:has(img[style*="width: 240%"])')
        drag = (
            ActionChains(browser).move_to_element_with_offset(frame, frame.size["width"] // 2 - 5, 0).click_and_hold()
        )
        drag.move_by_offset(10 - frame.size["width"], 0).release().perform()
        click("#save")

        click("#title")
        ActionChains(browser).key_down(Keys.CONTROL).send_keys("a").key_up(Keys.CONTROL).perform()
        shown("#title").send_keys("Saturday Night", Keys.TAB)
        wait.until(lambda _: browser.title.startswith("Saturday Night"))

        click("nav *", "Print")
        shown("#sheets", "sheets of")
        shown("[name=set]").find_element("css selector", "[value=mine]").click()
        shown("#sheets", "2 sheets of")
        click("#build")
        for name in ("text-cards.pdf", "image-cards.pdf"):
            write(name, b64decode(browser.execute_async_script(_DOWNLOAD, shown("#built-files a", name))))

    assert "When the browser is another." in text_of("text-cards.pdf") and "Saturday Night" in text_of("text-cards.pdf")
    _, green, _, yellow = quarters(quartered())
    assert alike(quarters(*photos_in("image-cards.pdf")), [green, green, yellow, yellow])
