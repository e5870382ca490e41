// Practice: setting a game up, and passing the person's moves to Python. `game-view.js` draws it.

import { VERBATIM, button, data, field, fill, fold, h, mount } from "./dom.js";
import { gameView } from "./game-view.js";
import { writeLink } from "./link.js";
import { ask, loading } from "./python.js";
import { foldedRules } from "./rules-form.js";
import { followLinks, linkProblem, remember } from "./sharing.js";

const SAVED = "president-practice";
const [fewest, most] = data.seats;

let rules = "";
let game = null; // how it was dealt, and every call since: enough to play it again after a reload

const name = h("input", { value: data.names[0], required: true, ...VERBATIM, autocapitalize: "words" });
const players = h(
  "select",
  Array.from({ length: most - fewest + 1 }, (_, n) => h("option", String(fewest + n))),
);
const bot = h(
  "select",
  Object.entries(data.bots).map(([value, label]) => h("option", { value, selected: value === "steady" }, label)),
);
const seed = h("input", { type: "number", min: 0, max: 999_999_999, placeholder: "any" });
const paced = h("input", { type: "checkbox", checked: true });
const picker = foldedRules((text) => remember({ rules: (rules = text) }));
const problemLine = h("div.problem", { role: "alert", hidden: true });
const dealButton = h("button.button.primary", "Deal");
const back = button("Back to the game", () => showGame(true), "", { hidden: true });
const setup = h(
  "div.setup",
  picker.node,
  h(
    "form",
    { onsubmit: start },
    h("div.pair", field("Your name", name), field("Players", players)),
    field("Opponents", bot),
    fold(
      "More",
      h("label.choice.plain", paced, h("span", "Show the bots’ moves one at a time")),
      field("Deal number: the same one deals the same cards", seed),
    ),
    problemLine,
    h("div.actions.even", dealButton, back),
  ),
);
const view = gameView({
  act,
  hint: () => ask("hint"),
  save,
  review,
  leave: () => showGame(false),
  paced: () => paced.checked,
});
players.value = data.names.length;

function showGame(playing) {
  [setup.hidden, view.node.hidden, back.hidden] = [playing, !playing, !game];
  if (!playing) return;
  remember({ rules: game.deal.rules });
  view.enter();
}

async function start(event) {
  event?.preventDefault();
  dealButton.disabled = true;
  const deal = {
    rules,
    players: Number(players.value),
    name: name.value,
    bot: bot.value,
    seed: seed.value ? Number(seed.value) : null,
  };
  const { result, problem } = await ask("deal", deal);
  dealButton.disabled = false;
  fill(problemLine, problem && [h("p", problem), remedy(problem)]).hidden = !problem;
  if (problem) return;
  game = { deal: { ...deal, seed: result.seed }, paced: paced.checked, calls: [] };
  keep();
  view.show(result, { fresh: true });
  showGame(true);
}

/** A table that the rules do not allow is refused with the change that would allow it. */
function remedy(problem) {
  const [, option, value] = problem.match(/ add (min-players|max-players|jokers)=(\d+)/) ?? [];
  const change = () => {
    picker.set({ [option]: value });
    start();
  };
  return option && button(`Add ${option}=${value} and deal`, change, ".small");
}

async function act(call, args = {}) {
  const answer = await ask(call, args);
  if (answer.result && answer.result.ok !== false) {
    game.calls.push([call, args]);
    keep();
  }
  return answer;
}

function keep() {
  try {
    sessionStorage.setItem(SAVED, JSON.stringify(game));
  } catch {
    // With storage turned off the game goes on, but a reload ends it.
  }
}

/** A phone reloads a tab that was left for a moment. The same deal and moves give the same game back. */
async function resume() {
  let saved;
  try {
    saved = JSON.parse(sessionStorage.getItem(SAVED));
  } catch {
    return;
  }
  if (saved?.deal.rules !== rules || !linkProblem.hidden) return;
  const waiting = h("p.quiet", { role: "status" }, "Picking up your game…");
  setup.replaceWith(waiting);
  let state;
  for (const [call, args] of [["deal", saved.deal], ...saved.calls]) {
    const { result } = await ask(call, args);
    state = result && result.ok !== false && (result.state ?? result);
    if (!state) break;
  }
  waiting.replaceWith(setup);
  if (!state) return;
  game = saved;
  [name.value, players.value, bot.value] = [saved.deal.name, saved.deal.players, saved.deal.bot];
  paced.checked = saved.paced;
  view.show(state, { atOnce: true });
  showGame(true);
}

async function save() {
  const { result, problem } = await ask("log");
  if (problem) return problem;
  const href = URL.createObjectURL(new Blob([result], { type: "application/octet-stream" }));
  h("a", { href, download: "practice.plog" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function review() {
  const { result, problem } = await ask("log");
  const fragment = result && writeLink({ log: result });
  if (!fragment) return problem ?? "This game is too long for a link. Save the log, and open that in the Referee.";
  location.assign(data.pages.referee + fragment);
}

mount(linkProblem, setup, view.node, loading);
followLinks((link) => {
  picker.show((rules = link.rules) || "standard");
  showGame(false);
});
resume();
