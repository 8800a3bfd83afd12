"""A stage is one model and one scene. Each view and each export has its own."""

from typing import NamedTuple

from PySide6.QtCore import QObject, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from magicviz.core.i18n import _
from magicviz.core.refusal import Refusal
from magicviz.lesson.frame import Options
from magicviz.lesson.lesson import Lesson
from magicviz.stage.model import BoardModel
from magicviz.stage.scene import Scene


class Picture(NamedTuple):
    """The size and form of a rendered frame."""

    width: int = 1920
    height: int = 1080
    board_only: bool = False
    transparent: bool = False


class Stage(QObject):
    def __init__(self, lesson: Lesson, options: Options, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.model = BoardModel(lesson, options, self)
        self.scene = Scene(self.model, self)

    def render(self, position: float, picture: Picture, scale: float = 1.0) -> QImage:
        """Draw a position. A `scale` below 1 gives a preview of the same picture."""
        self.model.set_position(position)
        self.scene.resize(QSizeF(picture.width, picture.height), picture.board_only)
        size = (QSizeF(picture.width, picture.height) * scale).toSize()
        image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
        if image.isNull():
            raise Refusal(
                _("There is not enough memory for a picture this large. Try a smaller size.")
            )
        background = QColor(self.scene.theme.background)
        image.fill(Qt.GlobalColor.transparent if picture.transparent else background)
        with QPainter(image) as painter:
            self.scene.render(painter, aspectRatioMode=Qt.AspectRatioMode.IgnoreAspectRatio)
        return image
