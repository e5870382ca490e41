// The form for choosing rules. It only writes a rule string: Python reads it, and says what it means.

import { VERBATIM, button, data, field, fill, fold, h } from "./dom.js";
import { latest } from "./python.js";

const { presets, questions, groups } = data.form;
const OTHER = "something else…";
const titled = (name) => name.replace("-", " ").replace(/\b\w/g, (letter) => letter.toUpperCase());
const withCode = (text) => text.split(/([\w-]+=[\w/-]+)/).map((part, index) => (index % 2 ? h("code", part) : part));

export class RulesForm {
  /** `changed(text)` hears each change that the person makes; `settled(sheet)` hears what Python made of it. */
  constructor({ changed = () => {}, settled = () => {}, compact = false }) {
    Object.assign(this, { changed, settled, preset: "standard", values: presets.standard, text: "standard" });
    this.syncs = [];
    this.sound = null; // the last sheet whose rules could be played
    this.consult = latest("sheet", (answer) => this.hear(answer));
    this.clash = h("div.problem", { role: "alert" });
    this.typed = h("input", { ...VERBATIM, onchange: () => this.adopt(this.typed.value, this.typedRow) });
    this.typedRow = h(
      "div",
      field("Rule string", this.typed),
      h("p.quiet", "All your rules in one line. You can paste one here."),
    );
    const five = questions.map((question, index) => this.question(question, index));
    const parts = [this.presetRow(), compact ? fold("The usual house rules", five) : five, this.everything()];
    this.controls = h("fieldset.bare", { "aria-label": "Rules" }, parts);
    this.node = h("div.rules-form", this.controls, this.typedRow);
    this.sync();
  }

  /** Show a rule string from elsewhere, such as a link. */
  show(text, blame = this.controls.firstChild) {
    const known = Object.hasOwn(presets, text);
    if (known) Object.assign(this, { preset: text, values: presets[text] });
    // Until Python has read the string, a tap would build on the wrong rules.
    this.controls.disabled = !known;
    this.submit(text, [], blame);
  }

  adopt(text, blame) {
    this.show(text.trim() || "standard", blame);
    this.changed(this.text);
  }

  set(changes, blame) {
    const before = this.text;
    this.values = { ...this.values, ...changes };
    const differing = Object.entries(this.values).filter(([name, value]) => presets[this.preset][name] !== value);
    this.submit([this.preset, ...differing.map((pair) => pair.join("="))].join(", "), Object.keys(changes), blame);
    if (this.text !== before) this.changed(this.text);
  }

  submit(text, chosen, blame) {
    Object.assign(this, { text, blame });
    this.sync();
    this.consult({ rules: text, chosen });
  }

  hear({ result, problem = result.clash }) {
    this.controls.disabled = false;
    if (problem) {
      fill(
        this.clash,
        h("p", h("strong", "These rules cannot be played. "), withCode(problem)),
        result?.fix && h("p", `Your choice would work with this: ${result.fix.words}`),
        h(
          "div.actions",
          result?.fix && button("Change that too", () => this.adopt(result.fix.rules), ".primary"),
          button(this.sound ? "Undo" : "Use the standard rules", () => this.adopt(this.sound?.rules ?? "")),
        ),
      );
      this.blame.after(this.clash);
      if (this.node.contains(document.activeElement)) this.clash.scrollIntoView({ block: "nearest" });
    } else {
      const { preset, options: values, rules: text } = result;
      Object.assign(this, { preset, values, text, sound: result });
      this.clash.remove();
      this.sync();
    }
    this.settled(problem ? null : result);
  }

  sync() {
    // Only a new string may overwrite what is being typed.
    if (this.typed.defaultValue !== this.text) this.typed.value = this.typed.defaultValue = this.text;
    for (const sync of this.syncs) sync();
  }

  choice(type, name, label, isOn, choose) {
    const input = h("input", { type, name, onchange: () => choose(input.checked) });
    this.syncs.push(() => (input.checked = isOn()));
    return h("label.choice", input, h("span", label));
  }

