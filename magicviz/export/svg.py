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
    pages, (width, height, *_rest) = Pages(request), request.options.picture
    for done, page in enumerate(request.pages):
        yield done
        root = drawing(partial(pages.paint, page=page), pages.rect)
        save(root, (str(width), str(height)), pages.spoken(), folder / request.file_name(page))


def drawing(paint: Callable[[QPainter], None], view: QRectF) -> ElementTree.Element:
    buffer, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    generator.setOutputDevice(buffer)
    generator.setViewBox(view)
    with QPainter(generator) as painter:
        paint(painter)
    root = ElementTree.fromstring(bytes(buffer.data().data()))
    _prune(root)
    return root


def save(
    root: ElementTree.Element, size: tuple[str, str], words: tuple[str, str], path: Path
) -> None:
    """The words are its title and its description."""
    root.attrib |= {"width": size[0], "height": size[1]}
    for index, (tag, text) in enumerate(zip(("title", "desc"), words, strict=True)):
        root.insert(index, ElementTree.Element(f"{{{SVG}}}{tag}"))
        root[index].text = text
    ElementTree.ElementTree(root).write(path, "utf-8", xml_declaration=True)


def _prune(parent: ElementTree.Element) -> None:
    """Qt opens a group, with every attribute, at each change of state. Most stay empty."""
    for child in parent:
        _prune(child)
        child.attrib = {key: value for key, value in child.items() if not key.startswith("font-")}
    unused = {f"{{{SVG}}}{tag}" for tag in ("g", "defs", "title", "desc")}
    parent[:] = [child for child in parent if len(child) or child.tag not in unused]
    parent.text = parent.tail = None
