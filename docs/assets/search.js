// The search dialog. What it finds, and in what order, is up to finder.js.

import { find } from "./finder.js";
import { build } from "./markup.js";

const root = new URL("..", import.meta.url);
const dialog = document.querySelector("dialog.search");
const [box, status, list] = ["input", "[role=status]", "ol"].map((selector) => dialog.querySelector(selector));
const HINT = "Ask a question, or give a rule's name, such as eight cut or 革命.";
let index;

function result({ url, label, title, text }) {
  const lines = Object.entries({ small: label, strong: title, span: text });
  return build(["li", {}, [["a", { href: root + url }, lines.map(([tag, line]) => [tag, {}, [line]])]]]);
}

async function show() {
  try {
    index ??= fetch(`${root}assets/search.json`).then((response) => response.json());
    const found = find(await index, box.value);
    list.replaceChildren(...found.map(result));
    const outcome = found.length ? "The best match is first." : "Nothing found. Try other words.";
    status.textContent = box.value.trim() ? outcome : HINT;
  } catch {
    index = null;
    status.textContent = "The search could not be loaded. Check your signal, and type again.";
  }
}

function open() {
  dialog.showModal();
  box.select();
  status.textContent = HINT;
  show();
}

document.querySelector(".open-search").onclick = open;
// A click on the dialog itself is one on its backdrop.
dialog.addEventListener("click", ({ target }) => (target === dialog || target.closest("a, button")) && dialog.close());
box.oninput = show;
box.form.onsubmit = async (event) => {
  event.preventDefault();
  await show();
  list.querySelector("a")?.click();
};
dialog.onkeydown = (event) => {
  event.stopPropagation(); // the theme turns the page on some letters
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || event.isComposing) return;
  event.preventDefault();
  const stops = [box, ...list.querySelectorAll("a")];
  stops[stops.indexOf(document.activeElement) + step]?.focus();
};
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.closest("input, textarea, select")) return;
  event.preventDefault();
  open();
});
