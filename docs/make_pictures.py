"""Redraw the pictures of the README and the docs: .venv/bin/python docs/make_pictures.py"""

from pathlib import Path

from magicviz.catalogue import choose
from magicviz.stage.startup import start_qt
from magicviz.ui.style import dress
from magicviz.ui.window import Window

FOLDER = Path(__file__).parent / "pictures"


def main() -> None:
    application = start_qt(window=False)
    dress(application)
    window = Window(choose(3))
    window.resize(1100, 700)
    window.player.jump(4)
    window.grab().save(str(FOLDER / "window.png"))


if __name__ == "__main__":
    main()
