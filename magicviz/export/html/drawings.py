"""The boards of a web page, as SVG."""

from functools import partial
from xml.etree import ElementTree

from PySide6.QtCore import QRectF

from magicviz.export.svg import SVG, drawing
from magicviz.lesson.frame import Frame
from magicviz.stage.canvas import USUAL_SIDE, Canvas
from magicviz.stage.shapes import inset
from magicviz.stage.stage import canvas_of, paint_boards
from magicviz.stage.theme import Theme


class Drawings:
    """Numbers and styles recur at every step, so the page holds each only once."""

    def __init__(self, theme: Theme) -> None:
        self._theme = theme
        self._shapes: dict[tuple[str, str], int] = {}
        self._styles: dict[str, int] = {}

    def canvas(self, frame: Frame) -> Canvas:
        return canvas_of(frame, self._theme, USUAL_SIDE)

    def view(self, frame: Frame) -> QRectF:
        return inset(self.canvas(frame).area, -USUAL_SIDE / 80)

    def draw(self, frame: Frame) -> str:
        if frame.words.card:
            return ""
        root = drawing(
            partial(paint_boards, canvas=self.canvas(frame), frame=frame), self.view(frame)
        )
        self._share(root)
        root.attrib = {"viewBox": root.attrib["viewBox"], "aria-hidden": "true"}
        return ElementTree.tostring(root, "unicode")

    def _share(self, root: ElementTree.Element) -> None:
        for path in list(root.iter(f"{{{SVG}}}path")):
            shape = path.get("d", ""), path.get("fill-rule", "nonzero")
            path.tag = f"{{{SVG}}}use"
            path.attrib = {"href": f"#p{self._shapes.setdefault(shape, len(self._shapes))}"}
        for group in root.iter(f"{{{SVG}}}g"):
            own = {
                key: group.attrib.pop(key)
                for key in ("transform", "clip-path")
                if key in group.attrib
            }
            style = ";".join(f"{key}:{value}" for key, value in group.items())
            group.attrib = own | {"class": f"s{self._styles.setdefault(style, len(self._styles))}"}

    def markup(self) -> str:
        styles = "".join(f".s{index}{{{style}}}" for style, index in self._styles.items())
        shapes = "".join(
            f'<path id="p{index}" fill-rule="{rule}" d="{outline}"/>'
            for (outline, rule), index in self._shapes.items()
        )
        return f'<style>{styles}</style><svg id="shapes"><defs>{shapes}</defs></svg>'
