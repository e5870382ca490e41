function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

// One question at a time. Each answer is already in the page, put there by the referee when the site was built.
function runQuiz(quiz) {
  const questions = [...quiz.querySelectorAll(".question")];
  const reasons = questions.map((question) => question.querySelector(".outcome"));
  const result = element("div", "result");
  result.setAttribute("role", "status");
  const next = element("button", "md-button md-button--primary");
  quiz.append(result, next);
  let current = 0;
  let right = 0;

  function ask() {
    questions.forEach((question, index) => (question.hidden = index !== current));
    for (const button of questions[current].querySelectorAll("button")) {
      button.disabled = false;
      button.classList.remove("chosen");
    }
    result.replaceChildren();
    next.hidden = true;
  }

  function answer(chosen) {
    const isRight = chosen.value === questions[current].dataset.answer;
    const isLast = current === questions.length - 1;
    right += isRight;
    for (const button of questions[current].querySelectorAll("button")) button.disabled = true;
    chosen.classList.add("chosen");
    const mark = element("p", `outcome ${isRight ? "yes" : "no"}`);
    mark.append(element("strong", "", isRight ? "✓ Right." : "✗ Not quite."), " ");
    mark.append(...reasons[current].cloneNode(true).childNodes);
    result.append(mark);
    if (isLast) result.append(element("p", "score", `You got ${right} of ${questions.length}.`));
    next.textContent = isLast ? "Start again" : "Next question";
    next.hidden = false;
    next.focus();
  }

  for (const question of questions) {
    question.querySelector("details").remove();
    question.querySelector(".choices").hidden = false;
    for (const button of question.querySelectorAll("button")) button.onclick = () => answer(button);
  }
  next.onclick = () => {
    current = (current + 1) % questions.length;
    if (current === 0) right = 0;
    ask();
    questions[current].querySelector(".ask").focus();
  };
  ask();
}

document.querySelectorAll(".quiz").forEach(runQuiz);
