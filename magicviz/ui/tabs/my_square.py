"""The "My square" tab: a board to fill in from a tray or by typing, which is kept."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QMenu, QPushButton

from magicviz.base.files import read_stored, store
from magicviz.base.i18n import N_, _, language
from magicviz.base.limits import MOST_DIGITS
from magicviz.base.refusal import Refusal, refused
from magicviz.catalogue.contents import reliable
from magicviz.catalogue.ladder import WATCH
from magicviz.catalogue.spec import LessonSpec, choose
from magicviz.lesson.lesson import Still
from magicviz.methods.method import Method
from magicviz.methods.orders import USUAL_ORDERS
from magicviz.puzzles.puzzle import SOLVED_ORDERS, own_puzzle
from magicviz.squares.cells import Cell
from magicviz.squares.editor import Cells, SquareEditor, read_cells
from magicviz.ui.actions import Handlers, MenuItem
from magicviz.ui.guiding.offers import Offer, Offers
from magicviz.ui.session import Session
from magicviz.ui.tabs.filling import FillingTab
from magicviz.ui.tabs.tab import Bar
from magicviz.ui.widgets.controls import (
    Picker,
    Switch,
    action_button,
    plain_button,
    pop_up_above,
    styled,
)
from magicviz.ui.widgets.dialogs import TextQuestion, tell
from magicviz.ui.widgets.given_files import chosen_path, file_dialog
from magicviz.ui.widgets.waiting import wait_for, wait_for_call

if TYPE_CHECKING:
    from magicviz.marking.lesson import ComparisonLesson
    from magicviz.puzzles.solution import Solution

_FILE, VERSION = "my-square.json", 1


class MySquare(FillingTab):
    """It imports what reads and judges a square only when used, to keep the launch quick."""

    name, title = "own", N_("My square")
    menu_items: ClassVar = {
        "&File": [
            MenuItem("open_square", N_("Open a square…")),
            MenuItem("paste", N_("Paste a square"), ("Ctrl+V",)),
            MenuItem("undo", N_("Undo"), ("Ctrl+Z",)),
            MenuItem("redo", N_("Redo"), ("Ctrl+Shift+Z", "Ctrl+Y")),
        ]
    }
    uses = "undo", "redo", "solve", "worksheet"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.built_by: LessonSpec | None = None
        self.more = False  # whether to name the square's properties
        self.against: Method | None = None  # the method that it is being compared with
        self.comparison: ComparisonLesson | None = None
        self._name = ""
        self.total: int | None = None  # for solving with any numbers, if the user has given it
        self.brought: list[tuple[str, Cells]] = []  # the squares of one file, with their names
        self.which = 0  # of those, the one on show
        # As it was read, once it has been.
        self._stored: tuple[Cells, bool, int | None] | None = None
        self._judged: object = None  # all that `square` was made from
        self._judged_in = ""  # the language of its words

    @cached_property
    def editor(self) -> SquareEditor:
        kept = wait_for_call(self.session.front(), _read_kept, _("Opening…"))
        editor, self.total = kept or (SquareEditor(), None)
        self._stored = editor.cells, editor.any_numbers, self.total
        return editor

    def close(self) -> None:
        if self._stored and self._stored != (
            kept := (self.editor.cells, self.editor.any_numbers, self.total)
        ):
            self._stored = kept
            store(_FILE, VERSION, indent=None, cells=kept[0], any_numbers=kept[1], total=kept[2])

    @property
    def locked(self) -> bool:
        return bool(self.solution or self.comparison)

    def edited(self) -> None:
        self._name, self.brought = "", []
        self.enter()

    def solved(self) -> "Solution | None":
        """None if it cannot be solved, which is said, or if the user would not wait."""
        from magicviz.puzzles.solution import solving

        editor = self.editor
        try:
            puzzle = own_puzzle(
                editor.cells, editor.any_numbers, self.total if editor.any_numbers else None
            )
        except Refusal as refusal:
            tell(self.session.front(), _("Solve"), str(refusal))
            return None
        return wait_for(self.session.front(), solving(puzzle), _("Searching…"))

    def solve(self) -> None:
        """Reasons that lead to no solution are skipped: the ending matters most."""
        if solution := self.solved():
            self.against = None
            self.show_solution(solution)
            self.play_on(0) if solution.solutions == 1 else self.go_to(len(solution.steps))

    def printed(self) -> "Solution | None":
        if self.square.has_gaps:
            return self.solution.solution if self.solution else self.solved()
        tell(
            self.session.front(),
            _("Worksheet"),
            _("Take some numbers out first, to make it a puzzle."),
        )
        return None

    def _solution_offers(self, solution: "Solution", actions: Mapping[str, QAction]) -> Offers:
        back = Offer(_("Back to the square"), lambda: self.show_solution(None))
        if self.session.player.position < len(solution.steps):
            return Offers(back)
        if solution.puzzle.numbers and solution.solutions == 0:
            return Offers(back, Offer(_("Allow any numbers"), self._solve_with_any))
        if solution.solutions != 1 and not solution.puzzle.numbers:
            return Offers(
                back, Offer(_("Give the total…"), partial(self.ask_for_total, then=self.solve))
            )
        return Offers(back, Offer(_("Print it as a puzzle…"), actions["worksheet"].trigger))

    def _solve_with_any(self) -> None:
        self.editor.any_numbers = True
        self.solve()

    def ask_for_total(self, then: Callable[[], object]) -> None:
        from magicviz.ui.tabs.brought import read_row

        def take(text: str) -> None:
            if not (numbers := read_row(text, 1)) and text.strip():
                raise refused("The total is a whole number, such as 30.")
            self.total = numbers[0] if numbers else None

        question = TextQuestion(
            self.session.front(), _("Solve"), _("What must every line add to?"), "", take
        )
        question.accepted.connect(then)
        question.open()

    def shown(self) -> Still:
        if self.solution:
            return self.session.watched()
        if self.comparison:
            return self.exported()
        options = self.session.file_options._replace(cursor=self.editor.cursor, picking=True)
        return Still(self.square, 0, options)

    def exported(self) -> Still:
        lesson, position = (
            self.solution or self.comparison or self.square,
            self.session.player.position,
        )
        return Still(
            lesson, position if self.solution else 0, self.session.file_options, "my-square"
        )

    def make_bar(self, actions: Mapping[str, QAction]) -> Bar:
        return MySquareBar(self, actions)

    def handlers(self) -> Handlers:
        return {
            "open_square": lambda: self.take(
                chosen_path(file_dialog(self.session.front(), _("Open a square…")))
            ),
            "solve": self.solve,
            **super().handlers(),
        }

    def offers(self, actions: Mapping[str, QAction]) -> Offers | None:
        if self.solution:
            return self._solution_offers(self.solution.solution, actions)
        if shown := self.comparison:
            back = Offer(_("Back to the square"), lambda: self.compare(None))
            watch = Offer(_("Watch step {step}", step=shown.step), partial(self._watch, shown))
            return Offers(watch, back) if shown.step else Offers(back)
        if self.built_by is None:
            return None
        return Offers(self.session.ladder.offer_to(_("See it being built"), self.built_by, WATCH))

    def take(self, dropped: Path | str | None) -> bool:
        if dropped is not None:
            self.show_solution(None) if self.solution else self.wants_tab.emit(self.name)
            self._load(dropped)
        return True

    def enter(self, brought: bool = False) -> None:
        self.comparison = self._compared()
        self._judge(waiting=brought or self._judged_in != language())
        if self.solution:
            self.solution.title = self.solution.solution.puzzle.title
        self.session.changed.emit()
        self.changed.emit()

    def _judge(self, waiting: bool) -> None:
        """With `waiting`, a huge square shows progress: the window has been held up already."""
        from magicviz.lesson.own_square import OwnSquare
        from magicviz.marking.built_by import SMALL, built_by, turned_from

        editor = self.editor
        facts = editor.cells, editor.any_numbers, self.more, self.tray_from, self.total
        if (self._judged, self._judged_in) == (facts, language()):
            return
        judge = partial(OwnSquare, *facts)
        judged = wait_for_call(self.session.front(), judge, _("Opening…")) if waiting else None
        self.square, self._judged, self._judged_in = judged or judge(), facts, language()
        verdict = self.square.verdict
        known = verdict and verdict["magic"] and editor.order <= SMALL
        self.built_by = built_by(verdict) or turned_from(verdict) if verdict and known else None

    def methods(self) -> list[Method]:
        """Those that it can be compared with. The rule lab's walk is the one last watched."""
        spec, order = self.session.spec, self.editor.order
        watched = (
            spec.method if spec.order == order and spec.method and spec.method.square else None
        )
        return [*reliable(order), *([watched] if watched and not watched.reliable else [])]

    def compare(self, method: Method | None) -> None:
        self.against = method
        self.enter()

    def _compared(self) -> "ComparisonLesson | None":
        from magicviz.marking.comparison import compare
        from magicviz.marking.lesson import ComparisonLesson

        if self.against not in self.methods():
            self.against = None
            return None
        spec, order = self.session.spec, self.editor.order
        spec = (
            spec.with_topic("build")
            if (spec.order, spec.method) == (order, self.against)
            else choose(order, self.against)
        )
        if not self.session.finish(spec):
            self.against = None
            return None

        def comparing() -> ComparisonLesson:
            square = [[number or 0 for number in row] for row in self.editor.cells]
            return ComparisonLesson(self._name or _(self.title), square, compare(square, spec))

        if not (shown := wait_for_call(self.session.front(), comparing, _("Comparing…"))):
            self.against = None
        return shown

    def _watch(self, shown: "ComparisonLesson") -> None:
        self.wants_tab.emit("watch")
        self.session.open(shown.comparison.spec, step=shown.step)

    def allow_any(self, allowed: bool) -> None:
        self.editor.move_to(self.editor.cursor)
        self.editor.any_numbers = allowed
        self.enter()

    def show_more(self, more: bool) -> None:
        self.more = more
        self.enter()

    def _load(self, source: Path | str) -> None:
        """Read a file, or pasted text. One number, or one row, goes where the cursor is."""
        from magicviz.ui.tabs.brought import read_brought, read_row

        cursor, order = self.editor.cursor, self.editor.order
        if isinstance(source, str) and (numbers := read_row(source, order)):
            first = cursor.column if len(numbers) == 1 else 0
            self.edit(
                self.editor.put, {Cell(cursor.row, at): n for at, n in enumerate(numbers, first)}
            )
            return
        read = partial(read_brought, source)
        try:
            if not (brought := wait_for_call(self.session.front(), read, _("Opening…"))):
                return
            self._take_total(brought.squares[0][1], brought.total)
        except Refusal as refusal:
            self.refuse(str(refusal))
            return
        self.brought = brought.squares
        self.show_brought(0)
        if brought.notice:
            self.session.noticed.emit(brought.notice, 6)

    def _take_total(self, cells: Cells, total: int | None) -> None:
        """One that came with a puzzle."""
        self.total = None if total is None or all(map(all, cells)) else total
        if self.total is not None and len(cells) in SOLVED_ORDERS:
            self.editor.any_numbers = own_puzzle(cells, False, total).numbers is None

    def show_brought(self, index: int) -> None:
        self.which, (self._name, cells) = index, self.brought[index]
        self.editor.replace(cells)
        self.enter(brought=True)


