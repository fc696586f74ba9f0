// Add cards: dropped, pasted or chosen files, and captions typed one after another.
import { largestUpload, post, refusal, upload } from "./api.js";
import { $, attempt, coalesced, counted, pixels, showProblems } from "./dom.js";
import { fillDecks } from "./grid.js";
import { onChange, refresh, state } from "./store.js";

const REFRESH_EVERY = 8;
const caption = $("#caption");
const deck = () => $("#add-deck").value || null;
let queue = Promise.resolve();

async function addFile(file, onProgress) {
  if (file.size > largestUpload) throw refusal(`it is larger than ${largestUpload / 1e6} MB; use “cardgen add” for it`);
  return upload(file, { deck: deck() ?? "", ...($("#add-adult").checked && { adult: 1 }) }, onProgress);
}

async function addFiles(files) {
  const bar = Object.assign($("#upload-progress"), { max: files.length, value: 0, hidden: false });
  const total = { added: 0, repeats: 0, skipped: 0, problems: [] };
  for (const [index, file] of files.entries()) {
    $("#upload-summary").textContent = `Adding ${index + 1} of ${files.length}…`;
    const outcome = await attempt(
      () => addFile(file, (share) => (bar.value = index + share * 0.5)),
      (problems) => ({ problems: problems.map((problem) => ({ ...problem, file: file.name, line: null })) }),
    );
    for (const key of ["added", "repeats", "skipped"]) total[key] += outcome[key] ?? 0;
    total.problems.push(...outcome.problems.slice(0, 50));
    showProblems($("#upload-problems"), total.problems, { withPlaces: true });
    if (index % REFRESH_EVERY === 0) attempt(refresh);
  }
  bar.hidden = true;
  const skipped = [total.repeats && counted(total.repeats, "repeat"), total.skipped && counted(total.skipped, "other file")].filter(Boolean);
  $("#upload-summary").textContent = `Added ${counted(total.added, "card")}.${skipped.length ? ` Skipped ${skipped.join(" and ")}.` : ""}`;
  await attempt(refresh);
}

function enqueue(files) {
  if (!files.length) return;
  $("nav [data-view=cards]").click();
  queue = queue.then(() => addFiles(files));
}

/** A dropped folder stands for all the files in it. */
async function filesOf(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) return [await new Promise((resolve, reject) => entry.file(resolve, reject))];
  const reader = entry.createReader();
  const files = [];
  for (let batch; (batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))).length; ) {
    for (const child of batch) files.push(...(await filesOf(child)));
  }
  return files;
}

$("#drop").onclick = () => $("#files").click();
$("#files").onchange = ({ target }) => {
  enqueue([...target.files]);
  target.value = "";
};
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
  const entries = [...event.dataTransfer.items].map((item) => item.webkitGetAsEntry());
  enqueue(entries.some((entry) => entry?.isDirectory) ? (await Promise.all(entries.filter(Boolean).map(filesOf))).flat() : [...event.dataTransfer.files]);
});
addEventListener("paste", (event) => {
  // Copied cells come as a picture too. In a text field they are text.
  const isTyping = event.target.matches?.("input, textarea") && event.clipboardData.types.includes("text/plain");
  if (!isTyping) enqueue([...event.clipboardData.files]);
});

const tell = (problems) => showProblems($("#caption-problems"), problems);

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
  caption.value = "";
  caption.focus();
  preview();
  const outcome = await attempt(() => post("captions", { text, adult: $("#add-adult").checked, deck: deck() }), (problems) => ({ problems }));
  tell(outcome.repeats && !outcome.problems.length ? [{ severity: "note", message: "that caption is in the deck already" }] : outcome.problems);
  if (!outcome.added && !outcome.repeats) caption.value = [text, caption.value].filter(Boolean).join("\n");
  await attempt(refresh);
}

$("#caption-form").addEventListener("input", preview);
$("#caption-form").addEventListener("submit", addCaption);
caption.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) addCaption(event);
});
onChange(() => {
  fillDecks($("#add-deck"), "Choose a deck");
  $("#add-deck").hidden = state.knowsItsDecks;
});
