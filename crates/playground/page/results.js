// The other verbs of a problem, and what they give.

import { ICONS, fill, html, icon } from "player/dom.js";
import { say } from "player/words.js";
import { Busy, PATIENCE, endedEarly } from "playground/busy.js";
import { noteBox } from "playground/form.js";
import { commandLine, copyButton, saveButton } from "playground/saving.js";
/** @import { Reply } from "rust" */
/** @import { Engine } from "playground/engine.js" */
/** @import { Input } from "playground/form.js" */
/** @import { Problem } from "playground/problem.js" */

/**
 * @typedef {object} Action
 * @property {string} label
 * @property {string} verb
 * @property {boolean} [isRandom]
 * @property {number} [perPage] For a list.
 * @property {string} [hint] What to know about its result.
 * @property {(input: Input) => unknown} [when]
 * @property {{label: string, changes: (reply: Reply, input: Input) => Input}} [adopt] Makes the result part of the input.
 *
 * @typedef {{index: number, skip: bigint, seed?: string}} Sheet One result: which action, from where, and which draw.
 */

export class Results {
  /** @param {Problem} problem @param {Engine} engine @param {(changes: Input) => void} edit @param {Element} commandBox */
  constructor(problem, engine, edit, commandBox) {
    this.problem = problem;
    this.edit = edit;
    this.busy = new Busy(engine);
    /** @type {Input} */
    this.input = {};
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

  /** @param {Input} input */
  reset(input) {
    this.input = input;
    this.busy.abandon();
    this.problem.actions.forEach(({ when }, index) => (this.buttons[index].hidden = when !== undefined && !when(input)));
    this.clear();
  }

  clear() {
    this.shown = null;
    fill(this.sheet);
  }

  /** @param {Sheet} wanted @param {{seconds?: number}} timeLimit */
  async ask(wanted, timeLimit = { seconds: PATIENCE }) {
    const { index, skip, seed } = (this.shown = wanted);
    const action = this.problem.actions[index];
    const { verb, perPage } = action;
    const paging = perPage ? { limit: perPage, skip: String(skip) } : {};
    const reply = await this.busy.run({ problem: this.problem.id, input: this.input, verb, seed, ...timeLimit, ...paging });
    if (reply === null) return;
    const notes = reply === "stopped" ? [] : reply.notes.map(({ text }) => noteBox(text));
    if (reply === "stopped" || reply.error) return fill(this.sheet, endedEarly(reply, () => this.ask(wanted, {})), ...notes);

    const hadFocus = this.sheet.contains(document.activeElement);
    const isNone = reply.json.every((line) => line === null);
    // As an image, a picture can run no script and load nothing.
    const picture = reply.svg && html("img", { src: `data:image/svg+xml,${encodeURIComponent(reply.svg)}`, alt: action.label });
    const output = html("pre", { class: `output ${this.problem.id}`, tabindex: 0 }, isNone ? say("There is none.", "결과가 없습니다.") : reply.text.trimEnd());
    const hint = action.hint && html("p", { class: "hint" }, action.hint);
    const cut = reply.isCut && html("p", { class: "notice" }, say("This is cut short. The command gives it all.", "너무 길어 앞부분만 보여 줍니다. 전체는 명령줄에서 얻을 수 있습니다."));
    fill(this.sheet, this.toolsFor(wanted, reply, isNone), html("div", { class: "outputs" }, picture, output), cut, hint, ...notes, commandLine(reply.command));
    if (hadFocus) output.focus();
  }

  /** @param {Sheet} shown @param {Reply} reply @param {boolean} isNone */
  toolsFor({ index, skip }, reply, isNone) {
    const action = this.problem.actions[index];
    const { adopt, perPage = 0 } = action;
    const isPaged = perPage > 0 && (skip > 0n || reply.json.length === perPage);
    const name = [this.problem.id, action.verb, ...(isPaged ? [skip + 1n, "to", skip + BigInt(reply.json.length)] : [])].join("-");
    const turnTo = (/** @type {bigint} */ first) => this.ask({ index, skip: first < 0n ? 0n : first });
    const pager = isPaged && html(
      "span",
      { class: "cluster" },
      html("button", { "aria-label": say("Earlier", "이전"), disabled: skip === 0n, onclick: () => turnTo(skip - BigInt(perPage)) }, icon(ICONS.back)),
      html("label", {}, say("from no. ", "시작 번호 "), html("input", {
        class: "rank",
        inputmode: "numeric",
        value: String(skip + 1n),
        onchange: (event) => turnTo(BigInt(event.target.value.replace(/\D/g, "")) - 1n),
      })),
      html("button", { "aria-label": say("Later", "다음"), disabled: reply.json.length < perPage, onclick: () => turnTo(skip + BigInt(perPage)) }, icon(ICONS.forward)),
    );
    const close = () => {
      this.clear();
      this.buttons[index].focus();
    };
    return html(
      "div",
      { class: "tools" },
      pager,
      adopt && !isNone && html("button", { class: "primary adopt", onclick: () => this.edit(adopt.changes(reply, this.input)) }, adopt.label),
      copyButton(say("Copy", "복사"), () => reply.text),
      saveButton(say("Save text", "텍스트 저장"), `${name}.txt`, reply.text),
      reply.svg && saveButton(say("Save picture", "그림 저장"), `${name}.svg`, reply.svg),
      html("button", { class: "quiet", onclick: close }, say("Close", "닫기")),
    );
  }
}
