// The Referee: a log and rules in, the ruling and the comparison out.

import { VERBATIM, button, data, field, fill, h, mount } from "./dom.js";
import { tapPad } from "./pad.js";
import { ask, latest, loading } from "./python.js";
import { foldedRules } from "./rules-form.js";
import { comparison, excerpt, headline, story, waysOut } from "./ruling.js";
import { followLinks, linkProblem, remember, shareButton } from "./sharing.js";

const PAUSE = 350; // milliseconds without a change before typing is ruled on, or the slow comparison starts

let rules = ""; // none chosen: the log's own apply
let shown = null; // the rules that the form shows
let timer;
let edits = Promise.resolve();

const log = h("textarea", { rows: 2, placeholder: data.examples[0].log, ...VERBATIM, oninput: () => changed(PAUSE) });
const picker = foldedRules((text) => {
  rules = shown = text;
  changed();
});
const pad = tapPad(edit);
const chooser = h("input", { type: "file", hidden: true, onchange: openFile });
const editProblem = h("p.problem", { role: "alert", hidden: true });
const verdict = h("div", { role: "status" });
const [details, ways, compared] = [h("div"), h("div.ways"), h("div.comparison")];
const results = h("section.results", { "aria-label": "The ruling", tabindex: -1 }, loading, verdict, details, compared);

const state = () => ({ log: log.value, rules });
const rule = latest("rule", showRuling);
const compare = latest("alternatives", showAlternatives);

function changed(pause = 0) {
  clearTimeout(timer);
  rule(null);
  compare(null);
  results.setAttribute("aria-busy", "true");
  editProblem.hidden = true;
  timer = setTimeout(() => {
    remember(state());
    refresh();
  }, pause);
}

function refresh() {
  if (log.value.trim()) return rule(state());
  results.removeAttribute("aria-busy");
  showRules("standard");
  pad.follow(null);
  const example = ({ name, ...chosen }) =>
    h(
      "li",
      button(name, () => replace(chosen), ".example-log"),
    );
  fill(verdict);
  fill(compared);
  fill(
    details,
    h("p.quiet", "The ruling appears here. Or try an example:"),
    h("ul", data.examples.map(example)),
    button("Open a saved log…", () => chooser.click(), ".small"),
    chooser,
  );
}

function showRules(own) {
  const text = rules || own;
  if (text !== shown) picker.show((shown = text));
}

function showRuling({ result, problem }) {
  results.removeAttribute("aria-busy");
  fill(compared);
  if (problem) {
    fill(details);
    return fill(verdict, h("p.problem", problem));
  }
  showRules(result.own_rules || "standard");
  pad.follow(result);
  const said = h("p.said", { role: "status" });
  const overruled = rules && result.own_rules && result.own_rules !== rules;
  fill(verdict, headline(result));
  fill(
    details,
    excerpt(result),
    story(result),
    overruled &&
      h(
        "p.quiet",
        "The rules chosen here replace the log’s own. ",
        button("Use the log’s", () => choose(""), ".small"),
      ),
    fill(ways),
    h(
      "div.actions",
      shareButton(state, said),
      button("Start again", () => replace({ log: "", rules })),
    ),
    said,
  );
  if (result.legal !== null) fill(compared, h("p.quiet", "Comparing with other rules…"));
  timer = setTimeout(() => compare(state()), PAUSE);
}

function showAlternatives({ result, problem }) {
  fill(ways, result && waysOut(result, choose));
  fill(compared, result && comparison(result, choose), problem && h("p.problem", problem));
}

function choose(text) {
  rules = text;
  changed();
  results.focus({ preventScroll: true });
  verdict.scrollIntoView({ block: "nearest" });
}

/** Each edit waits for the last, so that quick taps all land. */
function edit(call, args = {}) {
  return (edits = edits.then(async () => {
    let asked, result, problem;
    // Python takes seconds to start, and whatever is typed meanwhile must not be written over.
    while (asked !== log.value) {
      asked = log.value;
      ({ result, problem } = await ask(call, { log: asked, ...(call === "add-move" && { rules }), ...args }));
    }
    log.value = result ?? log.value;
    log.scrollTop = log.scrollHeight;
    changed();
    fill(editProblem, problem).hidden = !problem;
    return !problem;
  }));
}

/** The log that was there stays one step back in the browser's history. */
function replace(link) {
  remember(link, { step: true });
  open(link);
  log.scrollIntoView({ block: "nearest" });
}

async function openFile() {
  const [file] = chooser.files;
  // One byte past the limit is enough to be refused.
  const bytes = new Uint8Array(await file.slice(0, data.longest_log + 1).arrayBuffer());
  const { result, problem } = await ask("decode", { data: Array.from(bytes) });
  if (problem) fill(verdict, h("p.problem", problem));
  else replace({ log: result, rules: "" });
  chooser.value = "";
}

function open(link) {
  log.value = link.log;
  rules = link.rules;
  pad.node.open = !link.log;
  clearTimeout(timer);
  rule(null);
  compare(null);
  for (const part of [verdict, details, compared]) fill(part);
  if (rules) showRules();
  refresh();
}

mount(
  linkProblem,
  h("div.columns", h("div.entry", picker.node, field("What was played?", log), pad.node, editProblem), results),
);
followLinks(open);
