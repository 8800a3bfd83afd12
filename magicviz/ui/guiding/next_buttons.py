"""The buttons over the frame that say what to do next. They are in no picture."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, QPoint, QPointF
from PySide6.QtWidgets import QPushButton, QWidget

from magicviz.lesson.frame import Frame
from magicviz.squares.geometry import Point
from magicviz.stage.scene import Scene
from magicviz.ui.widgets.controls import plain_button, styled

_GAP = 8


class NextAction(NamedTuple):
    """Something to do next, and the text of its button."""

    text: str
    run: Callable[[], object]


class NextActions(NamedTuple):
    """What the blue button does, and any plain one beside it."""

    main: NextAction
    side: NextAction | None = None
    under_board: bool = False  # otherwise under the words


class NextButtons(QObject):
    """Two buttons on a view, which stand under the board or under the words."""

    def __init__(self, view: QWidget, scene: Scene) -> None:
        super().__init__(view)
        self._view = view
        self._scene = scene
        self._actions: NextActions | None = None
        self._arranged_for: object = None  # all that decided where they stand
        self.main = styled(plain_button("", self.press_main), "offer")
        self.side = plain_button("", self._press_side)
        for button in self.main, self.side:
            button.setParent(view)
            button.hide()

    def press_main(self) -> None:
        if self._actions:
            self._actions.main.run()

    def show(self, actions: NextActions | None, frame: Frame) -> None:
        """Show these actions, or none. This is called at every frame, so it seldom does much."""
        scene = self._scene
        if actions and not self._has_room(actions):
            actions = None
        self._actions = actions
        if actions is None:
            if self._arranged_for is not None:
                self._arranged_for = None
                self._set_texts("", "")
                scene.set_foot(0)
            return
        texts = actions.main.text, actions.side.text if actions.side else ""
        foot_of_board = self._foot_of_board(frame)
        arranged_for = texts, actions.under_board, foot_of_board, scene.layout, self.main.font()
        if arranged_for == self._arranged_for:
            return
        self._arranged_for = arranged_for
        self._set_texts(*texts)
        buttons = [self.main, self.side] if actions.side else [self.main]
        if actions.under_board:
            self._place_under_board(buttons, foot_of_board)
            scene.set_foot(0)
        else:
            scene.set_foot(self._place_under_words(buttons))

    def _has_room(self, actions: NextActions) -> bool:
        if actions.under_board:
            return not self._scene.canvas.zoomed
        return bool(self._scene.layout.scale)  # which is 0 where there are no words

    def _foot_of_board(self, frame: Frame) -> QPointF:
        middle = frame.extent.centre
        if len(frame.boards) == 1:
            middle = frame.boards[0].geometry.box.centre
        return self._scene.canvas.pixel(Point(middle.real, frame.extent.bottom))

    def _set_texts(self, main: str, side: str) -> None:
        """Label the buttons, and hide one that has no text."""
        for button, text in (self.main, main), (self.side, side):
            if not text and button.hasFocus():
                self._view.setFocus()
            button.setVisible(bool(text))
            button.setText(text)
            button.adjustSize()

    def _place_under_board(self, buttons: Sequence[QPushButton], foot: QPointF) -> None:
        width = sum(button.width() + _GAP for button in buttons) - _GAP
        left = max(_GAP, round(foot.x() - width / 2))
        bottom = min(round(foot.y()), self._view.height() - 2)
        for button in buttons:
            button.move(left, bottom - button.height())
            left += button.width() + _GAP

    def _place_under_words(self, buttons: Sequence[QPushButton]) -> int:
        """Place them in a row if they fit, or else one above the other. Return their height."""
        foot = self._scene.layout.foot.toRect()
        pitch = self.main.height() + _GAP
        available = min(self._view.width() - foot.left() - _GAP, foot.width() * 1.15)
        stacked = sum(button.width() + _GAP for button in buttons) > available
        height = pitch * len(buttons) if stacked else pitch
        corner = QPoint(foot.left(), foot.top() - height + _GAP)
        for button in buttons:
            button.move(min(corner.x(), self._view.width() - button.width() - 2), corner.y())
            corner += QPoint(0, pitch) if stacked else QPoint(button.width() + _GAP, 0)
        return height

    def _press_side(self) -> None:
        if self._actions and self._actions.side:
            self._actions.side.run()
