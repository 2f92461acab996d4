// One problem on the page: each edit is read, answered and searched.

import { fill, html } from "player/dom.js";
import { say } from "player/words.js";
import { AnswerCard } from "playground/answer.js";
import { PATIENCE } from "playground/busy.js";
import { Form } from "playground/form.js";
import { deskControls } from "playground/kept/controls.js";
import { areAlike } from "playground/problem.js";
import { Results } from "playground/results.js";
import { Watching } from "playground/watching.js";
/** @import { Reply } from "rust" */
/** @import { Engine } from "playground/engine.js" */
/** @import { Input } from "playground/form.js" */
/** @import { Desk } from "playground/kept/desk.js" */
/** @import { Edit, Problem } from "playground/problem.js" */

/**
 * @typedef {Record<"reading" | "answer" | "results" | "search", Engine>} Engines
 * @typedef {{asked: Input, read: Reply}} Prepared The fields that the engine is given, and how it reads them.
 */

export class Workbench {
  /** @param {Problem} problem @param {{step: number, desk: Desk}} place It is kept up to date.
   * @param {Engines} engines @param {() => void} moved */
  constructor(problem, place, engines, moved) {
    const { desk } = place;
    this.problem = problem;
    this.place = place;
    this.desk = desk;
    this.reader = engines.reading;
    this.timer = 0;
    desk.changed = () => {
      place.step = 0;
      moved();
      // More keys or strokes are likely to follow a change of one's own.
      this.refresh(desk.work.id ? 180 : 0);
    };
    /** `drawn` names the field whose text an editor wrote, and no user has typed in since. @type {Edit} */
    this.type = (changes, isContinued) => this.edit(String(desk.work.input.drawn) in changes ? { ...changes, drawn: "" } : changes, isContinued);
    this.form = new Form(problem.fields, this.type, problem.foldedLabel);
    this.editor = problem.editor?.((changes, isContinued) => this.edit({ ...changes, drawn: Object.keys(changes)[0] }, isContinued));
    this.answer = new AnswerCard(problem, engines.answer, (digits) => this.watching.learnCount(digits), this.form);
    this.results = new Results(problem, engines.results, desk, this.type, this.answer.commandBox);
    /** @type {Watching} */
    this.watching = new Watching(problem.id, engines.search, (step) => {
      place.step = step;
      moved();
    });
    this.presets = problem.presets.map(({ name, input }) => html("button", { onclick: () => desk.open({ problem: problem.id, input }) }, name));
    const summarise = (/** @type {Input} */ input) => problem.fields.map(({ key }) => input[key]).filter((text) => typeof text === "string").join(" ");
    this.kept = deskControls(desk, summarise);
    this.title = html("h1");
    this.idea = html("p");
    this.lesson = html("p", { class: "lesson" });
    this.records = html("div", { class: "records" });

    const watch = html("button", { class: "primary to-search", onclick: () => this.watching.visit() }, say("Watch the search ↓", "탐색 과정 보기 ↓"));
    const side = html(
      "div",
      { class: "side" },
      html("section", { class: "idea" }, this.title, this.idea, watch),
      html("section", {}, html("div", { class: "presets", role: "group", "aria-label": say("Examples", "예제") }, ...this.presets), this.lesson),
      html("section", { class: "card input", "aria-label": say("Input", "입력") }, this.kept.tools, this.editor?.element, this.form.element, this.kept.files),
    );
    const card = html("section", { class: "card answer-card" }, this.answer.element, this.results.element);
    this.element = html("main", { class: "workbench" }, side, html("div", { class: "stage" }, card, this.records, this.watching.element));
  }

  /** @param {Input} changes @param {boolean} [isContinued] */
  edit(changes, isContinued) {
    const before = this.desk.work.input;
    const input = { ...before, ...changes, ...this.problem.adjust?.({ ...before, ...changes }, changes) };
    if (!areAlike(this.problem, input, before)) this.desk.edit(input, isContinued);
  }

  /** Ends all work, which belongs to the input before. */
  halt() {
    clearTimeout(this.timer);
    this.reader.stop();
    this.answer.clear();
    this.results.clear();
    this.watching.suspend();
  }

  /** @param {number} delay In milliseconds. */
  refresh(delay) {
    const { problem, desk: { work: { id, input } } } = this;
    this.halt();
    this.form.show(input);
    this.kept.show();
    [this.title.textContent, this.idea.textContent] = problem.heading(input);
    document.title = `${this.title.textContent} · backtrack`;
    const preset = problem.presets.find((known) => areAlike(problem, known.input, input));
    this.presets.forEach((button, index) => (button.ariaCurrent = problem.presets[index] === preset ? "true" : null));
    this.lesson.textContent = preset?.lesson ?? (id
      ? say("Your own input. This browser keeps it.", "직접 만든 입력. 이 브라우저에 보관된다.")
      : say("From a link. Change it, and it is kept beside your other work.", "링크로 연 입력. 고치면 내 작업에 따로 보관된다."));
    fill(this.records, problem.records?.(input, this.type));
    /** @type {Promise<Prepared>} It never settles if the input changes meanwhile. */
    const prepared = new Promise((resolve) => (this.timer = window.setTimeout(() => this.work(input, resolve), delay)));
    this.results.reset(prepared);
  }

  /** The editor shows all friendships, so that writing them back loses none to the past pairs. @param {Input} input */
  read(input) {
    return this.reader.run({ problem: this.problem.id, input: { ...input, ...(this.problem.records && { except: "", weeks: "" }) }, verb: "read", seconds: PATIENCE });
  }

  /** @param {Input} input @param {(prepared: Prepared) => void} resolve */
  async work(input, resolve) {
    const { problem, editor } = this;
    const counting = problem.fields.filter(({ key, isLocal, when }) => input[key] && !isLocal && (when?.(input) ?? true));
    const asked = Object.fromEntries(counting.map(({ key }) => [key, input[key]]));
    let read = await this.read(asked);
    // An editor writes just what it means, so its text is in no doubt, and needs no notes on how it was read.
    if (read?.error?.cause === "doubt" && read.error.field === input.drawn) read = await this.read(Object.assign(asked, { "as-written": true }));
    const spare = read?.error && editor?.blank ? await this.read({ ...asked, ...editor.blank }) : read;
    if (!read || !spare) return;
    const { reading, error, notes } = read;
    const ownError = error && error.field === input.drawn ? { ...error, field: null, text: (error.line && editor?.fault) || error.text } : error;
    this.form.showRemarks({ error: ownError, notes: notes.filter(({ field }) => field !== input.drawn) }, problem.doubt?.(input, read));
    if (editor) {
      // A stroke in an editor that shows an older input would overwrite what was typed since.
      editor.element.inert = !editor.show(spare.reading, input, error) && error !== null;
      this.form.folded.open ||= editor.element.inert;
    }

    // What is too large for one verb may not be for another.
    if (error && !["size", "time"].includes(error.cause)) return this.answer.pointToFault();
    resolve({ asked, read });
    const question = problem.question(input, reading);
    this.answer.ask(question, { asked, read }, PATIENCE);
    const unsearched = question.unsearched ?? (reading?.still ? null : say("This input is too large to draw.", "입력이 너무 커서 그릴 수 없습니다."));
    if (unsearched) this.watching.decline(unsearched);
    else this.watching.start(asked, this.place.step, (explained) => this.answer.showPlain(explained), PATIENCE);
    this.answer.plain.hidden = Boolean(unsearched);
  }
}
