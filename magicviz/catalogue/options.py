"""The options that some methods take."""

import re
from numbers import Integral
from typing import Any, NamedTuple

from magicviz.base.i18n import N_, _, either
from magicviz.base.refusal import Refusal
from magicviz.lesson.building.sweep import CORNERS, SCANS
from magicviz.methods.walk import siamese_up_left
from magicviz.squares.cells import Cell, Move


class ListOption(NamedTuple):
    """One of a few named values."""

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

    def settle(self, value: object, order: int) -> object:
        """Check a value, or supply the default for None."""
        if value is None:
            return next(iter(self.choices))
        if not isinstance(value, str) or value not in self.choices:
            raise Refusal(
                _(
                    "The {option} cannot be {value!r}. Use {choices}.",
                    option=self.name,
                    value=value,
                    choices=either(list(self.choices)),
                )
            )
        return value


class WalkOption(NamedTuple):
    """A part of a walk's rule: its start cell, its move or its fallback."""

    name: str
    help: str
    metavar: str
    example: str

    def describe(self) -> str:
        return _(self.help)

    def read(self, text: str) -> object:
        """People count rows and columns from 1."""
        if match := re.fullmatch(
            r"\s*([+-]?\d{1,9})\s*,\s*([+-]?\d{1,9})\s*", text.replace("−", "-")
        ):
            return tuple(int(number) - (self.name == "start") for number in match.groups())
        raise self._malformed(text)

    def write(self, value: Any) -> str:
        return ",".join(str(number + (self.name == "start")) for number in value)

    def settle(self, value: object, order: int) -> object:
        match value:
            case None:
                return getattr(siamese_up_left(order), self.name)
            case [Integral() as first, Integral() as second] if self.name == "start":
                return _start(Cell(int(first), int(second)), order)
            case [Integral() as first, Integral() as second]:
                return _move(self, Move(int(first), int(second)), order)
        raise self._malformed(value)

    def _malformed(self, value: object) -> Refusal:
        return Refusal(
            _(
                "The {option} must be two whole numbers, {form}, such as {example}, not {value!r}.",
                option=self.name,
                form=self.metavar,
                example=self.example,
                value=value,
            )
        )


def _start(cell: Cell, order: int) -> Cell:
    if cell != cell.wrapped(order):
        raise Refusal(
            _(
                "Row {row}, column {column} is outside the board. "
                "Start in a row and a column from 1 to {order}.",
                row=cell.row + 1,
                column=cell.column + 1,
                order=order,
            )
        )
    return cell


def _move(option: WalkOption, move: Move, order: int) -> Move:
    most = max(1, order - 1)
    if move == (0, 0):
        message = N_("A {option} of 0,0 stays on the same cell. Use one such as {example}.")
    elif max(map(abs, move)) > most:
        message = N_(
            "That {option} goes right round the board. Use numbers from -{most} to {most}."
        )
    else:
        return move
    raise Refusal(_(message, option=option.name, example=option.example, most=most))


Option = ListOption | WalkOption

SWEEP_OPTIONS = (
    ListOption("corner", N_("Where the sweep starts"), CORNERS),
    ListOption("scan", N_("How the sweep runs"), SCANS),
)
WALK_OPTIONS = (
    WalkOption("start", N_("Where a custom walk starts, counted from 1."), "ROW,COL", "1,2"),
    WalkOption("move", N_("Its move; negative numbers go up or left."), "DOWN,RIGHT", "-1,1"),
    WalkOption("fallback", N_("Its move when that cell is taken."), "DOWN,RIGHT", "1,0"),
)
OPTIONS: tuple[Option, ...] = (*SWEEP_OPTIONS, *WALK_OPTIONS)
