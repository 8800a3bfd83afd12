"""The first topic of every method: its construction."""

from magicviz.base.i18n import N_
from magicviz.topics.topic import Topic

TOPIC = Topic(
    "build",
    N_("Build it"),
    lambda _title, build: build(),
    lambda _order, method: method is not None,
    needs=(),
    builds=True,
)
