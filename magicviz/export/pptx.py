"""A slide for each step, with its caption as the speaker's notes and as alt text."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from pptx import Presentation
from pptx.util import Emu, Inches

from magicviz.export.pages import Pages
from magicviz.export.png import encode
from magicviz.export.request import Request

_TITLE_ONLY = 5


def write(request: Request, folder: Path) -> Iterator[int]:
    pages, picture, deck = Pages(request), request.options.picture, Presentation()
    # A slide's sides must be from 1 to 56 inches.
    scale = max(Inches(40 / 3) / max(picture[:2]), Inches(1) / min(picture[:2]))
    width, height = (Emu(round(side * scale)) for side in picture[:2])
    deck.slide_width, deck.slide_height = width, height
    deck.core_properties.title = request.parts[0].lesson.title
    deck.core_properties.last_modified_by = deck.core_properties.comments = ""
    for done, page in enumerate(request.pages):
        yield done
        png = BytesIO()
        encode(pages.image(page), picture.transparent, png)
        heading, caption = pages.spoken()
        slide = deck.slides.add_slide(deck.slide_layouts[_TITLE_ONLY])
        # A title just off the slide names it in the outline, and to a screen reader.
        title = slide.shapes.title
        title.text = heading
        title.left, title.top, title.width, title.height = 0, -Inches(2), width, Inches(1)
        shape = slide.shapes.add_picture(png, 0, 0, width, height)
        shape.element.xpath(".//p:cNvPr")[0].set("descr", f"{heading}. {caption}")
        slide.notes_slide.notes_text_frame.text = caption
    deck.save(str(folder / request.target.path.name))
