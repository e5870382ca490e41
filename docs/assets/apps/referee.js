// The Referee: a log and rules in, the ruling and the comparison out.

import { VERBATIM, button, data, field, fill, h, mountAtTop, problemLine } from "./dom.js";
import { logEditor } from "./editor.js";
import { keptTable } from "./kept.js";
import { hasNoMoves, playersLine } from "./names.js";
import { changeTable, followTable, isVisiting, ourTable, tableLink, tableNotice, visit } from "./our-table.js";
import { tapPad } from "./pad.js";
import { ask, latest, loading } from "./python.js";
import { foldedRules } from "./rules-form.js";
import { comparison, excerpt, headline, houseRules, inBrief, signpost, story, waysOut } from "./ruling.js";
import { shareButton } from "./sharing.js";

const PAUSE = 350; // milliseconds without a change before typing is ruled on, or the slow comparison starts

let isTyped = false; // whether the names in the log are the person's own, and no stand-ins
let timer;

const log = h("textarea", { rows: 3, placeholder: data.examples[0].log, ...VERBATIM, oninput: typed });
const picker = foldedRules((rules) => {
  changeTable({ rules });
  changed();
});
const editProblem = problemLine();
const editor = logEditor({
  read: () => log.value,
  write: tapped,
  waits: (labels) => pad.waits(labels),
  failed: editProblem.show,
});
const pad = tapPad(editor, seat);
const chooser = h("input", { type: "file", hidden: true, onchange: openFile });
const verdict = h("div", { role: "status" });
const [details, ways, compared] = [h("div"), h("div.ways"), h("div.comparison")];
const results = h("section.results", { "aria-label": "The ruling", tabindex: -1 }, loading, verdict, details, compared);
const sign = signpost(verdict, pad.tray);

const question = () => ({ log: log.value, rules: ourTable().rules });
const rule = latest("rule", showRuling);
const compare = latest("alternatives", showAlternatives);

function typed() {
  isTyped = true;
  editProblem.show(null);
  changed(PAUSE);
}

function tapped(text) {
  log.value = text;
  log.scrollTop = log.scrollHeight;
  keepLog();
  changed();
}

function keepLog() {
  if (log.value !== ourTable().log) changeTable({ log: log.value });
}

function forget() {
  clearTimeout(timer);
  rule(null);
  compare(null);
}

function changed(pause = 0) {
  forget();
  results.setAttribute("aria-busy", "true");
  timer = setTimeout(() => {
    keepLog();
    refresh();
  }, pause);
}

function refresh() {
  if (hasNoMoves(log.value)) showExamples();
  if (log.value.trim()) rule(question());
}

function showExamples() {
  const { evening } = keptTable();
  const choice = (label, onclick) => h("li", button(label, onclick, ".example-log"));
  results.removeAttribute("aria-busy");
  showRules();
  pad.follow(null);
  sign.show(null);
  fill(verdict);
  fill(compared);
  fill(
    details,
    h("p.quiet", "The ruling appears here. Or try an example:"),
    h(
      "ul",
      data.examples.map(({ name, log: example }) => choice(name, () => replace({ log: example }))),
    ),
    h(
      "div.actions",
      button("Open a saved log…", () => chooser.click(), ".small"),
      !hasNoMoves(evening) && button("Open the evening’s log", () => visit({ log: evening, rules: "" }), ".small"),
    ),
    chooser,
  );
}

function showRules(own) {
  picker.show(ourTable().rules || own || "standard");
}

function showRuling({ result, problem }) {
  results.removeAttribute("aria-busy");
  if (result?.legal && hasNoMoves(log.value)) return pad.follow(result.pad);
  fill(compared);
  sign.show(result && inBrief(result, goToRuling));
  if (problem) {
    fill(details);
    return fill(verdict, h("p.problem", problem));
  }
  showRules(result.own_rules);
  pad.follow(result.pad, inBrief(result, goToRuling));
  fill(verdict, headline(result));
  fill(
    details,
    overruled(result),
    excerpt(result),
    result.fit && houseRules([result.fit], tryRules),
    story(result),
    fill(ways),
    nextSteps(result),
  );
  if (result.legal !== null) fill(compared, h("p.quiet", "Comparing with other rules…"));
  timer = setTimeout(() => compare(question()), PAUSE);
}

function overruled({ own_rules: own }) {
  const { rules } = ourTable();
  if (!rules || !own || own === rules) return null;
  return h(
    "p.quiet",
    "The rules chosen here replace the log’s own. ",
    button("Use the log’s", () => tryRules(own), ".small"),
  );
}

function nextSteps(ruling) {
  const said = h("p.said", { role: "status" });
  const scored = ruling.legal && ruling.next_hand && tableLink(question());
  return [
    h(
      "div.actions",
      shareButton(question, said),
      button("Start again", () => startAgain(ruling)),
      scored && h("a.button", { href: data.pages.score + scored }, "Keep the score"),
    ),
    said,
  ];
}

function showAlternatives({ result, problem }) {
  fill(ways, result && waysOut(result, tryRules));
  fill(compared, result && comparison(result, tryRules), problem && h("p.problem", problem));
}

function goToRuling() {
  results.focus({ preventScroll: true });
  verdict.scrollIntoView({ block: "nearest" });
}

/** To try other rules is not to agree to them, so the kept table stays as it is. */
function tryRules(rules) {
  keepLog();
  visit({ rules });
  goToRuling();
}

function seat(names, ended) {
  editor.edit("names", "seat", { names, is_typed: isTyped }, (problem) => {
    if (!problem) changeTable({ names });
    ended(problem);
  });
}

/** The names and the rules stay, whether they are the table's or were written in the log. */
function startAgain({ own_names: stated, own_rules: own }) {
  const table = ourTable();
  const names = table.names.length ? table.names : stated;
  replace({ names, rules: table.rules || own || "", log: playersLine(isTyped && stated.length ? stated : names) });
}

/** The log that was there stays one step back in the browser's history. */
function replace(changes) {
  keepLog();
  changeTable(changes, { step: true });
  load(changes.log);
  log.scrollIntoView({ block: "nearest" });
}

async function openFile() {
  const [file] = chooser.files;
  // One byte past the limit is enough to be refused.
  const bytes = new Uint8Array(await file.slice(0, data.longest_log + 1).arrayBuffer());
  const { result, problem } = await ask("open-file", { data: Array.from(bytes) });
  chooser.value = "";
  if (problem) fill(verdict, h("p.problem", problem));
  else if (result.has_rules && ourTable().rules) visit({ log: result.log, rules: "" });
  else replace({ log: result.log });
}

function load(text) {
  if (text !== log.value) {
    [log.value, isTyped] = [text, false];
    pad.node.open = hasNoMoves(text);
    pad.startOver();
  }
  forget();
  for (const part of [verdict, details, compared]) fill(part);
  editProblem.show(null);
  sign.show(null);
  if (ourTable().rules) showRules();
  editor.restart();
  refresh();
}

function open({ names, log: text }) {
  load(hasNoMoves(text) && names.length ? playersLine(names) : text);
  pad.node.open ||= !isVisiting() || !text;
}

const entry = h("div.entry", picker.node, field("What was played?", log), pad.node, editProblem.node);
mountAtTop(tableNotice, h("div.columns", entry, results), sign.node);
followTable(open, "dispute");
addEventListener("pagehide", () => isTyped && keepLog());
