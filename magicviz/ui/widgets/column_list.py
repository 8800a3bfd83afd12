"""A picker's list that takes two columns where one would run off the screen."""

from PySide6.QtCore import QModelIndex, QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import QListView, QWidget

_ROW_STEPS = {QListView.CursorAction.MoveUp: -1, QListView.CursorAction.MoveDown: 1}


class ColumnList(QListView):
    """A list of items under headings, which are the rows that cannot be chosen."""

    def __init__(self) -> None:
        super().__init__()
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def use_one_column(self) -> None:
        self.setWrapping(False)

    def use_two_columns_if_cut_short(self, below: QWidget) -> None:
        """Reshape the open list to show every row, if it scrolls and the screen has the room."""
        if not self.verticalScrollBar().maximum():
            return
        popup = self.window()
        rows = range(self.model().rowCount())
        sizes = [self.sizeHintForIndex(self.model().index(row, 0)) for row in rows]
        second = self._start_of_second_column(sizes)
        if second is None:
            return
        height = sum(size.height() for size in sizes[:second])
        width = sum(max(size.width() for size in part) for part in (sizes[:second], sizes[second:]))
        edges = 2 * self.frameWidth() + 4
        place = QRect(below.mapToGlobal(QPoint(0, below.height())), QSize(width, height))
        place.adjust(0, 0, edges, edges)
        screen = below.screen().availableGeometry()
        place.moveRight(min(place.right(), screen.right()))
        place.moveBottom(min(place.bottom(), screen.bottom()))
        if screen.contains(place):
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.setWrapping(True)
            popup.setGeometry(place)

    def moveCursor(
        self, action: QListView.CursorAction, modifiers: Qt.KeyboardModifier
    ) -> QModelIndex:
        """Let Up and Down go on from one column to the other."""
        step = _ROW_STEPS.get(action)
        if step is None or not self.isWrapping():
            return super().moveCursor(action, modifiers)
        row = self.currentIndex().row() + step
        while 0 <= row < self.model().rowCount():
            if not self._is_heading(row):
                return self.model().index(row, 0)
            row += step
        return self.currentIndex()

    def _start_of_second_column(self, sizes: list[QSize]) -> int | None:
        """Return the first heading that is at least half way down, if there is one."""
        heights = [size.height() for size in sizes]
        for row in range(len(sizes)):
            if self._is_heading(row) and sum(heights[:row]) >= sum(heights[row:]):
                return row
        return None

    def _is_heading(self, row: int) -> bool:
        return not self.model().index(row, 0).flags() & Qt.ItemFlag.ItemIsEnabled
