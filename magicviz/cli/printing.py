"""What the commands print."""

import json
from collections.abc import Sequence
from dataclasses import fields
from unicodedata import east_asian_width

from magicviz.base.i18n import _
from magicviz.base.refusal import refused
from magicviz.catalogue.spec import LessonSpec
from magicviz.lesson.building.construction import Construction
from magicviz.lesson.lesson import Lesson
from magicviz.lesson.moment import Moment
from magicviz.methods.method import Method
from magicviz.timeline.events import Event

NOT_MAGIC = 1  # the exit status

# For each format: what goes before the rows, around and between cells, and after the rows.
TABLES = {
    "csv": ("", "", ",", "", ""),
    "markdown": ("|{blanks}\n|{rules}\n", "| ", " | ", " |", ""),
    "latex": (
        "\\begin{{tabular}}{{|{columns}}}\n\\hline\n",
        "",
        " & ",
        " \\\\ \\hline",
        "\n\\end{tabular}",
    ),
}


def method_table(methods: Sequence[Method]) -> str:
    rows = [(method.name, _(method.title), _(method.orders.name)) for method in methods]
    names, titles = (max(_columns(row[index]) for row in rows) for index in (0, 1))
    return "\n".join(
        f"{name:{names}}  {title}{' ' * (titles - _columns(title))}  {orders}"
        for name, title, orders in rows
    )


def _columns(text: str) -> int:
    """In a terminal, Hangul is twice as wide."""
    return sum(1 + (east_asian_width(character) == "W") for character in text)


def report(lesson: Construction, magic: bool) -> str:
    """Programs read this, so it is never translated."""
    geometry = lesson.geometry
    width = max(5, len(str(max(geometry.size, lesson.finished().max()))) + 1)
    rows = ["".join(f"{number or '.':>{width}}" for number in row) for row in lesson.rows()]
    name = geometry.name
    if not geometry.is_square:
        rows = [row.center(max(map(len, rows))).rstrip() for row in rows]
    lines = [
        name,
        f"Dimension : {geometry.order}",
        f"Scope of Number : 1 ~ {geometry.size}",
        f"Expected Sum = {geometry.constant}",
        "",
        *rows,
        "",
        f"TEST PASSED: It is a {name}" if magic else f"TEST FAILED: It is not a {name}",
    ]
    return "\n".join(lines)


def table(lesson: Construction, form: str) -> str:
    if not lesson.geometry.is_square:
        raise refused("A tortoise is not a table. Use the format report or json.")
    order, (top, left, between, right, bottom) = lesson.geometry.order, TABLES[form]
    rows = (left + between.join(str(n or "") for n in row) + right for row in lesson.rows())
    top = top.format(blanks="   |" * order, rules="--:|" * order, columns="r|" * order)
    return top + "\n".join(rows) + bottom


def grid_lines(cells: Sequence[Sequence[int | None]]) -> list[str]:
    """A gap is a question mark."""
    texts = [["?" if number is None else str(number) for number in row] for row in cells]
    width = max(len(text) for row in texts for text in row) + 2
    return ["".join(text.rjust(width) for text in row) for row in texts]


def square_json(spec: LessonSpec, lesson: Construction) -> str:
    return json.dumps(
        {
            "order": spec.order,
            "method": spec.builder().name,
            "constant": lesson.geometry.constant,
            "square": lesson.rows(),
        }
    )


def step_text(lesson: Lesson, step: int) -> str:
    moment = Moment.at(lesson.timeline, step)
    return f"{lesson.status(moment)}  ·  {lesson.caption(moment)}"


def step_json(lesson: Lesson, step: int) -> str:
    moment = Moment.at(lesson.timeline, step)
    record = {"step": step, "rule": moment.step.rule, "caption": str(lesson.caption(moment))}
    record |= lesson.facts(moment.step)
    return json.dumps(record | {"events": [_event(event) for event in moment.step.events]})


def _event(event: Event) -> dict[str, object]:
    return {"kind": event.kind} | {
        field.name: getattr(event, field.name) for field in fields(event) if field.repr
    }
