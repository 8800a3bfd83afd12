from PySide6.QtCore import QObject

from magicviz.catalogue.spec import choose
from magicviz.lesson.view_options import ViewOptions
from magicviz.stage.model import BoardModel


def test_the_model_passes_qts_own_checks_as_it_moves(qtmodeltester):
    owner = QObject()
    model = BoardModel(choose(3).construction(), ViewOptions(), owner)
    qtmodeltester.check(model)
    for position in 4, 3.5, 10, 0:
        model.set_position(position)
    model.show(choose(8).construction(), 0, ViewOptions())
    model.set_position(30)
    qtmodeltester.check(model)
    assert (model.rowCount(), model.columnCount()) == (8, 8)


def test_the_model_reports_a_number_when_it_lands_and_when_it_leaves(qapp):
    owner, changes = QObject(), []
    model = BoardModel(choose(3).construction(), ViewOptions(), owner)
    model.set_position(3)
    model.dataChanged.connect(lambda a, b: changes.append((a.row(), a.column(), a == b, a.data())))
    for position in 3.5, 4, 3.9:
        model.set_position(position)
    assert changes == [(2, 2, True, 4), (2, 2, True, None)]


def table(qtmodeltester, order, method, step):
    owner = QObject()
    model = BoardModel(choose(order, method).construction(), ViewOptions(), owner)
    qtmodeltester.check(model)
    model.set_position(step)
    return [
        [model.index(r, c).data() for c in range(model.columnCount())]
        for r in range(model.rowCount())
    ]


def test_the_table_has_the_rows_and_columns_that_the_captions_use(qtmodeltester):
    assert (
        choose(5, "bachet")
        .lesson()
        .frame(7, ViewOptions())
        .words.status.endswith("7 at row 1, column 3")
    )
    assert table(qtmodeltester, 5, "bachet", 7)[0] == [None, None, 7, None, 3]
    assert table(qtmodeltester, 1, "tortoise", 6) == [[1, None], [6, 5], [2, 3], [4, None]]
