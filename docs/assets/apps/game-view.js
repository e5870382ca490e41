// A practice game on the screen. It draws what Python says the person can see, and decides nothing.

import { cardTable, counted, standings, withSuits } from "./card-table.js";
import { VERBATIM, button, card, cards, field, fill, fold, h, redraw, ruleLink } from "./dom.js";

const BEAT = 650; // milliseconds for which each move is shown
const MOST_PLAYS = 40;
const TITLES = { give: "The exchange", lead: "Your lead", answer: "Your turn", complete: "Complete the four?" };

export function gameView({ act, hint, save, review, leave, paced }) {
  let state;
  let told = 0; // how much of the hand's story has been shown
  let selected = new Set(); // places in the holding
  let busy = false;
  let timer;

  const table = h("div.baize.card-table");
  const prompt = h("div.prompt", { role: "status", tabindex: -1 });
  const holding = h("div.holding", { role: "group", "aria-label": "Your cards" });
  const controls = h("div.actions.even.controls");
  const advice = h("div.advice", { role: "status" });
  const plays = h("div.chips.plays");
  const history = h("ol.history");
  const about = h("p.quiet");
  const typed = h("input", VERBATIM);
  const typing = h(
    "form.naming",
    { onsubmit: (event) => (event.preventDefault(), move(typed.value)) },
    field("To declare a wild card, as in JK=6, type the move", typed),
    h("button.button", "Make it"),
  );
  const choices = fold("What you can play", plays, typing);
  const orProblem = (action) => async () => {
    const problem = await action();
    if (problem) advise("illegal", h("p", problem));
  };
  const extras = [
    button("Save the log", orProblem(save), ".small"),
    button("Open in the Referee", orProblem(review), ".small"),
    button("New game", leave, ".small"),
  ];
  const node = h(
    "section.game.columns",
    { "aria-label": "The game", hidden: true },
    h("div", table, prompt, holding, controls, advice),
    h("div", choices, fold("This hand so far", history), h("div.actions", extras), about),
  );
  choices.open = true;

  const caughtUp = () => told >= state.story.length;
  const inPlay = () => caughtUp() && state.phase in TITLES;
  const said = (text) => withSuits(text, state);
  const chosen = () => [...selected].map((index) => state.cards[index]);

  /** `fresh` starts a hand's story from the top; the bots' moves then come one at a time. */
  function show(next, { fresh = false, atOnce = false } = {}) {
    const from = fresh ? 0 : told;
    state = next;
    selected = new Set();
    fill(advice);
    tellFrom(atOnce || !paced() ? state.story.length : fresh ? 0 : from + 1);
  }

  function tellFrom(count) {
    clearTimeout(timer);
    told = Math.min(count, state.story.length);
    if (caughtUp() && state.gift && state.gift.which !== "any" && state.moves.length === 1) pick(state.moves[0]);
    draw();
    if (!caughtUp()) timer = setTimeout(() => tellFrom(told + 1), state.cards.length ? BEAT : BEAT / 3);
  }

  async function request(work) {
    if (busy) return;
    busy = true;
    node.setAttribute("aria-busy", "true");
    await work();
    busy = false;
    node.removeAttribute("aria-busy");
  }

  function advise(kind, ...words) {
    fill(advice, h(`div.headline.${kind}`, words));
    advice.scrollIntoView({ block: "nearest" });
  }

  const move = (text) =>
    request(async () => {
      if (!inPlay()) return;
      const slow = setTimeout(() => fill(advice, h("p.quiet", "The bots are thinking…")), BEAT);
      const { result, problem } = await act("move", { text });
      clearTimeout(slow);
      if (result?.ok) {
        typed.value = "";
        return show(result.state);
      }
      const rule = result?.title && h("p", "Rule: ", ruleLink(result.rule, result.title));
      advise("illegal", h("p", h("strong", "Try again. "), problem ?? said(result.message)), rule);
    });

  const askHint = () =>
    request(async () => {
      fill(advice, h("p.quiet", "Thinking…"));
      const { result, problem } = await hint();
      if (problem) return advise("illegal", h("p", problem));
      pick(result.cards);
      draw();
      const what = result.cards.length ? [state.gift ? "give " : "play ", cards(result.cards)] : "pass.";
      advise("undecided", h("p", h("strong", "Hint: ", what), " ", said(result.reason)));
    });

  const nextHand = () =>
    request(async () => {
      const { result, problem } = await act("next-hand");
      if (problem) advise("illegal", h("p", problem));
      else show(result, { fresh: true });
    });

  function pick(names) {
    selected = new Set();
    for (const name of names)
      selected.add(state.cards.findIndex((each, index) => each === name.split("=")[0] && !selected.has(index)));
    selected.delete(-1);
  }

  function promptWords() {
    if (!caughtUp()) return h("p", said(state.story[told - 1]?.text) ?? "Dealing…");
    const { title } = state.players.find(({ name }) => name === state.you);
    if (state.phase === "hand-over") return h("p", h("strong", `You are ${title}. `), state.prompt);
    if (state.phase === "game-over")
      return h("p", h("strong", state.winners.includes(state.you) && "You win! "), state.prompt);
    const which =
      state.gift &&
      { any: " Choose any.", highest: " They must be your highest.", lowest: " They must be your lowest." }[
        state.gift.which
      ];
    const stuck = state.phase === "answer" && !state.moves.length && " You have no such play, so pass.";
    return h(
      "p",
      h("strong", `${TITLES[state.phase]}${state.phase === "complete" ? "" : "."} `),
      said(state.prompt),
      which,
      stuck,
    );
  }

  function heldCard(name, index) {
    const idle = inPlay() && !state.playable.includes(name);
    const toggle = () => {
      selected.delete(index) || selected.add(index);
      draw();
    };
    const attributes = {
      type: "button",
      "aria-pressed": String(selected.has(index)),
      "data-key": index,
      "data-name": name,
      disabled: !inPlay(),
      onclick: toggle,
    };
    return h(
      idle ? "button.key.idle" : "button.key",
      { ...attributes, title: idle && "Cannot be played now" },
      card(name),
    );
  }

  function buttons() {
    const keyed = (key, more) => ({ "data-key": key, ...more });
    if (!caughtUp()) {
      // Skip stands where Hint will be, so that a late tap on it cannot make a move.
      const waiting = ["Play", "Pass"].map((label) => button(label, null, "", { disabled: true }));
      return [waiting, button("Skip", () => tellFrom(Infinity), "", keyed("skip"))];
    }
    if (state.phase === "hand-over") return button("Next hand", nextHand, ".primary", keyed("main"));
    if (state.phase === "game-over") return button("Play again", leave, ".primary", keyed("main"));
    const stuck = !state.gift && !state.moves.length;
    return [
      button(
        state.gift ? "Give" : "Play",
        () => move(chosen().join(" ")),
        ".primary",
        keyed("main", { disabled: !selected.size }),
      ),
      button("Pass", () => move("pass"), stuck ? ".primary" : "", keyed("pass", { disabled: Boolean(state.gift) })),
      button("Hint", askHint, "", keyed("hint")),
    ];
  }

  function drawPlays() {
    const choose = (names) => {
      pick(names);
      draw();
      controls.firstChild.focus();
    };
    const play = (names) => h("button.key", { type: "button", onclick: () => choose(names) }, cards(names));
    const more = state.more_moves || state.moves.length > MOST_PLAYS;
    const none = state.gift ? `Any ${counted(state.gift.count)}.` : "Nothing.";
    if (!inPlay()) fill(plays, h("span.quiet", "It is not your turn."));
    else
      fill(
        plays,
        state.moves.slice(0, MOST_PLAYS).map(play),
        more && h("span.quiet", "and more"),
        !state.moves.length && h("span.quiet", none),
      );
    choices.hidden = caughtUp() && !inPlay();
    typing.hidden = !inPlay() || !state.has_wild_cards;
  }

  function draw() {
    const hadFocus = node.contains(document.activeElement);
    fill(table, caughtUp() && !inPlay() ? standings(state) : cardTable(state, told));
    const words = promptWords();
    if (words.textContent !== prompt.textContent) fill(prompt, words);
    redraw(holding, state.cards.map(heldCard));
    redraw(controls, buttons());
    drawPlays();
    fill(
      history,
      state.story.slice(0, told).map(({ text, rule }) => h("li", ruleLink(rule, said(text)))),
    );
    fill(
      about,
      `Hand ${state.hand}${state.hands ? ` of ${state.hands}` : ""}. Deal number ${state.seed}. Rules: ${state.rules}.`,
    );
    if (hadFocus && !node.contains(document.activeElement)) prompt.focus({ preventScroll: true });
  }

  function enter() {
    prompt.focus({ preventScroll: true });
    node.scrollIntoView();
  }

  return { node, show, enter };
}
