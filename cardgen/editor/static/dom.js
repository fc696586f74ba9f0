// Small helpers for the page. Text only ever goes in as text, never as HTML.
import { Refusal } from "./api.js";

export const $ = (selector) => document.querySelector(selector);
export const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
export const pixels = (width) => Math.round(width * Math.min(Math.max(devicePixelRatio, 1.5), 2.5));
export const capitalised = (text) => (/^\S*[/_.-]\w/.test(text) ? text : text[0].toUpperCase() + text.slice(1));
export const isTyping = ({ target }) => Boolean(target.matches?.("textarea, select, input:not([type=checkbox])"));

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

/** `options` are pairs of a value and its label. The choice is kept, and so is an open list, unless they change. */
export function fillSelect(select, options) {
  if (select.dataset.options === JSON.stringify(options)) return;
  const chosen = select.value;
  select.dataset.options = JSON.stringify(options);
  select.replaceChildren(...options.map(([value, label]) => new Option(label, value, false, String(value) === chosen)));
}

/** `extra` may give a further element for a problem. Places are shown only where `withPlaces`. */
export function showProblems(list, problems, { withPlaces = false, extra = () => null } = {}) {
  const items = problems.map((problem) => {
    const place = [problem.file, problem.line].filter(Boolean).join(", line ");
    const where = withPlaces && place && element("small", { textContent: place });
    const message = element("div", { textContent: capitalised(problem.message) });
    return element("li", { className: problem.severity }, where, message, extra(problem));
  });
  list.replaceChildren(...items);
}

/** Runs `work`, and hands the problems of a refusal to `onRefusal`. */
export async function attempt(work, onRefusal = (problems) => toast(`${capitalised(problems[0].message)}.`)) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return onRefusal(error.problems, error.stale);
  }
}

/** One run at a time; calls made meanwhile become a single further run. */
export function coalesced(work) {
  let running = null;
  let again = false;
  async function run() {
    try {
      do {
        again = false;
        await work();
      } while (again);
    } finally {
      running = null;
    }
  }
  return () => {
    again = true;
    running ??= run();
    return running;
  };
}

let toastTimer;

export function toast(message, action = null) {
  const button = $("#toast button");
  $("#toast span").textContent = message;
  $("#toast").hidden = false;
  button.hidden = !action;
  button.textContent = action?.label ?? "";
  button.onclick = () => {
    $("#toast").hidden = true;
    action.run();
  };
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => ($("#toast").hidden = true), 8000);
}

/** Resolves with whether the user agreed. */
export function askFirst(title, lines, agreement, refusal = "Cancel") {
  const dialog = $("#ask-dialog");
  $("#ask-title").textContent = title;
  $("#ask-lines").replaceChildren(...lines.map((textContent) => element("p", { textContent })));
  $("#ask-yes").textContent = agreement;
  $("#ask-no").textContent = refusal;
  dialog.returnValue = "";
  // Left to the browser, Escape may close the dialog under this one too.
  dialog.onkeydown = (event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    dialog.close();
  };
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}
