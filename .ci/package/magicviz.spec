# What PyInstaller bundles. make.py runs this, after drawing the icon.

import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

from magicviz.base.version import VERSION

ROOT = Path(SPECPATH).parents[1]
ICON = str(Path(workpath).parent / "icon.png")

# Methods, topics, tabs, commands and writers are loaded by name, where PyInstaller cannot see it.
OURS = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in (ROOT / "magicviz").rglob("*.py")
    if path.stem not in ("__main__", "mp4")
]
FOR_OWN_METHODS = ["cmath", "fractions", "graphlib", "heapq", "random", "statistics", "string"]
# PyAV's wheel bundles GPL code. The others are only reached by imports that never run.
LEFT_OUT = [
    *("av", "matplotlib", "pytest", "_pytest", "setuptools", "tkinter", "yaml", "mypy"),
    *("readline", "ssl", "_ssl", "_hashlib", "PySide6.QtNetwork"),
    *(f"PIL._{name}" for name in ("avif", "imagingcms", "imagingft", "imagingtk", "webp")),
]

found = Analysis(
    [str(ROOT / "magicviz" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "resources"), "magicviz/resources"), *collect_data_files("pptx")],
    hiddenimports=[*OURS, "numpy", *FOR_OWN_METHODS],
    hookspath=[SPECPATH],
    excludes=LEFT_OUT,
    module_collection_mode={"pptx": "py"},  # it finds its templates by way of its own folders
)
binaries = [entry for entry in found.binaries if "opengl32sw" not in entry[0]]  # 20 MB, and unused
datas = [entry for entry in found.datas if not re.search(r"(?<!qtbase_ko)\.qm$", entry[0])]
code = PYZ(found.pure)


def program(name, console):
    icon = ICON if sys.platform == "win32" else None
    return EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


# Only Windows needs two programs: one that opens no console, and one that prints to it.
if sys.platform == "win32":
    programs = [program("Start magicviz", False), program("magicviz", True)]
else:
    programs = [program("magicviz", False)]
folder = COLLECT(*programs, binaries, datas, name="magicviz")
if sys.platform == "darwin":
    BUNDLE(folder, name="magicviz.app", icon=ICON, bundle_identifier="magicviz", version=VERSION)

# For make.py, which gathers the notices of all this.
sources = (source for _name, source, kind in (*found.pure, *binaries, *datas) if kind != "SYMLINK")
(Path(workpath).parent / "bundled.txt").write_text("\n".join(sources), encoding="utf-8")
