"""One web page, which needs nothing else: some steps to go through, or a round of practice."""

import json
from collections.abc import Iterator
from html import escape
from pathlib import Path
from string import Template

from magicviz.base.i18n import _, language
from magicviz.base.resources import resource
from magicviz.export.html.drawings import Drawings
from magicviz.export.html.practice import PracticePage
from magicviz.export.html.words import role_styles, words_markup
from magicviz.export.request import Request
from magicviz.lesson.building.construction import Construction
from magicviz.lesson.marks import Role
from magicviz.stage.stage import frame_of


def write(request: Request, folder: Path) -> Iterator[int]:
    """Write the page into a folder, yielding how many steps are done."""
    theme = request.options.theme
    part = request.parts[0]
    drawings = Drawings(theme)
    data: object  # for the page's script
    if request.options.practice:
        assert isinstance(part.lesson, Construction)
        page = PracticePage(part.lesson, part.options, theme, drawings)
        yield from page.record_questions()
        kind = "practice"
        data = page.data()
    else:
        steps = []
        for done, (still,) in enumerate(request.pages):
            yield done
            frame = frame_of(still, theme)
            steps.append((drawings.draw(frame), words_markup(frame.words)))
        kind = "steps"
        data = steps

    markup = Template(_read_resource("page.html")).substitute(
        _text_fields(request, kind),
        roles=role_styles(theme),
        shapes=drawings.shared_markup(),
        data=_json_for_script(data),
        script=_read_resource(f"{kind}.js"),
    )
    (folder / request.target.path.name).write_text(markup, encoding="utf-8")


def _text_fields(request: Request, kind: str) -> dict[str, str]:
    """Return the template's labels and colours, escaped for HTML."""
    theme = request.options.theme
    texts = {
        "language": language(),
        "title": request.parts[0].lesson.title,
        "previous": _("Previous step"),
        "next": _("Next step"),
        "steps": _("Steps"),
        "hint": _("Hint"),
        "again": _("Start again"),
        "needs_script": _("This page needs JavaScript."),
        "kind": f"{kind} board-only" if request.options.picture.board_only else kind,
        "accent": theme.styles[Role.PLACED].fill,
        "miss": theme.styles[Role.MISS].line,
        "background": theme.background,
        "cell": theme.cell,
        "ink": theme.ink,
        "soft_ink": theme.soft_ink,
        "grid": theme.grid,
    }
    return {name: escape(text) for name, text in texts.items()}


def _json_for_script(data: object) -> str:
    """Write data as JSON that is safe in a <script>, which "</" or "<!" could end early."""
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return text.replace("</", "<\\/").replace("<!", "\\u003c!")


def _read_resource(name: str) -> str:
    return resource(f"web/{name}").read_text(encoding="utf-8")
