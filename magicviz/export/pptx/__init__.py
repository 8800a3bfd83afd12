"""A slide for each step: the board as a picture, and the words as text that can be reworded."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from magicviz.export.png import encode
from magicviz.export.pptx.deck import Deck
from magicviz.export.pptx.shapes import Shapes
from magicviz.export.request import Request
from magicviz.stage.camera import Camera
from magicviz.stage.layout import arrange
from magicviz.stage.shapes import inset
from magicviz.stage.stage import blank_image, frame_of, paint_boards
from magicviz.stage.tracing import Tracer
from magicviz.stage.words.panel import pieces


def write(request: Request, folder: Path) -> Iterator[int]:
    picture, theme = request.options.picture, request.options.theme
    layout = arrange(QSizeF(picture.width, picture.height), picture.board_only)
    # A token at the very edge of the board's area has its outline just beyond it.
    room = inset(layout.board, -layout.board.height() / 80).intersected(
        QRectF(QPointF(), layout.whole)
    )
    place = room.toAlignedRect()
    deck = Deck(request.parts[0].lesson.title, picture, theme)
    for done, (still,) in enumerate(request.pages):
        yield done
        frame, png = frame_of(still, theme), BytesIO()
        with (tracer := Tracer()):
            for piece in pieces(theme, layout, frame.words):
                piece.paint(tracer)
        heading, caption = frame.words.spoken()
        slide, shapes = deck.add_slide(notes=caption), Shapes(deck.emu)
        shapes.add_words(tracer.traced, frame.words.caption)
        if not frame.words.card:
            image = blank_image(place.width(), place.height())
            with QPainter(image) as painter:
                painter.translate(-place.topLeft())
                paint_boards(painter, Camera().canvas(theme, layout.board, frame), frame)
            encode(image, True, png)
            shapes.add_picture(
                deck.add_image(slide, png.getvalue()), QRectF(place), f"{heading}. {caption}"
            )
        slide.slide.shapes.element.extend(shapes.elements)
    deck.save(folder / request.target.path.name)
