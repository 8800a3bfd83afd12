"""Which bar each tab has. The bars are imported only when first shown, to keep the launch quick."""

from magicviz.ui.tabs.first_try import FirstTryBar, FirstTryTab
from magicviz.ui.tabs.my_square import MySquareTab
from magicviz.ui.tabs.my_square_bar import MySquareBar
from magicviz.ui.tabs.practice import PracticeTab
from magicviz.ui.tabs.practice_bar import PracticeBar
from magicviz.ui.tabs.puzzles import PuzzlesTab
from magicviz.ui.tabs.puzzles_bar import PuzzlesBar
from magicviz.ui.tabs.tab import Tab
from magicviz.ui.widgets.bar import Bar


def make_bar(tab: Tab) -> Bar:
    """Make the controls for a tab's documents that are worked on. Each view has its own."""
    match tab:
        case PracticeTab():
            return PracticeBar(tab)
        case MySquareTab():
            return MySquareBar(tab)
        case PuzzlesTab():
            return PuzzlesBar(tab)
        case FirstTryTab():
            return FirstTryBar(tab)
    return Bar()
