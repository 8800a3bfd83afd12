"""A row of controls under the frame."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from magicviz.ui.widgets.controls import styled


class Bar(QFrame):
    """The controls of a tab, or of the player."""

    def __init__(self) -> None:
        super().__init__()
        self.row = QHBoxLayout(styled(self, "bar"))
        self.row.setContentsMargins(16, 8, 16, 8)

    @property
    def is_wide(self) -> bool:
        """Whether there is room for long labels, and for buttons that it can do without."""
        return self.width() > 45 * self.fontMetrics().height()

    def fill(self, left: Sequence[QWidget], right: Sequence[QWidget] = ()) -> None:
        for index, widget in enumerate((*left, *right)):
            if index == len(left):
                self.row.addStretch()
            widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self.row.addWidget(widget)

    def refresh(self) -> None:
        """Bring the controls up to date. This is called at each new state, while it is shown."""

    def set_scale(self, scale: float) -> None:
        """Set any lengths that the style sheet does not."""
