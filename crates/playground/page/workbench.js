// One problem on the page: each edit is read, answered and searched.

import { html } from "player/dom.js";
import { say } from "player/words.js";
import { AnswerCard } from "playground/answer.js";
import { PATIENCE } from "playground/busy.js";
import { Form } from "playground/form.js";
import { Results } from "playground/results.js";
import { Watching } from "playground/watching.js";
/** @import { Engine } from "playground/engine.js" */
/** @import { Input } from "playground/form.js" */
/** @import { Place } from "playground/link.js" */

/** @typedef {Record<"reading" | "answer" | "results" | "search", Engine>} Engines */

export class Workbench {
  /** @param {Place} place It is kept up to date. @param {Engines} engines @param {() => void} moved
   * @param {() => void} keep Makes the present place one that Back returns to. */
  constructor(place, engines, moved, keep) {
    const { problem } = place;
    this.place = place;
    this.reader = engines.reading;
    this.moved = moved;
    this.timer = 0;
    /** The input that the editor shows. @type {Input | null} */
    this.drawn = null;
    this.form = new Form(problem.fields, (changes) => this.edit(changes, "typed"));
    this.editor = problem.editor?.((changes) => this.edit(changes, "drawn"));
    this.answer = new AnswerCard(problem, engines.answer, (digits) => this.watching.learnCount(digits), this.form);
    this.results = new Results(problem, engines.results, (changes) => this.edit(changes, "typed"), this.answer.commandBox);
    /** @type {Watching} */
    this.watching = new Watching(problem.id, engines.search, (step) => {
      place.step = step;
      moved();
    });
    /** @type {HTMLButtonElement[]} */
    this.presets = problem.presets.map(({ name, input }) => html("button", {
      onclick: () => {
        if (!this.presets.some((button) => button.getAttribute("aria-pressed") === "true")) keep();
        this.replace({ ...input }, "preset");
      },
    }, name));
    this.lesson = html("p", { class: "lesson" });

    const watch = html("button", { class: "primary to-search", onclick: () => this.watching.visit() }, say("Watch the search ↓", "탐색 과정 보기 ↓"));
    const side = html(
      "div",
      { class: "side" },
      html("section", { class: "idea" }, html("h1", {}, problem.title ?? problem.name), html("p", {}, problem.idea), watch),
      html("section", {}, html("div", { class: "presets", role: "group", "aria-label": say("Examples", "예제") }, ...this.presets), this.lesson),
      html("section", { class: "card input", "aria-label": say("Input", "입력") }, this.editor?.element, this.form.element),
    );
    const card = html("section", { class: "card answer-card" }, this.answer.element, this.results.element);
    this.element = html("main", { class: "workbench" }, side, html("div", { class: "stage" }, card, this.watching.element));
  }

  /** @param {Input} changes @param {"typed" | "drawn"} how */
  edit(changes, how) {
    const input = { ...this.place.input, ...changes };
    this.replace({ ...input, ...this.place.problem.adjust?.(input, changes) }, how);
  }

  /** @param {Input} input @param {"typed" | "drawn" | "preset"} how */
  replace(input, how) {
    Object.assign(this.place, { input, step: 0 });
    this.moved();
    this.refresh(how);
  }

  /** Ends all work, which belongs to the input before. */
  halt() {
    clearTimeout(this.timer);
    this.reader.stop();
    this.answer.clear();
    this.results.reset(this.place.input);
    this.watching.suspend();
  }

  /** @param {"typed" | "drawn" | "preset"} how */
  refresh(how) {
    const { problem, input } = this.place;
    this.halt();
    this.form.show(input);
    const isShown = (/** @type {Input} */ preset) => problem.fields.every(({ key }) => (preset[key] || "") === (input[key] || ""));
    problem.presets.forEach((preset, index) => this.presets[index].setAttribute("aria-pressed", String(isShown(preset.input))));
    this.lesson.textContent = problem.presets.find((preset) => isShown(preset.input))?.lesson ?? say("Your own input. The address keeps it.", "직접 만든 입력. 주소에 그대로 담긴다.");
    // More keys or strokes are likely to follow.
    this.timer = window.setTimeout(() => this.work(how), how === "preset" ? 0 : 180);
  }

  /** @param {"typed" | "drawn" | "preset"} how */
  async work(how) {
    const { problem, input, step } = this.place;
    // The editor shows all friendships, so that writing them back loses none to the past pairs.
    const reading = await this.reader.run({ problem: problem.id, input: input.except ? { ...input, except: "" } : input, verb: "read", seconds: PATIENCE });
    if (!reading) return;
    this.form.showRemarks(reading, problem.doubt?.(input, reading));
    // A stroke in an editor that shows an older input would overwrite what was typed since.
    if (!reading.error || how === "drawn") this.drawn = input;
    const isBehind = problem.fields.some(({ key, isFolded }) => isFolded && this.drawn?.[key] !== input[key]);
    if (this.editor) this.editor.element.inert = isBehind;
    // What is too large to draw may still be answered.
    const isReadable = !reading.error || reading.error.isLimit;
    this.results.buttons.forEach((button) => (button.disabled = !isReadable));
    if (reading.reading) this.editor?.show(reading.reading, input);
    if (isReadable) this.answer.ask(input, reading, PATIENCE);
    else this.answer.pointToFault();
    if (!reading.error) this.watching.start(input, step, (explained) => this.answer.showPlain(explained), PATIENCE);
  }
}
