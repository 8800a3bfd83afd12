"""One web page, which needs nothing else: some steps to go through, or a round of practice."""

import json
from collections.abc import Iterator
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template

from magicviz.base.i18n import _, language
from magicviz.base.resources import resource
from magicviz.export.html.drawings import Drawings
from magicviz.export.html.practice import PracticePage
from magicviz.export.html.words import role_styles, words_markup
from magicviz.export.request import Request
from magicviz.lesson.marks import Role
from magicviz.stage.stage import frame_of


def write(request: Request, folder: Path) -> Iterator[int]:
    """Write the page into a folder, yielding how many steps are done."""
    theme = request.options.theme
    part = request.parts[0]
    drawings = Drawings(theme)
    data: object  # for the page's script
    if request.options.practice:
        page = PracticePage(part.lesson, part.options, theme, drawings)
        yield from page.record_questions()
        kind = "practice"
        data = _named(page.data())
        picture = drawings.draw(page.opening)
        words = words_markup(page.opening.words)
    else:
        steps = []
        for done, (still,) in enumerate(request.pages):
            yield done
            frame = frame_of(still, theme)
            steps.append((drawings.draw(frame), words_markup(frame.words)))
        kind = "steps"
        data = steps
        picture, words = steps[0]

    markup = Template(_read_resource("page.html")).substitute(
        _text_fields(request, kind, is_card=not picture),
        picture=picture,
        words=words,
        roles=role_styles(theme),
        shapes=drawings.shared_markup(),
        data=_json_for_script(data),
        script=_read_resource(f"{kind}.js"),
    )
    (folder / request.target.path.name).write_text(markup, encoding="utf-8")


def _named(data: dict[str, object]) -> dict[str, object]:
    """Add a name under which a browser keeps the round, and which no other round has."""
    digest = sha256(json.dumps(data).encode()).hexdigest()
    return data | {"name": digest[:16]}


def _text_fields(request: Request, kind: str, is_card: bool) -> dict[str, str]:
    """Return the template's labels and colours, escaped for HTML."""
    theme = request.options.theme
    classes = [kind]
    if request.options.picture.board_only:
        classes.append("board-only")
    if is_card:
        classes.append("card")
    texts = {
        "language": language(),
        "title": request.parts[0].lesson.title,
        "previous": _("Previous step"),
        "next": _("Next step"),
        "steps": _("Steps"),
        "hint": _("Hint"),
        "again": _("Start again"),
        "begin": _("Begin"),
        "go_on": _("Next"),
        "confirm": _("Clear this round, and start again?"),
        "stay": _("No, stay here"),
        "needs_script": _(
            "This is only a preview. To get it running, open it in a web browser with JavaScript "
            "on. On an iPad or an iPhone, open it from a web link, and not as a file."
        ),
        "kind": " ".join(classes),
        "accent": theme.styles[Role.PLACED].fill,
        "on_accent": theme.styles[Role.PLACED].digits,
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
