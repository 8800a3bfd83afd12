"""The keys that move about a board, in the tabs where arrows do not step."""

from PySide6.QtCore import Qt

from magicviz.lesson.building.directions import DOWN, LEFT, RIGHT, UP

ARROWS = {Qt.Key.Key_Up: UP, Qt.Key.Key_Down: DOWN, Qt.Key.Key_Left: LEFT, Qt.Key.Key_Right: RIGHT}
ENTER = Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space
