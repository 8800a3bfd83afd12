"""Keep notes large enough to read, where a tray or the window's buttons take their room."""

from magicviz.lesson.frame import Notes, Section, Tray
from magicviz.stage.layout import SECTIONS_HEIGHT
from magicviz.stage.text import paragraph_size
from magicviz.stage.theme import Theme
from magicviz.stage.words.parts import DrawCall, write_paragraph
from magicviz.stage.words.sections import lay_out_sections

_SMALLEST_NOTE = 30  # a font size, in a 1080p picture
_GAP_UNDER_TRAY = 16
_TRAY_OVERHANG = 30  # by which tiles may pass the bottom that they are given


def lay_out_readably(
    theme: Theme, sections: tuple[Section, ...], bottom: float, least_tile_side: float
) -> list[DrawCall]:
    """Lay out the sections, and make room if that would leave their notes too small to read.

    First a tray shows fewer tiles at a time, and then the last notes are left out. An exported
    picture has neither a tray nor buttons, so it keeps every note.
    """
    calls = list(lay_out_sections(theme, sections, bottom, least_tile_side))
    notes = next((each for each in reversed(sections) if isinstance(each, Notes)), None)
    if notes is None or _are_readable(calls):
        return calls
    others = [each for each in sections if each is not notes]
    has_tray = len(others) == 1 and isinstance(others[0], Tray)
    if not has_tray and bottom == SECTIONS_HEIGHT:
        return calls
    for count in range(len(notes.sentences), 0, -1):
        fewer = Notes(notes.sentences[:count])
        if has_tray:
            calls = _tray_over_notes(theme, others[0], fewer, bottom, least_tile_side)
        else:
            shortened = tuple(fewer if each is notes else each for each in sections)
            calls = list(lay_out_sections(theme, shortened, bottom, least_tile_side))
        if _are_readable(calls):
            return calls
    if others:
        return list(lay_out_sections(theme, tuple(others), bottom, least_tile_side))
    return calls


def _tray_over_notes(
    theme: Theme, tray: Section, notes: Notes, bottom: float, least_tile_side: float
) -> list[DrawCall]:
    """Give a tray only the height that the notes can spare, which is at least one row of tiles."""
    notes_alone = list(lay_out_sections(theme, (notes,), bottom, least_tile_side))
    spare = bottom - notes_alone[-1].rect.bottom() - _GAP_UNDER_TRAY - _TRAY_OVERHANG
    calls = list(lay_out_sections(theme, (tray,), spare, least_tile_side))
    top = calls[-1].rect.bottom() + _GAP_UNDER_TRAY
    for call in lay_out_sections(theme, (notes,), bottom - top, least_tile_side):
        calls.append(call._replace(rect=call.rect.translated(0, top)))
    return calls


def _are_readable(calls: list[DrawCall]) -> bool:
    for rect, draw, details in calls:
        if draw is write_paragraph:
            sentence, pixels = details[:2]
            assert isinstance(sentence, str)
            assert isinstance(pixels, int)
            if paragraph_size(rect, sentence, pixels) < _SMALLEST_NOTE:
                return False
    return True
