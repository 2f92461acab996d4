// The other verbs of a problem, and what they give.

import { ICONS, fill, html, icon } from "player/dom.js";
import { grouped, say } from "player/words.js";
import { Busy, PATIENCE, endedEarly } from "playground/busy.js";
import { noteBox } from "playground/form.js";
import { commandLine, copyButton, saveButton } from "playground/saving.js";
/** @import { Reply, Still } from "rust" */
/** @import { Engine } from "playground/engine.js" */
/** @import { Input } from "playground/form.js" */
/** @import { Desk } from "playground/kept/desk.js" */
/** @import { Edit, Problem } from "playground/problem.js" */
/** @import { Prepared } from "playground/workbench.js" */

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {string} verb
 * @property {boolean} [isRandom]
 * @property {number} [perPage] For a list.
 * @property {Input} [changes] To the input, for this action alone.
 * @property {(input: Input) => unknown} [when]
 * @property {View} [view]
 * @property {(reply: Reply, input: Input) => Input} [keep] In place of a view: the result goes into the input at once.
 * @property {{label: string, changes: (reply: Reply) => Input}} [adopt] Offers to make the result the input.
 *
 * @typedef {(results: any[], about: About) => Element | null} View Shows a verb's JSON, unless it is too large to draw.
 * @typedef {{still: Still | null, input: Input, skip: bigint, width: number}} About
 * @typedef {{index: number, skip: bigint, seed?: string}} Sheet One result: which action, from where, and which draw.
 */

export class Results {
  /** @param {Problem} problem @param {Engine} engine @param {Desk} desk @param {Edit} edit @param {Element} commandBox */
  constructor(problem, engine, desk, edit, commandBox) {
    this.problem = problem;
    this.desk = desk;
    this.edit = edit;
    this.busy = new Busy(engine);
    /** @type {Promise<Prepared>} */
    this.prepared = new Promise(() => {});
    /** @type {Sheet | null} */
    this.shown = null;
    this.buttons = problem.actions.map(({ verb, label, isRandom }, index) => {
      const onclick = () => this.ask({ index, skip: 0n, seed: isRandom ? String(Math.floor(1e9 * Math.random())) : undefined });
      return html("button", { "data-verb": verb, onclick }, label);
    });
    const showsCommands = html("button", { class: "quiet as-command", "aria-expanded": "false" }, say("As a command", "명령줄"));
    const drawer = html("div", { class: "drawer", hidden: true }, commandBox);
    showsCommands.onclick = () => showsCommands.setAttribute("aria-expanded", String(!(drawer.hidden = !drawer.hidden)));
    this.sheet = html("div", { class: "result", "aria-live": "polite" });
    this.element = html("div", { class: "verbs" }, html("div", { class: "actions" }, ...this.buttons, showsCommands), drawer, this.busy.element, this.sheet);
  }

  /** @param {Promise<Prepared>} prepared */
  reset(prepared) {
    this.prepared = prepared;
    this.problem.actions.forEach(({ when }, index) => (this.buttons[index].hidden = when !== undefined && !when(this.desk.work.input)));
  }

  clear() {
    this.busy.abandon();
    this.shown = null;
    fill(this.sheet);
  }

