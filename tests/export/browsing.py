"""Start Chromium, and work a web page as a finger does."""

import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

needs_chromium = pytest.mark.skipif(
    not (shutil.which("chromium") and shutil.which("chromedriver")), reason="needs Chromium"
)


def chromium(tmp_path):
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
    return webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))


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
