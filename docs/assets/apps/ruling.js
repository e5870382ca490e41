// Drawing a ruling and its comparison.

import { button, cards, h, listing, ruleLink } from "./dom.js";

const OUTCOMES = new Map([
  [true, ["legal", "✓", "Legal"]],
  [false, ["illegal", "✗", "Not legal"]],
  [null, ["undecided", "?", "Cannot rule"]],
]);
const MOST_CHANGES = 3;

/** The ruling in a few words, for where the whole of it is out of sight. */
export function inBrief({ legal }) {
  const [, sign, words] = OUTCOMES.get(legal);
  return `${sign} ${words}`;
}

export function headline({ legal, message, ruling, rules }) {
  const [kind, sign, words] = OUTCOMES.get(legal);
  return h(
    `div.headline.${kind}`,
    h("h2", h("span.sign", { "aria-hidden": "true" }, sign), words),
    h("p", message),
    ruling?.title && h("p", "Rule: ", ruleLink(ruling.rule, ruling.title)),
    legal !== null && h("p.quiet", `Judged under: ${rules}`),
  );
}

export function excerpt({ place }) {
  return (
    place &&
    h("p.excerpt", h("span.quiet", `Line ${place.line}: `), place.before, h("mark", place.marked || " "), place.after)
  );
}

function step({ kind, player, cards: played, stopped, text, rule }) {
  if (kind === "event") return h("li.event", ruleLink(rule, text));
  return h(
    stopped ? `li.${stopped}` : "li",
    h("span.name", player, kind === "gift" && " gives"),
    kind === "pass" ? h("span.passed", "pass") : cards(played),
    stopped && h("em", stopped === "refused" ? "✗ refused" : "? unclear"),
  );
}

export function story({ events, scores, hands_played, unchecked, assumed }) {
  return [
    events.length > 0 && h("ol.baize.steps", { "aria-label": "The moves, and what followed" }, events.map(step)),
    hands_played > 0 &&
      h(
        "p",
        `Scores: ${Object.entries(scores)
          .map((pair) => pair.join(" "))
          .join(", ")}.`,
      ),
    unchecked.map((item) => h("p.quiet", `Not checked: ${item}.`)),
    assumed.map((item) => h("p.quiet", `Assumed: ${item}.`)),
  ];
}

function houseRule({ rules, change, words, result }, choose) {
  return h(
    "li",
    h("div", h("p", words, " ", h("code", change)), result && h("p.quiet", result)),
    button("Try it", () => choose(rules), ".small", { "aria-label": `Try it: ${change}` }),
  );
}

export function waysOut({ passes, ways_out }, choose) {
  return [
    passes.length > 0 && h("p", h("strong", "It would be legal"), ` if ${listing(passes)} passed first.`),
    ways_out.length > 0 && [
      h("p", h("strong", passes.length ? "Or" : "It would be legal"), " with a different rule:"),
      h(
        "ul.rows",
        ways_out.map((way) => houseRule(way, choose)),
      ),
    ],
  ];
}

export function comparison({ presets, parting, changes, summary, ways_out }, choose) {
  const row = ({ legal, rules, result }) => {
    const [kind, sign] = OUTCOMES.get(legal);
    const names = rules.map((name) =>
      button(name, () => choose(name), ".small", { "aria-label": `Rule on it under ${name}` }),
    );
    return h(
      `li.${kind}`,
      h("span.sign", { "aria-hidden": "true" }, sign),
      h("div", h("div.chips", names), h("p", result)),
    );
  };
  const list = (some) =>
    h(
      "ul.rows",
      some.map((change) => houseRule(change, choose)),
    );
  const rest = changes.slice(MOST_CHANGES);
  return [
    h("h2", "Under other rules"),
    parting && h("p", `They first part at move ${parting.number}, `, h("code", parting.move), "."),
    h("ul.rows", presets.map(row)),
    (changes.length > 0 || !ways_out.length) && [h("h2", "Which rule decides it"), h("p", summary)],
    changes.length > 0 && list(changes.slice(0, MOST_CHANGES)),
    rest.length > 0 && h("details.fold", h("summary", `${rest.length} more`), h("div.folded", list(rest))),
  ];
}
