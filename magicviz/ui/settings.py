"""The choices that the window remembers between runs. No Qt."""

from collections.abc import Container
from dataclasses import asdict, dataclass
from typing import Any

from magicviz.base.files import user_folder
from magicviz.base.i18n import LANGUAGES
from magicviz.base.refusal import Refusal
from magicviz.base.stored_files import StoredFile
from magicviz.export.formats import FORMATS, MOST_PER_PAGE, PAPERS
from magicviz.lesson.schedule import SPEEDS
from magicviz.stage.picture import read_size
from magicviz.stage.theme import THEMES

SETTINGS_FILE = StoredFile("settings.json", version=1, indent=2)
# A faster speed is for one huge board. The next run's 3 × 3 would be over in a blink.
FASTEST_KEPT = 8.0


@dataclass
class Settings:
    """The remembered choices. After changing one, call `Session.keep_settings`."""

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


_ALLOWED: dict[str, Container[Any]] = {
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
    """Read the settings. One that is missing or damaged keeps its default, and the rest count."""
    settings = Settings()
    try:
        stored = SETTINGS_FILE.read(user_folder())
    except Refusal:
        return settings
    for name, default in asdict(settings).items():
        if _is_usable(name, stored.get(name), default):
            setattr(settings, name, stored[name])
    return settings


def _is_usable(name: str, value: Any, default: object) -> bool:
    types = (int, float) if type(default) is float else (type(default),)
    if type(value) not in types:
        return False
    if name == "export_size":
        try:
            read_size(value)
        except Refusal:
            return False
    return name not in _ALLOWED or value in _ALLOWED[name]
