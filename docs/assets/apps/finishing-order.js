// Tapping the names in the order that they finished.

import { recall, remember } from "../tab-memory.js";
import { h, ordinal, redraw } from "./dom.js";

const TAPPED = `order for ${location.pathname}`;

/** `finished(order)` is called when every name has been tapped. */
export function finishingOrder(finished) {
  let players = [];
  let order = recall(TAPPED) ?? [];
  const node = h("div.order", { role: "group", "aria-label": "Finishing order" });

  function draw(tapped) {
    remember(TAPPED, (order = tapped));
    redraw(node, players.map(nameButton));
  }

  function nameButton(name) {
    const place = order.indexOf(name) + 1;
    const tap = () => {
      const tapped = place ? order.filter((each) => each !== name) : [...order, name];
      draw(tapped.length < players.length ? tapped : []);
      if (tapped.length === players.length) finished(tapped);
    };
    return h(
      "button.button",
      { type: "button", "aria-pressed": String(place > 0), "data-key": name, onclick: tap },
      place > 0 && h("small", `${ordinal(place)} `),
      name,
    );
  }

  function seat(names) {
    players = names;
    draw(order.every((name) => names.includes(name)) && order.length < names.length ? order : []);
  }

  /** Whether there was a tap to take back. */
  function undo() {
    const had = order.length > 0;
    draw(order.slice(0, -1));
    return had;
  }

  return { node, seat, undo };
}
