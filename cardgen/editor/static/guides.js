// Lines over a card's preview: the box of each element, the cut, and the safe zone inside it.
import { $ } from "./dom.js";

// Card printers ask for 1/8 in.
const SAFE_MM = 3.175;
const guides = $("#guides");

function rectangle(className, [x, y, width, height], turn = 0) {
  const made = document.createElementNS(guides.namespaceURI, "rect");
  const transform = `rotate(${turn} ${x + width / 2} ${y + height / 2})`;
  for (const [name, value] of Object.entries({ class: className, x, y, width, height, transform })) made.setAttribute(name, value);
  return made;
}

export function showGuides({ size: [width, height], boxes }) {
  guides.setAttribute("viewBox", `0 0 ${width} ${height}`);
  guides.replaceChildren(
    ...boxes.map(([box, turn]) => rectangle("box", box, turn)),
    rectangle("safe", [SAFE_MM, SAFE_MM, Math.max(width - 2 * SAFE_MM, 0), Math.max(height - 2 * SAFE_MM, 0)]),
    rectangle("cut", [0, 0, width, height]),
  );
}
