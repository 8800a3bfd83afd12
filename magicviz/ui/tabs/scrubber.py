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
_NUMBERED, _SHAPED = 17, 9
_HEIGHT = 52


class Scrubber(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._player = session, session.player
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(_("Steps"))
        self.setToolTip(_("Click or drag to go to a step"))
        # As it was last painted.
        self._look: object = None
        self._seen, self._held = 0, (0, QRectF())
        session.changed.connect(self.refresh)

    def refresh(self) -> None:
        """Most frames of an animation change nothing here, or only where the handle is."""
        look, seen, handle = (
            (self._session.lesson, current_theme()),
            self._player.seen,
            self._handle(),
        )
        strip = self._pitch < _SHAPED * self._scale
        if look != self._look or abs(seen - self._seen) > (0 if strip else 1):
            self.update()
        elif (seen, handle) != (self._seen, self._held):
            moved = handle[1].united(self._held[1])
            if seen != self._seen:
                moved = moved.united(square(self.centre_of(max(seen, self._seen)), self.height()))
            self.update(inset(moved, -3 * self._scale).toAlignedRect())
        self._look, self._seen, self._held = look, seen, handle

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._held = self._handle()

    def set_scale(self, scale: float) -> None:
        self.setFixedHeight(round(_HEIGHT * scale))

    def centre_of(self, position: float) -> QPointF:
        return QPointF(self._end + position * self._pitch, self.height() / 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            step = round(self._position_at(event.position().x()))
            self._player.jump(max(0, min(self._session.lesson.timeline.last, step)))

    def paintEvent(self, event: QPaintEvent) -> None:
        last, scale = self._session.lesson.span, self._scale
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
        return max(1, self.width() - 2 * self._end) / max(1, self._session.lesson.span)

    @property
    def _handle_width(self) -> float:
        return self._scale * max(38, 16 + 9 * len(str(self._session.lesson.span)))

    def _position_at(self, x: float) -> float:
        return (x - self._end) / self._pitch

    def _role(self, step: int) -> Role | None:
        """None for a step that has no colour, or must not give it away yet."""
        lesson = self._session.lesson
        if not 0 < step <= self._player.seen or self._is_check(step):
            return None
        return lesson.role(lesson.timeline.rule(step))

    def _is_check(self, step: int) -> bool:
        return step == self._session.lesson.span and self._session.lesson.ends_with_check

    def _paint_strip(self, painter: QPainter) -> None:
        """A strip of colours, from no more steps than there are pixels."""
        lesson, seen, half = self._session.lesson, self._player.seen, 5 * self._scale
        every = ceil(1 / self._pitch)
        roles = lesson.timeline.by_rule(seen, lambda rule: lesson.role(rule).value, every)[
            1:
        ].tobytes()
        if not roles:
            return
        looks = (current_theme().styles[role] for role in Role)
        colours = (mix(look.fill, look.line, 0.4 if look.flat else 0).rgba() for look in looks)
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
        """Its step and its place. It arrives early, so that a pause seldom finds it on the way."""
        position, frame = self._player.position, QRectF(0, 0, self._handle_width, 38 * self._scale)
        step = ceil(position)
        frame.moveCenter(self.centre_of(step - 1 + ease(part(position - step + 1, 0, 0.2))))
        return step, frame

    def _paint_handle(self, painter: QPainter) -> None:
        scale, (step, frame) = self._scale, self._handle()
        draw_box(
            painter, frame, 10 * scale, current_theme().cell, pen(current_theme().ink, 2 * scale)
        )
        self._paint_stop(painter, step, inset(frame, 5 * scale))
