// What the server asks about a drop. An answer takes effect at once, and stays on the page to be changed.
import { element } from "./dom.js";
import { tableQuestion } from "./table-question.js";

function adultQuestion({ key, words }, onAnswer) {
  const choice = (adult) => element("input", { type: "radio", name: key, oninput: () => onAnswer({ adult }) });
  const [yes, no] = [choice(true), choice(false)];
  const labels = [
    element("label", { className: "tick" }, yes, "Yes, mark it"),
    element("label", { className: "tick" }, no, "No"),
  ];
  const panel = element(
    "div",
    { className: "question row", role: "radiogroup", ariaLabel: words },
    element("strong", { textContent: words }),
    ...labels,
  );
  function show({ answer }) {
    yes.checked = answer;
    no.checked = !answer;
  }
  return { panel, show };
}

function encodingQuestion({ choices }, onAnswer) {
  const options = choices.map(([value, label]) => new Option(label, value));
  const select = element("select", { onchange: () => onAnswer({ encoding: select.value }) }, ...options);
  const line = element("span", { dir: "auto" });
  function show({ words, answer }) {
    line.textContent = words;
    select.value = answer;
  }
  return { panel: element("label", { className: "question row" }, line, select), show };
}

const KINDS = { adult: adultQuestion, encoding: encodingQuestion, columns: tableQuestion };
const drawn = new WeakMap();

/** A question that is on the page already keeps its element, and so the focus. */
export function drawQuestions(holder, questions, onAnswer) {
  const identity = ({ key, rows }) => JSON.stringify([key, rows]);
  const wanted = new Set(questions.map(identity));
  for (const panel of [...holder.children]) {
    if (!wanted.has(panel.dataset.identity)) panel.remove();
  }
  for (const question of questions) {
    let panel = [...holder.children].find((child) => child.dataset.identity === identity(question));
    if (!panel) {
      const made = KINDS[question.kind](question, (answer) => onAnswer({ key: question.key, ...answer }));
      panel = made.panel;
      panel.dataset.identity = identity(question);
      drawn.set(panel, made.show);
      holder.append(panel);
    }
    drawn.get(panel)(question);
  }
}
