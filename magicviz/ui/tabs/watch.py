"""The Watch tab: step through a lesson, or let it play."""

from collections.abc import Mapping

from PySide6.QtGui import QAction

from magicviz.base.i18n import N_, _
from magicviz.catalogue.ladder import RUNGS, WATCH, Activity, rung_after, rung_of
from magicviz.catalogue.spec import LessonSpec
from magicviz.lesson.frame import HitTarget
from magicviz.lesson.lesson import Lesson
from magicviz.ui.actions import Handlers
from magicviz.ui.guiding.offers import Offer, Offers
from magicviz.ui.session import Session
from magicviz.ui.tabs.tab import PLAYING, Bar, Tab
from magicviz.ui.tabs.transport import Transport


class Watch(Tab):
    name, title = "watch", N_("Watch")
    uses = (
        *PLAYING,
        "sizes",
        "methods",
        "topics",
        "next_topic",
        "add_to_running_order",
        "undo",
        "worksheet",
    )

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._begun: Lesson | None = None  # by its Begin button, which then stays as Next
        session.ladder.starting.connect(self._start)
        session.player.moved.connect(self._tick)

    def make_bar(self, actions: Mapping[str, QAction]) -> Bar:
        return Transport(self.session, actions)

    def handlers(self) -> Handlers:
        return {"undo": self.session.undo_wanted.emit}

    def leave(self) -> None:
        self.session.lend_player(None)

    def offers(self, actions: Mapping[str, QAction]) -> Offers | None:
        session, ladder, player = self.session, self.session.ladder, self.session.player

        def go_on() -> None:
            # Only on the ladder is there sure to be nothing drawn under the board.
            self._begun = session.lesson if rung_of(session.spec, WATCH) else None
            actions["next"].trigger()

        if session.options.picking or player.playing or session.lent:
            return None
        if player.position == 0 and session.asked is None:
            side = None
            if not (session.spec.topic.builds or session.entry) and session.spec.method:
                side = self._after_the_end()._replace(text=_("Leave this side trip"))
            elif ladder.climbed and session.spec == RUNGS[0].spec(session.spec):
                side = ladder.offer(ladder.due(), N_("Carry on: {rung}"))
            return Offers(Offer(_("Begin  →"), go_on), side, under_board=True)
        if player.position == player.timeline.last:
            return None if session.entry else Offers(self._after_the_end(), ladder.side_trip())
        if self._begun is session.lesson and player.position <= player.timeline.last - 1:
            return Offers(Offer(_("Next  →"), go_on), under_board=True)
        return None

    def click(self, target: HitTarget) -> None:
        self.go_to_step_at(target)

    def _after_the_end(self) -> Offer:
        spec, ladder = self.session.spec, self.session.ladder
        if rung := rung_of(spec, WATCH):
            return ladder.offer(rung_after(rung), N_("Your turn: {rung}"))
        on_ladder = spec.method and any(
            spec.with_topic("build") == rung.spec(spec) for rung in RUNGS
        )
        if spec.method and (spec.topic.builds or not on_ladder):
            return ladder.offer_to(_("Your turn: Build it"), spec.with_topic("build"))
        return ladder.offer(ladder.due())

    def _start(self, spec: LessonSpec, activity: Activity) -> None:
        if activity is WATCH:
            self.wants_tab.emit(self.name)
            self.session.open(spec)

    def _tick(self, position: float) -> None:
        session = self.session
        ended = self.is_open and not session.lent and position == session.player.timeline.last
        if ended and session.options.guiding and (rung := rung_of(session.spec, WATCH)):
            session.ladder.tick(rung)


TAB = Watch
