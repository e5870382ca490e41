// What this device keeps for every page. What is kept outlives releases: a new form needs a new key.

const KEY = "president-table-1";

/** `evening` is the score sheet's log, and `dispute` the Referee's. With no `rules`, a log's own apply. */
const EMPTY = Object.freeze({ names: [], rules: "", evening: "", dispute: "" });

let unsaved = null; // where storage is off or full, the table lasts as long as the page

const isText = (value) => typeof value === "string";
const isSound = ({ names, ...texts }) => Array.isArray(names) && [...names, ...Object.values(texts)].every(isText);

export function keptTable() {
  if (unsaved) return unsaved;
  try {
    const table = { ...EMPTY, ...JSON.parse(localStorage.getItem(KEY)) };
    return isSound(table) ? table : EMPTY;
  } catch {
    return EMPTY;
  }
}

export const isKeeping = () => !unsaved;

export function keep(changes) {
  const table = { ...keptTable(), ...changes };
  try {
    localStorage.setItem(KEY, JSON.stringify(table));
    unsaved = null;
  } catch {
    unsaved = table;
  }
}

/** Calls back when another tab, or a page that was opened since this one was left, may have changed the table. */
export function watchKept(changed) {
  addEventListener("storage", ({ key }) => [KEY, null].includes(key) && changed());
  addEventListener("pageshow", ({ persisted }) => persisted && changed());
}
