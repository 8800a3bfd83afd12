"""A learner's own try at the 3 × 3, as a document."""

from dataclasses import dataclass

from magicviz.documents.document import Document
from magicviz.lesson.first_try import FirstTry
from magicviz.lesson.lesson import Lesson
from magicviz.lesson.view_options import ViewOptions
from magicviz.squares.cells import Cell


@dataclass(frozen=True, eq=False)
class FirstTryDocument(Document):
    """The board, as far as it has been filled in."""

    picture: FirstTry
    cursor: Cell

    is_played = False

    def title(self) -> str:
        return self.picture.title

    def file_name(self) -> str:
        return "my-try"

    def make_lesson(self) -> Lesson:
        return self.picture

    def supported_options(self) -> frozenset[str]:
        return frozenset()

    def on_screen(self, options: ViewOptions) -> ViewOptions:
        return options._replace(cursor=self.cursor, picking=True)
