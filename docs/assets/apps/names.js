// Naming the players.

import { VERBATIM, field, h, problemLine } from "./dom.js";
import { ask } from "./python.js";

/** The start of a log for these players, if there are any. */
export const playersLine = (names) => (names.length ? `players: ${names.join(", ")}\n` : "");

export const hasNoMoves = (log) => /^\s*(players:[^\n;]*)?\s*$/.test(log);

/** `seat(names, ended)` puts the names to use, and calls `ended` with the problem if there is one. */
export function namesForm(seat) {
  const input = h("input", { ...VERBATIM, autocapitalize: "words", enterkeyhint: "done" });
  const submit = h("button.button", "Seat them");
  const problem = problemLine();
  const onsubmit = async (event) => {
    event.preventDefault();
    submit.textContent = "Seating…";
    const answer = await ask("read-names", { text: input.value });
    submit.textContent = "Seat them";
    problem.show(answer.problem);
    if (answer.result) seat(answer.result, problem.show);
  };
  const node = h(
    "form",
    { onsubmit },
    h("div.naming", field("Players in order of play, with commas", input), submit),
    problem.node,
  );

  function show(names) {
    input.value = names.join(", ");
    problem.show(null);
  }

  function toggle(names) {
    node.hidden = !node.hidden;
    show(names);
    input.select();
  }

  return { node, show, toggle };
}
