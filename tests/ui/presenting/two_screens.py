"""Present, swap the screens twice, and print where the windows were each time."""

from PySide6.QtWidgets import QApplication

from magicviz.catalogue.spec import choose
from magicviz.documents.method import MethodDocument
from magicviz.ui.application import Launch, open_window
from tests.driving import audience_of, focus, side_column, step

application = QApplication([])
window = open_window(application, Launch(MethodDocument(choose(3)), 4, present=True))
size = window.size()
for keys in [], ["X"], ["X", "PgDown"]:
    focus(window)
    step(window, *keys)
    application.processEvents()
    audience = audience_of(window)
    assert side_column(window).presenter.isVisible()
    view = audience.view
    print(
        f"presenter on {window.screen().name()}; audience on {audience.screen().name()} at "
        f"{view.width()}x{view.height()}, step {view.stage.model.position:g}"
    )
assert window.size() == size
window.close()
