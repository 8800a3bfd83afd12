// Follow the tables in `data` for each tap. Nothing here knows a rule, or what earns a star.
const LINGER_MILLISECONDS = 1200; // for praise whose rule has been read before
const GLANCE_MILLISECONDS = 300; // a tap sooner than this was aimed at the screen before
const storageKey = "magicviz-" + data.name;

// All that a reload must keep. `phase` is "opening", "asking", "praising" or "ended".
let round = storedRound() ?? newRound("opening");
let lingering = null;
let changedAt = -Infinity; // when the phase last changed
let pressedAt = 0;

function newRound(phase) {
  return { phase, question: 0, state: 0, wrong: null, aided: [] };
}

// A browser may refuse its storage. The tab's history then still outlasts a reload.
function storedRound() {
  const stored = unlessRefused(() => JSON.parse(localStorage.getItem(storageKey)));
  return [stored, history.state?.[storageKey]].find(isRound);
}
function isRound(stored) {
  const isPhase = ["asking", "praising", "ended"].includes(stored?.phase);
  return isPhase && Array.isArray(stored.aided) && stored.state in (data.questions[stored.question]?.screens ?? {});
}
function storeRound() {
  unlessRefused(() => localStorage.setItem(storageKey, JSON.stringify(round)));
  unlessRefused(() => history.replaceState({ [storageKey]: round }, ""));
}

function show() {
  const question = data.questions[round.question];
  const focused = document.activeElement?.dataset.answer;
  document.body.dataset.phase = round.phase;
  if (round.phase === "asking") showScreen(question.screens[round.state], question.wrong[round.wrong]);
  if (round.phase === "praising") showScreen(question.praised);
  if (round.phase === "ended") showEnding();
  document.body.classList.toggle("choosing", Boolean(find(".tray")));
  if (focused) find(`.tray [data-answer="${focused}"]`)?.focus({ preventScroll: true });
  fitWords();
}
function showScreen(index, correction) {
  const screen = data.screens[index];
  const [headline, reason, needsAdvice, marks] = correction ?? [];
  const layers = correction ? [...screen.layers, marks] : screen.layers;
  const picture = layers.map((layer) => data.texts[layer]).join("");
  const words = data.texts[screen.heading] + data.texts[screen.sections];
  draw(`<svg viewBox="${data.viewBox}" aria-hidden="true">${picture}</svg>`, words);
  if (!correction) return;
  const advice = needsAdvice || data.states[round.state].isHinted ? data.texts[screen.advice] : "";
  find("#said h1").textContent = data.texts[headline];
  find("#said p").textContent = `${data.texts[reason]} ${advice}`.trim();
  find(`.tray [data-answer="${round.wrong}"]`)?.classList.add("wrong");
}
function showEnding() {
  draw(data.ending.picture, data.ending.words[round.aided.length]);
  const aidedRules = round.aided.map((index) => data.questions[index].rule).filter(Boolean);
  let greatestNeed = 0;
  for (const name of aidedRules) {
    const rule = data.ending.rules[name];
    const need = rule.needs[aidedRules.filter((each) => each === name).length];
    if (need > greatestNeed) {
      greatestNeed = need;
      find("#said p").textContent = rule.sentence;
    }
  }
}

function enterPhase(phase) {
  clearTimeout(lingering);
  round.phase = phase;
  storeRound();
  show();
  changedAt = performance.now();
}
function enterState(state, wrong = null) {
  round.state = state;
  round.wrong = wrong;
  if (data.states[state].isAided && !round.aided.includes(round.question)) round.aided.push(round.question);
  storeRound();
  show();
}
function goOn() {
  if (round.phase === "praising") {
    if (round.question === data.questions.length - 1) return enterPhase("ended");
    round = { ...round, question: round.question + 1, state: 0, wrong: null };
  }
  enterPhase(data.questions.length ? "asking" : "ended");
}
function answer(given) {
  const question = data.questions[round.question];
  const state = data.states[round.state];
  if (given === question.answer) {
    enterPhase("praising");
    // An explanation that is new, or that was needed, stays until the learner has done with it.
    if (!question.isNew && !state.isAided) lingering = setTimeout(goOn, LINGER_MILLISECONDS);
  } else if (given in question.halfRight) {
    enterState(state.afterHalfRight[question.halfRight[given]]);
  } else if (given in question.wrong) {
    enterState(state.afterMiss, given);
  }
}

function askToStartAgain(isAsking) {
  clearTimeout(lingering);
  find("#confirm").hidden = !isAsking;
  for (const part of document.querySelectorAll("main, #words, nav")) part.inert = isAsking;
  find(isAsking ? "#stay" : "#again").focus();
  changedAt = performance.now();
}
function press(target) {
  const isTooSoon = pressedAt < changedAt + GLANCE_MILLISECONDS;
  if (!find("#confirm").hidden) {
    if (isTooSoon) return;
    askToStartAgain(false);
    if (target.id !== "restart") return;
    round = newRound("opening");
    goOn();
  } else if (target.id === "again") {
    askToStartAgain(true);
  } else if (round.phase === "opening") {
    goOn();
  } else if (round.phase === "praising" && !isTooSoon) {
    // A learner who is ahead may tap the next number's cell at once. Any other tap only goes on.
    const cell = target.closest("#targets") ? target.dataset.answer : undefined;
    goOn();
    if (round.phase === "asking" && cell === data.questions[round.question].answer) answer(cell);
  } else if (round.phase === "asking" && !isTooSoon) {
    if (target.id === "hint") enterState(data.states[round.state].afterHint);
    if (target.dataset.answer) answer(target.dataset.answer);
  }
}

addEventListener("pointerdown", (event) => (pressedAt = event.timeStamp));
addEventListener("click", (event) => {
  if (!event.detail) pressedAt = event.timeStamp; // by a key or a screen reader, with no pointer
  press(event.target);
});
addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !find("#confirm").hidden) askToStartAgain(false);
  if (!["Enter", " "].includes(event.key)) return;
  if (event.repeat) return event.preventDefault();
  if (event.target.tagName === "BUTTON") return; // which clicks by itself
  event.preventDefault();
  pressedAt = event.timeStamp;
  press(event.target);
});

find("main").insertAdjacentHTML("beforeend", data.targets);
document.body.style.setProperty("--cells-high", data.cellsHigh);
show();
