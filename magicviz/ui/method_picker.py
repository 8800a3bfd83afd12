"""The method picker: methods grouped by family, each with a line on what it does."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from magicviz.base.i18n import _
from magicviz.catalogue.contents import METHODS
from magicviz.catalogue.spec import LessonSpec
from magicviz.methods.method import Method
from magicviz.stage import text
from magicviz.stage.model import Index
from magicviz.ui.widgets.controls import Picker
from magicviz.ui.widgets.style import current_theme, wash

_SUMMARY = Qt.ItemDataRole.AccessibleDescriptionRole


class MethodPicker(Picker):
    def __init__(self) -> None:
        super().__init__(_("Method"))
        self.own: Method | None = None  # the user's own, which stays on offer once opened
        self._items = QStandardItemModel(self)
        self.setModel(self._items)
        self.setMaxVisibleItems(14)
        self.setItemDelegate(_TwoLines(self))
        self.setPlaceholderText(_("None works"))

    def show_spec(self, spec: LessonSpec) -> None:
        self._items.clear()
        families: dict[str, list[Method]] = {}
        self.own = spec.method if spec.file else self.own
        for method in filter(None, (*METHODS, self.own)):
            families.setdefault(method.family, []).append(method)
        for family, methods in families.items():
            heading = QStandardItem(_(family))
            heading.setFlags(Qt.ItemFlag.NoItemFlags)
            self._items.appendRow(heading)
            for method in methods:
                item = QStandardItem(_(method.title))
                item.setData(method.name, Qt.ItemDataRole.UserRole)
                summary = _(method.summary)
                if not method.file and (order := spec.with_method(method).order) != spec.order:
                    summary = f"{order} × {order}  ·  {summary}"
                item.setData(summary, _SUMMARY)
                self._items.appendRow(item)
        self.setCurrentIndex(self.findData(spec.method.name) if spec.method else -1)


class _TwoLines(QStyledItemDelegate):
    """Lengths are in font sizes, so the list grows with the window."""

    def __init__(self, picker: Picker) -> None:
        super().__init__(picker)
        self._picker = picker

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        em, summary = self._picker.font().pixelSize(), index.data(_SUMMARY)
        widest = max(text.width(index.data(), em), text.width(summary or "", em * 0.9))
        return QSize(round(widest + 2.4 * em), round(em * (3 if summary else 1.8)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        em, summary = self._picker.font().pixelSize(), index.data(_SUMMARY)
        if index == self._picker.view().currentIndex():
            painter.fillRect(option.rect, QColor(wash()))
        row = QRectF(option.rect).adjusted(0.8 * em, 0.25 * em, 0, -0.2 * em)
        if summary is None:
            text.write(
                painter, row, index.data(), round(em * 0.85), current_theme().soft_ink, bold=True
            )
            return
        row.adjust(0.6 * em, 0, 0, 0)
        text.write(
            painter, row.adjusted(0, 0, 0, -1.15 * em), index.data(), em, current_theme().ink
        )
        text.write(
            painter,
            row.adjusted(0, 1.25 * em, 0, 0),
            summary,
            round(em * 0.87),
            current_theme().soft_ink,
        )
