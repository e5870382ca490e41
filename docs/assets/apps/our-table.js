// The table that a page shows: the one kept on this device, or a link's, which replaces that only when asked to.

import { button, fill, h } from "./dom.js";
import { isKeeping, keep, keptTable, watchKept } from "./kept.js";
import { readLink, writeLink } from "./link.js";

/** Says whose table this is, or why a link cannot be opened. It goes at the top of the page. */
export const tableNotice = h("div.table-notice", { role: "status", hidden: true });

let page; // what was given to `followTable`
let table = null;
let visiting = false;

const rulesOf = ({ rules }) => rules || "standard";
const isSame = (one, other) =>
  rulesOf(one) === rulesOf(other) && one.log === other.log && String(one.names) === String(other.names);

/** `{names, rules, log}`, as the page has it now. */
export const ourTable = () => table;

export const isVisiting = () => visiting;

/** The fragment that opens this table elsewhere, or null if it is too long. A log names its own players. */
export const tableLink = ({ names = [], rules, log } = table) =>
  writeLink({ log, rules, names: log ? "" : String(names) });

/**
 * Calls `open({names, rules, log})` now, and whenever the table changes from outside the page.
 * A page that has a log says which: `"evening"` or `"dispute"`.
 */
export function followTable(open, log = null) {
  page = { open, log };
  addEventListener("hashchange", () => (location.hash && !readLink(location.hash) ? writeAddress() : arrive()));
  watchKept(() => visiting || isSame(table, ownTable()) || show(ownTable(), false));
  arrive();
}

/** The person has changed the table. As a `step`, the old one is left for the Back button. */
export function changeTable(changes, { step = false } = {}) {
  if (step) leaveStep();
  table = { ...table, ...changes };
  if (!visiting) keep(asKept(changes));
  sayWhose();
  writeAddress();
}

/** Open something that is not this table's, such as an example, as if from a link. */
export function visit(changes) {
  leaveStep();
  show({ ...table, ...changes }, true);
}

function ownTable() {
  const kept = keptTable();
  return { names: kept.names, rules: kept.rules, log: page.log ? kept[page.log] : "" };
}

function asKept({ log, ...rest }) {
  return page.log && log !== undefined ? { ...rest, [page.log]: log } : rest;
}

function arrive() {
  const own = ownTable();
  // An address that this page wrote for the kept table is out of date if another page has changed that since.
  const link = history.state?.isKept ? null : readLink(location.hash);
  if (!link) return show(own, false);
  if (link.problem) {
    [table, visiting] = [{ names: [], rules: "", log: "" }, true];
    page.open(table, link.problem);
    return say(h("p.problem", { role: "alert" }, link.problem), homeButton());
  }
  const log = page.log ? link.log : "";
  const linked = { names: link.names?.split(",") ?? (log ? [] : own.names), rules: link.rules, log };
  const isOwn = isSame(own, log ? { ...linked, names: own.names } : { ...linked, log: own.log });
  show(isOwn ? own : linked, !isOwn);
}

function show(next, isVisit) {
  [table, visiting] = [next, isVisit];
  sayWhose();
  writeAddress();
  page.open(table);
}

function say(...words) {
  fill(tableNotice, words).hidden = !words.length;
}

function homeButton() {
  const goHome = () => {
    leaveStep();
    show(ownTable(), false);
  };
  return button("Back to ours", goHome, ".small");
}

function sayWhose() {
  if (visiting) say(h("span", "Not your own table."), button("Keep as ours", adopt, ".small"), homeButton());
  else if (isKeeping()) say();
  else say("This browser keeps nothing for this site. Only the page’s address holds the table.");
}

function adopt() {
  const [before, linked] = [keptTable(), table];
  const undo = () => {
    keep(before);
    show(linked, true);
  };
  const { names, rules, log } = linked;
  visiting = false;
  // A link takes away no names and no log that it has none to put in place of.
  changeTable({ rules, names: names.length ? names : before.names, log: log || ownTable().log });
  page.open(table);
  say(h("span", "Kept as your table."), button("Undo", undo, ".small"));
}

/** The entry that is left opens as a link does, so that going back to it overwrites nothing. */
function leaveStep() {
  history.replaceState(null, "");
  history.pushState(null, "");
}

function writeAddress() {
  const isBlank = !table.log && !table.rules && !table.names.length && !visiting;
  // The browser has yet to scroll to a heading that the page was opened on.
  if (document.readyState !== "complete" && location.hash && !readLink(location.hash)) return;
  if (isBlank && !readLink(location.hash)) return;
  const fragment = (!isBlank && tableLink()) || "";
  history.replaceState({ isKept: !visiting && isKeeping() }, "", location.href.split("#")[0] + fragment);
}
