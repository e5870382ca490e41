// A practice game on the screen. It draws what Python says the person can see, and decides nothing.

import { VERBATIM, button, card, cards, field, fill, fold, h, redraw, ruleLink } from "./dom.js";

const BEAT = 650; // milliseconds for which each move is shown
const MOST_PLAYS = 40;
const TITLES = { give: "The exchange", lead: "Your lead", answer: "Your turn", complete: "Complete the four?" };
const ordinal = (place) => place + ({ 1: "st", 2: "nd", 3: "rd" }[place] ?? "th");
const counted = (count) => `${count} card${count === 1 ? "" : "s"}`;
const isMove = ({ kind }) => ["play", "pass", "gift"].includes(kind);

export function gameView({ act, hint, save, leave, paced }) {
  let state;
  let told = 0; // how much of the hand's story has been shown
  let selected = new Set(); // places in the holding
  let busy = false;
  let timer;

  const [table, holding, controls, plays] = [h("div.baize.card-table"), h("div.holding", { role: "group", "aria-label": "Your cards" }), h("div.actions.even"), h("div.chips.plays")];
  const [prompt, advice] = [h("div.prompt", { role: "status", tabindex: -1 }), h("div.advice", { role: "status" })];
  const [history, about] = [h("ol.history"), h("p.quiet")];
  const typed = h("input", { ...VERBATIM, placeholder: "JK=6 7 8" });
  const typing = h("form.naming", { onsubmit: (event) => (event.preventDefault(), move(typed.value)) }, field("Or type a move, to say what a wild card stands for", typed), h("button.button", "Make it"));
  const choices = fold("What you can play", plays, typing);
  const saving = button("Save the log", async () => fill(advice, await save()));
  const node = h(
    "section.game.columns",
    { "aria-label": "The game", hidden: true },
    h("div", table, prompt, holding, controls, advice),
    h("div", choices, fold("This hand so far", history), h("div.actions", saving, button("New game", leave)), about),
  );
  choices.open = true;

  const caughtUp = () => told >= state.story.length;
  const inPlay = () => caughtUp() && state.phase in TITLES;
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
      const { result, problem } = await act("move", { text });
      if (result?.ok) {
        typed.value = "";
        return show(result.state);
      }
      const rule = result?.title && h("p", "Rule: ", ruleLink(result.rule, result.title));
      advise("illegal", h("p", h("strong", "Try again. "), problem ?? result.message), rule);
    });

  const askHint = () =>
    request(async () => {
      fill(advice, h("p.quiet", "Thinking…"));
      const { result, problem } = await hint();
      if (problem) return advise("illegal", h("p", problem));
      pick(result.cards);
      draw();
      const what = result.cards.length ? [state.gift ? "give " : "play ", cards(result.cards)] : "pass.";
      advise("undecided", h("p", h("strong", "Hint: ", what), " ", result.reason));
    });

  const nextHand = () =>
    request(async () => {
      const { result, problem } = await act("next-hand");
      if (problem) advise("illegal", h("p", problem));
      else show(result, { fresh: true });
    });

  function pick(names) {
    selected = new Set();
    for (const name of names) selected.add(state.cards.findIndex((each, index) => each === name.split("=")[0] && !selected.has(index)));
    selected.delete(-1);
  }

  /** The table part-way through the story: the pile, each player's last word in the trick, and what is to come. */
  function moment() {
    const past = state.story.slice(0, told);
    const trick = past.slice(past.findLastIndex(({ kind }) => kind === "cleared") + 1);
    const justWon = !caughtUp() && !trick.length && past.findLast(({ kind }) => kind === "play");
    return { trick, future: state.story.slice(told), pile: caughtUp() ? state.pile : justWon || trick.findLast(({ kind }) => kind === "play") };
  }

  function seat(player, { trick, future }) {
    const own = (entries) => entries.filter((entry) => entry.player === player.name);
    const count = player.cards + own(future).reduce((sum, { kind, cards }) => sum + (kind === "play" ? cards.length : 0), 0);
    const word = { pass: "passed", skipped: "skipped" }[own(trick).at(-1)?.kind];
    const placed = player.place && !own(future).length && (caughtUp() || state.story.some((entry) => entry.player === player.name && ["out", "sent-to-bottom"].includes(entry.kind)));
    const moving = caughtUp() ? inPlay() && player.name === state.you : state.story[told - 1]?.player === player.name;
    const held = count || placed ? counted(count) : "last cards";
    return h(
      `li${moving ? ".moving" : ""}${word || placed ? ".resting" : ""}`,
      h("strong.name", player.name, player.name === state.you && " (you)"),
      h("span", placed ? `out, ${ordinal(player.place)}` : held),
      h("span", word ?? (state.hand > 1 && !state.phase.endsWith("over") && player.title)),
    );
  }

  function drawTable() {
    const now = moment();
    // What has happened since the person last moved, or the one thing that is happening now.
    const since = state.story.slice(state.story.findLastIndex((entry) => isMove(entry) && entry.player === state.you) + 1);
    const gifts = state.story.every(({ kind }) => kind === "gift") ? state.story : since;
    const news = caughtUp() ? gifts.filter((entry) => !isMove(entry) || (entry.kind === "gift" && entry.cards.length)) : [];
    const flags = caughtUp() ? [state.reversed && "Ranks reversed: lower beats higher", state.backwards && "Play goes the other way"] : [];
    fill(
      table,
      h("ol.seats", { "aria-label": "Players, in order of play" }, state.players.map((player) => seat(player, now))),
      h(
        "div.pile",
        now.pile ? [cards(now.pile.cards), h("span.name", `from ${now.pile.player}`)] : h("span", state.gift ? "Cards are exchanged before the lead" : "The pile is empty"),
      ),
      h("div.news", flags.map((flag) => flag && h("p", h("strong", flag))), news.map(({ text }) => h("p", text))),
    );
  }

  function drawResults() {
    const ranked = state.players.toSorted((a, b) => a.place - b.place);
    const row = ({ name, place, title, score }) =>
      h(name === state.you ? "tr.you" : "tr", h("td", ordinal(place)), h("th", { scope: "row" }, name), h("td", title), h("td", score));
    const head = h("tr", ["Place", "Player", "Title", "Score"].map((label) => h("th", { scope: "col" }, label)));
    fill(table, h("table.standings", h("thead", head), h("tbody", ranked.map(row))));
  }

  function promptWords() {
    if (!caughtUp()) return h("p", state.story[told - 1]?.text ?? "Dealing…");
    const { title } = state.players.find(({ name }) => name === state.you);
    if (state.phase === "hand-over") return h("p", h("strong", `You are ${title}. `), state.prompt);
    if (state.phase === "game-over") return h("p", h("strong", state.winners.includes(state.you) && "You win! "), state.prompt);
    const which = state.gift && { any: " Choose any.", highest: " They must be your highest.", lowest: " They must be your lowest." }[state.gift.which];
    const stuck = state.phase === "answer" && !state.moves.length && " You have no such play, so pass.";
    return h("p", h("strong", `${TITLES[state.phase]}${state.phase === "complete" ? "" : "."} `), state.prompt, which, stuck);
  }

  function heldCard(name, index) {
    const idle = inPlay() && !state.playable.includes(name);
    const toggle = () => {
      selected.delete(index) || selected.add(index);
      draw();
    };
    const attributes = { type: "button", "aria-pressed": String(selected.has(index)), "data-key": index, "data-name": name, disabled: !inPlay(), onclick: toggle };
    return h(idle ? "button.key.idle" : "button.key", { ...attributes, title: idle && "Cannot be played now" }, card(name));
  }

  function buttons() {
    const keyed = (key, more) => ({ "data-key": key, ...more });
    if (!caughtUp()) return button("Skip ahead", () => tellFrom(Infinity), ".waiting", keyed("skip"));
    if (state.phase === "hand-over") return button("Next hand", nextHand, ".primary", keyed("main"));
    if (state.phase === "game-over") return button("Play again", leave, ".primary", keyed("main"));
    const stuck = !state.gift && !state.moves.length;
    return [
      button(state.gift ? "Give" : "Play", () => move(chosen().join(" ")), ".primary", keyed("main", { disabled: !selected.size })),
      !state.gift && button("Pass", () => move("pass"), stuck ? ".primary" : "", keyed("pass")),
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
    else fill(plays, state.moves.slice(0, MOST_PLAYS).map(play), more && h("span.quiet", "and more"), !state.moves.length && h("span.quiet", none));
    typing.hidden = !inPlay() || !state.cards.some((name) => /J[K]|[BR]J/.test(name)) && !state.rules.includes("wild");
  }

  function draw() {
    const hadFocus = node.contains(document.activeElement);
    if (caughtUp() && !inPlay()) drawResults();
    else drawTable();
    const words = promptWords();
    if (words.textContent !== prompt.textContent) fill(prompt, words);
    redraw(holding, state.cards.map(heldCard));
    redraw(controls, buttons());
    drawPlays();
    fill(history, state.story.slice(0, told).map(({ text, rule }) => h("li", ruleLink(rule, text))));
    fill(about, `Hand ${state.hand}${state.hands ? ` of ${state.hands}` : ""}. Deal number ${state.seed}. Rules: ${state.rules}.`);
    if (hadFocus && !node.contains(document.activeElement)) prompt.focus({ preventScroll: true });
  }

  function enter() {
    prompt.focus({ preventScroll: true });
    node.scrollIntoView();
  }

  return { node, show, enter };
}