  presetRow() {
    const choices = Object.keys(presets).map((name) =>
      this.choice(
        "radio",
        "preset",
        titled(name),
        () => this.preset === name,
        () => this.adopt(name),
      ),
    );
    const reset = button("Reset", () => this.adopt(this.preset), ".small");
    this.syncs.push(() => (reset.disabled = this.text === this.preset));
    const compared = h("p.quiet", h("a", { href: data.pages.presets, target: "_blank" }, "How these games differ"));
    return h("fieldset.starts", h("legend", "Start from"), h("div.chips", choices, reset), compared);
  }

  question({ question, note, answers = [], ticks = [] }, index) {
    const box = h("fieldset", h("legend", `${index + 1}. ${question}`), note && h("p.quiet", note));
    const holds = (sets) => Object.entries(sets).every(([name, value]) => this.values[name] === value);
    for (const { label, sets } of answers) {
      box.append(
        this.choice(
          "radio",
          `question-${index}`,
          label,
          () => holds(sets),
          () => this.set(sets, box),
        ),
      );
    }
    for (const { label, option, on, off, is_list } of ticks) {
      const items = () => this.values[option].split("/");
      const others = () => (is_list ? items().filter((item) => item !== on && item !== off) : []);
      const tick = (ticked) => this.set({ [option]: [...others(), ...(ticked ? [on] : [])].join("/") || off }, box);
      box.append(this.choice("checkbox", null, label, () => items().includes(on), tick));
    }
    if (answers.length) {
      const none = box.appendChild(h("p.quiet", "Yours is another answer: see “Every other rule”."));
      this.syncs.push(() => (none.hidden = answers.some(({ sets }) => holds(sets))));
    }
    return box;
  }

  everything() {
    const sections = Object.entries(groups).map(([group, options]) =>
      h(
        "fieldset",
        h("legend", group),
        options.map((option) => this.option(option)),
      ),
    );
    const rows = sections.flatMap((section) => [...section.querySelectorAll(".option")]);
    const nothing = h("p.quiet", { hidden: true }, "No rule goes by that name.");
    const search = h("input", { type: "search", placeholder: "revolution, eight cut, runs…", ...VERBATIM });
    search.oninput = () => {
      const words = search.value.toLowerCase().split(/[\s-]+/);
      for (const row of rows) row.hidden = !words.every((word) => row.dataset.words.includes(word));
      for (const section of sections) section.hidden = !section.querySelector(".option:not([hidden])");
      nothing.hidden = rows.some((row) => !row.hidden);
    };
    return fold("Every other rule", field("Find a rule", search), nothing, sections);
  }

  option({ name, label, values, other, nicknames }) {
    const menu = h(
      "select",
      { name },
      [...values, ...(other ? [OTHER] : [])].map((value) => h("option", value)),
    );
    const typed = h("input", {
      ...VERBATIM,
      onchange: () => typed.value.trim() && this.set({ [name]: typed.value.trim() }, row),
    });
    const typedRow = other && field(`Write ${other}`, typed);
    const meaning = h("p.quiet");
    const words = [name, label, ...nicknames].join(" ").toLowerCase();
    const row = h("div.option", { "data-words": words }, field(label, menu), typedRow, meaning);
    menu.onchange = () => {
      if (menu.value !== OTHER) return this.set({ [name]: menu.value }, row);
      typedRow.hidden = false;
      typed.focus();
    };
    this.syncs.push(() => {
      const value = this.values[name];
      menu.value = values.includes(value) ? value : OTHER;
      typed.value = value;
      if (typedRow) typedRow.hidden = values.includes(value);
      row.classList.toggle("changed", value !== presets[this.preset][name]);
      meaning.textContent = this.sound?.options[name] === value ? this.sound.sentences[name] : "";
    });
    return row;
  }
}

/** The form, folded away under the name of the rules in force. */
export function foldedRules(changed) {
  const name = h("span.rule-string");
  const form = new RulesForm({
    compact: true,
    changed: (text) => changed((name.textContent = text)),
    settled: () => (name.textContent = form.text),
  });
  const done = () => {
    node.open = false;
    node.firstChild.focus();
  };
  const node = fold(h("span", "Rules: ", name), form.node, h("div.actions", button("Done", done, ".primary")));
  return {
    node,
    set: (changes) => form.set(changes, form.typedRow),
    show: (text) => form.show((name.textContent = text)),
  };
}
