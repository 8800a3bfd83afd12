"""The controls of the Practice tab."""

from PySide6.QtWidgets import QMenu

from magicviz.base.i18n import _
from magicviz.catalogue.ladder import RUNGS
from magicviz.lesson.schedule import next_detour
from magicviz.ui.tabs.practice import PracticeTab
from magicviz.ui.widgets.bar import Bar
from magicviz.ui.widgets.controls import Switch, action_button, plain_button, pop_up_above


class PracticeBar(Bar):
    """A hint or a drill on the left; on the right, the kind of round and the ladder."""

    def __init__(self, tab: PracticeTab) -> None:
        super().__init__()
        self._tab = tab
        commands = tab.all_commands
        self.hint = action_button(_("Hint"), commands["hint"])
        self.drill = plain_button("", tab.start_drill)
        self.from_memory = Switch(_("From memory"))
        self.from_memory.clicked.connect(tab.set_from_memory)
        self.tricky = Switch(_("Only the tricky steps"))
        self.tricky.clicked.connect(tab.set_tricky)
        self.again = plain_button(_("Start again"), tab.again)
        self.undo = action_button(_("Undo"), commands["undo"])
        self.undo.setToolTip(_("Go back to the round that was half done"))
        self.rungs = QMenu(self)
        self.ladder = plain_button(_("Ladder"), self._show_rungs)
        self.fill(
            [self.hint, self.drill],
            [self.from_memory, self.tricky, self.again, self.undo, self.ladder],
        )

    def refresh(self) -> None:
        tab = self._tab
        lesson = tab.round.lesson
        asking = tab.round.question is not None
        drill = tab.drill()
        self.hint.setVisible(asking)
        self.drill.setVisible(drill is not None)
        if drill:
            rule = _(lesson.rules[drill[1]].text)
            self.drill.setText(_("Practise “{rule}”", rule=rule))
        self.from_memory.setChecked(tab.from_memory)
        self.from_memory.setVisible(asking)
        # A round that has only just been started again has nothing to start again.
        offers_undo = tab.can_undo() and asking and tab.round.is_barely_begun
        self.undo.setVisible(offers_undo)
        self.again.setVisible(not offers_undo)
        has_tricky_steps = tab.tricky or next_detour(lesson, 1) < lesson.timeline.last
        self.tricky.setChecked(tab.tricky)
        self.tricky.setVisible(asking and has_tricky_steps)

    def _show_rungs(self) -> None:
        """List the rungs, each with its tick and its best stars."""
        commands = self._tab.all_commands
        self.rungs.clear()
        for rung in RUNGS:
            item = self.rungs.addAction(self._tab.ladder.label(rung), commands[rung.name].trigger)
            item.setCheckable(True)
            item.setChecked(commands[rung.name].isChecked())
        self.rungs.addAction(commands["clear_ladder"])
        pop_up_above(self.rungs, self.ladder)
