"""One web page that steps through the drawings, and needs nothing else."""

from collections.abc import Iterator
from html import escape
from pathlib import Path
from string import Template
from xml.etree import ElementTree

from magicviz.base.i18n import _, language
from magicviz.base.resources import resource
from magicviz.export.pages import Pages
from magicviz.export.request import Request
from magicviz.export.svg import SVG, drawing
from magicviz.lesson.marks import Role


def write(request: Request, folder: Path) -> Iterator[int]:
    pages, theme, shared = Pages(request), request.options.theme, _Shared()
    fields = {
        "language": language(),
        "title": request.parts[0].lesson.title,
        "previous": _("Previous step"),
        "next": _("Next step"),
        "steps": _("Steps"),
        "needs_script": _("This page needs JavaScript."),
        "accent": theme.looks[Role.PLACED].fill,
        **{name: getattr(theme, name) for name in ("background", "cell", "ink", "grid")},
    }
    template = Template(resource("page.html").read_text(encoding="utf-8"))
    start, end = template.substitute({k: escape(v) for k, v in fields.items()}).split(
        "<!-- steps -->"
    )
    with (folder / request.target.path.name).open("w", encoding="utf-8") as file:
        file.write(start)
        for done, page in enumerate(request.pages):
            yield done
            root = drawing(pages, page)
            shared.take_from(root)
            del root[:2]  # a title would pop up as a tooltip; the page speaks the words instead
            caption = escape(". ".join(pages.spoken()))
            markup = ElementTree.tostring(root, "unicode")
            file.write(f'<template data-caption="{caption}">{markup}</template>\n')
        file.write(shared.markup() + end)


class _Shared:
    """Words, numbers and styles recur at every step, so the page holds each only once."""

    def __init__(self) -> None:
        self._shapes: dict[tuple[str, str], int] = {}
        self._styles: dict[str, int] = {}

    def take_from(self, root: ElementTree.Element) -> None:
        for path in list(root.iter(f"{{{SVG}}}path")):
            shape = path.get("d", ""), path.get("fill-rule", "nonzero")
            path.tag = f"{{{SVG}}}use"
            path.attrib = {"href": f"#p{self._shapes.setdefault(shape, len(self._shapes))}"}
        for group in root.iter(f"{{{SVG}}}g"):
            own = {
                key: group.attrib.pop(key)
                for key in ("transform", "clip-path")
                if key in group.attrib
            }
            style = ";".join(f"{key}:{value}" for key, value in group.items())
            group.attrib = own | {"class": f"s{self._styles.setdefault(style, len(self._styles))}"}

    def markup(self) -> str:
        styles = "".join(f".s{index}{{{style}}}" for style, index in self._styles.items())
        shapes = "".join(
            f'<path id="p{index}" fill-rule="{rule}" d="{outline}"/>'
            for (outline, rule), index in self._shapes.items()
        )
        return f'<style>{styles}</style><svg id="shapes"><defs>{shapes}</defs></svg>'
