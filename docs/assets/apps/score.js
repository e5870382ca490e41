// The score sheet: finishing orders in; totals, titles and the next hand out. Its log is the evening's.

import { button, data, fill, fold, h, listing, mountAtTop, problemLine } from "./dom.js";
import { logEditor } from "./editor.js";
import { finishingOrder } from "./finishing-order.js";
import { hasNoMoves, namesForm, playersLine } from "./names.js";
import { changeTable, followTable, isVisiting, ourTable, tableLink, tableNotice } from "./our-table.js";
import { latest, loading } from "./python.js";
import { foldedRules } from "./rules-form.js";
import { copy, shareButton } from "./sharing.js";

let sheet = null; // Python's last word on the log
let cleared = null; // the log that "New evening" put away

const log = () => (hasNoMoves(ourTable().log) ? playersLine(ourTable().names) || ourTable().log : ourTable().log);
const score = latest("score", showSheet);
const picker = foldedRules((rules) => change({ rules }));
const problem = problemLine();
const waiting = h("p.quiet", { role: "status" });
const editor = logEditor({
  read: log,
  write: (text) => change({ log: text }),
  waits: (labels) => fill(waiting, labels.length > 0 && `Waiting to enter: ${labels.join("; ")}`),
  failed: problem.show,
});
const names = namesForm(seat);
const order = finishingOrder((finish) =>
  editor.edit(finish.join(", "), "add-result", { rules: ourTable().rules, order: finish }),
);
const prompt = h("p.asking");
const tapping = h("div", prompt, order.node);
const controls = h(
  "div.actions.even",
  button("Undo", undo),
  button("Names…", () => names.toggle(sheet?.players ?? ourTable().names)),
  button("New evening", newEvening),
);
const news = h("div", { role: "status" });
const rest = h("div");

function change(changes, how) {
  changeTable(changes, how);
  refresh();
}

function refresh() {
  const isSeated = Boolean(log().trim());
  controls.hidden = !isSeated;
  if (isSeated) return score({ log: log(), rules: ourTable().rules });
  score(null);
  [names.node.hidden, tapping.hidden] = [false, true];
  fill(news, h("p.quiet", "Name the players, with the first dealer last. Then tap them as they finish each hand."));
}

function seat(list, ended) {
  editor.edit("names", "seat", { names: list, is_typed: true }, (refusal) => {
    ended(refusal);
    if (refusal) return;
    names.node.hidden = true;
    change({ names: list });
  });
}

function undo() {
  if (order.undo()) return;
  problem.show(null);
  if (cleared && hasNoMoves(ourTable().log)) change({ log: cleared });
  else editor.undo();
  cleared = null;
}

function newEvening() {
  if (hasNoMoves(log())) return;
  cleared = log();
  change({ log: "" }, { step: true });
  editor.restart();
}

function showSheet({ result, problem: unread }) {
  sheet = result;
  tapping.hidden = !result?.next_hand || Boolean(result.problem);
  fill(rest, result ? [otherNames(), sheet.hands.length > 0 && [totals(), hands()], sharing()] : checkLink(log()));
  if (!result) return fill(news, h("p.problem", unread));
  // A link's log brings its own names and rules, which are what "Keep as ours" would keep.
  if (isVisiting()) changeTable({ names: sheet.players, rules: sheet.rules });
  picker.show(ourTable().rules || sheet.rules);
  askFor(sheet.players, `Hand ${sheet.hands.length + 1}. `);
  fill(
    news,
    cleared && hasNoMoves(log()) && h("p.quiet", "The sheet is cleared. Undo brings it back."),
    sheet.problem ? h("p.problem", sheet.problem) : nextHand(),
  );
}

function askFor(players, hand = "") {
  fill(prompt, h("strong", hand), "Tap the names in finishing order.");
  order.seat(players);
}

function nextHand() {
  const sentences = sheet.next_hand?.sentences ?? [sheet.standstill];
  return h(
    "div.headline.legal.next-hand",
    h(
      "ul",
      sentences.map((sentence) => h("li", sentence)),
    ),
  );
}

function otherNames() {
  const ours = ourTable().names;
  if (!ours.length || String(ours) === String(sheet.players)) return null;
  const use = button("Use them here", () => seat(ours, problem.show), ".small");
  return h("p.quiet", `Your table’s names are now ${listing(ours)}. `, use);
}

function totals() {
  const isScored = sheet.is_scored;
  const head = ["Player", "Title", isScored ? "Total" : "Wins"].map((label) => h("th", { scope: "col" }, label));
  const row = ({ name, title, score: total }) =>
    h("tr", h("th", { scope: "row" }, name), h("td", title), h("td", total));
  return [
    h("div.baize", h("table.totals", h("thead", h("tr", head)), h("tbody", sheet.totals.map(row)))),
    !isScored && h("p.quiet", "These rules score the cards left, which a finishing order does not give."),
  ];
}

function hands() {
  const row = (finish, index) => h("li", h("strong", `${index + 1}. `), finish.join(", ") || "Played move by move");
  return fold("Every hand", h("ol.rows", sheet.hands.map(row)));
}

function checkLink(text, label = "Check in the Referee") {
  const fragment = tableLink({ log: text });
  return fragment && h("a.button.small", { href: data.pages.referee + fragment }, label);
}

function sharing() {
  const said = h("p.said", { role: "status" });
  return [
    sheet.added && h("p.quiet", `For ${sheet.players.length} players, the log adds `, h("code", sheet.added), "."),
    h(
      "div.actions",
      shareButton(() => ({ log: sheet.log }), said),
      button("Copy the log", () => copy(sheet.log, said)),
    ),
    said,
    h("div.actions", checkLink(sheet.log), sheet.next_hand && checkLink(sheet.next_hand.log, "Referee this hand")),
  ];
}

function open(table) {
  [sheet, cleared] = [null, null];
  fill(news);
  fill(rest);
  problem.show(null);
  names.show(table.names);
  names.node.hidden = true;
  picker.show(table.rules || "standard");
  // The names can be tapped while Python starts.
  tapping.hidden = !table.names.length;
  if (table.names.length) askFor(table.names);
  editor.restart();
  refresh();
}

const entry = h("div", picker.node, tapping, waiting, controls, names.node, problem.node);
mountAtTop(
  tableNotice,
  h("div.columns.score-sheet", entry, h("section", { "aria-label": "The score" }, loading, news, rest)),
);
followTable(open, "evening");
