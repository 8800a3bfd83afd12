"""Open the web page in a real browser."""

import io
import os
import shutil
from pathlib import Path

import pytest
from PIL import Image
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.export.test_formats import shows_step_four

pytestmark = pytest.mark.skipif(
    not (shutil.which("chromium") and shutil.which("chromedriver")), reason="needs Chromium"
)


@pytest.fixture
def browser(tmp_path):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    flags = (
        "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
        "--disable-component-update --disable-sync --window-size=900,700"
    )
    root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in [*flags.split(), f"--user-data-dir={tmp_path / 'profile'}"] + [
        "--no-sandbox"
    ] * root:
        options.add_argument(flag)
    with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as driver:
        yield driver


def visit(browser, name, width=1024, height=768):
    size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": True}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", size)
    browser.get(Path(name).resolve().as_uri())


def find(browser, selector):
    return browser.find_element("css selector", selector)


def tap(browser, x, y):
    for kind, points in ("touchStart", [{"x": x, "y": y}]), ("touchEnd", []):
        browser.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def wait_for(browser, selector, words):
    script = "return document.querySelector(arguments[0]).innerText"
    WebDriverWait(browser, 10, 0.05).until(
        lambda _: words in browser.execute_script(script, selector), f"never said {words}"
    )


def test_keys_buttons_and_taps_step_through_it_offline(command, browser):
    command("export 3 -o", "내 lesson.html")
    visit(browser, "내 lesson.html")
    ActionChains(browser).send_keys(Keys.ARROW_LEFT, Keys.ARROW_RIGHT, Keys.PAGE_DOWN).perform()
    wait_for(browser, ".status", "Step 2 of")
    find(browser, "#next").click()
    tap(browser, 400, 400)
    wait_for(browser, "h1", "1 is in the way")
    assert shows_step_four(Image.open(io.BytesIO(browser.get_screenshot_as_png())))
    tap(browser, 30, 400)
    wait_for(browser, ".status", "Step 3 of")
    ActionChains(browser).send_keys(Keys.END, Keys.ARROW_RIGHT).perform()
    wait_for(browser, ".status", "Step 10 of")
    assert browser.execute_script("return performance.getEntriesByType('resource')") == []
    assert browser.get_log("browser") == []


def test_it_fits_the_screen_upright_and_sideways(command, browser):
    command("export 5 -o five.html --steps 6")
    for width, height in (390, 844), (844, 390), (1024, 768), (768, 1024):
        visit(browser, "five.html", width, height)
        board, words, button = (find(browser, each).rect for each in ("main", "h1", "#next"))
        assert min(board["width"], board["height"]) > 0.7 * min(width, height)
        for box in board, words, button:
            assert box["x"] + box["width"] <= width
            assert box["y"] + box["height"] <= height


def test_a_round_of_practice_by_taps_with_a_mistake_in_it(command, browser):
    def tap_cell(row, column):
        box = find(browser, f'[aria-label="row {row}, column {column}"]').rect
        tap(browser, box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    command("export 3 --practice -o round.html")
    visit(browser, "round.html", 390, 844)
    cells = [(1, 2), (3, 1), (2, 3), (3, 3), (2, 2), (1, 1), (2, 1), (1, 3), (3, 2)]
    for number, cell in enumerate(cells, start=1):
        if number == 2:
            wait_for(browser, "h1", "Where does 2 go?")
            tap_cell(1, 1)
            wait_for(browser, "#said", "up as well")
            find(browser, "#hint").click()
        tap_cell(*cell)  # without waiting for the last answer to make way
    wait_for(browser, ".status", "8 of 9 at the first try")
    assert "another go: Wrapping in a column" in find(browser, "#said").text
    assert browser.get_log("browser") == []


def test_a_title_card_stays_plain_text(command, browser):
    title, text = "</script></title><b>$data & {x}", "<!-- <script>"
    Path("talk.toml").write_text(f'version = 2\n[[entry]]\ntitle = "{title}"\ntext = "{text}"')
    command("export --plan talk.toml -o talk.html")
    visit(browser, "talk.html")
    assert find(browser, "#said").text == f"{title}\n{text}"
