// The numbers of the rules, as a form. Each is saved when it is changed, and the checker's verdict stands beside them.
import { get, post } from "./api.js";
import { $, attempt, coalesced, element, showProblems } from "./dom.js";
import { refresh } from "./store.js";

const holder = $("#rules-numbers");
const tell = (problems) => showProblems($("#rules-refused"), problems);
const inputs = new Map();
let saving = Promise.resolve();

function save(path, input) {
  if (!input.reportValidity()) return;
  const value = input.valueAsNumber;
  saving = saving.then(async () => {
    tell([]);
    await attempt(() => post("rules", { path, value }), tell);
    if (input.valueAsNumber === value) delete input.dataset.isChanged;
    await refresh();
  });
}

function field({ path, label }) {
  const input = element("input", { type: "number", min: 0, step: 1, required: true });
  input.oninput = () => {
    input.dataset.isChanged = "yes";
  };
  input.onchange = () => save(path, input);
  inputs.set(path.join("."), input);
  return element("label", {}, label, input);
}

function draw(numbers) {
  $("#rules").hidden = !numbers.length;
  const names = numbers.map(({ path }) => path.join("."));
  if (names.join() !== [...inputs.keys()].join()) {
    inputs.clear();
    holder.replaceChildren(...numbers.map(field));
  }
  for (const { path, value } of numbers) {
    const input = inputs.get(path.join("."));
    if (!input.dataset.isChanged) input.value = value;
  }
}

export const showRules = coalesced(async () => {
  // While a file is broken the form stays as it is, and the verdict says why.
  const reply = await attempt(
    () => get("rules"),
    () => null,
  );
  if (reply) draw(reply.numbers);
});

$("#rules-form").onsubmit = (event) => event.preventDefault();
