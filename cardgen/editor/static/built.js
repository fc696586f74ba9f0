// One build, as its manifest tells it: what it was made with, its files, and what has changed since.
import { address, post } from "./api.js";
import { toastWithUndo } from "./changing.js";
import { $, attempt, counted, element, showProblems } from "./dom.js";
import { refresh } from "./store.js";

// The build that the user has been shown. A newer one from elsewhere takes its place only when they ask.
let followed = null;

export const followBuild = (build) => (followed = build);

function fileRow(build, { name, holds, sheets, isMany }) {
  const href = address(`builds/${build.id}/${name.split("/").map(encodeURIComponent).join("/")}`);
  const link = isMany ? element("strong", { textContent: name }) : element("a", { textContent: name, href, target: "_blank" });
  return element("li", {}, link, element("span", { textContent: sheets ? `${holds} · ${counted(sheets, "sheet")}` : holds }));
}

export function showBuild(latest) {
  $("#built").hidden = !latest;
  if (!latest) return;
  const isReplaced = followed?.target === latest.target && followed.id !== latest.id;
  const build = (followed = isReplaced ? followed : latest);
  const files = isReplaced ? [] : build.files;
  const warnings = isReplaced ? ["a newer build, from another tab or the terminal, has replaced this one"] : build.warnings;
  $("#built-what").textContent = build.what;
  showProblems($("#built-warnings"), warnings.map((message) => ({ severity: "warning", message })));
  $("#built-where").textContent = files.length ? `The files are in ${build.folder}.` : "";
  $("#built-files").replaceChildren(...files.map((file) => fileRow(build, file)));
  Object.assign($("#download"), { href: address(`builds/${build.id}.zip`), hidden: isReplaced || !build.isWhole });
  $("#mark").hidden = !build.canBeMarked;
  $("#show-newer").hidden = !isReplaced;
  $("#show-newer").onclick = () => showBuild((followed = latest));
}

$("#mark").onclick = () =>
  attempt(async () => {
    const { pieces, isOnlyRulebook, change } = await post("mark-printed", { build: followed.id });
    const marked = isOnlyRulebook ? "the rulebook" : counted(pieces, "piece");
    toastWithUndo(`Marked ${marked} as printed. Next time, choose “Only what is new”.`, change);
    await refresh();
  });
