"""The scrubber: a slider over the steps that marks the rule of each step seen so far."""

from math import ceil, floor

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from magicviz.base.i18n import _
from magicviz.lesson.marks import Role
from magicviz.lesson.motion import ease, part
from magicviz.stage.centred_text import CentredText
from magicviz.stage.shapes import HINTS, draw_box, draw_role, draw_tick, inset, mix, pen, square
from magicviz.ui.session import Session
from magicviz.ui.widgets.style import current_theme

# In pixels at scale 1: the smallest stop that holds a number, and the least room for a stop.
_NUMBERED = 17
_SHAPED = 9
_HEIGHT = 52


class Scrubber(QWidget):
    """A track with a stop for each step, or a strip of colours where they would not fit."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._player = session.player
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(_("Steps"))
        self.setToolTip(_("Click or drag to go to a step"))
        # These are as it was last painted.
        self._subject: object = None
        self._seen = 0
        self._painted_handle = 0, QRectF()
        self._player.moved.connect(self.refresh)

    def refresh(self) -> None:
        """Repaint what has changed, which in most frames is nothing, or only the handle."""
        subject = self._session.state.lesson, current_theme()
        seen = self._player.seen
        handle = self._handle()
        is_strip = self._pitch < _SHAPED * self._scale
        newly_seen = abs(seen - self._seen)
        if subject != self._subject or newly_seen > 1 or (newly_seen and is_strip):
            self.update()
        elif newly_seen or handle != self._painted_handle:
            changed = handle[1].united(self._painted_handle[1])
            if newly_seen:
                stop = square(self.centre_of(max(seen, self._seen)), self.height())
                changed = changed.united(stop)
            self.update(inset(changed, -3 * self._scale).toAlignedRect())
        self._subject = subject
        self._seen = seen
        self._painted_handle = handle

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._painted_handle = self._handle()

    def set_scale(self, scale: float) -> None:
        self.setFixedHeight(round(_HEIGHT * scale))

    def centre_of(self, position: float) -> QPointF:
        return QPointF(self._end + position * self._pitch, self.height() / 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            step = round(self._position_at(event.position().x()))
            self._player.jump(max(0, min(self._session.state.lesson.timeline.last, step)))

    def paintEvent(self, event: QPaintEvent) -> None:
        last = self._session.state.lesson.span
        scale = self._scale
        with QPainter(self) as painter:
            painter.setRenderHints(HINTS)
            painter.setPen(pen(current_theme().grid, 5 * scale))
            painter.drawLine(QLineF(self.centre_of(0), self.centre_of(last)))
            if self._pitch < _SHAPED * scale:
                self._paint_strip(painter)
            else:
                side = min(24 * scale, self._pitch * 0.66)
                exposed = inset(QRectF(event.rect()), -side / 2 - 2 * scale)
                first, final = (self._position_at(x) for x in (exposed.left(), exposed.right()))
                for step in range(max(0, ceil(first)), min(last, floor(final)) + 1):
                    self._paint_stop(painter, step, square(self.centre_of(step), side))
            self._paint_handle(painter)

    @property
    def _scale(self) -> float:
        return self.height() / _HEIGHT

    @property
    def _end(self) -> float:
        return self._handle_width / 2 + 3 * self._scale

    @property
    def _pitch(self) -> float:
        return max(1, self.width() - 2 * self._end) / max(1, self._session.state.lesson.span)

    @property
    def _handle_width(self) -> float:
        return self._scale * max(38, 16 + 9 * len(str(self._session.state.lesson.span)))

    def _position_at(self, x: float) -> float:
        return (x - self._end) / self._pitch

    def _role(self, step: int) -> Role | None:
        """Give a step's role, or None if it has no colour or must not give it away yet."""
        lesson = self._session.state.lesson
        if not 0 < step <= self._player.seen or self._is_check(step):
            return None
        return lesson.role(lesson.timeline.rule(step))

    def _is_check(self, step: int) -> bool:
        return (
            step == self._session.state.lesson.span and self._session.state.lesson.ends_with_check
        )

    def _paint_strip(self, painter: QPainter) -> None:
        """Paint a strip of colours, from no more steps than there are pixels."""
        lesson = self._session.state.lesson
        seen = self._player.seen
        half = 5 * self._scale
        every = ceil(1 / self._pitch)
        codes = lesson.timeline.by_rule(seen, lambda rule: lesson.role(rule).value, every)
        roles = codes[1:].tobytes()
        if not roles:
            return
        styles = [current_theme().styles[role] for role in Role]
        colours = [mix(each.fill, each.line, 0.4 if each.flat else 0).rgba() for each in styles]
        strip = QImage(roles, len(roles), 1, len(roles), QImage.Format.Format_Indexed8)
        strip.setColorTable([0, *colours])
        corners = self.centre_of(0) - QPointF(0, half), self.centre_of(seen) + QPointF(0, half)
        painter.drawImage(QRectF(*corners), strip)

    def _paint_stop(self, painter: QPainter, step: int, rect: QRectF) -> None:
        role = self._role(step)
        if role is None:
            draw_box(
                painter,
                rect,
                rect.height() / 2,
                current_theme().cell,
                pen(current_theme().soft_ink, self._scale),
            )
        else:
            draw_role(painter, current_theme(), rect, role)
        if rect.height() < _NUMBERED * self._scale:
            return
        colour = current_theme().styles[role].digits if role else current_theme().ink
        if self._is_check(step):
            draw_tick(painter, rect, colour)
        else:
            centred = CentredText(painter, round(rect.height() * 0.55), QColor(colour), bold=True)
            centred(rect.center(), str(step))

    def _handle(self) -> tuple[int, QRectF]:
        """Give the handle's step and place. It arrives early, so a pause seldom finds it moving."""
        position = self._player.position
        step = ceil(position)
        travelled = ease(part(position - step + 1, 0, 0.2))
        frame = QRectF(0, 0, self._handle_width, 38 * self._scale)
        frame.moveCenter(self.centre_of(step - 1 + travelled))
        return step, frame

    def _paint_handle(self, painter: QPainter) -> None:
        scale = self._scale
        step, frame = self._handle()
        draw_box(
            painter, frame, 10 * scale, current_theme().cell, pen(current_theme().ink, 2 * scale)
        )
        self._paint_stop(painter, step, inset(frame, 5 * scale))
