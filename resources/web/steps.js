// Go through the steps by key, button, slider or tap. `data` has each one's picture and words.
const last = data.length - 1, slider = find("input");
let at = 0;
function show(step) {
  at = Math.max(0, Math.min(last, step));
  draw(...data[at]);
  find("#previous").setAttribute("aria-disabled", at === 0);
  find("#next").setAttribute("aria-disabled", at === last);
  slider.value = at;
  fitWords();
  unlessRefused(() => history.replaceState({ step: at }, ""));
}
const moves = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, " ": 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1,
                Home: -Infinity, End: Infinity };
addEventListener("keydown", (event) => {
  if (!(event.key in moves) || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key === " " && event.target.tagName === "BUTTON") return;
  event.preventDefault();
  show(at + moves[event.key]);
});
// A tap on the board may be an answer to a question, so wherever it lands it goes on.
find("main").onclick = () => show(at + 1);
find("#previous").onclick = () => show(at - 1);
find("#next").onclick = () => show(at + 1);
slider.max = last;
slider.oninput = () => show(Number(slider.value));
show(history.state?.step ?? 0);
