// Sending a change: asking first where it would break the game, and taking it back.
import { post } from "./api.js";
import { $, askFirst, attempt, capitalised, toast } from "./dom.js";
import { on, refresh, state } from "./store.js";

let takingBack = Promise.resolve();

/** Resolves with null if the user thought better of it. */
export async function postChange(path, body) {
  const reply = await post(path, body);
  if (!reply.breaks) return reply;
  const faults = reply.breaks.slice(0, 5).map((fault) => `${capitalised(fault)}.`);
  const agreed = await askFirst("The game could not be printed", faults, "Do it anyway");
  return agreed ? post(path, { ...body, anyway: true }) : null;
}

/** Resolves with false if the model is not here and the user does not want it. */
export async function offerFaceModel() {
  if (!state.status.modelQuestion) return true;
  if (!(await askFirst("Get face framing?", [state.status.modelQuestion], "Download"))) return false;
  $("#busy-dialog").showModal();
  await post("face-model").finally(() => $("#busy-dialog").close());
  await refresh();
  return true;
}

/** With no `change`, it is the latest, which the button names. */
function takeBack(way, change) {
  takingBack = takingBack.then(async () => {
    await attempt(async () => toast(`${way === "undo" ? "Undid" : "Redid"}: ${(await post(way, { change })).label}.`));
    $("#added").textContent = "";
    await refresh();
  });
}

export const toastWithUndo = (message, change) => toast(message, { label: "Undo", run: () => takeBack("undo", change) });

for (const way of ["undo", "redo"]) {
  const button = $(`#${way}`);
  button.onclick = () => takeBack(way);
  on("status", () => {
    // A disabled button would drop the keyboard's focus.
    button.ariaDisabled = !state.status[way];
    button.title = state.status[way] ? `${capitalised(way)}: ${state.status[way].label}` : `Nothing to ${way}`;
  });
}

addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || $("dialog[open]")) return;
  if (event.target.matches("textarea, input:not([type=checkbox], [type=radio], [type=color])")) return;
  event.preventDefault();
  takeBack(key === "y" || event.shiftKey ? "redo" : "undo");
});
