"""An SVG file for each page."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from xml.etree import ElementTree

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgGenerator

from magicviz.export.pages import Pages
from magicviz.export.request import Request
from magicviz.lesson.lesson import Still

SVG = "http://www.w3.org/2000/svg"
ElementTree.register_namespace("", SVG)
ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")


def write(request: Request, folder: Path) -> Iterator[int]:
    pages = Pages(request)
    for done, page in enumerate(request.pages):
        yield done
        tree = ElementTree.ElementTree(drawing(pages, page))
        tree.write(folder / request.file_name(page), "utf-8", xml_declaration=True)


def drawing(pages: Pages, page: Sequence[Still]) -> ElementTree.Element:
    buffer, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    generator.setOutputDevice(buffer)
    generator.setViewBox(pages.rect)
    with QPainter(generator) as painter:
        pages.paint(painter, page)
    root = ElementTree.fromstring(bytes(buffer.data().data()))
    _prune(root)
    for index, (tag, words) in enumerate(zip(("title", "desc"), pages.spoken(), strict=True)):
        root.insert(index, ElementTree.Element(f"{{{SVG}}}{tag}"))
        root[index].text = words
    return root


def _prune(parent: ElementTree.Element) -> None:
    """Qt opens a group, with every attribute, at each change of state. Most stay empty."""
    for child in parent:
        _prune(child)
        child.attrib = {key: value for key, value in child.items() if not key.startswith("font-")}
    unused = {f"{{{SVG}}}{tag}" for tag in ("g", "defs", "title", "desc")}
    parent[:] = [child for child in parent if len(child) or child.tag not in unused]
    parent.text = parent.tail = None
