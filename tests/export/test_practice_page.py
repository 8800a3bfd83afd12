"""Play a round of practice on its web page, in a real browser."""

import time
from random import Random

import pytest
from selenium.webdriver import ActionChains, Keys

from magicviz.catalogue.spec import choose
from magicviz.lesson.practice.round import Round
from magicviz.lesson.view_options import ViewOptions
from magicviz.squares.cells import Cell
from tests.export.browsing import find, needs_chromium, tap, visit, wait_for

pytestmark = needs_chromium

PHONES = (360, 640), (844, 340)
# The row and the column of 1, 2, 3, … in 6 1 8 / 7 5 3 / 2 9 4.
LO_SHU = [(1, 2), (3, 1), (2, 3), (3, 3), (2, 2), (1, 1), (2, 1), (1, 3), (3, 2)]
GLANCE_SECONDS = 0.35  # a person looks at a new screen before tapping it

REFUSE_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("refused", "SecurityError"); }
});"""
# Find the middle of an element, and promise to tell when the page has had the next click.
AIM = """window.clicked = new Promise((tell) => addEventListener("click", () => tell()));
const box = document.querySelector(arguments[0]).getBoundingClientRect();
return [box.x + box.width / 2, box.y + box.height / 2];"""
# Click each element in turn, as if a second had passed, and note the words that follow.
CLICK_THROUGH = """return arguments[0].map((selector) => {
  const click = new MouseEvent("click", { bubbles: true });
  Object.defineProperty(click, "timeStamp", { value: performance.now() + 1000 });
  document.querySelector(selector).dispatchEvent(click);
  return [".status", "h1", "#said p"].map((each) => document.querySelector(each).textContent);
});"""
# The picture's shapes take no room and no clicks, and laying them out would double the time.
LEAVE_THE_PICTURE_EMPTY = """const drawInFull = draw;
draw = (picture, said) => drawInFull(picture.replace(/>.*/s, "></svg>"), said);"""
# Show every screen of every question, with its longest correction. List those that do not fit.
SCREENS_THAT_DO_NOT_FIT = """const misfits = [];
const words = document.querySelector("#words");
const seen = new Set();
const fit = fitWords;
fitWords = () => {};
const isInView = (element) => {
  const box = element.getBoundingClientRect();
  return box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
};
function check() {
  show();
  // Digits are of one width, so words that differ only in their digits are laid out once.
  const pattern = round.phase + words.innerHTML.replace(/[0-9]/g, "0");
  if (seen.has(pattern)) return;
  seen.add(pattern);
  fit();
  const parts = document.querySelectorAll("main, #words, nav, .tray button");
  if (words.scrollHeight > words.clientHeight || ![...parts].every(isInView)) {
    misfits.push(words.innerText);
  }
}
check();
data.questions.forEach((question, index) => {
  const length = (wrong) => data.texts[question.wrong[wrong][1]].length;
  const longest = Object.keys(question.wrong).sort((a, b) => length(b) - length(a))[0];
  const states = new Map(Object.entries(question.screens).map(([state, each]) => [each, state]));
  for (const [screen, state] of states) {
    const wrong = data.texts[data.screens[screen].advice] ? longest : null;
    round = { phase: "asking", question: index, state, wrong, aided: [1] };
    check();
  }
  round.phase = "praising";
  check();
});
round.phase = "ended";
check();
fitWords = fit;
return misfits;"""


def tap_on(browser, selector):
    x, y = browser.execute_script(AIM, selector)
    tap(browser, x, y, after_seconds=GLANCE_SECONDS)
    browser.execute_script("return clicked")


def tap_cell(browser, row, column):
    tap_on(browser, f'[aria-label="row {row}, column {column}"]')


def place(browser, *numbers):
    """Put some numbers of the 3 × 3 where they go, and go on from the praise for each."""
    for number in numbers:
        wait_for(browser, ".status", f"{number - 1} of 9 numbers")
        tap_cell(browser, *LO_SHU[number - 1])
        wait_for(browser, "h1", f"Yes! {number} goes there")
        tap_on(browser, "#words")


def stars(browser):
    return len(browser.find_elements("css selector", ".stars .earned"))


def begin_three(command, browser):
    command("export 3 --practice -o round.html")
    visit(browser, "round.html", 360, 640)
    tap_on(browser, "#begin")


def test_a_round_by_taps_with_a_mistake_in_it(command, browser):
    begin_three(command, browser)
    place(browser, 1)
    tap_cell(browser, 1, 1)
    wait_for(browser, "#said", "half of the move")
    tap_on(browser, "#hint")
    place(browser, *range(2, 10))
    wait_for(browser, ".status", "8 of 9 with no slip or hint")
    assert stars(browser) == 2
    assert "Hardest for you: Wrapping in a column" in find(browser, "#said").text
    assert browser.get_log("browser") == []


def test_no_tap_is_scored_against_a_question_that_is_not_on_screen(command, browser):
    command("export 3 --practice -o round.html")
    visit(browser, "round.html", 844, 340)
    tap(browser, 200, 300)  # a tap on the board begins
    wait_for(browser, "h1", "Where does 1 go?")
    tap_cell(browser, *LO_SHU[0])
    wait_for(browser, "h1", "Yes!")
    tap_cell(browser, 2, 2)  # which would be wrong for 2
    wait_for(browser, "h1", "Where does 2 go?")
    tap_cell(browser, 1, 0)  # the blank beside the board
    tap_cell(browser, 0, 1)
    wait_for(browser, "h1", "Half right")
    place(browser, *range(2, 10))
    wait_for(browser, ".status", "9 of 9 with no slip or hint")
    assert stars(browser) == 3


def test_a_right_tap_need_not_wait_for_the_praise(command, browser):
    begin_three(command, browser)
    tap_cell(browser, *LO_SHU[0])
    wait_for(browser, "h1", "Yes! 1 goes there")
    next_button = find(browser, "#go-on").rect
    tap_cell(browser, *LO_SHU[1])
    wait_for(browser, "h1", "Yes! 2 goes there")
    tap_on(browser, "#go-on")
    wait_for(browser, "h1", "Where does 3 go?")
    hint = find(browser, "#hint").rect
    assert hint["x"] + hint["width"] <= next_button["x"]


def test_praise_moves_on_by_itself_unless_it_is_new_or_was_needed(command, browser):
    begin_three(command, browser)
    place(browser, 1, 2, 3, 4, 5)
    tap_cell(browser, *LO_SHU[5])
    wait_for(browser, "h1", "Where does 7 go?")
    place(browser, 7)
    tap_on(browser, "#hint")
    tap_cell(browser, *LO_SHU[7])
    time.sleep(2)
    assert find(browser, "h1").text == "Yes! 8 goes there"
    ActionChains(browser).send_keys(Keys.ENTER).perform()
    wait_for(browser, "h1", "Where does 9 go?")


def test_it_keeps_its_place_and_its_score_and_asks_before_starting_again(command, browser):
    begin_three(command, browser)
    place(browser, 1, 2)
    tap_cell(browser, 2, 2)
    wait_for(browser, "h1", "3 does not go there")
    browser.refresh()
    wait_for(browser, "h1", "3 does not go there")

    command("export 3 -m siamese-up-right --practice -o other.html")
    visit(browser, "other.html", 360, 640)
    assert find(browser, "#begin").is_displayed()
    visit(browser, "round.html", 360, 640)
    tap_on(browser, "#again")
    tap_on(browser, "#stay")
    place(browser, *range(3, 10))
    wait_for(browser, ".status", "8 of 9 with no slip or hint")

    tap_on(browser, "#again")
    tap_on(browser, "#restart")
    wait_for(browser, "h1", "Where does 1 go?")


def test_it_works_if_the_browser_refuses_storage(command, browser):
    browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": REFUSE_STORAGE})
    begin_three(command, browser)
    place(browser, 1, 2)
    wait_for(browser, "h1", "Where does 3 go?")
    browser.refresh()
    place(browser, 3)
    assert browser.get_log("browser") == []


def test_with_scripts_off_it_shows_the_opening_and_how_to_get_it_running(command, browser):
    command("export 5 --practice -o five.html")
    browser.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": True})
    visit(browser, "five.html", 768, 1024)
    opening = choose(5).construction().frame(0, ViewOptions())
    assert find(browser, "h1").text == opening.words.caption.headline
    assert find(browser, "#picture svg").rect["width"] > 400
    assert "open it in a web browser" in find(browser, "body").text
    assert not find(browser, "#begin").is_displayed()


@pytest.mark.parametrize(
    ("lesson", "least_cell"),
    [
        ("5", 44),
        ("5 -m knight", 44),
        ("5 -m bachet", 32),
        ("6 -m lux", 44),
        pytest.param("6 -m strachey", 44, marks=pytest.mark.slow),
        pytest.param("7", 0, marks=pytest.mark.slow),
        pytest.param("8 -m diagonals", 0, marks=pytest.mark.slow),
        pytest.param("8 -m tiled", 0, marks=pytest.mark.slow),
        ("6 --puzzle 7 --level hard", 0),
    ],
)
def test_all_that_is_needed_is_in_view_on_a_phone(command, browser, lesson, least_cell):
    command(f"export {lesson} --practice -o round.html")
    for width, height in PHONES:
        visit(browser, "round.html", width, height)
        browser.execute_script(LEAVE_THE_PICTURE_EMPTY)
        assert browser.execute_script(SCREENS_THAT_DO_NOT_FIT) == []
        if least_cell:
            browser.execute_script("round = newRound('asking'); show();")
            cell = find(browser, '[aria-label="row 1, column 1"]')
            box = browser.execute_script("return arguments[0].getBoundingClientRect()", cell)
            assert min(box["width"], box["height"]) >= least_cell


def test_a_puzzle_is_answered_gap_by_gap_with_hints_and_reasons(command, browser):
    command("export 4 --puzzle 2041 --practice -o p.html")
    visit(browser, "p.html", 360, 640)
    assert "must add to 34" in find(browser, "#said").text
    tap_on(browser, "#begin")
    wait_for(browser, ".status", "34")
    tap_on(browser, '[data-answer="7"]')
    wait_for(browser, "#said", "Column 2 would add to 37, not 34.")
    tap_on(browser, '[data-answer="9"]')
    wait_for(browser, "#said", "14 + 11 + 5 = 30. How much more makes 34?")
    tap_on(browser, '[data-answer="10"]')
    wait_for(browser, "#said", "34 − 30 = 4")
    for number in 4, 12, 9, 7, 10:
        if number == 12:
            tap_on(browser, "#hint")
            wait_for(browser, "h1", "Column 3 has one gap")
        tap_on(browser, f'[data-answer="{number}"]')
        wait_for(browser, "h1", f"Yes! It is {number}")
        assert f"= {number}." in find(browser, "#said p").text
        tap_on(browser, "#go-on")
    wait_for(browser, "h1", "You solved it!")
    assert find(browser, ".status").text == "3 of 5 with no slip or hint"
    assert stars(browser) == 1


def words_of(lesson, position):
    words = lesson.frame(position, ViewOptions()).words
    return [words.status, *words.caption]


def button_for(answer):
    key = f"{answer.row},{answer.column}" if isinstance(answer, Cell) else answer
    return f'[data-answer="{key}"]'


def play_at_random(played, random, chance_of_a_slip):
    """Yield what to click, and the words that the window would then show."""
    order = played.lesson.geometry.order
    board = [Cell(row, column) for row in range(order) for column in range(order)]
    while question := played.question:
        tried = [getattr(event, "cell", None) for event in question.step.events]
        on_the_way = [cell for cell in tried if cell and question.on_the_way(cell) is not None]
        answer = question.answer
        if random.random() < chance_of_a_slip:
            answer = random.choice(question.choices or board)
            if random.random() < 0.3:
                answer = None
        elif on_the_way and played.lesson.block_size == 1 and random.random() < 0.5:
            answer = random.choice(on_the_way)

        if answer is None:
            played.hint()
            button = "#hint"
        elif answer == question.answer:
            yield button_for(answer), words_of(played.praised(), question.step.number)
            played.answer(answer)
            button = "#go-on"
        else:
            played.answer(answer)
            button = button_for(answer)
        shown = played.shown()
        yield button, words_of(shown, shown.at)


@pytest.mark.parametrize(
    ("order", "method"),
    [
        (5, "siamese-up-left"),
        (3, "bachet"),
        (4, "tiled"),
        pytest.param(5, "knight", marks=pytest.mark.slow),
        pytest.param(6, "lux", marks=pytest.mark.slow),
    ],
)
def test_the_page_and_the_window_say_and_score_the_same(command, browser, order, method):
    command(f"export {order} -m {method} --practice -o round.html")
    visit(browser, "round.html")
    browser.execute_script(LEAVE_THE_PICTURE_EMPTY)
    browser.execute_script("fitWords = () => {}")  # or each click would wait for a whole layout
    browser.execute_script(CLICK_THROUGH, ["#begin"])
    for seed, chance_of_a_slip in enumerate([0, 0.04, 0.1, 0.3, 0.7]):
        played = Round(choose(order, method).construction())
        buttons, words = zip(*play_at_random(played, Random(seed), chance_of_a_slip), strict=True)
        assert browser.execute_script(CLICK_THROUGH, buttons) == list(words)
        assert stars(browser) == played.score().stars
        browser.execute_script(CLICK_THROUGH, ["#again", "#restart"])
