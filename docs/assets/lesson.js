// Brings a lesson to life: the first trick a move at a time, and the quiz a question at a time.
// Every word and answer is already in the lesson, put there by the referee.

import { build, element } from "./markup.js";
import { recall, remember } from "./tab-memory.js";

/** Progress lasts as long as the tab, so that a look at a rule and Back loses nothing. Each lesson has its own. */
function progressOf(part) {
  const key = part.textContent;
  return { value: recall(key), save: (value) => remember(key, value) };
}

function runTrick(trick) {
  const progress = progressOf(trick);
  const steps = [...trick.querySelectorAll(".words > li")];
  const moves = [...trick.querySelectorAll(".moves > li")];
  const word = build(["p", { class: "outcome", role: "status" }, []]);
  const back = element("button", "md-button", "Back");
  const next = element("button", "md-button md-button--primary");
  const buttons = element("p", "choices");
  buttons.append(back, next);
  // The buttons go above the words, so that they stay under the thumb.
  trick.querySelector(".words").replaceWith(buttons, word);
  let current;

  function show(step) {
    progress.save((current = step));
    moves.forEach((move, index) => {
      move.classList.toggle("to-come", index > step);
      move.classList.toggle("latest", index === step);
    });
    word.replaceChildren(element("small", "", `${step + 1} of ${steps.length}`), " ", steps[step].textContent);
    next.textContent = step === steps.length - 1 ? "Watch again" : "Next move";
    if (step === 0 && document.activeElement === back) next.focus();
    back.disabled = step === 0;
  }

  back.onclick = () => show(current - 1);
  next.onclick = () => show((current + 1) % steps.length);
  show(progress.value ?? 0);
}

function runQuiz(quiz) {
  const progress = progressOf(quiz);
  const questions = [...quiz.querySelectorAll(".question")];
  const reasons = questions.map((question) => question.querySelector(".outcome"));
  const result = build(["div", { class: "result", role: "status" }, []]);
  const next = element("button", "md-button md-button--primary");
  quiz.append(result, next);
  let { current, answers } = progress.value ?? { current: 0, answers: [] };
  const isRight = (answer, index) => answer === questions[index].dataset.answer;

  function show() {
    progress.save({ current, answers });
    const answer = answers[current];
    questions.forEach((question, index) => (question.hidden = index !== current));
    for (const button of questions[current].querySelectorAll("button")) {
      button.disabled = Boolean(answer);
      button.classList.toggle("chosen", button.value === answer);
    }
    next.hidden = !answer;
    result.replaceChildren();
    if (!answer) return;
    const [kind, mark] = isRight(answer, current) ? ["yes", "✓ Right."] : ["no", "✗ Not quite."];
    const said = element("p", `outcome ${kind}`);
    said.append(element("strong", "", mark), " ", ...reasons[current].cloneNode(true).childNodes);
    result.append(said);
    const isLast = current === questions.length - 1;
    if (isLast) result.append(element("p", "score", `You got ${answers.filter(isRight).length} of ${answers.length}.`));
    next.textContent = isLast ? "Start again" : "Next question";
  }

  for (const question of questions) {
    question.querySelector("details").remove();
    question.querySelector(".choices").hidden = false;
    for (const button of question.querySelectorAll("button")) {
      button.onclick = () => {
        answers.push(button.value);
        show();
        next.focus();
      };
    }
  }
  next.onclick = () => {
    current = (current + 1) % questions.length;
    if (current === 0) answers = [];
    show();
    questions[current].querySelector(".ask").focus();
  };
  show();
}

export function runLesson(lesson) {
  lesson.querySelectorAll(".first-trick").forEach(runTrick);
  lesson.querySelectorAll(".quiz").forEach(runQuiz);
}

runLesson(document);
