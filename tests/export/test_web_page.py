"""Open the web page in a real browser."""

import io
import os
import shutil
from pathlib import Path

import pytest
from PIL import Image
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys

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


def test_keys_buttons_and_taps_step_through_it_offline(command, browser):
    command("export 3 -o", "내 lesson.html")
    browser.get(Path("내 lesson.html").resolve().as_uri())

    def step():
        return int(
            browser.find_element("id", "caption")
            .get_attribute("textContent")
            .split("Step ")[1]
            .split()[0]
        )

    frame, visited = browser.find_element("tag name", "main"), [step()]
    ActionChains(browser).send_keys(Keys.ARROW_LEFT, Keys.ARROW_RIGHT, Keys.PAGE_DOWN).perform()
    visited.append(step())
    for control in browser.find_element("id", "next"), frame:
        control.click()
        visited.append(step())
    assert shows_step_four(Image.open(io.BytesIO(browser.get_screenshot_as_png())))
    ActionChains(browser).move_to_element_with_offset(frame, -350, 0).click().perform()
    visited.append(step())
    ActionChains(browser).send_keys(Keys.END, Keys.ARROW_RIGHT).perform()
    assert [*visited, step()] == [0, 2, 3, 4, 3, 10]
    assert browser.execute_script("return performance.getEntriesByType('resource')") == []
    assert browser.get_log("browser") == []
