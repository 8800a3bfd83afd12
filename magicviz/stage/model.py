"""The Qt model: give it a position, and it holds that frame and says what changed."""

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)

from magicviz.lesson.lesson import Lesson
from magicviz.lesson.view_options import ViewOptions
from magicviz.squares.cells import Cell
from magicviz.squares.geometry import number_at

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class BoardModel(QAbstractTableModel):
    """As a table it is the frame's first board, in the rows and columns that the captions use."""

    frame_changed = Signal()

    def __init__(self, lesson: Lesson, options: ViewOptions, parent: QObject) -> None:
        super().__init__(parent)
        self.lesson, self.options, self.position = lesson, options, 0.0
        self.frame = lesson.frame(0, options)

    def show(self, lesson: Lesson, position: float, options: ViewOptions) -> None:
        self.options = options
        if lesson is self.lesson:
            self.set_position(position)
            return
        self.beginResetModel()
        self.lesson, self.position, self.frame = lesson, position, lesson.frame(position, options)
        self.endResetModel()
        self.frame_changed.emit()

    def set_position(self, position: float) -> None:
        before = self.frame.boards[0]
        self.position, self.frame = position, self.lesson.frame(position, self.options)
        if span := self.frame.boards[0].changed_cells(before):
            rows, columns = before.geometry.table_shape
            if (rows, columns) != before.geometry.shape:
                span = Cell(0, 0), Cell(rows - 1, columns - 1)
            self.dataChanged.emit(*(self.index(*corner) for corner in span))
        self.frame_changed.emit()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.frame.boards[0].geometry.table_shape[0]

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.frame.boards[0].geometry.table_shape[1]

    def headerData(
        self, section: int, way: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> int | None:
        from_zero = self.options.code and "code" in self.lesson.supported_options
        return section + (not from_zero) if role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> int | None:
        if not index.isValid() or role != Qt.ItemDataRole.DisplayRole:
            return None
        board = self.frame.boards[0]
        cell = board.geometry.table_cell(index.row(), index.column())
        number = cell and number_at(board.geometry, board.numbers, cell)
        return board.value(number) if number else None