  /** @param {Sheet} wanted @param {{seconds?: number}} timeLimit */
  async ask(wanted, timeLimit = { seconds: PATIENCE }) {
    const { index, skip, seed } = (this.shown = wanted);
    const { verb, perPage, changes, view, keep } = this.problem.actions[index];
    const { asked, read } = await this.prepared;
    const paging = perPage ? { limit: perPage, skip: String(skip) } : {};
    const reply = await this.busy.run({ problem: this.problem.id, input: { ...asked, ...changes }, verb, seed, ...timeLimit, ...paging });
    if (reply === null) return;
    // What is about a field stands under that field already.
    const notes = reply === "stopped" ? [] : reply.notes.filter(({ field }) => !field || field === "dictionary").map(({ text }) => noteBox(text));
    if (reply === "stopped" || reply.error) return fill(this.sheet, endedEarly(reply, () => this.ask(wanted, {})), ...notes);

    const { input } = this.desk.work;
    const isNone = reply.json.every((result) => result === null || result.total === null || result.found === false);
    if (keep && !isNone) {
      this.edit(keep(reply, input));
      return fill(this.sheet, ...notes, commandLine(reply.command));
    }
    const hadFocus = this.sheet.contains(document.activeElement);
    const about = { still: read.reading?.still ?? null, input, skip, width: this.element.parentElement?.clientWidth ?? 0 };
    const content = isNone ? html("p", {}, say("There is none.", "결과가 없습니다.")) : view?.(reply.json, about) ?? html("pre", {}, reply.text);
    const output = html("div", { class: "output", tabindex: 0 }, content);
    const isPart = reply.isCut || skip > 0n || reply.json.length === perPage;
    const [first, last] = [grouped(String(skip + 1n)), grouped(String(skip + BigInt(reply.json.length)))];
    const part = isPart && !isNone && html("div", { class: "part" }, html("p", { class: "hint" }, perPage
      ? say(`This page has numbers ${first} to ${last}, and Copy and Save give only those. This command gives all:`, `이 쪽에는 ${first}번부터 ${last}번까지만 있고, 복사와 저장도 그만큼만 됩니다. 전체는 이 명령으로 얻습니다.`)
      : say("This is cut short, and so is what Copy and Save give. This command gives all:", "너무 길어 앞부분만 있고, 복사와 저장도 그만큼만 됩니다. 전체는 이 명령으로 얻습니다."),
    ), commandLine(reply.wholeCommand ?? reply.command));
    fill(this.sheet, this.toolsFor(wanted, reply, isPart, isNone), output, part, ...notes, commandLine(reply.command));
    if (hadFocus) output.focus();
  }

  /** A page ends early if its text would be too long, so the next one starts after what it really holds.
   * @param {Sheet} shown @param {Reply} reply @param {number} perPage */
  pager({ index, skip }, reply, perPage) {
    const turnTo = (/** @type {bigint} */ first) => this.ask({ index, skip: first < 0n ? 0n : first });
    const length = BigInt(reply.isCut ? reply.json.length : perPage);
    return html(
      "span",
      { class: "cluster" },
      html("button", { "aria-label": say("Earlier", "이전"), disabled: skip === 0n, onclick: () => turnTo(skip - length) }, icon(ICONS.back)),
      html("label", {}, say("from no. ", "시작 번호 "), html("input", {
        class: "rank",
        inputmode: "numeric",
        value: String(skip + 1n),
        onchange: (event) => turnTo(BigInt(event.target.value.replace(/\D/g, "")) - 1n),
      })),
      html("button", { class: "later", "aria-label": say("Later", "다음"), disabled: reply.json.length < length, onclick: () => turnTo(skip + length) }, icon(ICONS.forward)),
    );
  }

  /** @param {Sheet} shown @param {Reply} reply @param {boolean} isPart @param {boolean} isNone */
  toolsFor(shown, reply, isPart, isNone) {
    const { index, skip } = shown;
    const { adopt, verb, perPage } = this.problem.actions[index];
    const { text, svg, json } = reply;
    const name = [this.problem.id, verb, ...(isPart ? [skip + 1n, "to", skip + BigInt(json.length)] : [])].join("-");
    const close = () => {
      this.clear();
      this.buttons[index].focus();
    };
    const saving = isNone ? [] : [
      adopt && html("button", { class: "primary adopt", onclick: () => this.edit(adopt.changes(reply)) }, adopt.label),
      copyButton(isPart ? say("Copy this page", "이 쪽 복사") : say("Copy", "복사"), () => text),
      saveButton(isPart ? say("Save this page", "이 쪽 저장") : say("Save text", "텍스트 저장"), `${name}.txt`, () => text),
      json.length === 1 && svg && saveButton(say("Save picture", "그림 저장"), `${name}.svg`, () => svg),
    ];
    const pager = isPart && perPage ? this.pager(shown, reply, perPage) : null;
    return html("div", { class: "tools" }, pager, ...saving, html("button", { class: "quiet", onclick: close }, say("Close", "닫기")));
  }
}
