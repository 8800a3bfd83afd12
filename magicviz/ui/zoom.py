"""Move a scene's camera, as the wheel, a drag and the keys ask."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF

from magicviz.base.i18n import N_
from magicviz.squares.geometry import Box, Point
from magicviz.stage.camera import Camera
from magicviz.stage.shapes import qpoint
from magicviz.stage.stage import Stage
from magicviz.ui.commands import Command, Group
from magicviz.ui.session import Session

# Following zooms in until a cell is this many fine lines wide, which is enough to read any number.
_READABLE = 90
_PAN_SHARE = 0.2  # of the board's area, for each press
_KEY_FACTOR = 1.5


class Zoom:
    """The zoom and pan of one view."""

    def __init__(self, stage: Stage, session: Session) -> None:
        self._scene = stage.scene
        self._model = stage.model
        self._session = session
        self._followed: Box | None = None  # the extent of the frame in which it is following

    def commands(self) -> list[Command]:
        def pan(name: str, text: str, way: Point, key: str) -> Command:
            run = partial(self.pan, way)
            return Command(name, text, Group.ZOOM, run, keys=(key,), submenu=N_("Pan"))

        zoom_in = partial(self.by, _KEY_FACTOR)
        zoom_out = partial(self.by, 1 / _KEY_FACTOR)
        return [
            Command("zoom_in", N_("Zoom in"), Group.ZOOM, zoom_in, keys=("Ctrl++", "Ctrl+=")),
            Command("zoom_out", N_("Zoom out"), Group.ZOOM, zoom_out, keys=("Ctrl+-",)),
            Command("fit", N_("Fit the board"), Group.ZOOM, self.fit, keys=("Ctrl+0",)),
            Command(
                "follow",
                N_("Follow the current cell"),
                Group.ZOOM,
                lambda: self.follow(not self._session.state.following),
                keys=("F",),
                checked=lambda: self._session.state.following,
            ),
            pan("pan_left", N_("Pan left"), -1, "Ctrl+Left"),
            pan("pan_right", N_("Pan right"), 1, "Ctrl+Right"),
            pan("pan_up", N_("Pan up"), -1j, "Ctrl+Up"),
            pan("pan_down", N_("Pan down"), 1j, "Ctrl+Down"),
        ]

    def by(self, factor: float, pixel: QPointF | None = None) -> None:
        """Zoom about a pixel; without one, towards the current cell."""
        canvas = self._scene.canvas
        frame = self._model.frame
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
        """Move a zoomed board. Taking hold of it stops it from following."""
        canvas = self._scene.canvas
        if canvas.zoomed:
            camera = Camera(self._scene.camera.zoom, canvas.point(canvas.area.center() - pixels))
            self.follow(False)
            self._scene.set_camera(camera)

    def pan(self, way: Point) -> None:
        self.drag(qpoint(way) * -_PAN_SHARE * self._scene.canvas.area.height())

    def fit(self) -> None:
        self.follow(False)
        self._scene.set_camera(Camera())

    def follow(self, follows: bool) -> None:
        state = self._session.state
        if follows != state.following:
            self._session.set_state(replace(state, following=follows))

    def follow_state(self) -> None:
        """Aim the camera when following is turned on or off, or comes to another board."""
        follows = self._session.state.following
        frame = self._model.frame
        followed = frame.extent if follows else None
        if followed == self._followed:
            return
        self._followed = followed
        canvas = self._scene.canvas
        camera = Camera(self._scene.camera.zoom if canvas.zoomed else 1, canvas.centre, follows)
        if follows and not canvas.zoomed:
            closer = max(1, _READABLE * canvas.line_width / canvas.unit)
            camera = camera.zoomed(closer, canvas, frame, canvas.centre)
        self._scene.set_camera(camera)
