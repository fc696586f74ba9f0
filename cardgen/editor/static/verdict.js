// The checker's verdict, always in view, and its problems.
import { get } from "./api.js";
import { openCard } from "./card-dialog.js";
import { $, attempt, capitalised, coalesced, counted, element, showProblems } from "./dom.js";
import { announce, on, state as game } from "./store.js";

// A check slows the thumbnails down. So it gives them time to be asked for, and then some to arrive.
const DELAY_MS = 350;
const LONGEST_WAIT_MS = 2000;
const badge = $("#verdict");
let timer;
let printStamp;

function expand(open) {
  $("#report").hidden = !open;
  badge.setAttribute("aria-expanded", open);
}

function show({ ok, verdict, problems, checks, flagged }) {
  game.flagged = new Set(flagged);
  announce("flagged");
  const count = (severity) => problems.filter((problem) => problem.severity === severity).length;
  const state = !ok ? "error" : count("warning") ? "warning" : "ok";
  const tally = state === "ok" ? "" : ` · ${counted(count(state), state === "error" ? "problem" : "warning")}`;
  if (state !== badge.dataset.state && [state, badge.dataset.state].includes("error")) expand(!ok && !$("#rules").offsetParent);
  badge.dataset.state = state;
  badge.textContent = capitalised(verdict) + tally;
  const opener = ({ key }) => key && element("button", { textContent: "Show the card", onclick: () => openCard(key) });
  showProblems($("#problems"), problems, { withPlaces: true, extra: opener });
  const proved = ok ? checks.filter((check) => check.status === "ok") : [];
  for (const list of [$("#proofs"), $("#rules-proofs")]) list.replaceChildren(...proved.map((check) => element("li", { textContent: check.text })));
  $("#rules-verdict").textContent = badge.textContent;
  $("#rules-verdict").dataset.state = state;
  showProblems($("#rules-problems"), problems.filter((problem) => problem.severity !== "note"), { extra: opener });
}

function thumbnailsLoaded() {
  const loading = [...$("#grid").querySelectorAll("img[src]")].filter((image) => !image.complete);
  const loaded = Promise.allSettled(loading.map((image) => image.decode()));
  return Promise.race([loaded, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]);
}

const update = coalesced(async () => {
  await thumbnailsLoaded();
  await attempt(async () => show(await get("verdict")));
});

badge.onclick = () => expand($("#report").hidden);
addEventListener("keydown", (event) => event.key === "Escape" && expand(false));
for (const part of [$("main"), $("nav")]) part.addEventListener("pointerdown", () => expand(false));
function updateSoon() {
  clearTimeout(timer);
  timer = setTimeout(update, DELAY_MS);
}
on("cards", updateSoon);
// Another tab may have chosen another set.
on("status", () => {
  if (printStamp && printStamp !== game.status.printStamp) updateSoon();
  printStamp = game.status.printStamp;
});
