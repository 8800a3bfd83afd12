"""An SVG file for each page."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

from PySide6.QtCore import QBuffer, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgGenerator

from magicviz.export.pages import Pages
from magicviz.export.request import Request

SVG = "http://www.w3.org/2000/svg"
ElementTree.register_namespace("", SVG)
ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")


def write(request: Request, folder: Path) -> Iterator[int]:
    """Write the drawings into a folder, yielding how many are done."""
    pages = Pages(request)
    picture = request.options.picture
    for done, page in enumerate(request.pages):
        yield done
        root = drawing(partial(pages.paint, page=page), pages.rect)
        title, description = pages.title_and_description()
        path = folder / request.file_name(page)
        save(root, path, str(picture.width), str(picture.height), title, description)


def qualified(tag: str) -> str:
    """Return the name by which ElementTree knows an SVG tag."""
    return "{" + SVG + "}" + tag


def drawing(paint: Callable[[QPainter], None], view: QRectF) -> ElementTree.Element:
    """Record what a function paints, and return it as an SVG tree whose view box is `view`."""
    buffer = QBuffer()
    generator = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    generator.setOutputDevice(buffer)
    generator.setViewBox(view)
    with QPainter(generator) as painter:
        paint(painter)
    root = ElementTree.fromstring(bytes(buffer.data().data()))
    _prune(root)
    return root


def save(
    root: ElementTree.Element, path: Path, width: str, height: str, title: str, description: str
) -> None:
    """Give an SVG tree its size, title and description, and write it to a file."""
    root.set("width", width)
    root.set("height", height)
    root.insert(0, _text_element("title", title))
    root.insert(1, _text_element("desc", description))
    ElementTree.ElementTree(root).write(path, "utf-8", xml_declaration=True)


def _text_element(tag: str, text: str) -> ElementTree.Element:
    element = ElementTree.Element(qualified(tag))
    element.text = text
    return element


def _prune(parent: ElementTree.Element) -> None:
    """Remove the empty elements, font attributes and white space from a tree.

    Qt opens a group, with every attribute, at each change of state. Most stay empty.
    """
    for child in parent:
        _prune(child)
        child.attrib = {key: value for key, value in child.items() if not key.startswith("font-")}
    useless_if_empty = {qualified(tag) for tag in ("g", "defs", "title", "desc")}
    parent[:] = [child for child in parent if len(child) > 0 or child.tag not in useless_if_empty]
    parent.text = None
    parent.tail = None
