"""Check an order, a method, its options and a topic together, and fill in the defaults."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from magicviz.base.i18n import _, either
from magicviz.base.refusal import Refusal
from magicviz.catalogue.methods import LAB, METHODS, TORTOISE, Method, reliable
from magicviz.catalogue.orders import require_order
from magicviz.catalogue.topics import BUILD, IMPOSSIBLE, TOPICS, Topic
from magicviz.lesson.building.construction import Construction
from magicviz.lesson.lesson import Lesson
from magicviz.squares.analysis import is_magic
from magicviz.squares.geometry import Grid
from magicviz.timeline.events import Event
from magicviz.timeline.timeline import FEW


@dataclass(frozen=True)
class LessonSpec:
    """A request that is known to work. Make one with `choose`."""

    order: int
    method: Method | None  # None at order 2, where no method is the default
    options: Mapping[str, object]
    topic: Topic = BUILD
    # The construction, once made. The topics of one square share it, and so its recording.
    _made: list[Construction] = field(default_factory=list, compare=False, repr=False)

    @property
    def name(self) -> str:
        """Such as "3-siamese-up-left" or "4-tiled-constant", for naming files."""
        parts = (
            self.order,
            self.method and self.method.name,
            self.topic is not BUILD and self.topic.name,
        )
        return "-".join(str(part) for part in parts if part)

    @property
    def fewest_steps(self) -> int:
        """What is certain at once. A topic is only counted once its square has been worked out."""
        return self.order if self.topic.grows and self.method is not LAB else 1

    def events(self) -> Iterator[Event]:
        return self.builder().generator(self.order, **self.options)

    def builder(self) -> Method:
        if self.method is None:
            raise Refusal(_no_square_of_two())
        return self.method

    def construction(self) -> Construction:
        if not self._made:
            method = self.builder()
            title = replace(self, topic=BUILD).title()
            self._made.append(method.lesson(title, self.events(), self.order, **self.options))
        return self._made[0]

    def lesson(self) -> Lesson:
        lesson = self.topic.lesson(self.title(), self.construction)
        lesson.title = self.title()  # a shared construction may date from another language
        return lesson

    def title(self) -> str:
        subject = _(self.builder().title) if self.topic is BUILD else self.topic_title(self.topic)
        return f"{self.order} × {self.order}  ·  {subject}"

    def topic_title(self, topic: Topic) -> str:
        return _(topic.title, sum=Grid(self.order).constant)

    def topics(self) -> list[Topic]:
        """Those that apply. A walk from the lab counts as magic once it has been seen to be."""
        timeline = self.construction().timeline if self.method is LAB else None
        if timeline:
            timeline.record(FEW)
        magic = timeline is None or (timeline.complete and self._is_magic())
        applying = (topic for topic in TOPICS if topic.applies(self.order, self.method))
        return [topic for topic in applying if magic or not topic.needs_magic]

    def next_topic(self) -> Topic | None:
        return next((t for t in self.topics() if TOPICS.index(t) > TOPICS.index(self.topic)), None)

    def with_order(self, order: int) -> "LessonSpec":
        """Keep the method and its options where they still fit, and start building again."""
        method = self.method
        if (
            not method
            or not method.orders.accepts(order)
            or (order == 2 and method is not TORTOISE)
        ):
            return choose(order)
        spec = choose(order, method.name)
        for option in method.options:
            if self.options[option.name] != option.settle(None, self.order):
                with suppress(Refusal):
                    spec = spec.with_option(option.name, self.options[option.name])
        return spec

    def with_method(self, method: Method) -> "LessonSpec":
        """Keep the options that the new method has too."""
        kept = {option.name: self.options.get(option.name) for option in method.options}
        return choose(self.order, method.name, kept)

    def with_option(self, name: str, value: object) -> "LessonSpec":
        return choose(self.order, self.builder().name, {**self.options, name: value})

    def with_topic(self, name: str) -> "LessonSpec":
        topic = next((topic for topic in TOPICS if topic.name == name), None)
        if topic is None:
            cause = _("There is no topic called {name!r}.", name=name)
        elif not topic.applies(self.order, self.method):
            cause = (
                _(topic.misfit, topic=name) if self.method else _("Order 2 has no magic square.")
            )
        elif topic.needs_magic and self.method is LAB and not self._is_magic():
            cause = _(
                "The topic {topic} needs a magic square, and this walk makes none.", topic=name
            )
        else:
            return replace(self, topic=topic)
        names = either([topic.name for topic in self.topics()])
        raise Refusal(f"{cause} " + _("Here use the topic {topics}.", topics=names))

    def _is_magic(self) -> bool:
        return is_magic(self.construction().geometry, self.construction().finished())


def choose(
    order: object,
    name: str | None = None,
    options: Mapping[str, object] | None = None,
    topic: str | None = None,
) -> LessonSpec:
    """Anything left out, or None, takes its default. Anything that does not fit is refused."""
    order = require_order(order)
    method = _method(order, name)
    given = {key: value for key, value in (options or {}).items() if value is not None}
    own = method.options if method else ()
    settled = {option.name: option.settle(given.pop(option.name, None), order) for option in own}
    if given:
        raise Refusal(_stray_option(order, method, next(iter(given))))
    spec = LessonSpec(order, method, settled, BUILD if method else IMPOSSIBLE)
    return spec if topic is None else spec.with_topic(topic)


def _method(order: int, name: str | None) -> Method | None:
    methods = reliable(order)
    if name is None:
        return methods[0] if methods else None
    method = next((method for method in METHODS if method.name == name), None)
    if method and method.orders.accepts(order):
        return method
    if method is None:
        cause = _("There is no method called {name!r}.", name=name)
    elif not methods:
        raise Refusal(_no_square_of_two())
    else:
        cause = _(method.orders.misfit, order=order, method=name)
    names = either([method.name for method in methods or (LAB, TORTOISE)])
    raise Refusal(f"{cause} " + _("For order {order} use {methods}.", order=order, methods=names))


def _no_square_of_two() -> str:
    return _(
        "There is no magic square of order 2: the top row a + b and the left column a + c "
        "could only be equal if b and c were the same number. Try order 3."
    )


def _stray_option(order: int, method: Method | None, name: str) -> str:
    owners = [other for other in METHODS if name in (option.name for option in other.options)]
    if not owners:
        return _("There is no option called {name!r}.", name=name)
    if method is None:
        return _no_square_of_two()
    if not owners[0].orders.accepts(order):
        return _(
            "The method {method} has no {option} option, and nor has any other for order {order}. "
            "Leave it out.",
            method=method.name,
            option=name,
            order=order,
        )
    return _(
        "The method {method} has no {option} option. Leave it out, or use {owners}.",
        method=method.name,
        option=name,
        owners=either([owner.name for owner in owners]),
    )
