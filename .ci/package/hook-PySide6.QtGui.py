"""Used in place of PyInstaller's own hook, which takes every plugin and so all of GTK and QML."""

import re
from pathlib import Path

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

_NEEDED = re.compile(
    r"/platforms/(lib)?q(windows|cocoa|xcb|wayland|offscreen)|/wayland-(shell|decoration)"
    r"|/(iconengines|imageformats)/(lib)?qsvg|/platformthemes/libqxdg"
    r"|/platforminputcontexts/lib(compose|ibus)"
)

hiddenimports, _plugins, datas = add_qt6_dependencies(__file__)
binaries = [plugin for plugin in _plugins if _NEEDED.search(Path(plugin[0]).as_posix())]
