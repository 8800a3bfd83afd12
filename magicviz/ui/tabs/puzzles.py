"""The Puzzles tab: a square with gaps to solve, with hints and its solution. It is kept."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, ClassVar

from PySide6.QtGui import QAction, QResizeEvent

from magicviz.base.files import read_stored, store
from magicviz.base.i18n import N_, _
from magicviz.base.refusal import Refusal
from magicviz.catalogue.entry import PuzzleSpec, Subject
from magicviz.lesson.frame import HitTarget
from magicviz.lesson.lesson import Still
from magicviz.puzzles.puzzle import LEVELS, PUZZLE_ORDERS, Puzzle, filled
from magicviz.squares.editor import read_cells
from magicviz.ui.actions import Handlers, MenuItem
from magicviz.ui.guiding.offers import Offer, Offers
from magicviz.ui.session import Session
from magicviz.ui.tabs.filling import FillingTab
from magicviz.ui.tabs.tab import Bar
from magicviz.ui.widgets.controls import action_button, plain_button, styled

if TYPE_CHECKING:
    from magicviz.puzzles.attempt import Attempt

_FILE, VERSION = "puzzle.json", 1


class Puzzles(FillingTab):
    """It imports what makes and solves a puzzle only when used, to keep the launch quick."""

    name, title = "puzzles", N_("Puzzles")
    menu_items: ClassVar = {
        "&Go": [
            MenuItem("solve", N_("Show me how"), ("Shift+H",)),
            MenuItem("new_puzzle", N_("New puzzle"), ("Ctrl+N",)),
        ]
    }
    uses = "hint", "undo", "redo", "solve", "new_puzzle", "worksheet", "add_to_running_order"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._attempts: list[Attempt] = []  # the last is on show; Undo goes back to the others
        session.ladder.finished.connect(lambda: self.wants_tab.emit(self.name))
        session.puzzle_wanted.connect(self._open)

    @property
    def editor(self) -> "Attempt":
        self._attempts = self._attempts or [_stored_attempt()]
        return self._attempts[-1]

    @property
    def locked(self) -> bool:
        return super().locked or self.editor.solved

    @property
    def can_undo(self) -> bool:
        return bool(self.editor.past) or len(self._attempts) > 1

    def _half_done(self) -> list["Attempt"]:
        return [each for each in self._attempts if each.begun and not each.solved]

    def close(self) -> None:
        """What is kept is the latest puzzle that is half done, or else the one on show."""
        if self._attempts:
            kept = (
                self.editor
                if self.editor.solved
                else next(reversed(self._half_done()), self.editor)
            )
            puzzle = kept.puzzle
            named = {
                "order": puzzle.order,
                "level": puzzle.level,
                "number": puzzle.number,
                "first": puzzle.first,
            }
            store(_FILE, VERSION, indent=None, **named, cells=kept.cells)

    def enter(self) -> None:
        from magicviz.puzzles.attempt import AttemptLesson

        self._picture = AttemptLesson(self.editor, self.tray_from)
        if self.solution:
            self.solution.title = self.editor.puzzle.title
        else:
            self.session.lend_player(self._picture)
            self.session.player.next()  # which adds up the lines, if it is solved
        self.session.changed.emit()
        self.changed.emit()

    def shown(self) -> Still:
        if self.solution:
            return self.session.watched()
        options = self.session.file_options._replace(
            cursor=self.editor.cursor, picking=not self.locked
        )
        position = self.session.watched().position if self.session.lesson is self._picture else 0
        return Still(self._picture, position, options)

    def exported(self) -> Still:
        """The puzzle, and after it its solution."""
        from magicviz.puzzles.lesson import SolutionLesson
        from magicviz.puzzles.solution import solve

        puzzle, options = self.editor.puzzle, self.session.file_options
        lesson = self.solution or SolutionLesson(solve(puzzle))
        position = (
            self.session.player.position
            if self.solution
            else lesson.timeline.last * self.editor.solved
        )
        return Still(
            lesson, position, options, f"puzzle-{puzzle.order}-{puzzle.level}-{puzzle.number}"
        )

    def printed(self) -> Puzzle:
        return self.editor.puzzle

    def subject(self) -> Subject:
        return PuzzleSpec(self.editor.puzzle)

    def make_bar(self, actions: Mapping[str, QAction]) -> Bar:
        return PuzzlesBar(self, actions)

    def handlers(self) -> Handlers:
        own: Handlers = {
            "hint": self.hint,
            "solve": self.show_how,
            "new_puzzle": self.new,
            "undo": self._undo,
        }
        return super().handlers() | own

    def offers(self, actions: Mapping[str, QAction]) -> Offers | None:
        player, following = self.session.player, Offer(_("Next puzzle"), self.new)
        if self.solution:
            back = Offer(_("Back to the puzzle"), lambda: self.show_solution(None))
            return (
                Offers(following, back) if player.position == player.timeline.last else Offers(back)
            )
        if not self.editor.solved:
            return None
        puzzle, levels = self.editor.puzzle, list(LEVELS)
        if puzzle.level != levels[-1]:
            harder = levels[levels.index(puzzle.level) + 1]
            return Offers(following, Offer(_("Try a harder one"), partial(self.new, level=harder)))
        if puzzle.order + 1 in PUZZLE_ORDERS:
            return Offers(
                following,
                Offer(_("Try a larger one"), partial(self.new, puzzle.order + 1, levels[0])),
            )
        return Offers(following)

    def new(
        self, order: int = 0, level: str = "", number: int | None = None, first: int | None = None
    ) -> None:
        """What is not given is as in the puzzle on show, but for its number."""
        from magicviz.puzzles.making import make_puzzle

        last = self.editor
        chosen = (
            order or last.order,
            level or last.puzzle.level,
            number,
            last.puzzle.first if first is None else first,
        )
        puzzle = make_puzzle(*chosen)
        while number is None and filled(puzzle.cells).items() <= last.answer.items():
            puzzle = make_puzzle(*chosen)  # there are only eight 3 × 3s, so answers recur
        self._open(puzzle)

    def hint(self) -> None:
        self.editor.hint()
        self.enter()

    def show_how(self) -> None:
        """From the entries that are right. Step 1 finds the total, which has been told already."""
        from magicviz.puzzles.solution import solve

        attempt = self.editor
        attempt.helped |= not attempt.solved
        self.show_solution(solve(attempt.puzzle, None if attempt.solved else attempt.right()))
        self.play_on(1)

    def click(self, target: HitTarget) -> None:
        if not self.locked and self.cell_at(target) in self.editor.clues:
            self.session.noticed.emit(_("That number is a clue, so it stays."), 2)
        else:
            super().click(target)

    def click_again(self, target: HitTarget) -> None:
        """A double click is one tap."""

    def drop(self, source: HitTarget, target: HitTarget) -> None:
        self.click(target) if self.cell_at(target) in self.editor.clues else super().drop(
            source, target
        )

    def _open(self, puzzle: Puzzle, step: int | None = None) -> None:
        from magicviz.puzzles.attempt import Attempt
        from magicviz.puzzles.solution import solve

        if puzzle != self.editor.puzzle or self.editor.solved:
            self._attempts, self.tray_from = [*self._half_done(), Attempt(puzzle)], puzzle.first
        self.wants_tab.emit(self.name)
        self.show_solution(None if step is None else solve(puzzle))
        if step:
            self.go_to(step)

    def _undo(self) -> None:
        if self.editor.past:
            self.edit(self.editor.undo)
        elif self.can_undo:
            self._attempts.pop()
            self.enter()


def _stored_attempt() -> "Attempt":
    """The puzzle that was left, or one like it if that was solved; at first, an easy 3 × 3."""
    from magicviz.puzzles.attempt import Attempt
    from magicviz.puzzles.making import make_puzzle

    stored = read_stored(_FILE)
    match [stored.get(key) for key in ("order", "level", "number", "first")]:
        case int(order), str(level), int(number), int(first) if level in LEVELS:
            with suppress(Refusal):
                attempt = Attempt(
                    make_puzzle(order, level, number, first), read_cells(stored.get("cells"))
                )
                return (
                    Attempt(make_puzzle(order, level, None, first)) if attempt.solved else attempt
                )
    return Attempt(make_puzzle(3))


class PuzzlesBar(Bar):
    def __init__(self, tab: Puzzles, actions: Mapping[str, QAction]) -> None:
        from magicviz.ui.puzzle_fields import choose_puzzle, level_picker, order_picker

        super().__init__()
        self._tab, self.order, self.level = tab, order_picker(3), level_picker("easy")
        for picker in self.order, self.level:
            picker.activated.connect(self._pick)
        self.hint, self.undo = (
            action_button(_("Hint"), actions["hint"]),
            action_button(_("Undo"), actions["undo"]),
        )
        self.how, self.new = (
            action_button(_("Show me how"), actions["solve"]),
            action_button(_("New puzzle"), actions["new_puzzle"]),
        )
        self.choose = plain_button(
            _("Choose…"), lambda: choose_puzzle(tab.session.front(), tab.editor.puzzle, tab.new)
        )
        self.print = action_button(_("Print…"), actions["class_set"])
        for button in self.hint, self.undo, self.how, self.print, self.choose, self.new:
            styled(button, "tab")  # which is narrow
        self.fill(
            [self.hint, self.undo, self.how],
            [self.print, self.order, self.level, self.choose, self.new],
        )
        tab.changed.connect(self._refresh)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.print.setVisible(self.roomy)

    def _pick(self) -> None:
        puzzle, picked = (
            self._tab.editor.puzzle,
            (self.order.currentData(), self.level.currentData()),
        )
        if picked != (puzzle.order, puzzle.level):
            self._tab.new(*picked)

    def _refresh(self) -> None:
        attempt = self._tab.editor
        self.order.setCurrentIndex(self.order.findData(attempt.order))
        self.level.setCurrentIndex(self.level.findData(attempt.puzzle.level))
        self.hint.setEnabled(not attempt.solved)
        self.undo.setEnabled(self._tab.can_undo)


TAB = Puzzles
