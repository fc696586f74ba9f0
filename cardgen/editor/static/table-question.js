// The top of a table that is unclear, from which to choose its sheet or its columns of captions.
import { element } from "./dom.js";

const letter = (column) => String.fromCharCode("A".charCodeAt(0) + column);

function tableOf(rows, headings = []) {
  const lines = rows.map((cells) => element("tr", {}, ...cells.map((textContent) => element("td", { textContent, dir: "auto" }))));
  const head = element("tr", {}, ...headings.map((heading) => element("th", {}, heading)));
  return element("div", { className: "scrolls" }, element("table", {}, head, ...lines));
}

function sheetChoices(tables, answer) {
  return tables.flatMap(({ sheet, rows }) => [
    element("button", { textContent: `Use the sheet “${sheet}”`, onclick: () => answer({ sheet }) }),
    tableOf(rows),
  ]);
}

function columnChoices([{ sheet, rows }], answer) {
  const ticks = Array.from({ length: Math.max(...rows.map((cells) => cells.length)) }, () => element("input", { type: "checkbox" }));
  const chosen = () => ticks.flatMap((tick, column) => (tick.checked ? [letter(column)] : []));
  const button = element("button", { textContent: "Use the ticked columns", disabled: true });
  button.onclick = () => answer({ sheet: sheet || null, columns: chosen() });
  const table = tableOf(rows, ticks.map((tick, column) => element("label", { className: "tick" }, tick, `Column ${letter(column)}`)));
  table.oninput = () => (button.disabled = !chosen().length);
  return [table, button];
}

export function tableQuestion(file, { asks, tables }, onAnswer) {
  const isSheet = asks === "which-sheet";
  const panel = element("div", { className: "question" }, element("h3", { textContent: `Which ${isSheet ? "sheet" : "columns"} of ${file} ${isSheet ? "has" : "have"} the captions?` }));
  function answer(choice) {
    panel.remove();
    onAnswer(choice);
  }
  panel.append(...(isSheet ? sheetChoices : columnChoices)(tables, answer));
  return panel;
}
