// Tapping a log in: who, which cards, and then Play or Pass.

import { VERBATIM, button, card, cards, data, field, fill, fold, h, redraw } from "./dom.js";
import { inBrief } from "./ruling.js";

const RANKS = "3 4 5 6 7 8 9 10 J Q K A 2 JK".split(" ");
const SUITS = { C: ["♣", "clubs"], D: ["♦", "diamonds"], H: ["♥", "hearts"], S: ["♠", "spades"] };
const MOST_CARDS = 26;

/** `edit(call, args)` has Python change the log, and resolves to whether it could. */
export function tapPad(edit) {
  let players = data.names;
  let next = players[0];
  let picked = null; // nobody: the move is the next player's
  let staged = [];
  let status = null; // shown while no card is staged

  const who = h("div.chips", { role: "group", "aria-label": "Whose move" });
  const tray = h("div.tray", { role: "group", "aria-label": "Cards chosen" });
  const last = h("input", { type: "checkbox" });
  const play = button("Play", () => move(staged.map(written).join(" ") + (last.checked ? " out" : "")), ".primary");
  const names = h("input", { ...VERBATIM, autocapitalize: "words" });
  const naming = h(
    "form.naming",
    { hidden: true, onsubmit: rename },
    field("Players in order of play, with commas", names),
    h("button.button", "Seat them"),
  );

  const suits = Object.entries(SUITS).map(([suit, [symbol, name]]) =>
    button(
      symbol,
      () => change(() => (staged.at(-1).suit = staged.at(-1).suit === suit ? "" : suit)),
      `.suit.${name}`,
      { "aria-label": name },
    ),
  );
  const ranks = RANKS.map((rank) =>
    h(
      "button.key",
      { type: "button", onclick: () => change(() => staged.length < MOST_CARDS && staged.push({ rank, suit: "" })) },
      card(rank),
    ),
  );

  function written({ rank, suit }) {
    if (rank !== "JK" || !suit) return rank + suit;
    return "DH".includes(suit) ? "RJ" : "BJ";
  }

  function change(action) {
    action();
    draw();
  }

  function move(text) {
    edit("add-move", { player: picked, move: text });
    last.checked = false;
    status = "One moment…";
    change(() => ([picked, staged] = [null, []]));
  }

  async function rename(event) {
    event.preventDefault();
    picked = null;
    naming.hidden = await edit("seat", { names: names.value });
  }

  function openNaming() {
    naming.hidden = !naming.hidden;
    names.value = players.join(", ");
    names.select();
  }

  function draw() {
    const chip = (name) =>
      button(name, () => change(() => (picked = name)), ".chip", {
        "aria-pressed": String(name === (picked ?? next)),
        "data-key": name,
      });
    redraw(who, players.map(chip), button("Names…", openNaming, ".small", { "data-key": "," }));
    fill(tray, staged.length ? cards(staged.map(written)) : (status ?? "Tap the cards. Suits are optional."));
    for (const control of [play, ...suits]) control.disabled = !staged.length;
  }

  const node = fold(
    "Tap in the moves",
    who,
    naming,
    h("div.baize", h("div.ranks", ranks), h("div.staging", tray, suits)),
    h(
      "div.actions.even",
      play,
      button("Pass", () => move("pass")),
      button("All pass", () => move("all pass")),
      button("Undo", () => (staged.length ? change(() => staged.pop()) : edit("undo"))),
    ),
    h("label.choice.plain", last, h("span", "These are the player’s last cards")),
  );
  node.classList.add("pad");
  draw();

  /** Follow the latest ruling or, with none, go back to an empty table. */
  function follow(ruling) {
    players = ruling?.players.length ? ruling.players : data.names;
    next = ruling?.next_player ?? players[0];
    status = ruling && [h("strong", inBrief(ruling)), !ruling.legal && "See why below."];
    if (!players.includes(picked)) picked = null;
    draw();
  }
  return { node, follow };
}
