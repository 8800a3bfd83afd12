"""Which part of the board's area must be painted again, when one frame's marks follow another's."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import reduce

from PySide6.QtCore import QRectF

from magicviz.lesson.frame import Frame
from magicviz.lesson.marks import Arrow, Band, Label, Mark, Ring, Ruler, Sums, Tint, Token
from magicviz.squares.geometry import Box, Point
from magicviz.stage.canvas import Canvas
from magicviz.stage.shapes import inset

# With more than these, finding what has changed takes longer than painting them all.
_MOST_MARKS = 150


def changed_part(canvas: Canvas, before: Frame, after: Frame, known: QRectF) -> QRectF:
    """It includes the `known` part, in which the boards differ."""
    if len(before.marks) + len(after.marks) > _MOST_MARKS:
        return _everywhere(canvas)
    widest = after.boards[0].widest
    if widest != before.boards[0].widest or not canvas.digit_pixels(widest):
        return _everywhere(canvas)  # with no digits, marks are enlarged and the focus is circled
    old, new = Counter(before.marks), Counter(after.marks)
    changed = (old - new) + (new - old)
    staying, stayed = ([m for m in frame.marks if m not in changed] for frame in (before, after))
    if staying != stayed:  # another one is on top
        return _everywhere(canvas)
    part = reduce(QRectF.united, (room_of(canvas, mark) for mark in changed), known)
    if any(isinstance(mark, Ruler) for mark in staying):  # whose numbers make way for other marks
        part = reduce(QRectF.united, filter(part.intersects, _margins(canvas, after.extent)), part)
    # Qt draws dashes and fine lines a little differently where they are cut off, so cut none.
    rooms = [room_of(canvas, m) for m in staying if isinstance(m, Token | Arrow | Sums)]
    while (wider := reduce(QRectF.united, filter(part.intersects, rooms), part)) != part:
        part = wider
    return part


def room_of(canvas: Canvas, mark: Mark) -> QRectF:
    """It paints nothing outside this. A kind of mark that is not listed may paint anywhere."""
    unit, line_width = canvas.unit, canvas.line_width
    match mark:
        case Token():
            return _around(canvas, (mark.centre, *mark.twins), 0.55 * mark.size * unit)
        case Ring() | Tint():
            return inset(canvas.rect(mark.box), -3 - 5 * line_width)
        case Arrow():
            return _around(canvas, mark.points, 6 + 20 * line_width)
        case Band() if mark.points:
            return _around(canvas, mark.points, mark.width * unit / 2)
        case Label():
            size = mark.size * unit
            wider = len(mark.text) * size / 2
            return _around(canvas, [mark.centre], size).adjusted(-wider, 0, wider, 0)
        case Sums():
            first = mark.start + mark.outward * mark.room / 2
            ends = first, first + mark.along * len(mark.totals)
            return _around(canvas, ends, mark.room * unit * 0.75)
    return _everywhere(canvas)


def _everywhere(canvas: Canvas) -> QRectF:
    return inset(canvas.area, -canvas.spill)


def _around(canvas: Canvas, points: Iterable[Point], pixels: float) -> QRectF:
    across, down = zip(*((point.real, point.imag) for point in points), strict=True)
    return inset(canvas.rect(Box(min(across), min(down), max(across), max(down))), -pixels - 3)


def _margins(canvas: Canvas, extent: Box) -> Iterator[QRectF]:
    for box in extent._replace(bottom=0), extent._replace(right=0):
        yield inset(canvas.rect(box), -3 - 40 * canvas.line_width)
