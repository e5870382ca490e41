// Our table's rules: the form, and the sheet that comes out of it.

import { button, data, fill, h, mount, ruleLink } from "./dom.js";
import { writeLink } from "./link.js";
import { loading } from "./python.js";
import { RulesForm } from "./rules-form.js";
import { copy, followLinks, linkProblem, remember, shareButton } from "./sharing.js";

const sheet = h("div");
const paper = h("section.sheet", { "aria-label": "The rule sheet", tabindex: -1 }, loading, sheet);
const form = new RulesForm({ settled: draw, changed: () => (edited = true) });
const questions = h(
  "section.questions",
  { "aria-label": "Questions", tabindex: -1 },
  form.node,
  jump("See the sheet", paper),
);
const layout = h("div.columns", questions, paper);
let edited = false;

/** On a phone the two parts are one above the other, and the questions go first once they are wanted. */
function jump(label, target) {
  const go = () => {
    layout.append(paper);
    target.focus({ preventScroll: true });
    target.scrollIntoView();
  };
  return button(label, go, ".jump");
}

function draw(result) {
  if (!result)
    return fill(sheet, h("p.problem", "There is no sheet until the rules can be played."), jump("See why", questions));
  const { rules, items } = result;
  if (edited) remember({ rules });
  const said = h("p.said", { role: "status" });
  const line = ({ sentence, rule, house }) =>
    h(house ? "li.house" : "li", house && h("strong", "House rule: "), ruleLink(rule, sentence));
  const section = (group) =>
    h("section", h("h3", group), h("ul", items.filter((item) => item.group === group).map(line)));
  const elsewhere = (page, label) => h("a.button", { href: data.pages[page] + writeLink({ rules }) }, label);
  fill(
    sheet,
    h("h2", "Our rules of President"),
    h(
      "p.rule-line",
      h("code", rules),
      button("Copy", () => copy(rules, said), ".small", { "aria-label": "Copy the rule string" }),
    ),
    h(
      "div.actions.even",
      shareButton(() => ({ rules }), said),
      button("Print", () => print()),
      jump("Change", questions),
    ),
    said,
    h(
      "div.sections",
      Object.keys(data.form.groups)
        .filter((group) => items.some((item) => item.group === group))
        .map(section),
    ),
    h("div.actions", elsewhere("practice", "Practise these rules"), elsewhere("referee", "Referee with them")),
  );
}

mount(linkProblem, layout);
followLinks(({ rules }) => {
  edited = false;
  // Someone who was sent the sheet came to read it, not to answer questions.
  layout.prepend(rules ? paper : questions);
  form.show(rules || "standard");
});
