// Show what `data` says for each tap, and count the first tries. Nothing here knows a rule.
let at, hints, firstTries, lingering, lastRight;
find("main").insertAdjacentHTML("beforeend", data.targets);

function show([picture, words]) {
  draw(data.texts[picture], data.texts[words]);
  document.querySelector(".wrong")?.classList.remove("wrong");
  document.body.classList.toggle("choosing", Boolean(find(".tray")));
}
function ask() {
  clearTimeout(lingering);
  lingering = lastRight = null;
  hints = 0;
  document.body.classList.toggle("ended", at === data.questions.length);
  at < data.questions.length ? show(data.questions[at].asked) : end();
}
function end() {
  show(data.ending);
  const right = data.groups.map((_, group) => data.questions.filter((q, n) => q.group === group && firstTries[n]).length);
  const shares = data.groups.map((group, n) => right[n] / (group.scores.length - 1)), worst = Math.min(...shares);
  find(".status").textContent = data.scores[firstTries.filter(Boolean).length];
  document.querySelectorAll("td").forEach((cell, n) => (cell.textContent = data.groups[n].scores[right[n]]));
  if (worst < 1) find("#said p").textContent = data.groups[shares.indexOf(worst)].advice;
}
function answer(given) {
  // While a right answer lingers, a tap on another cell is for the next question.
  if (lingering && (given === lastRight || find(".tray"))) return;
  if (lingering) ask();
  const question = data.questions[at];
  if (given === question?.answer) {
    firstTries[at++] ??= true;
    show(question.answered);
    [lingering, lastRight] = [setTimeout(ask, 1000 * question.seconds), given];
  } else if (question?.halfRight[given]) {
    show(question.halfRight[given]);
  } else if (question && given in question.wrong) {
    firstTries[at] ??= false;
    show(hints ? question.hints[hints - 1] : question.asked);
    find("#said").outerHTML = data.texts[question.wrong[given]];
    find(`[data-answer="${given}"]`).classList.add("wrong");
  }
}
function start() {
  [at, firstTries] = [0, []];
  ask();
}
addEventListener("click", (event) => event.target.dataset?.answer && answer(event.target.dataset.answer));
find("#targets").onkeydown = (event) => ["Enter", " "].includes(event.key) && answer(event.target.dataset.answer);
find("#hint").onclick = () => {
  if (lingering) ask();
  const question = data.questions[at];
  if (!question) return;
  firstTries[at] ??= false;
  hints = Math.min(hints + 1, question.hints.length);
  show(question.hints[hints - 1]);
};
find("#again").onclick = start;
start();
