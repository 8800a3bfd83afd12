"""What the window remembers between runs, in a JSON file. No Qt."""

from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any

from magicviz.base.files import read_stored, store
from magicviz.base.i18n import LANGUAGES
from magicviz.base.refusal import Refusal
from magicviz.export.formats import FORMATS, MOST_PER_PAGE, PAPERS
from magicviz.lesson.schedule import SPEEDS
from magicviz.stage.picture import read_size
from magicviz.stage.theme import THEMES

_FILE, VERSION = "settings.json", 1
# A faster speed is for one huge board. The next run's 3 × 3 would be over in a blink.
FASTEST_KEPT = 8.0


@dataclass
class Settings:
    width: int = 0  # 0 until the window has been closed once
    height: int = 0
    theme: str = "light"
    language: str = ""  # empty to follow the system
    speed: float = 1.0
    reduced_motion: bool = False
    export_format: str = "png"
    export_size: str = "1920 × 1080"
    export_place: str = ""  # the folder that exports go in, each named for its lesson
    export_board_only: bool = False
    export_transparent: bool = False
    export_beats: bool = False
    export_ask: bool = False
    export_per_page: int = 1
    export_speed: float = 1.0
    paper: str = "a4"


_ALLOWED: dict[str, Any] = {
    "width": range(32_768),
    "height": range(32_768),
    "theme": THEMES,
    "language": ("", *LANGUAGES),
    "speed": SPEEDS,
    "export_format": FORMATS,
    "export_per_page": range(1, MOST_PER_PAGE + 1),
    "export_speed": SPEEDS,
    "paper": PAPERS,
}


def load_settings() -> Settings:
    """Whatever is missing or damaged keeps its default, and the rest is still used."""
    settings, stored = Settings(), read_stored(_FILE)
    for name, default in asdict(settings).items():
        value: Any = stored.get(name)
        types = (int, float) if type(default) is float else (type(default),)
        if type(value) in types and value in _ALLOWED.get(name, [value]):
            with suppress(Refusal):
                if name == "export_size":
                    read_size(value)
                setattr(settings, name, value)
    return settings


def save_settings(settings: Settings, loaded: Settings) -> None:
    """Only what has changed since it was loaded, as another window may have saved meanwhile."""
    changed = dict(asdict(settings).items() - asdict(loaded).items())
    store(_FILE, VERSION, **asdict(load_settings()) | changed)
