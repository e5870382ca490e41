// The table of a practice game: the seats and the pile, or the places once the hand is over.

import { cards, h } from "./dom.js";

const SUITS = { C: "♣", D: "♦", H: "♥", S: "♠" };
const AS_TEXT = "\ufe0e"; // or a phone draws a suit as an emoji
const MOST_CARDS = 5; // in the pile, before the beaten plays make way for the top one

const ordinal = (place) => place + ({ 1: "st", 2: "nd", 3: "rd" }[place] ?? "th");
const isMove = ({ kind }) => ["play", "pass", "gift"].includes(kind);
const isPlay = ({ kind }) => kind === "play";
const total = (plays) => plays.reduce((sum, play) => sum + play.cards.length, 0);

export const counted = (count) => `${count} card${count === 1 ? "" : "s"}`;

/** A log writes QH; at the table it is Q♥, unless that is what the person is called. */
export const withSuits = (text, { you }) =>
  text?.replace(/\b(10|[2-9JQKA])([CDHS])\b/g, (word, rank, suit) =>
    you.includes(word) ? word : rank + SUITS[suit] + AS_TEXT,
  );

/** The table after the first `told` entries of the hand's story. */
export function cardTable(state, told) {
  const [past, future] = [state.story.slice(0, told), state.story.slice(told)];
  const trick = past.slice(past.findLastIndex(({ kind }) => kind === "cleared") + 1);
  // A winning play stays in view for as long as the win is being told.
  const plays = future.length && !trick.length ? past.filter(isPlay).slice(-1) : trick.filter(isPlay);
  const seats = state.players.map((player) => seat(player, state, { past, trick, future }));
  return [
    h("ol.seats", { "aria-label": "Players, in order of play" }, seats),
    h(
      "div.pile",
      plays.length ? pile(plays) : state.gift ? "Cards are exchanged before the lead" : "The pile is empty",
    ),
    h("div.news", !future.length && news(state)),
  ];
}

function seat(player, state, { past, trick, future }) {
  const own = (entries) => entries.filter((entry) => entry.player === player.name);
  const isYou = player.name === state.you;
  const isOut = own(past).some(({ kind }) => ["out", "sent-to-bottom"].includes(kind));
  const count = player.cards + total(own(future).filter(isPlay));
  const word = { pass: "passed", skipped: "skipped" }[own(trick).at(-1)?.kind];
  const moving = future.length ? past.at(-1)?.player === player.name : isYou;
  // Once the hand is over, the state has the new titles, and no count of the cards that were left.
  const isOver = state.phase.endsWith("over");
  return h(
    `li${moving ? ".moving" : ""}${word || isOut ? ".resting" : ""}`,
    h("strong.name", player.name, isYou && " (you)"),
    h("span", isOut ? ["out", player.place && `, ${ordinal(player.place)}`] : !isOver && counted(count)),
    h("span", word ?? (!isOver && player.title)),
  );
}

function pile(plays) {
  const top = plays.at(-1);
  const beaten = plays.slice(-3, -1).filter((_, index, some) => total([...some.slice(index), top]) <= MOST_CARDS);
  return [
    beaten.length > 0 &&
      h(
        "span.beaten",
        { "aria-hidden": "true" },
        beaten.map((play) => cards(play.cards)),
      ),
    cards(top.cards),
    h("span.name", `from ${top.player}`),
  ];
}

/** What binds the next play, and what has followed since the person last moved. */
function news(state) {
  const { story, you } = state;
  const since = story.slice(story.findLastIndex((entry) => isMove(entry) && entry.player === you) + 1);
  const worthTelling = (entry) => !isMove(entry) || (entry.kind === "gift" && entry.cards.length);
  return [
    state.reversed && h("p", h("strong", "Ranks are reversed: lower beats higher")),
    state.backwards && h("p", h("strong", "Play goes the other way round")),
    since.filter(worthTelling).map(({ text }) => h("p", withSuits(text, state))),
  ];
}

export function standings({ players, you }) {
  const row = ({ name, place, title, score }) =>
    h(
      name === you ? "tr.you" : "tr",
      h("td", ordinal(place)),
      h("th", { scope: "row" }, name),
      h("td", title),
      h("td", score),
    );
  const head = ["Place", "Player", "Title", "Total"].map((label) => h("th", { scope: "col" }, label));
  const rows = players.toSorted((a, b) => a.place - b.place).map(row);
  return h("table.standings", h("thead", h("tr", head)), h("tbody", rows));
}
