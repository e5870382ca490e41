// What this device keeps of Practice and the puzzles. What is kept outlives releases: a new form needs a new key.

import { ask } from "./python.js";

const GAME = "president-practice-1"; // {log, paced, rules}, with the rules as they were asked for
const SOLVED = "president-puzzles-1"; // their ids
const FIRST_FORM = "president-practice"; // in one tab's own storage: {deal, paced, calls}

function read(key, storage = "localStorage") {
  try {
    return JSON.parse(window[storage].getItem(key));
  } catch {
    return null;
  }
}

function write(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // With storage turned off the game goes on, but a reload ends it.
  }
}

export const keepGame = (game) => write(GAME, game);
export function keptGame() {
  const first = read(FIRST_FORM, "sessionStorage");
  return read(GAME) ?? (first && { ...first, rules: first.deal?.rules });
}

export const solvedPuzzles = () => new Set([read(SOLVED)].flat().filter(Boolean));
export const keepSolved = (id) => write(SOLVED, [...solvedPuzzles().add(id)]);

/** Resolves to `{result}`, the game's state, with a `problem` if it could not be brought back whole. */
export async function pickUp({ log, deal, calls }) {
  if (!deal) return ask("resume", { log: String(log) });
  let { result: state, problem } = await ask("deal", { ...deal, table: [] });
  for (const [call, args] of state ? calls : []) {
    const { result } = await ask(call, args);
    if (!result || result.ok === false) {
      problem =
        "The bots have learnt to play differently since this game was dealt, so it goes on from an earlier move.";
      break;
    }
    state = result.state ?? result;
  }
  return { result: state, problem };
}
