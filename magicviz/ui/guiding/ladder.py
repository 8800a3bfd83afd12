"""The rungs that this learner has climbed, and the offers that lead to the next."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from magicviz.base.files import read_stored, store
from magicviz.base.i18n import N_, _
from magicviz.catalogue.ladder import BUILD, RUNGS, WATCH, Activity, Rung, rung_after
from magicviz.catalogue.spec import LessonSpec, choose
from magicviz.lesson.frame import Rungs
from magicviz.ui.actions import Handlers
from magicviz.ui.guiding.offers import Offer
from magicviz.ui.widgets.dialogs import Dialog

_FILE, VERSION = "progress.json", 1
_SHOWN = 5  # rungs at a time


class Ladder(QObject):
    changed = Signal()
    starting = Signal(LessonSpec, Activity)  # for the tab that does this activity
    finished = Signal()  # there is no higher rung

    def __init__(
        self, spec: Callable[[], LessonSpec], front: Callable[[], QWidget], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._spec, self._front = spec, front
        self.climbed = _stored_rungs()

    def handlers(self) -> Handlers:
        return {rung.name: partial(self.start, rung) for rung in RUNGS} | {
            "clear_ladder": self._ask_to_clear
        }

    def start(self, rung: Rung) -> None:
        self.starting.emit(rung.spec(self._spec()), rung.activity)
        self.changed.emit()

    def tick(self, rung: Rung) -> None:
        if rung not in self.climbed:
            # Another window may have climbed too.
            self._keep(self.climbed | _stored_rungs() | {rung})

    def due(self) -> Rung | None:
        """The one above the highest that has been climbed."""
        return rung_after(max(self.climbed, key=RUNGS.index)) if self.climbed else RUNGS[0]

    def offer(self, rung: Rung | None, message: str = N_("Next: {rung}")) -> Offer:
        if rung is None:
            return Offer(_("Next: Puzzles"), self.finished.emit)
        return Offer(_(message, rung=_(rung.title)), partial(self.start, rung))

    def offer_to(self, text: str, spec: LessonSpec, activity: Activity = BUILD) -> Offer:
        return Offer(text, partial(self.starting.emit, spec, activity))

    def side_trip(self) -> Offer | None:
        spec = self._spec()
        if (topic := spec.next_topic()) is None:
            return None
        text = _("Side trip: {topic}", topic=spec.topic_title(topic))
        return self.offer_to(text, spec.with_topic(topic.name), WATCH)

    def section(self, following: Rung | None) -> Rungs:
        number = RUNGS.index(following) + 1 if following else len(RUNGS) + 1
        rungs = [
            (at, _(rung.title), rung in self.climbed) for at, rung in enumerate(RUNGS, start=1)
        ]
        return Rungs(tuple(rungs[: max(_SHOWN, number)][-_SHOWN:]), number)

    def _keep(self, climbed: set[Rung]) -> None:
        self.climbed = climbed
        store(_FILE, VERSION, climbed=[rung.name for rung in RUNGS if rung in climbed])
        self.changed.emit()

    def _ask_to_clear(self) -> None:
        question = Dialog(self._front(), _("Ladder"))
        question.add_text(_("Clear every tick, and start again from the 3 × 3?"))
        question.add_button(_("Clear"), accepts=True)
        question.add_button(_("Cancel"), accepts=False, default=True)
        question.accepted.connect(self._clear)
        question.open()

    def _clear(self) -> None:
        self._keep(set())
        self.starting.emit(choose(3), WATCH)


def _stored_rungs() -> set[Rung]:
    names = read_stored(_FILE).get("climbed")
    return {rung for rung in RUNGS if isinstance(names, list) and rung.name in names}
