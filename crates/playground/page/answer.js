// The exact answer by the fast method, beside the cost of the plain search.

import { fill, html } from "player/dom.js";
import { counted, grouped, nodesOf, roughly, say } from "player/words.js";
import { Busy, endedEarly } from "playground/busy.js";
import { noteBox } from "playground/form.js";
import { commandLine } from "playground/saving.js";
/** @import { Remark, Reply } from "rust" */
/** @import { Engine } from "playground/engine.js" */
/** @import { Form } from "playground/form.js" */
/** @import { Problem, Question } from "playground/problem.js" */
/** @import { Prepared } from "playground/workbench.js" */

/** @param {number} milliseconds */
function duration(milliseconds) {
  if (milliseconds < 1) return say("under 1 ms", "1ms 미만");
  if (milliseconds < 1000) return say(`${milliseconds.toFixed(0)} ms`, `${milliseconds.toFixed(0)}ms`);
  /** @type {[number, string, string][]} */
  const units = [[31_557_600, " years", "년"], [86_400, " days", "일"], [3600, " hours", "시간"], [60, " minutes", "분"], [1, " s", "초"]];
  const [seconds, english, korean] = units.find(([length]) => milliseconds >= 2000 * length) ?? units[4];
  const amount = milliseconds / 1000 / seconds;
  if (amount > 1e15) return say("far longer than the age of the universe", "우주의 나이보다 훨씬 긴 시간");
  return (amount < 10 ? amount.toFixed(1) : roughly(amount.toFixed(0))) + say(english, korean);
}

export class AnswerCard {
  /** @param {Problem} problem @param {Engine} engine @param {(digits: string) => void} countedSolutions
   * @param {Form} form It shows the errors that belong to a field. */
  constructor(problem, engine, countedSolutions, form) {
    this.form = form;
    this.countedSolutions = countedSolutions;
    this.problem = problem;
    this.busy = new Busy(engine);
    this.figure = html("div", { class: "figure", "aria-live": "polite" });
    this.fast = html("div", { class: "cost fast" });
    this.plain = html("div", { class: "cost plain" });
    this.remarks = html("div", { class: "remarks" });
    /** @type {string[]} */
    this.commands = [];
    /** @type {Reply | null} */
    this.explained = null;
    /** The plain search has at least so many solutions. @type {string | null} */
    this.solutions = null;
    this.commandBox = html("div", { class: "commands" });
    this.element = html("div", { class: "figures" }, this.figure, this.fast, this.plain, this.busy.element, this.remarks);
    this.clear();
  }

  clear() {
    this.busy.abandon();
    this.element.dataset.state = "waiting";
    fill(this.figure, html("h2", {}, say("Answer", "답")), html("strong", {}, "…"));
    this.showCost(this.fast, say("Fast method", "빠른 방법"), "…", "");
    this.solutions = null;
    this.showPlain(null);
    fill(this.remarks);
    fill(this.commandBox);
    this.commands = [];
  }

  /** @param {HTMLElement} box @param {string} title @param {string} amount @param {string} remark */
  showCost(box, title, amount, remark) {
    fill(box, html("h2", {}, title), html("strong", {}, amount), html("p", {}, remark));
  }

  /** @param {number} place @param {string} command */
  showCommand(place, command) {
    this.commands[place] = command;
    fill(this.commandBox, ...this.commands.filter(Boolean).map(commandLine));
  }

  /** The error stands under the input, which may be off the screen. */
  pointToFault() {
    const words = html("span", {}, say("There is no answer until the input is mended.", "입력을 고쳐야 답을 구할 수 있습니다."));
    const onclick = () => this.form.remarks.scrollIntoView({ block: "nearest" });
    fill(this.remarks, html("div", { class: "notice ended fault" }, words, html("button", { onclick }, say("Show the error", "오류 보기"))));
    this.element.dataset.state = "done";
  }

  /** @param {Question} question @param {Prepared} prepared Its remarks are shown already. @param {number | undefined} seconds */
  async ask(question, { asked, read }, seconds) {
    const { verb, method, headline, counts, changes } = question;
    fill(this.remarks);
    const reply = await this.busy.run({ problem: this.problem.id, input: { ...asked, ...changes }, verb, seconds });
    if (reply === null) return;
    const again = () => this.ask(question, { asked, read }, undefined);
    this.element.dataset.state = "done";
    if (reply === "stopped") return fill(this.remarks, endedEarly(reply, again));
    this.showCommand(0, reply.command);
    if (reply.error?.field) {
      this.form.showRemarks(reply);
      return this.pointToFault();
    }
    const isNew = (/** @type {Remark} */ { text }) => ![read.error, ...read.notes].some((known) => known?.text === text);
    const ending = reply.error && isNew(reply.error) && endedEarly(reply, again);
    fill(this.remarks, ending, ...reply.notes.filter(isNew).map(({ text }) => noteBox(text)));
    if (reply.error) return;

    if (counts === "all") this.countedSolutions(reply.json[0].count);
    if (counts) this.solutions = reply.json[0].count;
    this.showPlain(this.explained);
    const [figure, unit] = headline(reply.json[0]);
    const digits = figure.replace(/\D/g, "").length;
    const length = digits > 30 ? say(` (${grouped(digits)} digits)`, ` (${grouped(digits)}자리)`) : "";
    const strong = html("strong", { class: figure.length > 15 ? "long" : "", tabindex: figure.length > 60 && 0 }, figure);
    fill(this.figure, html("h2", {}, say("Answer", "답")), strong, html("p", {}, unit + length));
    this.showCost(this.fast, say("Fast method", "빠른 방법"), duration(reply.milliseconds), method);
  }

  /** The count and the search come from two workers, in either order. @param {Reply | null} explained */
  showPlain(explained) {
    this.explained = explained;
    const title = say("Plain search", "단순 탐색");
    if (!explained?.recording) return this.showCost(this.plain, title, "…", "");
    this.showCommand(1, explained.command);
    const { survey, survey: { isWhole, nodes, deadEnds }, scene } = explained.recording;
    const [noun, size] = scene.kind === "positions"
      ? ["position", (/** @type {string} */ amount) => `배치 ${amount}개`]
      : ["call", (/** @type {string} */ amount) => `호출 ${amount}번`];
    if (isWhole) {
      const remark = say(counted(deadEnds, "dead end"), `막다른 길 ${grouped(deadEnds)}개`);
      // The time of a small search is mostly that of wording its steps.
      const time = nodes > 100_000 ? `, ${duration(explained.milliseconds)}` : "";
      return this.showCost(this.plain, title, say(counted(nodes, noun), size(grouped(nodes))), remark + time);
    }
    const { digits, isBound } = nodesOf({ ...survey, allSolutions: this.solutions });
    const [rough, time] = [roughly(digits), duration((explained.milliseconds * Number(digits)) / nodes)];
    if (isBound) return this.showCost(this.plain, title, say(`at least ${rough} ${noun}s`, `${size(`${rough} `)} 이상`), "");
    this.showCost(this.plain, title, say(`about ${rough} ${noun}s`, size(`약 ${rough} `)), say(`an estimate: ${time} on this device`, `이 기기에서 ${time} (추정)`));
  }
}
