"""Turn a frame's traced words into a slide's own boxes and text."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any
from xml.sax.saxutils import escape, quoteattr

from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor

from magicviz.base.i18n import language
from magicviz.lesson.frame import Caption
from magicviz.stage.tracing import TracedBox, TracedText

# Our typeface is on nobody's machine. These are on all, and Arial is a little wider than ours.
_FACES, _NARROWED = {False: "Arial", True: "Courier New"}, 0.94
_EMU_A_POINT = 12_700


class Shapes:
    def __init__(self, emu: float) -> None:
        """`emu` is the length of a pixel."""
        self._emu = emu
        self.elements: list[Any] = []

    def add_words(self, traced: Sequence[TracedBox | TracedText], caption: Caption) -> None:
        """The headline is the title, and the sentence the body. A listing is one text."""
        texts = [each for each in traced if isinstance(each, TracedText) and each.text.strip()]
        if not texts:  # a title just off the slide still names it in the outline
            texts = [TracedText(QRectF(0, -200, 1000, 100), caption.headline, 40, "#000000", True)]
        for box in (each for each in traced if isinstance(each, TracedBox)):
            self._add_box(box)
        title = next((each for each in texts if each.bold and each.text == caption.headline), None)
        body = next(
            (
                each
                for each in texts
                if each.wraps and each is not title and each.text == caption.sentence
            ),
            None,
        )
        for _key, lines in groupby(
            texts, lambda each: round(each.rect.left()) if each.mono else id(each)
        ):
            first, *rest = lines
            role = 'type="title"' if first is title else 'idx="1"' if first is body else ""
            self._add_text([first, *rest], role)

    def add_picture(self, link: str, rect: QRectF, alt_text: str) -> None:
        self._add(
            "pic",
            f"<p:nvPicPr><p:cNvPr {self._name('Board')} descr={quoteattr(alt_text)}/>"
            '<p:cNvPicPr><a:picLocks noChangeAspect="1"/></p:cNvPicPr><p:nvPr/></p:nvPicPr>'
            f'<p:blipFill><a:blip r:embed="{link}"/>'
            "<a:stretch><a:fillRect/></a:stretch></p:blipFill>"
            f"<p:spPr>{self._outline(rect)}</p:spPr>",
        )

    def _add_box(self, box: TracedBox) -> None:
        line = "<a:ln><a:noFill/></a:ln>"
        if box.outline:
            dash = "solid" if box.outline.style() == Qt.PenStyle.SolidLine else "sysDash"
            line = (
                f'<a:ln w="{round(box.outline.widthF() * self._emu)}">{_fill(box.outline.color())}'
            )
            line += f'<a:prstDash val="{dash}"/></a:ln>'
        self._add(
            "sp",
            f"<p:nvSpPr><p:cNvPr {self._name('Box')}/><p:cNvSpPr/><p:nvPr/></p:nvSpPr>"
            f"<p:spPr>{self._outline(box.rect, box.radius)}{_fill(box.fill)}{line}</p:spPr>",
        )

    def _add_text(self, lines: Sequence[TracedText], role: str) -> None:
        first, rect = lines[0], lines[0].rect.united(lines[-1].rect)
        spacing = '<a:spcPct val="100000"/>'
        if len(lines) > 1:
            spacing = f'<a:spcPts val="{self._hundredths(first.rect.height())}"/>'
            rect.translate(
                0, (first.pixels * 1.2 - first.rect.height()) / 3
            )  # the spacing goes above
        style = (
            f'<a:pPr marL="0" indent="0" latinLnBrk="0" '
            f'algn="{"ctr" if first.centred else "l"}">'
            f"<a:lnSpc>{spacing}</a:lnSpc>"
            '<a:spcBef><a:spcPts val="0"/></a:spcBef><a:buNone/></a:pPr>'
        )
        paragraphs = (
            f"<a:p>{style}{self._run(line, text)}</a:p>"
            for line in lines
            for text in line.text.split("\n")
        )
        kind = (
            f"<p:cNvSpPr/><p:nvPr><p:ph {role}/></p:nvPr>"
            if role
            else '<p:cNvSpPr txBox="1"/><p:nvPr/>'
        )
        self._add(
            "sp",
            f"<p:nvSpPr><p:cNvPr {self._name('Text')}/>{kind}</p:nvSpPr>"
            f"<p:spPr>{self._outline(rect)}</p:spPr>"
            f'<p:txBody><a:bodyPr wrap="square" lIns="0" tIns="0" rIns="0" bIns="0" '
            f'anchor="{"t" if first.wraps else "ctr"}">'
            f"{'<a:noAutofit/>' if first.mono else '<a:normAutofit/>'}</a:bodyPr>"
            f"<a:lstStyle/>{''.join(paragraphs)}</p:txBody>",
        )

    def _run(self, line: TracedText, text: str) -> str:
        size = max(100, self._hundredths(line.pixels * (1 if line.mono else _NARROWED)))
        return (
            f'<a:r><a:rPr lang="{"ko-KR" if language() == "ko" else "en-GB"}" '
            f'sz="{size}" b="{line.bold:d}">'
            f'{_fill(QColor(line.colour))}<a:latin typeface="{_FACES[line.mono]}"/>'
            f"</a:rPr><a:t>{escape(text)}</a:t></a:r>"
        )

    def _outline(self, rect: QRectF, radius: float = 0) -> str:
        x, y, across, down = (
            round(n * self._emu) for n in (rect.x(), rect.y(), rect.width(), rect.height())
        )
        shape = '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>'
        if radius:
            share = min(50_000, round(100_000 * radius / min(rect.width(), rect.height())))
            corner = f'<a:gd name="adj" fmla="val {share}"/>'
            shape = f'<a:prstGeom prst="roundRect"><a:avLst>{corner}</a:avLst></a:prstGeom>'
        return f'<a:xfrm><a:off x="{x}" y="{y}"/><a:ext cx="{across}" cy="{down}"/></a:xfrm>{shape}'

    def _hundredths(self, pixels: float) -> int:
        """Of a point."""
        return round(pixels * self._emu / _EMU_A_POINT * 100)

    def _name(self, kind: str) -> str:
        return f'id="{len(self.elements) + 2}" name="{kind} {len(self.elements) + 1}"'

    def _add(self, tag: str, content: str) -> None:
        self.elements.append(parse_xml(f"<p:{tag} {nsdecls('p', 'a', 'r')}>{content}</p:{tag}>"))


def _fill(colour: QColor | None) -> str:
    if colour is None:
        return "<a:noFill/>"
    return f'<a:solidFill><a:srgbClr val="{colour.name()[1:].upper()}"/></a:solidFill>'
