"""Move a scene's camera, as the wheel, a drag and the keys ask."""

from functools import partial

from PySide6.QtCore import QObject, QPointF, Signal

from magicviz.squares.geometry import Point
from magicviz.stage.camera import Camera
from magicviz.stage.shapes import qpoint
from magicviz.stage.stage import Stage
from magicviz.ui.actions import Handlers

# Following zooms in until a cell is this many hairs wide, which is enough to read any number.
_READABLE = 90
_PAN_SHARE, _KEY_FACTOR = 0.2, 1.5


class Zoom(QObject):
    following_changed = Signal(bool)

    def __init__(self, stage: Stage, parent: QObject) -> None:
        super().__init__(parent)
        self._scene, self._model = stage.scene, stage.model

    def handlers(self) -> Handlers:
        ways = {"pan_left": -1, "pan_right": 1, "pan_up": -1j, "pan_down": 1j}
        return {
            "zoom_in": partial(self.by, _KEY_FACTOR),
            "zoom_out": partial(self.by, 1 / _KEY_FACTOR),
            "fit": self.fit,
            **{name: partial(self.pan, way) for name, way in ways.items()},
        }

    def by(self, factor: float, pixel: QPointF | None = None) -> None:
        """Zoom about a pixel; without one, towards the current cell."""
        canvas, frame = self._scene.canvas, self._model.frame
        if self._scene.camera.follows and frame.overall:
            self.fit()  # which is what is on show
        if pixel is not None:
            about = canvas.point(pixel)
        elif frame.focus is not None and canvas.area.contains(canvas.pixel(frame.focus)):
            about = frame.focus
        else:
            about = canvas.centre
        self._scene.set_camera(self._scene.camera.zoomed(factor, canvas, frame, about))

    def drag(self, pixels: QPointF) -> None:
        """Taking hold of the board stops it from following."""
        canvas = self._scene.canvas
        if canvas.zoomed:
            centre = canvas.point(canvas.area.center() - pixels)
            self._scene.set_camera(Camera(self._scene.camera.zoom, centre))
            self.following_changed.emit(False)

    def pan(self, way: Point) -> None:
        self.drag(qpoint(way) * -_PAN_SHARE * self._scene.canvas.area.height())

    def fit(self) -> None:
        self._scene.set_camera(Camera())
        self.following_changed.emit(False)

    def follow(self, follows: bool) -> None:
        canvas, frame = self._scene.canvas, self._model.frame
        camera = Camera(self._scene.camera.zoom if canvas.zoomed else 1, canvas.centre, follows)
        if follows and not canvas.zoomed:
            closer = max(1, _READABLE * canvas.line_width / canvas.unit)
            camera = camera.zoomed(closer, canvas, frame, canvas.centre)
        self._scene.set_camera(camera)
