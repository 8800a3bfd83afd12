"""Paint a figure, and write it."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QImage, QPainter

from magicviz.export import png, svg
from magicviz.export.figure.labels import require_drawable
from magicviz.export.figure.layout import lay_out
from magicviz.export.figure.request import Figure, require_pixels
from magicviz.export.job import Job
from magicviz.export.pdf import document, exact_page
from magicviz.export.png_rows import METRES_PER_INCH
from magicviz.export.staging import Target, staged
from magicviz.stage.shapes import HINTS, restoring
from magicviz.stage.stage import blank_image, paint_boards

_MILLIMETRES_PER_INCH = 25.4


class Drawing:
    """A figure that has been laid out, and can be painted at any size."""

    def __init__(self, figure: Figure) -> None:
        require_drawable(figure)
        self._figure = figure
        self.layout = lay_out(figure)
        self._panels = self.layout.panels
        self._bounds = self.layout.bounds
        self.inches = self.layout.inches
        self.pixels = self.layout.pixels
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
        for panel, offset in zip(self._panels.frames, self.layout.offsets, strict=True):
            with restoring(painter):
                painter.translate(offset)
                paint_boards(painter, self._panels.canvas, panel)
        for line, rect in self.layout.lines:
            line.paint(painter, rect)

    def image(self, scale: float = 1) -> QImage:
        """Paint the figure on a new image."""
        image_width = max(1, round(self.pixels.width() * scale))
        image_height = max(1, round(self.pixels.height() * scale))
        image = blank_image(image_width, image_height)
        with QPainter(image) as painter:
            self.paint(painter, QSizeF(image.size()))
        dots_per_metre = round(self._figure.dpi / METRES_PER_INCH)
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
            description=self._description(),
        )

    def _save_pdf(self, path: Path) -> None:
        paper = exact_page(self.inches)
        with document(path, self._figure.lesson.title, paper) as (writer, painter):
            self.paint(painter, QSizeF(writer.width(), writer.height()))

    def _description(self) -> str:
        """Say what the panels show. The labels are drawn as shapes, so an author's are here too."""
        sentences = [str(frame.words.caption).strip() for frame in self._panels.frames]
        return "\n".join(filter(None, [*self._figure.own_labels, " ".join(sentences)]))


def export_figure(drawing: Drawing, path: Path, replace: bool) -> Job:
    """Write a figure to a file, as a job that can be cancelled."""
    with staged(Target(path.parent, path.name), replace) as folder:
        drawing.save(folder / path.name)
        yield 1  # the last chance to cancel
