"""Lay a figure out, paint it, and write it. Lengths are in the pixels of its panels' canvas."""

from functools import partial, reduce
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QImage, QPainter

from magicviz.base.arrays import np
from magicviz.export import png, svg
from magicviz.export.figure.request import Figure, require_pixels
from magicviz.export.job import Job
from magicviz.export.pdf import POINTS_PER_INCH, document, exact_page
from magicviz.export.staging import Target, staged
from magicviz.lesson.frame import Frame
from magicviz.squares.geometry import Box
from magicviz.stage.canvas import USUAL_SIDE
from magicviz.stage.shapes import HINTS, inset, restoring
from magicviz.stage.stage import blank_image, canvas_of, paint_boards
from magicviz.stage.text import CENTRE, width, wrapped, write

_MEASURED_SIDE = 600  # of the image in which a panel is painted to find its bounds
_LABEL_POINTS = 10
_LEAST_LABEL_POINTS = 6
_LINE_SPACING = 1.25  # of a label, as a multiple of its font size
_MILLIMETRES_PER_INCH = 25.4


class Drawing:
    """A figure that has been laid out: its panels in a grid, each above its label."""

    def __init__(self, figure: Figure) -> None:
        self._figure = figure
        self._panels = figure.panels()
        side = max(USUAL_SIDE, figure.inches * figure.dpi / figure.columns)
        canvas = canvas_of(self._panels[0], figure.theme, side)
        # Nothing is culled: a panel's marks may reach past the first one's.
        self._canvas = canvas._replace(exposed=inset(canvas.area, -side))

        # Every panel gets the same space, which holds what any of them paints.
        painted_rects = [self._painted_rect(panel) for panel in self._panels]
        panel_rect = _union(painted_rects)
        board_rects = [self._canvas.rect(_boards_box(panel)) for panel in self._panels]
        board_width = min(rect.width() for rect in board_rects)
        has_margins = panel_rect.width() > board_width * 1.1
        gap = board_width / 9 if has_margins else board_width / 5
        column_spacing = panel_rect.width() + gap

        self._font_size = self._label_font_size(board_width, figure.columns * column_spacing - gap)
        if figure.columns > 1:
            label_width = min(column_spacing - gap / 2, board_width * 1.25)
        else:
            label_width = panel_rect.width()
        labels = self._wrapped_labels(label_width)
        row_spacing = panel_rect.height() + self._labels_height(labels) + gap

        self._offsets = []
        for index in range(len(self._panels)):
            row, column = divmod(index, figure.columns)
            self._offsets.append(QPointF(column * column_spacing, row * row_spacing))

        self._label_lines: list[tuple[str, QRectF]] = []
        for lines, board_rect, offset in zip(labels, board_rects, self._offsets, strict=True):
            for index, line in enumerate(lines):
                top = panel_rect.bottom() + (0.45 + index * _LINE_SPACING) * self._font_size
                top_middle = QPointF(board_rect.center().x(), top) + offset
                self._label_lines.append((line, self._line_rect(line, top_middle)))

        self._bounds = self._whole_rect(painted_rects)
        self.inches = QSizeF(1, self._bounds.height() / self._bounds.width()) * figure.inches
        self.pixels = (self.inches * figure.dpi).toSize()
        require_pixels(max(self.pixels.width(), self.pixels.height()))

    def paint(self, painter: QPainter, size: QSizeF) -> None:
        """Paint the figure, scaled to fit a size."""
        theme = self._figure.theme
        scale = min(size.width() / self._bounds.width(), size.height() / self._bounds.height())
        if not self._figure.transparent:
            painter.fillRect(QRectF(QPointF(), size), QColor(theme.cell))
        painter.setRenderHints(HINTS)
        painter.scale(scale, scale)
        painter.translate(-self._bounds.topLeft())
        for panel, offset in zip(self._panels, self._offsets, strict=True):
            with restoring(painter):
                painter.translate(offset)
                paint_boards(painter, self._canvas, panel)
        for line, rect in self._label_lines:
            write(painter, rect, line, self._font_size, theme.ink, setting=CENTRE)

    def image(self, scale: float = 1) -> QImage:
        """Paint the figure on a new image."""
        image_width = max(1, round(self.pixels.width() * scale))
        image_height = max(1, round(self.pixels.height() * scale))
        image = blank_image(image_width, image_height)
        with QPainter(image) as painter:
            self.paint(painter, QSizeF(image.size()))
        dots_per_metre = round(self._figure.dpi / png.METRES_PER_INCH)
        image.setDotsPerMeterX(dots_per_metre)
        image.setDotsPerMeterY(dots_per_metre)
        return image

    def save(self, path: Path) -> None:
        """Write the figure as a PNG, an SVG or a PDF, according to the path's suffix."""
        suffix = path.suffix.lower()
        if suffix == ".png":
            self._save_png(path)
        elif suffix == ".svg":
            self._save_svg(path)
        else:
            self._save_pdf(path)

    def _save_png(self, path: Path) -> None:
        with path.open("wb") as file:
            png.encode(self.image(), self._figure.transparent, file, self._figure.dpi)

    def _save_svg(self, path: Path) -> None:
        size = self._bounds.size()
        root = svg.drawing(partial(self.paint, size=size), QRectF(QPointF(), size))
        millimetres = self.inches * _MILLIMETRES_PER_INCH
        svg.save(
            root,
            path,
            width=f"{millimetres.width():.2f}mm",
            height=f"{millimetres.height():.2f}mm",
            title=self._figure.lesson.title,
            description=" ".join(str(panel.words.caption).strip() for panel in self._panels),
        )

    def _save_pdf(self, path: Path) -> None:
        paper = exact_page(self.inches)
        with document(path, self._figure.lesson.title, paper) as (writer, painter):
            self.paint(painter, QSizeF(writer.width(), writer.height()))

    def _label_font_size(self, board_width: float, figure_width: float) -> int:
        """Choose a size in proportion to the boards, but neither tiny nor huge in print."""
        inches = self._figure.inches
        pixels_per_point = figure_width / inches / POINTS_PER_INCH
        smallest = min(board_width / 5, pixels_per_point * _LEAST_LABEL_POINTS)
        # A figure that is wider than a page's text may have larger labels.
        largest = pixels_per_point * _LABEL_POINTS * max(1, inches / 6.3)
        size = max(board_width / 9.5, smallest)
        return round(min(size, largest))

    def _wrapped_labels(self, label_width: float) -> list[list[str]]:
        """Break each panel's label into lines. A panel with no label has none."""
        labels = []
        for index, panel in enumerate(self._panels):
            label = self._figure.label(index, panel)
            lines = wrapped(label, label_width / self._font_size, bold=False) if label else []
            labels.append(lines)
        return labels

    def _labels_height(self, labels: list[list[str]]) -> float:
        """Return the space that the labels need under each row of panels."""
        most_lines = max(len(lines) for lines in labels)
        if most_lines == 0:
            return 0.0
        return (most_lines * _LINE_SPACING + 1.4) * self._font_size

    def _line_rect(self, line: str, top_middle: QPointF) -> QRectF:
        line_width = width(line, self._font_size) + 2
        left = top_middle.x() - line_width / 2
        return QRectF(left, top_middle.y(), line_width, self._font_size * _LINE_SPACING)

    def _whole_rect(self, painted_rects: list[QRectF]) -> QRectF:
        """Return the rectangle that holds all the panels, each in its place, and their labels."""
        rects = []
        for rect, offset in zip(painted_rects, self._offsets, strict=True):
            rects.append(rect.translated(offset))
        rects += [rect for _line, rect in self._label_lines]
        return _union(rects)

    def _painted_rect(self, panel: Frame) -> QRectF:
        """Find the rectangle that holds all that a panel paints, by painting it small."""
        bounds = inset(self._canvas.rect(panel.extent), -20 * self._canvas.line_width)
        scale = _MEASURED_SIDE / max(bounds.width(), bounds.height())
        image = blank_image(_MEASURED_SIDE, _MEASURED_SIDE)
        with QPainter(image) as painter:
            painter.scale(scale, scale)
            painter.translate(-bounds.topLeft())
            paint_boards(painter, self._canvas, panel)

        pixels = np.asarray(image.constBits()).reshape(_MEASURED_SIDE, -1, 4)
        painted = pixels.max(axis=2)
        rows = np.flatnonzero(painted.any(axis=1)).tolist()
        columns = np.flatnonzero(painted.any(axis=0)).tolist()
        # Half a pixel is added on every side.
        top_left = QPointF(columns[0] - 0.5, rows[0] - 0.5) / scale
        bottom_right = QPointF(columns[-1] + 1.5, rows[-1] + 1.5) / scale
        return QRectF(top_left, bottom_right).translated(bounds.topLeft())


def export_figure(figure: Figure, path: Path, replace: bool) -> Job:
    """Write a figure to a file, as a job that can be cancelled."""
    with staged(Target(path.parent, path.name), replace) as folder:
        Drawing(figure).save(folder / path.name)
        yield 1  # the last chance to cancel


def _union(rects: list[QRectF]) -> QRectF:
    return reduce(QRectF.united, rects)


def _boards_box(panel: Frame) -> Box:
    """Return the box that holds a panel's boards, without the marks around them."""
    boxes = [board.geometry.box.moved(board.origin) for board in panel.boards]
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))
