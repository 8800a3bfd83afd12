"""The two kinds of option that a method may declare."""

import re
from collections.abc import Callable
from numbers import Integral
from typing import Any, NamedTuple

from magicviz.base.i18n import N_, _, either
from magicviz.base.refusal import Refusal, refused, require_choice
from magicviz.lesson.building.directions import counted
from magicviz.squares.cells import PLACES, Cell, Move, NamedCell


class ListOption(NamedTuple):
    """One of a few named values. The window gives it a picker."""

    name: str
    help: str
    choices: dict[str, str]  # each value and its label; the first is the default

    @property
    def metavar(self) -> str:
        return self.name.upper()

    def describe(self) -> str:
        return f"{_(self.help)}: {either(list(self.choices))}."

    def read(self, text: str) -> object:
        return text

    def write(self, value: Any) -> str:
        return str(value)

    def resized(self, value: Any, old: int, new: int) -> object:
        return value

    def settle(self, value: object, order: int) -> object:
        """Check a value, or supply the default for None."""
        if value is None:
            return next(iter(self.choices))
        return require_choice(self.name, value, self.choices)


class BoardOption(NamedTuple):
    """A cell, or a move from one. The window gives it a button, and takes a click on the board."""

    name: str
    help: str
    metavar: str
    example: str
    prompt: str  # asks for the click
    label: str  # on its button, with a {row} and a {column}, or a {way}
    default: Callable[[int], Cell | Move]  # takes the order
    origin: str = ""  # for a move, the option whose cell it starts from

    def button_text(self, value: Any) -> str:
        if self.origin:
            return _(self.label, way=counted(value))
        return _(self.label, row=value.row + 1, column=value.column + 1)

    def describe(self) -> str:
        return _(self.help)

    def read(self, text: str) -> object:
        """People count rows and columns from 1."""
        if not self.origin and (name := text.strip().lower().replace("center", "centre")) in PLACES:
            return name
        if match := re.fullmatch(
            r"\s*([+-]?\d{1,9})\s*,\s*([+-]?\d{1,9})\s*", text.replace("−", "-")
        ):
            return tuple(int(number) - (not self.origin) for number in match.groups())
        raise self._malformed(text)

    def write(self, value: Any) -> str:
        if isinstance(value, NamedCell):
            return value.name
        return ",".join(str(number + (not self.origin)) for number in value)

    def resized(self, value: Any, old: int, new: int) -> object:
        """At another order, a cell keeps its distance from the nearest edge or middle."""
        if self.origin or isinstance(value, NamedCell):
            return value
        anchors = {old // 2: new // 2, old - 1: new - 1, 0: 0}
        nearest = (min(anchors, key=lambda anchor: abs(anchor - line)) for line in value)
        return tuple(anchors[at] + line - at for at, line in zip(nearest, value, strict=True))

    def settle(self, value: object, order: int) -> object:
        match value.tolist() if hasattr(value, "tolist") else value:
            case None:
                return self.default(order)
            case NamedCell(name=name) | str(name) if name in PLACES and not self.origin:
                return NamedCell.at(name, order)
            case [Integral() as first, Integral() as second] if not self.origin:
                return _start(Cell(int(first), int(second)), order)
            case [Integral() as first, Integral() as second]:
                return _move(self, Move(int(first), int(second)), order)
        raise self._malformed(value)

    def _malformed(self, value: object) -> Refusal:
        cause = _(
            "The {option} must be two whole numbers, {form}, such as {example}, not {value!r}.",
            option=self.name,
            form=self.metavar,
            example=self.example,
            value=value,
        )
        names = _("It may also be {names}.", names=either(list(PLACES)))
        return Refusal(cause if self.origin else f"{cause} {names}")


def _start(cell: Cell, order: int) -> Cell:
    if cell != cell.wrapped(order):
        raise refused(
            "Row {row}, column {column} is outside the board. "
            "Start in a row and a column from 1 to {order}.",
            row=cell.row + 1,
            column=cell.column + 1,
            order=order,
        )
    return cell


def _move(option: BoardOption, move: Move, order: int) -> Move:
    most = max(1, order - 1)
    if move == (0, 0):
        message = N_("A {option} of 0,0 stays on the same cell. Use one such as {example}.")
    elif max(map(abs, move)) > most:
        message = N_(
            "That {option} goes right round the board. Use numbers from -{most} to {most}."
        )
    else:
        return move
    raise refused(message, option=option.name, example=option.example, most=most)
