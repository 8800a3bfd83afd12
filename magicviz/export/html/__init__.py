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
    theme, part = request.options.theme, request.parts[0]
    drawings = Drawings(theme)
    data: object
    if request.options.practice:
        assert isinstance(part.lesson, Construction)
        page = PracticePage(part.lesson, part.options, theme, drawings)
        yield from page.record_until()
        data, kind = page.data(), "practice"
    else:
        data, kind = (steps := list[tuple[str, str]]()), "steps"
        for done, (still,) in enumerate(request.pages):
            yield done
            frame = frame_of(still, theme)
            steps.append((drawings.draw(frame), words_markup(frame.words)))
    texts = {
        "language": language(),
        "title": part.lesson.title,
        "previous": _("Previous step"),
        "next": _("Next step"),
        "steps": _("Steps"),
        "hint": _("Hint"),
        "again": _("Start again"),
        "needs_script": _("This page needs JavaScript."),
        "kind": kind + " board-only" * request.options.picture.board_only,
        "accent": theme.styles[Role.PLACED].fill,
        "miss": theme.styles[Role.MISS].line,
        **{
            name: getattr(theme, name) for name in ("background", "cell", "ink", "soft_ink", "grid")
        },
    }
    markup = Template(_read("page.html")).substitute(
        {name: escape(text) for name, text in texts.items()},
        roles=role_styles(theme),
        shapes=drawings.markup(),
        # Within a script, these two could end it early.
        data=json.dumps(data, ensure_ascii=False, separators=(",", ":"))
        .replace("</", "<\\/")
        .replace("<!", "\\u003c!"),
        script=_read(f"{kind}.js"),
    )
    (folder / request.target.path.name).write_text(markup, encoding="utf-8")


def _read(name: str) -> str:
    return resource(f"web/{name}").read_text(encoding="utf-8")
