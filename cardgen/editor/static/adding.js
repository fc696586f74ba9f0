// Add cards: dropped, pasted or chosen files, the tray, and captions typed one after another.
import { post } from "./api.js";
import { offerFaceModel, toastWithUndo } from "./changing.js";
import { $, attempt, coalesced, counted, element, fillSelect, isTyping, pixels, showProblems, toast } from "./dom.js";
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

function clearMessages() {
  $("#added").textContent = "";
  showProblems($("#add-problems"), []);
  tell([]);
}

async function showAdded({ added, adult, decks, repeats, keys, marked: twins }) {
  const where = added ? ` to ${decks.join(" and ")}` : "";
  const marked = adult ? `, ${adult === added ? "" : `${adult} `}marked 18+` : "";
  const repeated = repeats ? ` ${counted(repeats, "card")} ${repeats === 1 ? "was" : "were"} there already.` : "";
  $("#added").textContent = `Added ${counted(added, "card")}${where}${marked}.${repeated}${twins ? ` Marked ${counted(twins, "card")} that came again as 18+.` : ""}`;
  await refresh();
  if (added) showNewest(keys);
}

/** `source` has `files`, each with its path as it was dropped, or `isTray`. */
function addFrom(source) {
  if (source.files?.length === 0) return;
  const how = { deck: deck(), adult: takeAdultTick() };
  $("#phone-dialog").close();
  location.hash = "cards";
  queue = queue.then(async () => {
    clearMessages();
    $("#added").textContent = "Reading…";
    const outcome = await attempt(() => review(source, how));
    showProblems($("#add-problems"), outcome?.problems ?? [], { withPlaces: true });
    if (outcome) await showAdded(outcome);
    else $("#added").textContent = "";
    if (outcome?.change && source.isTray) toastWithUndo("Emptied the tray of what you looked through.", outcome.change);
    if (!outcome) await refresh();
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
$("#resume").onclick = () => addFrom({ name: state.status.reviews.at(-1) });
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
  clearMessages();
  showProblems($("#add-problems"), outcome.problems);
  if (outcome.added || outcome.repeats || outcome.marked) return showAdded(outcome);
  $("#refused").append(givenBack(text, adult));
}

/** It waits under the box, which may have the next caption in it by now. */
function givenBack(text, adult) {
  const item = element("li", { className: "error" }, element("div", { textContent: `Not added: “${text}”` }));
  function change() {
    item.replaceWith(...(caption.value.trim() ? [givenBack(caption.value, $("#add-adult").checked)] : []));
    caption.value = text;
    $("#add-adult").checked = adult;
    caption.focus();
    clearMessages();
    preview();
  }
  item.append(element("button", { type: "button", textContent: "Change it", onclick: change }), " ");
  item.append(element("button", { type: "button", textContent: "Forget it", onclick: () => item.remove() }));
  return item;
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
  $("#get-model").hidden = !state.status.modelQuestion;
  $("#resume").hidden = !state.status.reviews.length;
  $("#tray").hidden = !state.status.tray;
  $("#tray").textContent = `Look through ${state.status.tray} from phones`;
});
