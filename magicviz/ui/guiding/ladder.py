"""The rungs that this learner has climbed, and the buttons that lead to the next."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from magicviz.base.i18n import N_, _
from magicviz.base.stored_files import Content, StoredFile
from magicviz.catalogue.ladder import BUILD, RUNGS, WATCH, Activity, Rung, rung_after
from magicviz.catalogue.spec import LessonSpec, choose
from magicviz.lesson.frame import Rungs
from magicviz.ui.commands import Command, Group
from magicviz.ui.guiding.next_buttons import NextAction
from magicviz.ui.session import Session
from magicviz.ui.store import Change
from magicviz.ui.widgets.dialogs import Dialog

_RUNGS_SHOWN = 5  # at a time


def _is_whole(content: Content) -> bool:
    return isinstance(content.get("climbed"), list)


_FILE = StoredFile("progress.json", version=1, is_whole=_is_whole, indent=2)


class Ladder:
    """Ticks the rungs, keeps the ticks, and starts any rung."""

    def __init__(
        self,
        session: Session,
        start: Callable[[LessonSpec, Activity], None],
        open_puzzles: Callable[[], None],
    ) -> None:
        """`start` opens a square in the tab for an activity. Puzzles come after the top rung."""
        self._session = session
        self._start = start
        self._open_puzzles = open_puzzles
        self._read_ticks()

    def commands(self) -> list[Command]:
        clear = Command(
            "clear_ladder",
            N_("Clear the ticks for the next pupil…"),
            Group.LADDER,
            self._ask_to_clear,
            submenu=N_("Ladder"),
        )
        return [*map(self._command, RUNGS), clear]

    def start(self, rung: Rung) -> None:
        """Open a rung, with the walk that is on show if the ladder takes that one."""
        session = self._session
        current = session.state.document.picked() or session.watched().page.document.picked()
        self._start(rung.spec(current or choose(3)), rung.activity)

    def tick(self, rung: Rung) -> None:
        def add(stored: Content) -> Content:
            names = stored.get("climbed", [])
            if rung.name in names:
                return stored
            return stored | {"climbed": [*names, rung.name]}

        self._change(add)

    def due(self) -> Rung | None:
        """The rung above the highest that has been climbed."""
        climbed = self._session.state.climbed
        if not climbed:
            return RUNGS[0]
        return rung_after(max(climbed, key=RUNGS.index))

    def action(self, rung: Rung | None, message: str = N_("Next: {rung}")) -> NextAction:
        """Make the button that starts a rung or, with None, what follows the ladder."""
        if rung is None:
            return NextAction(_("Next: Puzzles"), self._open_puzzles)
        return NextAction(_(message, rung=_(rung.title)), partial(self.start, rung))

    def action_to(self, text: str, spec: LessonSpec, activity: Activity = BUILD) -> NextAction:
        """Make a button that starts a square which need not be on the ladder."""
        return NextAction(text, partial(self._start, spec, activity))

    def side_trip(self, spec: LessonSpec) -> NextAction | None:
        """Make the button that leads to a square's next topic, if it has one."""
        topic = spec.next_topic()
        if topic is None:
            return None
        text = _("Side trip: {topic}", topic=spec.topic_title(topic))
        return self.action_to(text, spec.with_topic(topic.name), WATCH)

    def section(self, following: Rung | None) -> Rungs:
        """List the rungs up to the following one, for the end of a round."""
        climbed = self._session.state.climbed
        number = RUNGS.index(following) + 1 if following else len(RUNGS) + 1
        rungs = [(at, _(rung.title), rung in climbed) for at, rung in enumerate(RUNGS, start=1)]
        end = min(max(_RUNGS_SHOWN, number), len(RUNGS))
        return Rungs(tuple(rungs[end - _RUNGS_SHOWN : end]), number)

    def _command(self, rung: Rung) -> Command:
        return Command(
            rung.name,
            rung.title,
            Group.LADDER,
            partial(self.start, rung),
            checked=lambda: rung in self._session.state.climbed,
            submenu=N_("Ladder"),
        )

    def _change(self, change: Change) -> None:
        self._session.store.change(_FILE, change)
        self._read_ticks()

    def _read_ticks(self) -> None:
        """Take the ticks from the store, where another window may have changed them."""
        session = self._session
        names = session.store.read(_FILE).get("climbed", [])
        climbed = frozenset(rung for rung in RUNGS if rung.name in names)
        if climbed != session.state.climbed:
            session.set_state(replace(session.state, climbed=climbed))

    def _ask_to_clear(self) -> None:
        question = Dialog(self._session.dialog_parent(), _("Ladder"))
        question.add_text(_("Clear every tick, and start again from the 3 × 3?"))
        question.add_choice(_("Clear"), self._clear)
        question.add_button(_("Cancel"), accepts=False, default=True).setFocus()
        question.open()

    def _clear(self) -> None:
        self._change(lambda stored: stored | {"climbed": []})
        self._start(choose(3), WATCH)
