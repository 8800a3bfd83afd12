"""The buttons over the frame that say what to do next. They are in no picture."""

from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from PySide6.QtCore import QObject, QPoint
from PySide6.QtWidgets import QPushButton, QWidget

from magicviz.lesson.frame import Frame
from magicviz.squares.geometry import Point
from magicviz.stage.scene import Scene
from magicviz.ui.widgets.controls import plain_button, styled

_GAP = 8


class Offer(NamedTuple):
    text: str
    run: Callable[[], object]


class Offers(NamedTuple):
    main: Offer
    side: Offer | None = None
    under_board: bool = False  # otherwise under the words


class OfferButtons(QObject):
    def __init__(self, view: QWidget, scene: Scene) -> None:
        super().__init__(view)
        self._view, self._scene = view, scene
        self._offers: Offers | None = None
        self._shown: object = None
        self.main = styled(plain_button("", self.press_main), "offer")
        self.side = plain_button("", self._press_side)
        for button in self.main, self.side:
            button.setParent(view)
            button.hide()

    def press_main(self) -> None:
        if self._offers:
            self._offers.main.run()

    def show(self, offers: Offers | None, frame: Frame) -> None:
        scene = self._scene
        if offers and (scene.canvas.zoomed if offers.under_board else not scene.layout.scale):
            offers = None
        self._offers = offers
        texts = [offer.text for offer in (offers.main, offers.side) if offer] if offers else []
        if not texts and self._shown is None:
            return
        board, extent = frame.boards[0], frame.extent
        middle = board.geometry.box.centre if len(frame.boards) == 1 else extent.centre
        under = scene.canvas.pixel(Point(middle.real, extent.bottom))
        if (
            shown := (texts, under, scene.layout, self.main.font()) if texts else None
        ) == self._shown:
            return
        self._shown, buttons = shown, [self.main, self.side][: len(texts)]
        for button, text in zip_longest((self.main, self.side), texts):
            if text is None and button.hasFocus():
                self._view.setFocus()
            button.setVisible(text is not None)
            button.setText(text or "")
            button.adjustSize()
        if offers and not offers.under_board:
            scene.set_foot(self._place_under_words(buttons))
            return
        scene.set_foot(0)
        width = sum(button.width() + _GAP for button in buttons) - _GAP
        x = max(_GAP, round(under.x() - width / 2))
        for button in buttons:
            button.move(x, min(round(under.y()), self._view.height() - 2) - button.height())
            x += button.width() + _GAP

    def _place_under_words(self, buttons: Sequence[QPushButton]) -> int:
        """In a row if they fit, or else one above the other. Return the height that they take."""
        foot, height = self._scene.layout.foot.toRect(), self.main.height()
        room = self._view.width() - foot.left() - _GAP
        stacked = sum(button.width() + _GAP for button in buttons) > min(room, foot.width() * 1.15)
        needed = (height + _GAP) * (len(buttons) if stacked else 1)
        corner = QPoint(foot.left(), foot.top() - needed + _GAP)
        for button in buttons:
            button.move(min(corner.x(), self._view.width() - button.width() - 2), corner.y())
            corner += QPoint(0, height + _GAP) if stacked else QPoint(button.width() + _GAP, 0)
        return needed

    def _press_side(self) -> None:
        if self._offers and self._offers.side:
            self._offers.side.run()
