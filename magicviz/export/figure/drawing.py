"""Lay a figure out, paint it, and write it. Lengths are in the pixels of its panels' canvas."""

from functools import partial, reduce
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QImage, QPainter

from magicviz.base.arrays import np
from magicviz.export import png, svg
from magicviz.export.figure.request import Figure, require_pixels
from magicviz.export.job import Job
from magicviz.export.pdf import document, exact_page
from magicviz.export.staging import Target, staged
from magicviz.lesson.frame import Frame
from magicviz.squares.geometry import Box
from magicviz.stage.canvas import USUAL_SIDE
from magicviz.stage.shapes import HINTS, inset, restoring
from magicviz.stage.stage import blank_image, canvas_of, paint_boards
from magicviz.stage.text import CENTRE, width, wrapped, write

_MEASURED_SIDE = 600
_LABEL_POINTS, _LEAST_LABEL_POINTS = 10, 6


class Drawing:
    def __init__(self, figure: Figure) -> None:
        self._figure, self._panels = figure, figure.panels()
        side = max(USUAL_SIDE, figure.inches * figure.dpi / figure.columns)
        first = canvas_of(self._panels[0], figure.theme, side)
        # Nothing is culled: a panel's marks may reach past the first one's.
        self._canvas = first._replace(exposed=inset(first.area, -side))
        inks = list(map(self._ink, self._panels))
        boards = [self._canvas.rect(_boards_box(panel)) for panel in self._panels]
        shared, board = reduce(QRectF.united, inks), min(each.width() for each in boards)
        gap = board / (9 if shared.width() > board * 1.1 else 5)
        across = shared.width() + gap
        dots_a_point = (figure.columns * across - gap) / figure.inches / 72
        legible = min(board / 5, dots_a_point * _LEAST_LABEL_POINTS)
        self._pixels = round(
            min(
                max(board / 9.5, legible),
                dots_a_point * _LABEL_POINTS * max(1, figure.inches / 6.3),
            )
        )
        labels = [figure.label(*pair) for pair in enumerate(self._panels)]
        room = min(across - gap / 2, board * 1.25) if figure.columns > 1 else shared.width()
        lines = [wrapped(label, room / self._pixels, False) if label else [] for label in labels]
        below = (max(map(len, lines)) * 1.25 + 1.4) * self._pixels * any(labels)
        self._places = [
            QPointF(
                index % figure.columns * across,
                index // figure.columns * (shared.height() + below + gap),
            )
            for index in range(len(labels))
        ]
        self._labels = [
            (
                line,
                self._line_box(
                    line,
                    QPointF(own.center().x(), shared.bottom() + (0.45 + at * 1.25) * self._pixels)
                    + place,
                ),
            )
            for label, own, place in zip(lines, boards, self._places, strict=True)
            for at, line in enumerate(label)
        ]
        placed = (ink.translated(place) for ink, place in zip(inks, self._places, strict=True))
        self._view = reduce(QRectF.united, (*placed, *(box for _line, box in self._labels)))
        self.inches = QSizeF(1, self._view.height() / self._view.width()) * figure.inches
        self.pixels = (self.inches * figure.dpi).toSize()
        require_pixels(max(self.pixels.width(), self.pixels.height()))

    def paint(self, painter: QPainter, size: QSizeF) -> None:
        theme, scale = (
            self._figure.theme,
            min(size.width() / self._view.width(), size.height() / self._view.height()),
        )
        if not self._figure.transparent:
            painter.fillRect(QRectF(QPointF(), size), QColor(theme.cell))
        painter.setRenderHints(HINTS)
        painter.scale(scale, scale)
        painter.translate(-self._view.topLeft())
        for panel, place in zip(self._panels, self._places, strict=True):
            with restoring(painter):
                painter.translate(place)
                paint_boards(painter, self._canvas, panel)
        for line, box in self._labels:
            write(painter, box, line, self._pixels, theme.ink, setting=CENTRE)

    def image(self, scale: float = 1) -> QImage:
        image = blank_image(
            *(max(1, round(side * scale)) for side in (self.pixels.width(), self.pixels.height()))
        )
        with QPainter(image) as painter:
            self.paint(painter, QSizeF(image.size()))
        image.setDotsPerMeterX(round(self._figure.dpi / 0.0254))
        image.setDotsPerMeterY(image.dotsPerMeterX())
        return image

    def save(self, path: Path) -> None:
        figure, suffix = self._figure, path.suffix.lower()
        if suffix == ".png":
            with path.open("wb") as file:
                png.encode(self.image(), figure.transparent, file, figure.dpi)
        elif suffix == ".svg":
            size, mm = self._view.size(), self.inches * 25.4
            root = svg.drawing(partial(self.paint, size=size), QRectF(QPointF(), size))
            told = " ".join(str(panel.words.caption).strip() for panel in self._panels)
            svg.save(
                root,
                (f"{mm.width():.2f}mm", f"{mm.height():.2f}mm"),
                (figure.lesson.title, told),
                path,
            )
        else:
            paper = exact_page(self.inches)
            with document(path, figure.lesson.title, paper) as (writer, painter):
                self.paint(painter, QSizeF(writer.width(), writer.height()))

    def _line_box(self, line: str, top_middle: QPointF) -> QRectF:
        across = width(line, self._pixels) + 2
        return QRectF(top_middle.x() - across / 2, top_middle.y(), across, self._pixels * 1.25)

    def _ink(self, panel: Frame) -> QRectF:
        """All that a panel paints on, found by painting it small."""
        room = inset(self._canvas.rect(panel.extent), -20 * self._canvas.line_width)
        scale = _MEASURED_SIDE / max(room.width(), room.height())
        image = blank_image(_MEASURED_SIDE, _MEASURED_SIDE)
        with QPainter(image) as painter:
            painter.scale(scale, scale)
            painter.translate(-room.topLeft())
            paint_boards(painter, self._canvas, panel)
        inked = np.asarray(image.constBits()).reshape(_MEASURED_SIDE, -1, 4).max(2)
        (top, bottom), (left, right) = (
            np.flatnonzero(inked.any(axis))[[0, -1]].tolist() for axis in (1, 0)
        )
        found = QRectF(
            QPointF(left - 0.5, top - 0.5) / scale, QPointF(right + 1.5, bottom + 1.5) / scale
        )
        return found.translated(room.topLeft())


def export_figure(figure: Figure, path: Path, replace: bool) -> Job:
    with staged(Target(path.parent, path.name), replace) as folder:
        Drawing(figure).save(folder / path.name)
        yield 1  # the last chance to cancel


def _boards_box(panel: Frame) -> Box:
    boxes = [board.geometry.box.moved(board.origin) for board in panel.boards]
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))
