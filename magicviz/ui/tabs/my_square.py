"""The "My square" tab: a board to fill in from a tray or by typing, to solve, or to compare."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from magicviz.base.i18n import _, language
from magicviz.base.limits import MOST_DIGITS
from magicviz.base.refusal import Refusal, refused
from magicviz.base.stored_files import Content, StoredFile
from magicviz.catalogue.contents import reliable
from magicviz.catalogue.spec import LessonSpec, choose
from magicviz.documents.method import MethodDocument
from magicviz.documents.my_square import ComparisonDocument, MySquareDocument
from magicviz.lesson.frame import HitTarget
from magicviz.lesson.own_square import OwnSquare
from magicviz.marking.built_by import SMALL, built_by, turned_from
from magicviz.marking.comparison import compare
from magicviz.marking.lesson import ComparisonLesson
from magicviz.methods.method import Method
from magicviz.puzzles.puzzle import SOLVED_ORDERS, own_puzzle
from magicviz.puzzles.solution import Solution, solving
from magicviz.squares.cells import Cell
from magicviz.squares.editor import Cells, SquareEditor, read_cells
from magicviz.ui.commands import Commands
from magicviz.ui.guiding.ladder import Ladder
from magicviz.ui.guiding.next_buttons import NextAction, NextActions
from magicviz.ui.session import Session
from magicviz.ui.state import MY_SQUARE_TAB, WATCH_TAB
from magicviz.ui.tabs.filling import FillingTab, with_edit
from magicviz.ui.tabs.importing import import_squares, read_row
from magicviz.ui.widgets.given_files import chosen_path, file_dialog
from magicviz.ui.widgets.number_pad import MINUS, CellQuestion, NumberQuestion
from magicviz.ui.widgets.waiting import wait_for, wait_for_call


class _Kept(NamedTuple):
    """All that is stored of the square."""

    cells: Cells
    any_numbers: bool
    total: int | None


def _is_whole(content: Content) -> bool:
    total = content.get("total")
    is_a_total = total is None or (type(total) is int and abs(total) < 10**MOST_DIGITS)
    return is_a_total and read_cells(content.get("cells")) is not None


_FILE = StoredFile("my-square.json", version=1, is_whole=_is_whole)


class MySquareTab(FillingTab):
    """Keeps one square, and shows it, its solution, or its comparison with a method."""

    name = MY_SQUARE_TAB

    def __init__(self, session: Session, commands: Commands, ladder: Ladder) -> None:
        super().__init__(session, commands, ladder)
        self.more = False  # whether to name the square's properties
        self.total: int | None = None  # for solving with any numbers, if the user has given it
        self.imported: list[tuple[str, Cells]] = []  # the squares of one file, with their names
        self.which = 0  # of those, the one on show
        self._editor = SquareEditor()
        self._kept: _Kept | None = None  # as it was last stored; None until it has been read
        self._against: Method | None = None  # the method that it is being compared with
        self._judged: OwnSquare | None = None
        self._judged_from: object = None  # all that this was made from
        self._judged_in = ""  # the language of its words
        self._built_by: LessonSpec | None = None

    @property
    def editor(self) -> SquareEditor:
        return self._editor

    @property
    def square(self) -> OwnSquare:
        assert self._judged is not None
        return self._judged

    @property
    def is_comparing(self) -> bool:
        return self._against is not None

    @property
    def locked(self) -> bool:
        return super().locked or self.is_comparing

    def open(self) -> None:
        """Open, unless the user will not wait for the square that was kept."""
        if self._read_kept():
            super().open()

    def show_board(self, may_be_slow: bool = False) -> None:
        self._keep()
        self._judge(may_be_slow or self._judged_in != language())
        editor = self.editor
        comparison = self._compared()
        if comparison:
            self.session.show(self.name, ComparisonDocument(comparison))
        else:
            self._against = None
            document = MySquareDocument(
                self.square, editor.cursor, editor.cells, editor.any_numbers, self.total
            )
            self.session.show(self.name, document)

    def show_edited_board(self) -> None:
        self.imported = []  # it is no longer the file's
        self.show_board()

    def allow_any(self, allowed: bool) -> None:
        self.editor.move_to(self.editor.cursor)  # which ends the number being typed
        self.editor.any_numbers = allowed
        self.show_board()

    def click(self, target: HitTarget) -> None:
        """Take a tap. With any numbers, one on the empty ringed cell opens the number pad."""
        editor = self.editor
        cursor = editor.cursor
        is_on_ring = self.cell_at(target) == cursor and editor.at(cursor) is None
        if is_on_ring and editor.any_numbers and not self.locked:
            self._ask_for_number(cursor)
        else:
            super().click(target)

    def toggle_more(self) -> None:
        self.more = not self.more
        self.show_board()

    def take(self, source: Path | str) -> None:
        """Read a file, or pasted text. One number, or one row, goes where the cursor is."""

        if not self._read_kept():
            return
        if isinstance(source, str) and (numbers := read_row(source, self.editor.order)):
            self._put_row(numbers)
            return
        try:
            read = partial(import_squares, source)
            imported = wait_for_call(self.session.dialog_parent(), read, _("Opening…"))
            if imported is None:
                return
            self._take_total(imported.squares[0][1], imported.total)
        except Refusal as refusal:
            self.refuse(str(refusal))
            return
        self.imported = imported.squares
        self.show_imported(0)
        if imported.notice:
            self.session.noticed.emit(imported.notice, 6)

    def show_imported(self, index: int) -> None:
        self.which = index
        _name, cells = self.imported[index]
        self.editor.replace(cells)
        self.show_board(may_be_slow=True)

    def can_solve(self) -> bool:
        return not self.solution and self.square.has_gaps

    def solve(self) -> None:
        """Play the solution. Reasons that lead to none are skipped: the ending matters most."""

        editor = self.editor
        total = self.total if editor.any_numbers else None
        try:
            puzzle = own_puzzle(editor.cells, editor.any_numbers, total)
        except Refusal as refusal:
            self.session.tell(_("Solve"), str(refusal))
            return
        solution = wait_for(self.session.dialog_parent(), solving(puzzle), _("Searching…"))
        if solution:
            self._against = None
            is_solved = solution.solutions == 1
            self.show_solution(solution, 0 if is_solved else len(solution.steps), play=is_solved)

    def ask_for_total(self, then: Callable[[], object]) -> None:

        def take(text: str) -> None:
            numbers = read_row(text, 1)
            if not numbers and text.strip():
                raise refused("The total is a whole number, such as 30.")
            self.total = numbers[0] if numbers else None
            self._keep()

        parent = self.session.dialog_parent()
        prompt = _("What must every line add to?")
        question = NumberQuestion(parent, _("Solve"), prompt, "", take, MINUS)
        question.accepted.connect(lambda: then())
        question.open()

    def methods(self) -> list[Method]:
        """List the methods that it can be compared with, and the lab's walk if Watch has one."""
        methods = reliable(self.editor.order)
        watched = self._watched_spec()
        if watched and watched.builder().square and not watched.builder().reliable:
            methods.append(watched.builder())
        return methods

    def compare(self, method: Method | None) -> None:
        self._against = method
        self.show_board()

    def next_actions(self) -> NextActions | None:
        document = self.session.state.document
        if solution := self.solution:
            return self._after_solving(solution)
        if isinstance(document, ComparisonDocument):
            comparison = document.picture
            back = NextAction(_("Back to the square"), partial(self.compare, None))
            if not comparison.step:
                return NextActions(back)
            text = _("Watch step {step}", step=comparison.step)
            return NextActions(NextAction(text, partial(self._watch, comparison)), back)
        if self._built_by:
            glance = MethodDocument(self._built_by, is_a_glance=True)
            see = partial(self.session.show, WATCH_TAB, glance)
            return NextActions(NextAction(_("See it being built"), see))
        return None

    def _after_solving(self, solution: Solution) -> NextActions:
        back = NextAction(_("Back to the square"), self.show_board)
        has_set_numbers = solution.puzzle.numbers is not None
        if self.session.player.position < len(solution.steps):
            return NextActions(back)
        if has_set_numbers and solution.solutions == 0:
            return NextActions(back, NextAction(_("Allow any numbers"), self._solve_with_any))
        if not has_set_numbers and solution.solutions != 1:
            give_total = partial(self.ask_for_total, then=self.solve)
            return NextActions(back, NextAction(_("Give the total…"), give_total))
        print_it = self.all_commands["worksheet"].trigger
        return NextActions(back, NextAction(_("Print it as a puzzle…"), print_it))

    def _solve_with_any(self) -> None:
        self.editor.any_numbers = True
        self._keep()
        self.solve()

    def _watch(self, comparison: ComparisonLesson) -> None:
        self.session.show(WATCH_TAB, MethodDocument(comparison.comparison.spec), comparison.step)

    def choose(self) -> None:
        """Ask for a file, and open it."""
        if path := chosen_path(file_dialog(self.session.dialog_parent(), _("Open a square…"))):
            self.take(path)

    def _ask_for_number(self, cell: Cell) -> None:
        def take(text: str) -> None:
            numbers = read_row(text, 1)
            if not numbers:
                raise refused(
                    "A cell takes a whole number of up to {digits} digits, such as 17 or -3.",
                    digits=MOST_DIGITS,
                )
            self.edit(lambda: self.editor.fill(cell, numbers[0]))

        self.editor.move_to(cell)  # which ends the number being typed
        prompt = _(
            "Which number goes in row {row}, column {column}?",
            row=cell.row + 1,
            column=cell.column + 1,
        )
        CellQuestion(self.session.dialog_parent(), prompt, take, self.key).open()

    def _put_row(self, numbers: list[int]) -> None:
        cursor = self.editor.cursor
        first = cursor.column if len(numbers) == 1 else 0
        changes: dict[Cell, int | None] = {
            Cell(cursor.row, column): number for column, number in enumerate(numbers, first)
        }
        self.edit(lambda: self.editor.put(changes))

    def _take_total(self, cells: Cells, total: int | None) -> None:
        """Take the total that came with a square, if that square has gaps."""
        is_full = all(map(all, cells))
        self.total = None if is_full else total
        if self.total is not None and len(cells) in SOLVED_ORDERS:
            self.editor.any_numbers = own_puzzle(cells, False, total).numbers is None

    def _judge(self, may_be_slow: bool) -> None:
        """Make the square's picture, if it has changed. A huge new one shows progress."""

        editor = self.editor
        facts = editor.cells, editor.any_numbers, self.more, self.tray_from, self.total
        if facts == self._judged_from and language() == self._judged_in:
            return
        judge = partial(OwnSquare, *facts)
        judged = None
        if may_be_slow:
            judged = wait_for_call(self.session.dialog_parent(), judge, _("Opening…"))
        self._judged = judged or judge()  # there is nothing else to show, so it cannot be given up
        self._judged_from = facts
        self._judged_in = language()
        verdict = self._judged.verdict
        self._built_by = None
        if verdict and verdict["magic"] and editor.order <= SMALL:
            self._built_by = built_by(verdict) or turned_from(verdict)

    def _watched_spec(self) -> LessonSpec | None:
        """The method on show in Watch, if that has this square's size."""
        spec = self.session.watched().page.document.picked()
        if spec and spec.method and spec.order == self.editor.order:
            return spec.with_topic("build")
        return None

    def _compared(self) -> ComparisonLesson | None:
        """Compare it with the chosen method, if that fits and the user will wait."""

        if self._against is None or self._against not in self.methods():
            return None
        spec = self._watched_spec()
        if spec is None or spec.method != self._against:
            spec = choose(self.editor.order, self._against)
        if not self.session.finish(spec):
            return None
        name = self.imported[self.which][0] if self.imported else ""
        cells = self.editor.cells

        def comparing() -> ComparisonLesson:
            square = [[number or 0 for number in row] for row in cells]
            return ComparisonLesson(name or _("My square"), square, compare(square, spec))

        return wait_for_call(self.session.dialog_parent(), comparing, _("Comparing…"))

    def _read_kept(self) -> bool:
        """Read the square that was left, once. Return False if the user will not wait."""
        if self._kept is None:
            read = partial(self.session.store.read, _FILE)
            stored = wait_for_call(self.session.dialog_parent(), read, _("Opening…"))
            if stored is None:
                return False
            if stored:
                cells = tuple(map(tuple, stored["cells"]))
                self._editor = SquareEditor(cells, stored.get("any_numbers") is True)
                self.total = stored.get("total")
            self._kept = _Kept(self.editor.cells, self.editor.any_numbers, self.total)
        return True

    def _keep(self) -> None:
        before = self._kept
        after = _Kept(self.editor.cells, self.editor.any_numbers, self.total)
        assert before is not None
        if after != before:
            self._kept = after
            self.session.store.change(_FILE, partial(_changed, before, after))


def _changed(before: _Kept, after: _Kept, stored: Content) -> Content:
    """Carry what this window has changed over to what is stored."""
    if not stored:
        return after._asdict()
    cells = with_edit(tuple(map(tuple, stored["cells"])), before.cells, after.cells)
    changed = stored | {"cells": cells}
    has_new_rules = (after.any_numbers, after.total) != (before.any_numbers, before.total)
    if has_new_rules or cells is after.cells:  # a whole board brings its own rules
        changed |= {"any_numbers": after.any_numbers, "total": after.total}
    return changed
