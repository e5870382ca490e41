// What the reading pages do besides being read. They all work without it.
(() => {
  const root = new URL("..", document.currentScript.src);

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

  document.querySelectorAll(".quiz").forEach(runQuiz);
  if (document.getElementById("follow-id")) {
    followId();
    addEventListener("hashchange", followId);
  }
  addEventListener("load", reachScrollers);
  addEventListener("resize", reachScrollers);
  // Material leaves its search dialog without a name.
  document.querySelector(".md-search")?.setAttribute("aria-label", "Search");
})();
