// One build, as its manifest tells it: what it was made with, its files, and what has changed since.
import { address, post } from "./api.js";
import { $, attempt, counted, element, showProblems, toast } from "./dom.js";
import { refresh } from "./store.js";

const SIDES = { separate: "backs in a file of their own", duplex: "two-sided", fold: "to fold and glue" };
// The build that the user has been shown. A newer one from elsewhere takes its place only when they ask.
let followed = null;

export const followBuild = (build) => (followed = build);

function description({ settings, adult, sheets, paper, target }) {
  const { short, players, only } = settings;
  const sets = [short && "one short evening", players && `for ${players} players`, only.length && `only ${only.join(", ")}`, settings.new && "only what was new"];
  const set = sets.filter(Boolean).join(", ") || "the whole game";
  const rating = adult ? `with ${counted(adult, "18+ card")}` : "no cards marked 18+";
  if (target) return `For ${target}: ${set}; ${rating}.`;
  return `${counted(sheets, "sheet")} of ${paper}: ${set}; ${rating}; ${SIDES[settings.sides]}${settings.low_ink ? "; low ink" : ""}.`;
}

function warnings({ choicesChanged, cardsChanged, files }) {
  const messages = [
    !files.length && "this build has 18+ cards, so its files are not offered; build again",
    choicesChanged.length && `your choices have changed since this build (${choicesChanged.join(", ")})`,
    cardsChanged && "the cards have changed since this build",
  ];
  return messages.filter(Boolean).map((message) => ({ severity: "warning", message }));
}

function fileRow(build, { name, holds, sheets }) {
  const link = element("a", { textContent: name, href: address(`builds/${build.id}/${encodeURIComponent(name)}`), target: "_blank" });
  return element("li", {}, link, element("span", { textContent: sheets ? `${holds} · ${counted(sheets, "sheet")}` : holds }));
}

export function showBuild(latest) {
  $("#built").hidden = !latest;
  if (!latest) return;
  const isReplaced = followed?.target === latest.target && followed.id !== latest.id;
  const build = (followed = isReplaced ? followed : latest);
  const files = isReplaced ? [] : build.files;
  const replaced = { severity: "warning", message: "a newer build, from another tab or the terminal, has replaced this one" };
  $("#built-what").textContent = description(build);
  showProblems($("#built-warnings"), isReplaced ? [replaced] : warnings(build));
  $("#built-where").textContent = files.length ? `The files are in ${build.folder}.` : "";
  $("#built-files").replaceChildren(...files.map((file) => fileRow(build, file)));
  Object.assign($("#download"), { href: address(`builds/${build.id}.zip`), hidden: !files.length });
  $("#mark").hidden = !build.files.length || Boolean(build.target);
  $("#show-newer").hidden = !isReplaced;
  $("#show-newer").onclick = () => showBuild((followed = latest));
}

$("#mark").onclick = () =>
  attempt(async () => {
    const { pieces } = await post("mark-printed", { build: followed.id });
    toast(`Marked ${counted(pieces, "piece")} as printed. Next time, choose “Only what is new”.`);
    await refresh();
  });
