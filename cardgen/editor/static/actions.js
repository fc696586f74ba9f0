// The bar that acts on all the selected cards at once.
import { offerFaceModel, postChange, toastWithUndo } from "./changing.js";
import { $, attempt, capitalised, counted, isTyping, toast } from "./dom.js";
import { select, selected } from "./selection.js";
import { cardAt, on, refresh } from "./store.js";

const bar = $("#actions");
const ACTIONS = {
  mark: { suits: (card) => !card.adult, done: "Marked", as: " as 18+" },
  unmark: { suits: (card) => card.adult, done: "Unmarked" },
  "leave out": { suits: (card) => !card.leftOut, done: "Left out" },
  restore: { suits: (card) => card.leftOut, done: "Restored" },
  frame: { suits: (card) => card.crop, done: "Framed" },
  "set copies of": { suits: () => true, done: "Set the copies of" },
  delete: { suits: (card) => card.deletable, done: "Deleted" },
};

const keysFor = (action) => [...selected].filter((key) => cardAt(key) && ACTIONS[action].suits(cardAt(key)));

async function act(action) {
  const keys = keysFor(action);
  const others = [...selected].filter((key) => !keys.includes(key));
  const isCopies = action === "set copies of";
  if (!keys.length || (isCopies && !$("#copies").reportValidity())) return;
  if (action === "frame" && !(await offerFaceModel())) return;
  const reply = await postChange("act", { action, keys, ...(isCopies && { copies: Number($("#copies").value) }) });
  if (!reply) return;
  await refresh();
  select([...others, ...reply.keys]);
  const fault = reply.problems.length ? ` ${capitalised(reply.problems[0].message)}.` : "";
  if (reply.changed) toastWithUndo(`${ACTIONS[action].done} ${counted(reply.changed, "card")}${ACTIONS[action].as ?? ""}.${fault}`, reply.change);
  else toast(`Nothing needed changing.${fault}`);
  if (!document.activeElement.offsetParent) $("#grid [tabindex='0']")?.focus({ preventScroll: true });
}

async function actOnce(action) {
  if (bar.ariaBusy === "true") return;
  bar.ariaBusy = true;
  await attempt(() => act(action));
  bar.ariaBusy = false;
}

const buttons = bar.querySelectorAll("[data-action]");
for (const button of buttons) button.onclick = () => actOnce(button.dataset.action);
$("#select-none").onclick = () => select([]);
$("#copies").addEventListener("keydown", ({ key }) => key === "Enter" && actOnce("set copies of"));
$("#cards-view").addEventListener("keydown", (event) => {
  if (event.key === "Escape") select([]);
  if (event.key === "Delete" && !isTyping(event)) actOnce("delete");
});

on("selection", () => {
  bar.hidden = !selected.size;
  $("#grid").classList.toggle("selecting", selected.size > 0);
  $("#selected").textContent = `${selected.size.toLocaleString("en")} selected`;
  for (const button of buttons) button.hidden = !keysFor(button.dataset.action).length;
});
