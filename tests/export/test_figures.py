import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from tests.export.test_formats import pages
from tests.looking import BROWN, GREEN, PALE_YELLOW, RED, YELLOW


def picture(command, line):
    assert command(f"figure {line} -o f.png --force").err == ""
    with Image.open("f.png") as image:
        return image.copy()


def has(image, colour):
    wanted = list(bytes.fromhex(colour[1:]))
    return (np.asarray(image.convert("RGB")) == wanted).all(axis=2).sum() > 200


def squares(path, order):
    """Each panel's rows, by where the digits stand on the page."""
    with pypdfium2.PdfDocument(path) as document:
        text = document[0].get_textpage()
        boxes = [
            (text.get_charbox(at), text.get_text_range(at, 1)) for at in range(text.count_chars())
        ]
    digits = sorted(
        ((box, int(sign)) for box, sign in boxes if sign.isdigit()), key=lambda d: -d[0][1]
    )
    across = len(digits) // order
    rows = [
        [n for _box, n in sorted(digits[at : at + across])] for at in range(0, len(digits), across)
    ]
    return [[row[at : at + order] for row in rows] for at in range(0, across, order)]


def test_the_steps_stand_in_a_row_with_their_labels(command):
    image = picture(command, "3 --steps 2,3,4,7 --labels letters")
    quarter = image.width // 4
    panels = [image.crop((at * quarter, 0, (at + 1) * quarter, image.height)) for at in range(4)]
    assert [(has(panel, RED), has(panel, BROWN)) for panel in panels[:3]] == [
        (True, False),
        (True, False),
        (False, True),
    ]
    assert has(panels[3], BROWN)
    command("figure 3 --steps 4,2 --labels both -o f.pdf")
    text = " ".join(pages("f.pdf")[0][1].split())
    assert re.search(r"\(a\) 1 is in the way \(b\) ", text)
    assert "Start in the middle" not in text


def test_columns_make_rows(command):
    row, block = (picture(command, f"3 --steps 2,3,4,7 {more}") for more in ("", "--columns 2"))
    assert row.width / row.height == pytest.approx(4, rel=0.15)
    assert block.width / block.height == pytest.approx(1, rel=0.1)


@pytest.mark.parametrize(
    "line", ["3", "3 --steps 2,7", "8 -m tiled", "3 -m tortoise", "5 -m bachet --steps 9"]
)
def test_it_is_cropped_tight_on_white_or_on_nothing(command, line):
    clear = picture(command, f"{line} --transparent")
    left, top, right, bottom = clear.getchannel("A").getbbox()
    assert max(left, top, clear.width - right, clear.height - bottom) < clear.width / 100
    solid = np.asarray(picture(command, line).convert("RGB"))
    assert (solid[np.asarray(clear.getchannel("A")) == 0] == 255).all()


def test_the_finished_square_is_clean_and_keeps_its_shading(command):
    command("figure 3 -o f.pdf")
    assert squares("f.pdf", 3) == [[[6, 1, 8], [7, 5, 3], [2, 9, 4]]]
    assert not any(has(pages("f.pdf")[0][0], colour) for colour in (GREEN, RED, BROWN, YELLOW))
    assert has(picture(command, "8 -m scaled"), PALE_YELLOW)


def test_each_symmetry_is_one_form(command):
    command("figure 3 --topic symmetries --steps 0-3 -o f.pdf")
    first = [[6, 1, 8], [7, 5, 3], [2, 9, 4]]
    assert squares("f.pdf", 3) == [np.rot90(first, turns).tolist() for turns in range(4)]


def test_each_format_carries_its_physical_size(command):
    image = picture(command, "3 --width 6in")
    assert (image.width, round(image.info["dpi"][0])) == (1800, 300)
    image = picture(command, "3 --width 1200px --dpi 600")
    assert (image.width, round(image.info["dpi"][0])) == (1200, 600)
    for name in "f.svg", "f.pdf":
        command(f"figure 3 --width 16cm -o {name}")
    assert ElementTree.parse("f.svg").getroot().get("width") == "160.00mm"
    assert pages("f.pdf")[0][2][0] == pytest.approx(16 / 2.54 * 72, abs=0.6)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("--width 16", "as in 16cm, 6.5in or 1200px"),
        ("--steps 2, 3", "no spaces"),
        ("--width 0cm", "from 64 to 8192"),
        ("--width 1m", "as in 16cm"),
        ("--width 30in", "9,000 pixels"),
        ("--steps 1-9 --columns 1 --width 16cm", "from 64 to 8192"),
        ("--dpi 0", "from 36 to 2400"),
        ("--steps 2,11", "no step 11"),
        ("--steps 2;3", "2,4-5,7"),
        ("--steps 0-9,0-9,0-9", "at most 26 panels"),
        ("--columns 0", "from 1 to 26 columns"),
        ("-o f.gif", ".png, .svg or .pdf"),
    ],
)
def test_what_cannot_be_honoured_is_refused(command, line, said):
    outcome = command(f"figure 3 -o f.png {line}")
    assert (outcome.status, list(Path().iterdir())) == (2, [])
    assert said in outcome.err
