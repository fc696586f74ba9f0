// Add cards: dropped, pasted or chosen files, the tray, and captions typed one after another.
import { post } from "./api.js";
import { offerFaceModel } from "./changing.js";
import { $, attempt, coalesced, counted, fillSelect, isTyping, pixels, showProblems, toast } from "./dom.js";
import { deckOptions } from "./filters.js";
import { showNewest } from "./grid.js";
import { review } from "./review.js";
import { on, refresh, state } from "./store.js";

const caption = $("#caption");
const deck = () => $("#add-deck").value;
const tell = (problems) => showProblems($("#caption-problems"), problems);
let queue = Promise.resolve();

/** The tick is for one addition, so that it cannot mark a later one unseen. */
function takeAdultTick() {
  const { checked } = $("#add-adult");
  $("#add-adult").checked = false;
  return checked;
}

async function showAdded({ added, adult, decks, repeats, keys }) {
  const where = added ? ` to ${decks.join(" and ")}` : "";
  const marked = adult ? `, ${adult === added ? "" : `${adult} `}marked 18+` : "";
  const repeated = repeats ? ` ${counted(repeats, "card")} ${repeats === 1 ? "was" : "were"} there already.` : "";
  $("#added").textContent = `Added ${counted(added, "card")}${where}${marked}.${repeated}`;
  await refresh();
  if (added) showNewest(keys);
}

/** `source` has `files`, each with its path as it was dropped, or `isTray`. */
function addFrom(source) {
  if (source.files?.length === 0) return;
  const how = { deck: deck(), adult: takeAdultTick() };
  location.hash = "cards";
  queue = queue.then(async () => {
    $("#added").textContent = "Reading…";
    const outcome = await attempt(() => review(source, how));
    showProblems($("#add-problems"), outcome?.problems ?? [], { withPlaces: true });
    if (outcome) await showAdded(outcome);
    else $("#added").textContent = "";
  });
}

const addFiles = (files) => addFrom({ files: [...files].map((file) => ({ file, path: file.name })) });

async function filesUnder(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) return [{ file: await new Promise((resolve, reject) => entry.file(resolve, reject)), path: entry.fullPath.slice(1) }];
  const reader = entry.createReader();
  const files = [];
  for (let batch; (batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))).length; ) {
    files.push(...(await Promise.all(batch.map(filesUnder))).flat());
  }
  return files;
}

$("#drop").onclick = () => $("#files").click();
$("#files").onchange = ({ target }) => {
  addFiles(target.files);
  target.value = "";
};
$("#tray").onclick = () => addFrom({ isTray: true });
$("#get-model").onclick = () =>
  attempt(async () => (await offerFaceModel()) && toast("New photos are now framed. To frame older ones, select them and choose Frame."));

addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dragging");
});
addEventListener("dragleave", () => document.body.classList.remove("dragging"));
addEventListener("drop", async (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  document.body.classList.remove("dragging");
  const entries = [...event.dataTransfer.items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
  if (!entries.some((entry) => entry.isDirectory)) return addFiles(event.dataTransfer.files);
  addFrom({ files: (await Promise.all(entries.map(filesUnder))).flat() });
});
addEventListener("paste", (event) => {
  const text = event.clipboardData.getData("text/plain");
  const isList = text.split("\n").filter((line) => line.trim()).length > 1;
  if ($("dialog[open]") || (isTyping(event) && event.target !== caption)) return;
  // Copied cells come as a picture too, and copied files with their names.
  const files = [...event.clipboardData.files];
  const areNames = files.some((file) => text.includes(file.name));
  if (files.length && (!text || areNames)) addFiles(files);
  else if (isList) addFrom({ files: [{ file: new Blob([text]), path: "pasted.txt" }], asOneCaption: () => typeIn(text) });
  else return;
  event.preventDefault();
});

function typeIn(text) {
  caption.focus();
  caption.setRangeText(text.trim(), caption.selectionStart, caption.selectionEnd, "end");
  preview();
}

const preview = coalesced(async () => {
  const image = $("#caption-preview");
  const changes = { text: caption.value, adult: $("#add-adult").checked };
  const reply = changes.text.trim() && (await attempt(() => post("preview", { deck: deck(), changes }, { width: pixels(180) }), tell));
  image.hidden = !reply || !caption.value.trim();
  if (image.hidden) return;
  image.src = reply.image;
  tell(reply.problems);
});

/** The field is cleared at once for the next caption. One that is refused is given back. */
async function addCaption(event) {
  event.preventDefault();
  const text = caption.value;
  if (!text.trim()) return;
  const adult = takeAdultTick();
  caption.value = "";
  caption.focus();
  preview();
  const outcome = await attempt(() => post("captions", { text, adult, deck: deck() }), (problems) => ({ problems }));
  tell(outcome.problems);
  if (outcome.added || outcome.repeats) return showAdded(outcome);
  caption.value = [text, caption.value].filter(Boolean).join("\n");
  $("#add-adult").checked ||= adult;
}

$("#caption-form").addEventListener("input", preview);
$("#caption-form").addEventListener("submit", addCaption);
caption.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) addCaption(event);
});
on("cards", () => {
  fillSelect($("#add-deck"), deckOptions("Choose a deck"));
  $("#add-deck").hidden = state.knowsItsDecks;
});
on("status", () => {
  $("#get-model").hidden = !state.status.canFetchModel;
  $("#tray").hidden = !state.status.tray;
  $("#tray").textContent = `Look through ${state.status.tray} from phones`;
});
