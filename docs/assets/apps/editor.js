// Changes to a page's log, which Python makes. They wait their turn, so that no tap is lost while it starts.

import { recall, remember } from "../tab-memory.js";
import { ask } from "./python.js";

const WAITING = `edits for ${location.pathname}`;

/**
 * `read()` and `write(log)` reach the log. `waits(labels)` hears what has yet to be done,
 * and `failed(problem)` hears how each edit ended, unless the edit has a listener of its own.
 */
export function logEditor({ read, write, waits, failed }) {
  let waiting = [];
  let done = []; // the text before and after each edit
  let running = false;

  function announce() {
    remember(WAITING, { log: read(), edits: waiting });
    waits(waiting.map(({ label }) => label));
  }

  async function run() {
    announce();
    if (running) return;
    running = true;
    while (waiting.length) {
      const [next, before] = [waiting[0], read()];
      const { result, problem } = await ask(next.call, { log: before, ...next.args });
      // Meanwhile the edit may have been taken back, or something typed that must not be written over.
      if (next !== waiting[0] || before !== read()) continue;
      waiting.shift();
      if (!problem && result !== before) {
        if (next.call !== "undo") done.push({ before, after: result });
        write(result);
      }
      (next.ended ?? failed)(problem);
      announce();
    }
    running = false;
  }

  function edit(label, call, args = {}, ended = null) {
    waiting.push({ label, call, args, ended });
    run();
  }

  /** Takes back the last tap, wherever in the log it went; or else the log's last entry. */
  function undo() {
    if (waiting.length && waiting.at(-1).call !== "undo") {
      waiting.pop();
      announce();
    } else if (!waiting.length && done.at(-1)?.after === read()) {
      write(done.pop().before);
    } else {
      edit("undo", "undo");
    }
  }

  /** For a log from elsewhere. What was waiting for this same log, as before a reload, is picked up. */
  function restart() {
    const saved = recall(WAITING);
    [waiting, done] = [saved?.log === read() ? saved.edits : [], []];
    run();
  }

  return { edit, undo, restart };
}
