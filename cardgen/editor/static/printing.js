// Choose how to print, and build. The printer's choices are kept in cardgen.yaml; the set is this game's alone.
import { address, get, post } from "./api.js";
import { followBuild, showBuild } from "./built.js";
import { coverSaved } from "./cover.js";
import { $, attempt, coalesced, counted, element, fillSelect, showProblems } from "./dom.js";
import { on, refresh } from "./store.js";

const fields = $("#choices").elements;
const tell = (problems) => showProblems($("#print-problems"), problems, { withPlaces: true });
const tellOfBuild = (problems) => showProblems($("#build-problems"), problems, { withPlaces: true });
let saving = Promise.resolve();
let choicesMade = 0;
let isBuilding = false;
let fewestPlayers = null;
let printedFor = null;

function setOf({ players, short, only, new: isNew }) {
  const size = short ? "short" : players && "players";
  if (isNew && !size && only.join() === "rulebook") return "rulebook";
  const chosen = [size, only.length && (only.join() === "mine" ? "mine" : "other"), isNew && "new"].filter(Boolean);
  return chosen.length > 1 ? "other" : (chosen[0] ?? "whole");
}

function showChoices({ choices, players, printedPlayers, hasPrintedRulebook, hasShortSet, where, places, isOnPaper, boxes, languages }) {
  fillSelect(fields.language, [["", choices.new ? "As it was printed" : "As it is written"], ...languages]);
  fillSelect(fields.box, boxes);
  fillSelect(fields.where, [["", "At home"], ...places]);
  fields.where.value = where;
  $("#sides-choice").hidden = $("#sleeves-choice").hidden = Boolean(where);
  for (const label of $("#choices").querySelectorAll("[data-on-paper]")) label.hidden = !isOnPaper;
  const set = setOf(choices);
  const offered = { players: players.length > 0, short: hasShortSet, rulebook: hasPrintedRulebook || set === "rulebook", other: set === "other" };
  for (const [name, isOffered] of Object.entries(offered)) {
    Object.assign(fields.set.querySelector(`[value=${name}]`), { hidden: !isOffered, disabled: !isOffered });
  }
  fields.set.value = set;
  const numbers = [...new Set([...players, choices.players].filter(Boolean))].map((number) => [number, number]);
  fillSelect(fields.players, set === "short" ? [["", "The usual number"], ...numbers] : numbers);
  fields.players.value = choices.players ?? "";
  [fewestPlayers] = players;
  printedFor = printedPlayers;
  $("#players-choice").hidden = set !== "players" && set !== "short";
  $("#declined-choice").hidden = set !== "new" || choices.adult === false;
  fields.declined_too.checked = choices.adult === true;
  fields.adult.checked = choices.adult !== false;
  fields.adult.disabled = choices.kids;
  for (const field of $("#choices").querySelectorAll("[data-kept]")) {
    field[field.type === "checkbox" ? "checked" : "value"] = choices[field.name] ?? "";
  }
  if (!fields.paper.value) {
    fields.paper.add(new Option(choices.paper, choices.paper, true, true));
  }
}

function heading({ sheets, pieces, paper }) {
  if (sheets) return `${counted(sheets, "sheet")} of ${paper}`;
  if (pieces) return "Ready to build";
  return (sheets ?? pieces) === 0 ? "Nothing to print" : "Not ready to print";
}

function showEstimate({ problems, takeOut = [], ...estimate }) {
  $("#sheets").textContent = heading(estimate);
  $("#build").disabled = $("#proof").disabled = !(estimate.sheets || estimate.pieces);
  tell(problems);
  $("#take-out").hidden = !takeOut.length;
  $("#take-out summary").textContent = `To take out of the box (${takeOut.length.toLocaleString("en")})`;
  $("#take-out ul").replaceChildren(...takeOut.map((textContent) => element("li", { textContent })));
}

const readChoices = coalesced(() =>
  attempt(async () => {
    await saving;
    const asked = choicesMade;
    const reply = await get("choices");
    if (asked === choicesMade) showChoices(reply);
  }, tell),
);

const countSheets = coalesced(() =>
  attempt(async () => {
    await saving;
    const asked = choicesMade;
    const reply = await get("printing");
    if (asked !== choicesMade) return;
    showChoices(reply);
    showEstimate(reply);
    showBuild(reply.build);
  }, (problems) => showEstimate({ problems })),
);

/** The choices do not wait for the sheets to be counted. */
export const showPrinting = () => Promise.all([readChoices(), countSheets()]);

function chosenSet(changedField) {
  const set = fields.set.value;
  const players = Number(fields.players.value) || (changedField === "set" ? printedFor : null);
  return {
    players: { players: players ?? fewestPlayers, short: players }[set] ?? null,
    short: set === "short",
    only: set === "mine" || set === "rulebook" ? [set] : [],
    new: set === "new" || set === "rulebook",
    declined_too: set === "new" && fields.declined_too.checked,
  };
}

function request({ name, type, checked, value, dataset }) {
  if (name === "where") return ["where", { where: value }];
  if (name === "language") return ["choices", { language: value || null }];
  if (name === "adult") return ["choices", { adult: checked ? null : false }];
  return "kept" in dataset ? ["choices", { [name]: type === "checkbox" ? checked : value }] : ["set", chosenSet(name)];
}

$("#choices").addEventListener("change", ({ target }) => {
  const [path, choice] = request(target);
  choicesMade += 1;
  $("#sheets").textContent = "Counting the sheets…";
  tellOfBuild([]);
  showBuild(null);
  $("#proof-link").hidden = true;
  saving = saving.then(() => attempt(() => post(path, choice)));
  saving.then(refresh);
});

$("#build").onclick = async ({ target }) => {
  if (isBuilding) return;
  isBuilding = true;
  target.textContent = "Building…";
  tellOfBuild([]);
  await Promise.all([saving, coverSaved()]);
  await attempt(async () => {
    const { build, problems } = await post("build");
    followBuild(build);
    tellOfBuild(problems);
  }, tellOfBuild);
  await showPrinting();
  target.textContent = "Build the files";
  isBuilding = false;
};

/** A browser may refuse to open a tab so long after the click, so there is a link too. */
$("#proof").onclick = async ({ target }) => {
  if (target.ariaBusy === "true") return;
  Object.assign(target, { textContent: "Making the proof…", ariaBusy: true });
  tellOfBuild([]);
  await Promise.all([saving, coverSaved()]);
  await attempt(async () => {
    const link = Object.assign($("#proof-link"), { href: address((await post("proof")).address), hidden: false });
    link.click();
  }, tellOfBuild);
  Object.assign(target, { textContent: "Read the proof", ariaBusy: false });
};
on("cards", () => ($("#proof-link").hidden = true));
