"""What the commands print."""

import json
from collections.abc import Sequence
from dataclasses import fields

from magicviz.catalogue import Choice, Method
from magicviz.core.events import Event, Place, Try
from magicviz.core.honeycomb import Honeycomb
from magicviz.core.i18n import _
from magicviz.lesson.building.construction import Construction
from magicviz.lesson.building.walk import WalkLesson
from magicviz.lesson.lesson import Lesson
from magicviz.lesson.moment import Moment


def method_table(methods: Sequence[Method]) -> str:
    rows = [(method.name, _(method.title), _(method.orders.name)) for method in methods]
    names, titles = (max(len(row[column]) for row in rows) for column in (0, 1))
    return "\n".join(f"{name:{names}}  {title:{titles}}  {orders}" for name, title, orders in rows)


def report(lesson: Construction, magic: bool) -> str:
    """Programs read this, so it is never translated."""
    geometry = lesson.geometry
    width = max(5, len(str(geometry.size)) + 1)
    rows = ["".join(f"{number or '.':>{width}}" for number in row) for row in lesson.rows()]
    name = "Magic Square"
    if isinstance(geometry, Honeycomb):
        name, rows = (
            "Hexagonal Tortoise",
            [row.center(max(map(len, rows))).rstrip() for row in rows],
        )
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


def square_json(choice: Choice, lesson: Construction) -> str:
    return json.dumps(
        {
            "order": choice.order,
            "method": choice.builder().name,
            "constant": lesson.geometry.constant,
            "square": lesson.rows(),
        }
    )


def step_text(lesson: Lesson, step: int) -> str:
    moment = Moment.at(lesson.timeline, step)
    return f"{lesson.status(moment)}  ·  {_caption(lesson, moment)}"


def step_json(lesson: Lesson, step: int) -> str:
    moment = Moment.at(lesson.timeline, step)
    record: dict[str, object] = {
        "step": step,
        "rule": moment.step.rule,
        "caption": _caption(lesson, moment),
    }
    if place := moment.step.find(Place):
        record |= {"number": place.number, "cell": place.cell}
    attempt = moment.step.find(Try)
    if isinstance(lesson, WalkLesson) and (attempt or place):
        record["tried"] = attempt.cell if attempt else None
    return json.dumps(record | {"events": [_event(event) for event in moment.step.events]})


def _caption(lesson: Lesson, moment: Moment) -> str:
    headline, sentence = lesson.caption(moment)
    return f"{headline}{'' if headline.endswith('?') else '.'} {sentence}"


def _event(event: Event) -> dict[str, object]:
    return {"kind": event.kind} | {
        field.name: getattr(event, field.name) for field in fields(event)
    }
