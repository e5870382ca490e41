// What the reading pages do besides being read. They all work without it.

import { recall, remember } from "./tab-memory.js";

const root = new URL("..", import.meta.url);

// rules/#ID goes on to the page that has that rule or scenario.
async function followId() {
  const id = location.hash.slice(1);
  if (!id || document.getElementById(id)) return;
  const addresses = await (await fetch(`${root}rules/ids.json`)).json();
  if (Object.hasOwn(addresses, id)) location.replace(root + addresses[id]);
}

// Whatever scrolls sideways must be reachable by keyboard too.
function reachScrollers() {
  for (const box of document.querySelectorAll(".md-typeset__scrollwrap, .md-typeset pre > code")) {
    if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
  }
}

// A ruling points at its move with a line of carets, which points at nothing once the line above has wrapped.
function markWhatCaretsPointAt(code) {
  const output = document.createTreeWalker(code, NodeFilter.SHOW_TEXT);
  const lines = [];
  while (output.nextNode()) if (output.currentNode.data.trim()) lines.push(output.currentNode);
  lines.forEach((line, index) => {
    const carets = /^( *)(\^+)$/.exec(line.data);
    if (!carets || !(lines[index - 1]?.length >= line.length)) return;
    const range = new Range();
    range.setStart(lines[index - 1], carets[1].length);
    range.setEnd(lines[index - 1], line.length);
    range.surroundContents(document.createElement("mark"));
    line.parentElement.classList.add("carets");
  });
}

// Back restores the place on the page, which is the wrong place unless the same folds are open.
function keepFolds() {
  const key = `folds ${location.pathname}`;
  const folds = () => [...document.querySelectorAll("article details")];
  const nameOf = (fold, index) => `${index} ${fold.querySelector("summary")?.textContent}`;
  if (performance.getEntriesByType("navigation")[0]?.type !== "navigate") {
    const opened = recall(key) ?? [];
    folds().forEach((fold, index) => (fold.open ||= opened.includes(nameOf(fold, index))));
  }
  addEventListener("pagehide", () => {
    const opened = folds().flatMap((fold, index) => (fold.open ? [nameOf(fold, index)] : []));
    remember(key, opened);
  });
}

// The open menu covers the page, so it closes as soon as anything else is wanted.
function closeMenuWhenLeft(menu) {
  const closeUnlessWithin = ({ target }) => (menu.open &&= menu.contains(target));
  addEventListener("focusin", closeUnlessWithin);
  addEventListener("pointerdown", closeUnlessWithin);
  menu.addEventListener("click", ({ target }) => (menu.open &&= !target.closest("a")));
  menu.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    menu.open = false;
    menu.querySelector("summary").focus();
  });
}

if (document.getElementById("follow-id")) {
  followId();
  addEventListener("hashchange", followId);
}
addEventListener("load", reachScrollers);
addEventListener("resize", reachScrollers);
document.querySelectorAll("pre > code").forEach(markWhatCaretsPointAt);
closeMenuWhenLeft(document.querySelector(".menu"));
keepFolds();
