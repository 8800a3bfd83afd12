"""A method's program, in three languages, and the lines of it that stand beside a step.

The templates are in resources/listings. C and Java share theirs. A line that ends in `@tag` is
shown, and is lit in the steps that name that tag.
"""

from collections.abc import Callable, Collection, Mapping
from functools import cache
from string import Template
from textwrap import indent
from typing import NamedTuple

from magicviz.base.limits import MAX_ORDER
from magicviz.base.resources import resource
from magicviz.lesson.frame import Code, CodeLine
from magicviz.lesson.marks import Role
from magicviz.lesson.moment import Moment

_SHOWN = 10  # lines, unless the loop alone is longer
_DEPTHS = {"c": (0, 4), "java": (4, 8), "python": (0, 4)}  # of a helper, and of the body
_IN_PYTHON = {" / ": " // ", " && ": " and ", " || ": " or "}


class Trace(NamedTuple):
    """How far the program has got in a step."""

    done: tuple[
        str, ...
    ]  # the tags of the lines that have taken effect; the last is the current one
    variables: Mapping[str, int | None]


class Listing(NamedTuple):
    template: str
    fields: tuple[
        tuple[str, str], ...
    ]  # its blanks, as in C; and `misfit`, a test of n, and `orders`
    roles: Mapping[str, Role]  # by tag
    trace: Callable[[Moment], Trace]
    helper: str = ""

    def program(self, language: str, title: str, example: int) -> str:
        helper_depth, depth = _DEPTHS[language]
        lines = _body(self.template, self.fields, language)
        helper = _filled(self.helper, self.fields, language) if self.helper else ""
        parts = {
            "body": indent("\n".join(text for text, _tag in lines), " " * depth),
            "helpers": indent("\n" + helper, " " * helper_depth) + "\n" * (language == "python")
            if helper
            else "",
        }
        frame = _filled(f"program.{language}", self.fields, language)
        return Template(frame).substitute(parts, title=title, example=example, most=MAX_ORDER)

    def beside(self, moment: Moment, language: str) -> Code:
        """The lines before the loop scroll away once they have been run."""
        done, variables = self.trace(moment)
        lines = _body(self.template, self.fields, language)
        loop = next(at for at, (text, _tag) in enumerate(lines) if text.startswith("for"))
        hidden = max(0, min(loop, len(lines) - _SHOWN))
        if moment.step.number > 1:
            lines = lines[hidden:]
        elif hidden:
            *lines, (last, _tag) = lines[:-hidden]
            lines.append((last.replace(last.strip(), "…"), ""))
        current = [at for at, (_text, tag) in enumerate(lines) if (tag,) == done[-1:]][-1:]
        shown = (
            CodeLine(_narrowed(text), self.roles.get(tag), tag in done, [at] == current)
            for at, (text, tag) in enumerate(lines)
        )
        values = ((name, "–" if value is None else str(value)) for name, value in variables.items())
        return Code(tuple(shown), tuple(values))


def _filled(name: str, fields: Collection[tuple[str, str]], language: str) -> str:
    python = language == "python"
    file = name if "." in name else f"{name}.{'python' if python else 'c'}"
    values = dict(fields, bool="boolean" if language == "java" else "bool")
    for old, new in _IN_PYTHON.items() if python else ():
        values = {key: value.replace(old, new) for key, value in values.items()}
    return Template(resource(f"listings/{file}").read_text(encoding="utf-8")).safe_substitute(
        values
    )


@cache
def _body(name: str, fields: tuple[tuple[str, str], ...], language: str) -> list[tuple[str, str]]:
    """Each line, and its tag."""
    lines = (line.partition("  @") for line in _filled(name, fields, language).splitlines())
    return [(text, tag) for text, _mark, tag in lines]


def _narrowed(line: str) -> str:
    """With half the indentation, the letters can be larger."""
    return line[(len(line) - len(line.lstrip())) // 2 :]
