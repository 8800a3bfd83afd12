"""Controls that leave the keyboard to the window, whichever of them was clicked last."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QAction, QColor, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QCheckBox,
    QComboBox,
    QMenu,
    QPushButton,
    QStyledItemDelegate,
    QWidget,
)

from magicviz.stage.shapes import HINTS, draw_box, inset, pen, qpoint
from magicviz.ui.widgets.style import accent, current_theme, on_accent, wash

W = TypeVar("W", bound=QWidget)

# Strokes, as points x + yj in a button of side 1 around its centre.
_SYMBOLS = {
    "first": [[-0.17 - 0.16j, -0.17 + 0.16j], [0.13 - 0.16j, -0.03, 0.13 + 0.16j]],
    "previous": [[0.06 - 0.16j, -0.1, 0.06 + 0.16j]],
    "next": [[-0.06 - 0.16j, 0.1, -0.06 + 0.16j]],
    "last": [[0.17 - 0.16j, 0.17 + 0.16j], [-0.13 - 0.16j, 0.03, -0.13 + 0.16j]],
    "stop": [[-0.14 - 0.14j, 0.14 + 0.14j], [-0.14 + 0.14j, 0.14 - 0.14j]],
    "play": [[-0.1 - 0.17j, 0.19, -0.1 + 0.17j]],
    "pause": [
        [x - 0.03 - 0.16j, x + 0.03 - 0.16j, x + 0.03 + 0.16j, x - 0.03 + 0.16j]
        for x in (-0.1, 0.1)
    ],
}


class Picker(QComboBox):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMaxVisibleItems(18)
        self.setItemDelegate(QStyledItemDelegate(self))  # the default one ignores style sheets

    def offer(self, items: Iterable[tuple[str, object]], current: object) -> None:
        """Replace the items, each a label and a value."""
        self.clear()
        for label, value in items:
            self.addItem(label, value)
        self.setCurrentIndex(self.findData(current))

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + self.height() // 2)
        super().showPopup()

    def hidePopup(self) -> None:
        super().hidePopup()
        self.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)  # or it stays lit

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # a stray scroll must not throw away the place in a lesson


class Switch(QCheckBox):
    """A check box that takes a tap anywhere on it."""

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)


def styled(widget: W, style: str) -> W:
    """Give a widget one of the style sheet's named looks."""
    widget.setObjectName(style)
    return widget


def plain_button(text: str, press: Callable[[], object]) -> QPushButton:
    button = QPushButton(text)
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    button.clicked.connect(lambda: press())
    return button


def action_button(text: str, action: QAction) -> QPushButton:
    button = plain_button(text, action.trigger)
    button.setToolTip(action.toolTip())
    return button


class RoundButton(QAbstractButton):
    def __init__(self, symbol: str, action: QAction) -> None:
        super().__init__()
        self.symbol = symbol
        self.setAccessibleName(action.text())
        self.setToolTip(action.toolTip())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(action.trigger)

    def show_playing(self, playing: bool) -> None:
        if (symbol := "pause" if playing else "play") != self.symbol:
            self.symbol = symbol
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        main, side = self.symbol in ("play", "pause"), self.width()
        disc = inset(QRectF(self.rect()), side * (0.06 if self.isDown() else 0.03))
        if main:
            fill, edge, ink = (
                QColor(accent()).darker(115 if self.underMouse() else 100),
                accent(),
                on_accent(),
            )
        else:
            fill, edge, ink = (
                QColor(wash() if self.underMouse() else current_theme().background),
                current_theme().grid,
                current_theme().ink,
            )
        outline = pen(current_theme().ink, side / 20) if self.hasFocus() else pen(edge, side / 36)
        with QPainter(self) as painter:
            painter.setRenderHints(HINTS)
            draw_box(painter, disc, side / 2, fill, outline)
            painter.setPen(pen(ink, side * (0.04 if main else 0.07)))
            painter.setBrush(QColor(ink))
            for stroke in _SYMBOLS[self.symbol]:
                points = [disc.center() + qpoint(at) * side for at in stroke]
                (painter.drawConvexPolygon if main else painter.drawPolyline)(points)


def pop_up_above(menu: QMenu, button: QWidget) -> None:
    size = menu.sizeHint()
    menu.popup(button.mapToGlobal(QPoint(button.width() - size.width(), -size.height())))
