"""A title card, as a document."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from magicviz.base.i18n import printable
from magicviz.documents.document import EntryDocument, text_key
from magicviz.lesson.lesson import Lesson
from magicviz.lesson.title_card import TitleCard


@dataclass(frozen=True)
class CardDocument(EntryDocument):
    """A lecturer's own words, with no board."""

    heading: str
    text: str = ""

    kind_key = "title"
    keys: ClassVar = {"title": text_key(since=2), "text": text_key(since=2)}

    def title(self) -> str:
        return printable(self.heading).strip()

    def file_name(self) -> str:
        return "title-card"

    def make_lesson(self) -> Lesson:
        return TitleCard(self.heading, self.text)

    def supported_options(self) -> frozenset[str]:
        return frozenset()

    @classmethod
    def from_entry(cls, table: Mapping[str, Any]) -> "CardDocument":
        return cls(table["title"], table.get("text", ""))

    def to_entry(self) -> dict[str, object]:
        return {"title": self.heading, "text": self.text or None}
