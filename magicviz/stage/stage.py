"""A stage is one model and one scene. Each view has its own."""

from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from magicviz.base.refusal import refused
from magicviz.lesson.frame import Frame
from magicviz.lesson.lesson import Lesson, Still
from magicviz.lesson.view_options import ViewOptions
from magicviz.stage.boards.painting import paint_all_cells, paint_all_digits
from magicviz.stage.camera import Camera
from magicviz.stage.canvas import Canvas
from magicviz.stage.marks import paint_over, paint_under
from magicviz.stage.model import BoardModel
from magicviz.stage.picture import Picture
from magicviz.stage.scene import Scene
from magicviz.stage.shapes import HINTS, restoring
from magicviz.stage.theme import LIGHT, Theme


class Stage(QObject):
    """A model and the scene that shows it, for a view or for an export."""

    def __init__(
        self,
        lesson: Lesson,
        options: ViewOptions,
        theme: Theme = LIGHT,
        parent: QObject | None = None,
    ) -> None:
        super().__init__(parent)
        self.model = BoardModel(lesson, options._replace(lacks=theme.lacks), self)
        self.scene = Scene(self.model, theme, self)
        self._laid_out_for: Picture | None = None

    def show(self, lesson: Lesson, position: float, options: ViewOptions) -> None:
        self.model.show(lesson, position, options._replace(lacks=self.scene.theme.lacks))

    def paint(self, painter: QPainter, picture: Picture, target: QRectF) -> None:
        """Lay the frame out at the picture's size, and draw it scaled into `target`."""
        if picture != self._laid_out_for:
            self._laid_out_for = picture
            self.scene.resize(QSizeF(picture.width, picture.height), picture.board_only)
        if not picture.transparent:
            painter.fillRect(target, QColor(self.scene.theme.background))
        self.scene.paint(painter, target)

    def render(self, position: float, picture: Picture) -> QImage:
        """Go to a position, and return an image of its frame."""
        self.model.set_position(position)
        image = blank_image(picture.width, picture.height)
        with QPainter(image) as painter:
            self.paint(painter, picture, QRectF(image.rect()))
        return image


def paint_boards(painter: QPainter, canvas: Canvas, frame: Frame) -> None:
    """Paint all of a frame but its words, by the functions that paint a scene's layers."""
    for paint in paint_all_cells, paint_under, paint_all_digits, paint_over:
        with restoring(painter):
            painter.setRenderHints(HINTS)
            paint(painter, canvas, frame)


def canvas_of(frame: Frame, theme: Theme, side: float) -> Canvas:
    """Make a canvas that just holds a frame's boards and marks, `side` pixels the longer way."""
    size = QSizeF(frame.extent.width, frame.extent.height)
    longer_side = max(size.width(), size.height())
    area = QRectF(QPointF(), size * side / longer_side)
    return Camera().canvas(theme, area, frame)


def frame_of(still: Still, theme: Theme) -> Frame:
    """Return a still's frame, in words that name only colours which the theme shows."""
    return still.lesson.frame(still.position, still.options._replace(lacks=theme.lacks))


def blank_image(width: int, height: int) -> QImage:
    """Make a transparent image. Refuse a size for which there is not enough memory."""
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    if image.isNull():
        raise refused("There is not enough memory for a picture this large. Try a smaller size.")
    image.fill(Qt.GlobalColor.transparent)
    return image
