// The top of a table, from which to choose its columns of captions.
import { element } from "./dom.js";

export function tableQuestion({ words, headings, rows, isSettled }, onAnswer) {
  const ticks = headings.map(() => element("input", { type: "checkbox" }));
  const head = element("tr", {}, ...ticks.map((tick, column) => element("th", {}, element("label", { className: "tick" }, tick, headings[column]))));
  const lines = rows.map((cells) => element("tr", {}, ...cells.map((textContent) => element("td", { textContent, dir: "auto" }))));
  const table = element("div", { className: "scrolls" }, element("table", {}, head, ...lines));
  table.oninput = () => onAnswer({ columns: ticks.flatMap((tick, column) => (tick.checked ? [column] : [])) });
  const panel = element("details", { className: "question", open: !isSettled }, element("summary", { textContent: words }), table);
  return { panel, show: ({ answer }) => ticks.forEach((tick, column) => (tick.checked = answer.includes(column))) };
}
