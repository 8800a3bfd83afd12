"""Draw a role's shape. The board, the rule list and the scrubber all use these."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from magicviz.lesson.marks import Role
from magicviz.lesson.motion import between
from magicviz.stage.theme import Theme
from magicviz.stage.tracing import TracedBox, Tracer

HINTS = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing


@contextmanager
def restoring(painter: QPainter) -> Iterator[None]:
    painter.save()
    try:
        yield
    finally:
        painter.restore()


def pen(colour: str | QColor, width: float) -> QPen:
    return QPen(
        QColor(colour),
        width,
        Qt.PenStyle.SolidLine,
        Qt.PenCapStyle.RoundCap,
        Qt.PenJoinStyle.RoundJoin,
    )


def fill_rects(painter: QPainter, rects: list[QRectF], colour: QColor) -> None:
    """The first call of Qt's own `fillRect` costs a third of a frame, while PySide loads types."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRects(rects)


def draw_lines(
    painter: QPainter,
    starts: Iterable[complex],
    ends: Iterable[complex],
    colour: str | QColor,
    width: float,
) -> None:
    """Many straight lines between pixels. Their ends are cut square, which is far quicker."""
    stroke = pen(colour, width)
    stroke.setCapStyle(Qt.PenCapStyle.FlatCap)
    painter.setPen(stroke)
    painter.drawLines(
        [QLineF(a.real, a.imag, b.real, b.imag) for a, b in zip(starts, ends, strict=True)]
    )


def qpoint(point: complex) -> QPointF:
    return QPointF(point.real, point.imag)


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def inset(rect: QRectF, by: float) -> QRectF:
    return rect.marginsRemoved(QMarginsF(by, by, by, by))


def draw_box(
    painter: QPainter, rect: QRectF, radius: float, fill: str | QColor | None, outline: QPen | None
) -> None:
    colour = None if fill is None else QColor(fill)
    if isinstance(painter, Tracer):
        painter.trace(TracedBox(rect, radius, colour, outline))
        return
    painter.setPen(Qt.PenStyle.NoPen if outline is None else outline)
    painter.setBrush(Qt.BrushStyle.NoBrush if colour is None else colour)
    painter.drawRoundedRect(rect, radius, radius)


def draw_tab(painter: QPainter, cell: QRectF, colour: str) -> None:
    corner, side = cell.topLeft(), cell.height() * 0.22
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawConvexPolygon([corner, corner + QPointF(side, 0), corner + QPointF(0, side)])


def draw_tick(painter: QPainter, rect: QRectF, colour: str) -> None:
    tick = QPointF(-0.2, 0), QPointF(-0.05, 0.15), QPointF(0.2, -0.14)
    painter.setPen(pen(colour, rect.height() * 0.08))
    painter.drawPolyline([rect.center() + point * rect.height() for point in tick])


def draw_role(
    painter: QPainter,
    theme: Theme,
    rect: QRectF,
    role: Role,
    was: Role | None = None,
    blend: float = 1.0,
    disc: bool = False,
) -> None:
    """Fill `rect` with a role's shape, `blend` of the way from that of the role it `was`."""
    look, old, side = theme.styles[role], theme.styles[was or role], rect.height()
    radius = side * (0.5 if disc else between(old.rounding, look.rounding, blend))
    outline = pen(theme.grid, max(1, min(2.5, side * 0.05))) if look.flat else None
    if look.ring:
        outline = pen(look.line, side * 0.09)
    draw_box(painter, rect, radius, mix(old.fill, look.fill, blend), outline)
    if dashes := between(float(old.dashed), float(look.dashed), blend):
        dashed = pen(faint(theme.styles[Role.TENTATIVE].digits, dashes), max(1.2, side * 0.024))
        dashed.setCapStyle(Qt.PenCapStyle.FlatCap)
        dashed.setDashPattern([4, 2])
        draw_box(painter, rect, radius, None, dashed)
    if look.inner_line and side > 8:
        line = pen(faint(look.digits, blend), max(0.8, side * 0.016))
        draw_box(painter, inset(rect, max(1.6, side * 0.06)), 0, None, line)
    if look.tab and not disc:
        draw_tab(painter, rect, look.line)


def mix(start: str, end: str, share: float) -> QColor:
    a, b = QColor(start), QColor(end)
    channels = (a.red(), b.red()), (a.green(), b.green()), (a.blue(), b.blue())
    red, green, blue = (round(low + (high - low) * share) for low, high in channels)
    return QColor(red, green, blue)


def faint(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result
