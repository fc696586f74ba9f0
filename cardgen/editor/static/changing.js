// Sending a change: asking first where it would break the game, and taking it back.
import { post } from "./api.js";
import { $, askFirst, attempt, capitalised, isTyping, toast } from "./dom.js";
import { on, refresh, state } from "./store.js";

const MODEL_QUESTION = "cardgen can frame photos by their faces. That needs one download of 233 kB from huggingface.co. No photo leaves this computer.";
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
  if (!state.status.canFetchModel) return true;
  if (!(await askFirst("Get face framing?", [MODEL_QUESTION], "Download"))) return false;
  await post("face-model");
  await refresh();
  return true;
}

function takeBack(way) {
  takingBack = takingBack.then(async () => {
    await attempt(async () => toast(`${way === "undo" ? "Undid" : "Redid"}: ${(await post(way)).label}.`));
    await refresh();
  });
}

export const toastWithUndo = (message) => toast(message, { label: "Undo", run: () => takeBack("undo") });

for (const way of ["undo", "redo"]) {
  const button = $(`#${way}`);
  button.onclick = () => takeBack(way);
  on("status", () => {
    // A disabled button would drop the keyboard's focus.
    button.ariaDisabled = !state.status[way];
    button.title = state.status[way] ? `${capitalised(way)}: ${state.status[way]}` : `Nothing to ${way}`;
  });
}

addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || $("dialog[open]")) return;
  if (isTyping(event) && event.target.value) return;
  event.preventDefault();
  takeBack(key === "y" || event.shiftKey ? "redo" : "undo");
});
