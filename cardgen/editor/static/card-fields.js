// The inputs for a card's cost, the numbers that the rules give it, and the fields that its deck declares.
import { capitalised, element } from "./dom.js";

function control({ kind, value, choices }) {
  if (choices) {
    const options = [...new Set([value, ...choices])].map((choice) => new Option(choice, choice));
    return element("select", {}, ...options);
  }
  if (kind === "flag") return element("input", { type: "checkbox", checked: Boolean(value) });
  if (kind === "count") return element("input", { type: "number", min: 0, step: 1, required: true, value });
  return element("input", { value, dir: "auto", inputMode: kind === "text" ? "text" : "decimal" });
}

function typedIn(input, kind) {
  if (input.type === "checkbox") return input.checked ? "yes" : null;
  return kind === "count" ? input.valueAsNumber : input.value || null;
}

/** `onChange` is given the field's name with its new value, or with null if it is now empty. */
export function fieldInput(field, onChange) {
  const input = control(field);
  input.oninput = () => input.checkValidity() && onChange({ [field.name]: typedIn(input, field.kind) });
  const label = capitalised(field.name.replaceAll("_", " "));
  if (input.type === "checkbox") return element("label", { className: "tick" }, input, label);
  return element("label", {}, label, input);
}