def _read_kept() -> tuple[SquareEditor, int | None]:
    """The square that was left, and any total."""
    stored = read_stored(_FILE)
    cells, total = read_cells(stored.get("cells")), stored.get("total")
    editor = SquareEditor(cells, stored.get("any_numbers") is True) if cells else SquareEditor()
    return editor, total if type(total) is int and abs(total) < 10**MOST_DIGITS else None


class MySquareBar(Bar):
    def __init__(self, tab: MySquare, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._tab = tab
        self.order = Picker(_("Size of the square"))
        self.order.activated.connect(lambda: tab.edit(tab.editor.resize, self.order.currentData()))
        self.which = Picker(_("Which square"))
        self.which.activated.connect(tab.show_brought)
        self.undo = action_button(_("Undo"), actions["undo"])
        self.clear = plain_button(_("Clear"), lambda: tab.edit(tab.editor.clear))
        self.any_numbers = Switch(_("Any numbers"))
        self.any_numbers.setToolTip(_("Allow any numbers, so long as none repeats."))
        self.any_numbers.clicked.connect(tab.allow_any)
        self.more = styled(QPushButton(_("More")), "part")
        self.more.setCheckable(True)
        self.more.clicked.connect(tab.show_more)
        opener = action_button(_("Open…"), actions["open_square"])
        self.methods, self.compare = (
            styled(QMenu(self), "roomy"),
            plain_button("", self._show_methods),
        )
        self.compare.setAccessibleName(_("Compare with a method"))
        self.total = plain_button(_("Total…"), lambda: tab.ask_for_total(then=tab.enter))
        self.solve = plain_button(_("Solve"), tab.solve)
        for button in opener, self.undo, self.clear, self.total, self.solve, self.compare:
            styled(button, "tab")  # which is narrow
        self.fill(
            [self.order, self.which, opener, self.undo, self.clear, self.any_numbers],
            [self.more, self.total, self.solve, self.compare],
        )
        tab.changed.connect(self._refresh)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.compare.setText(_("Compare with a method") if self.roomy else _("Compare"))

    def _show_methods(self) -> None:
        self.methods.clear()
        for method in self._tab.methods():
            action = self.methods.addAction(_(method.title).replace("&", "&&"))
            action.triggered.connect(lambda _checked, method=method: self._tab.compare(method))
        pop_up_above(self.methods, self.compare)

    def _refresh(self) -> None:
        editor, order = self._tab.editor, self._tab.editor.order
        self.order.offer([(f"{n} × {n}", n) for n in sorted({order, *USUAL_ORDERS})], order)
        brought = self._tab.brought
        labels = (f"#{at}/{len(brought)}" for at in range(1, len(brought) + 1))
        self.which.offer(((label, at) for at, label in enumerate(labels)), self._tab.which)
        self.which.setVisible(len(brought) > 1)
        self.order.setVisible(len(brought) < 2)
        self.undo.setEnabled(bool(editor.past))
        self.any_numbers.setChecked(editor.any_numbers)
        self.more.setChecked(self._tab.more)
        self.more.setVisible(bool(self._tab.square.properties) and not self._tab.comparison)
        self.solve.setVisible(self._tab.square.has_gaps and not self._tab.square.properties)
        self.total.setVisible(open_ended := editor.any_numbers and self._tab.square.has_gaps)
        self.compare.setVisible(not open_ended)
        self.compare.setEnabled(bool(self._tab.methods()))


TAB = MySquare
