"""The parts of a PowerPoint file.

python-pptx walks the whole deck to name each new picture or notes page, so those are named here.
"""

from pathlib import Path
from typing import Any

from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from pptx.opc.packuri import PackURI
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.oxml.slide import CT_NotesSlide
from pptx.parts.image import ImagePart
from pptx.parts.slide import NotesSlidePart, SlidePart
from pptx.util import Emu, Inches

from magicviz.stage.picture import Picture
from magicviz.stage.theme import Theme

_TITLE_AND_TEXT = 1


class Deck:
    def __init__(self, title: str, picture: Picture, theme: Theme) -> None:
        self._deck: Any = Presentation()
        self._package, self._count = self._deck.part.package, 0
        # A slide's sides must be from 1 to 56 inches.
        self.emu = max(Inches(40 / 3) / max(picture[:2]), Inches(1) / min(picture[:2]))  # a pixel
        self._resize(*(round(side * self.emu) for side in picture[:2]))
        if not picture.transparent:
            (fill := self._deck.slide_master.background.fill).solid()
            fill.fore_color.rgb = RGBColor(*bytes.fromhex(theme.background[1:]))
        about = self._deck.core_properties
        about.title, about.last_modified_by, about.comments = title, "", ""
        # Keynote will not open notes whose master is not listed.
        self._notes_master = self._deck.part.notes_master_part
        link = self._deck.part.relate_to(self._notes_master, RELATIONSHIP_TYPE.NOTES_MASTER)
        entry = f'<p:notesMasterId r:id="{link}"/>'
        listing = f"<p:notesMasterIdLst {nsdecls('p', 'r')}>{entry}</p:notesMasterIdLst>"
        self._deck.element.sldMasterIdLst.addnext(parse_xml(listing))

    def add_slide(self, notes: str) -> Any:
        """Return its part. It has no shapes yet."""
        self._count += 1
        layout = self._deck.slide_layouts[_TITLE_AND_TEXT].part
        slide = SlidePart.new(PackURI(f"/ppt/slides/slide{self._count}.xml"), self._package, layout)
        self._deck.element.get_or_add_sldIdLst().add_sldId(
            self._deck.part.relate_to(slide, RELATIONSHIP_TYPE.SLIDE)
        )
        name = PackURI(f"/ppt/notesSlides/notesSlide{self._count}.xml")
        page = NotesSlidePart(
            name, CONTENT_TYPE.PML_NOTES_SLIDE, self._package, CT_NotesSlide.new()
        )
        page.relate_to(self._notes_master, RELATIONSHIP_TYPE.NOTES_MASTER)
        page.relate_to(slide, RELATIONSHIP_TYPE.SLIDE)
        slide.relate_to(page, RELATIONSHIP_TYPE.NOTES_SLIDE)
        page.notes_slide.clone_master_placeholders(self._notes_master.notes_master)
        page.notes_slide.notes_text_frame.text = notes
        return slide

    def add_image(self, slide: Any, png: bytes) -> str:
        """Return the id by which the slide knows it."""
        image = ImagePart(
            PackURI(f"/ppt/media/image{self._count}.png"), CONTENT_TYPE.PNG, self._package, png
        )
        return str(slide.relate_to(image, RELATIONSHIP_TYPE.IMAGE))

    def save(self, path: Path) -> None:
        self._deck.save(str(path))

    def _resize(self, width: int, height: int) -> None:
        """The template is 4:3. Its master and layouts are stretched, for slides added later."""
        deck = self._deck
        across, down = width / deck.slide_width, height / deck.slide_height
        deck.slide_width, deck.slide_height = Emu(width), Emu(height)
        deck.element.sldSz.attrib.pop("type")
        for page in deck.slide_master, *deck.slide_layouts:
            for each in page.element.xpath(".//a:off | .//a:xfrm/a:ext"):
                for name, value in each.items():
                    each.set(name, str(round(int(value) * (across if "x" in name else down))))
