import errno
import os
from pathlib import Path

import png
import pytest
from PIL import Image

from magicviz.catalogue.spec import choose
from magicviz.documents.method import MethodDocument
from magicviz.documents.running_order import Entry, RunningOrder
from magicviz.export.plans.steps import plan_running_order
from magicviz.export.request import ExportOptions

SMALL = "--size 320x180"


def names(folder):
    return sorted(file.name for file in Path(folder).iterdir())


def contents(folder):
    return {file.name: file.read_bytes() for file in Path(folder).iterdir()}


def pixels_in(path):
    with Image.open(path) as image:
        return image.tobytes()


def colours(path):
    with Image.open(path) as image:
        return {bytes(colour[:3]).hex() for n, colour in image.getcolors(2**24) if n > 500}


def test_the_three_by_three_gives_eleven_slides(command):
    assert command("export 3 -o frames") == (0, "Wrote 11 pictures to frames\n", "")
    assert names("frames") == [f"step-{step:02}.png" for step in range(11)]
    with Image.open("frames/step-04.png") as image:
        assert (image.size, image.mode) == ((1920, 1080), "RGB")
        # The cell at row 3, column 3, beside its digit.
        assert image.getpixel((725, 850)) == (0x5E, 0x36, 0x13)
    assert {"8fe0a6", "dc372e", "f6f7f9"} <= colours("frames/step-02.png")


def test_names_are_padded_for_the_whole_lesson(command):
    command(f"export 11 -o a.b/ --steps 4-5 {SMALL}")
    assert names("a.b") == ["step-004.png", "step-005.png"]


def test_a_png_file_is_the_last_step_unless_one_is_named(command):
    for arguments in "-o all", "-o last.png", "-o four.PNG --steps 4":
        command(f"export 3 {arguments} {SMALL}")
    assert pixels_in("last.png") == pixels_in("all/step-10.png")
    assert pixels_in("four.PNG") == pixels_in("all/step-04.png")
    assert "last.png already exists. Add --force" in command("export 5 -o last.png").err


def test_a_transparent_board_has_solid_cells_and_clean_edges(command):
    command("export 3 -o b.png --steps 2 --board-only --transparent --size 500x500")
    with Image.open("b.png") as image:
        assert image.getpixel((490, 10))[3] == 0
        assert image.getpixel((346, 346)) == (255, 255, 255, 255)
        # Left of the board is only the red arrow and its white edge. Neither may darken.
        rim = [c for _, c in image.crop((0, 150, 95, 350)).getcolors(2**24) if 60 < c[3] < 250]
    assert rim
    assert min(red for red, *_ in rim) > 200


@pytest.fixture
def older(command):
    command(f"export 5 -o frames --steps 8-12 {SMALL}")
    Path("frames/step-notes.txt").write_text("mine")
    Path("frames/photo.png").write_text("mine")
    return contents("frames")


def test_an_older_export_is_kept_without_force(command, older):
    status, _, err = command("export 3 -o frames --steps 1")
    assert status == 2
    assert "from step-08.png on (pictures to remove: 5; to write: 1). Add --force" in err
    assert contents("frames") == older


def test_force_replaces_every_frame_and_nothing_else(command, older):
    assert command(f"export 3 -o frames --steps 0-1 --force {SMALL}").status == 0
    assert names("frames") == ["photo.png", "step-00.png", "step-01.png", "step-notes.txt"]


@pytest.mark.parametrize(("owner", "name"), [(png, "write_chunks"), (Path, "replace")])
@pytest.mark.parametrize("failing_call", [1, 4, 9])
def test_a_full_disk_leaves_the_older_export_whole(
    command, older, monkeypatch, owner, name, failing_call
):
    real, calls = getattr(owner, name), iter(range(1, 1000))

    def failing(*arguments, **options):
        if next(calls) == failing_call:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return real(*arguments, **options)

    monkeypatch.setattr(owner, name, failing)
    status, _, err = command(f"export 3 -o frames --force {SMALL}")
    assert status == 2
    assert "Cannot write to frames: the disk is full" in err
    assert contents("frames") == older


@pytest.mark.parametrize("output", ["taken", "taken/frames", "taken/a.png", "x" * 300])
def test_a_place_that_cannot_be_written(command, output):
    Path("taken").write_text("mine")
    status, _, err = command("export 3 -o", output)
    assert status == 2
    assert err.startswith("Cannot write to")
    assert contents(".") == {"taken": b"mine"}


def test_questions_are_counted_apart_from_the_numbered_pictures(tmp_path):
    walk = MethodDocument(choose(3))
    order = RunningOrder((Entry(walk, range(3), ask=True), Entry(walk, range(2))))
    plan = plan_running_order(order, ExportOptions(str(tmp_path / "out")), lambda *_: None)
    assert plan.describe() == (
        "7 pictures: step-00.png to step-04.png, and the question before 2 of them"
    )
