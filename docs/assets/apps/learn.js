// Learn: the standard lesson is in the page, and Python writes the one for any other rules.

import { runLesson } from "../lesson.js";
import { build } from "../markup.js";
import { data, fill, h, mount } from "./dom.js";
import { readLink, writeLink } from "./link.js";

const panel = document.getElementById("our-rules");
const place = document.getElementById("lesson");
const standard = place.firstElementChild;
const SEATS = 4;
let shown = 0;

const linkTo = (page, rules, label) => h("a", { href: page + writeLink({ rules }) }, label);

function say(...children) {
  panel.hidden = false;
  mount(children);
}

/** The last lesson is kept for the tab, so that Back comes at once to the same place in it. */
async function lessonFor(rules, seats) {
  const asked = JSON.stringify([rules, seats, data.download]);
  const kept = JSON.parse(sessionStorage.getItem("lesson"));
  if (kept?.asked === asked) return kept.answer;
  const [{ ask, loading }, { seeds }] = await Promise.all([import("./python.js"), import("./pictures.js")]);
  say(h("p", { role: "status" }, "Writing the lesson for your rules…"), loading);
  const answer = await ask("teach", { rules, seats, seeds: await seeds() });
  if (answer.result) sessionStorage.setItem("lesson", JSON.stringify({ asked, answer }));
  return answer;
}

async function teach({ rules, seats, problem }) {
  const turn = ++shown;
  const isStandard = !problem && (rules || "standard") === "standard" && seats === SEATS;
  panel.hidden = true;
  fill(place, isStandard && standard);
  if (isStandard) return;

  const failed = () => ({ problem: "The lesson could not be loaded. Check your signal, and reload the page." });
  const answer = problem ? { problem } : await lessonFor(rules || "standard", seats).catch(failed);
  if (turn !== shown) return;
  const plain = linkTo("", "standard", "Learn the standard game instead");
  if (answer.problem) return say(h("p.problem", { role: "alert" }, answer.problem), h("p", plain));
  const taught = answer.result.rules;
  say(h("p", "This lesson is for ", h("code", taught), ". ", linkTo(data.pages.table, taught, "Change the rules")));
  fill(place, build(answer.result.lesson));
  runLesson(place);
}

function follow() {
  const link = readLink(location.hash);
  if (!link && shown && location.hash) return; // a heading on this page
  teach({ seats: SEATS, ...link });
}

addEventListener("hashchange", follow);
follow();
