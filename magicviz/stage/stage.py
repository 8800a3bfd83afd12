"""A stage is one model and one scene. Each view and each export has its own."""

from dataclasses import replace

from PySide6.QtCore import QObject, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from magicviz.base.refusal import refused
from magicviz.lesson.frame import Options
from magicviz.lesson.lesson import Lesson
from magicviz.stage.model import BoardModel
from magicviz.stage.picture import Picture
from magicviz.stage.scene import Scene
from magicviz.stage.theme import LIGHT, Theme


class Stage(QObject):
    def __init__(
        self, lesson: Lesson, options: Options, theme: Theme = LIGHT, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.model = BoardModel(lesson, replace(options, lacks=theme.lacks), self)
        self.scene = Scene(self.model, theme, self)

    def show(self, lesson: Lesson, position: float, options: Options) -> None:
        self.model.show(lesson, position, replace(options, lacks=self.scene.theme.lacks))

    def paint(self, painter: QPainter, picture: Picture, target: QRectF) -> None:
        """Lay the frame out at the picture's size, and draw it scaled into `target`."""
        self.scene.resize(QSizeF(picture.width, picture.height), picture.board_only)
        if not picture.transparent:
            painter.fillRect(target, QColor(self.scene.theme.background))
        self.scene.paint(painter, target)

    def render(self, position: float, picture: Picture) -> QImage:
        self.model.set_position(position)
        image = blank_image(picture.width, picture.height)
        with QPainter(image) as painter:
            self.paint(painter, picture, QRectF(image.rect()))
        return image


def blank_image(width: int, height: int) -> QImage:
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    if image.isNull():
        raise refused("There is not enough memory for a picture this large. Try a smaller size.")
    image.fill(Qt.GlobalColor.transparent)
    return image
