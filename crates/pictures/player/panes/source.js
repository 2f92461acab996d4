// The panes of a search that has no puzzle: any source with its running line, and the open calls.

import { fill, html, reveal } from "player/dom.js";
import { codeRow } from "player/panes/code.js";
import { say, wordsOf } from "player/words.js";
/** @import { Moment } from "player/moment.js" */

export class SourcePane {
  /** @param {string} source */
  constructor(source) {
    this.rows = source.trimEnd().split(/\r?\n/).map(codeRow);
    this.lines = html("div", { class: "body listing", tabindex: 0, role: "group", "aria-label": say("Code", "코드") }, ...this.rows);
    this.element = html("section", { class: "pane code" }, html("header", {}, html("h3", {}, say("Your source", "내 코드"))), this.lines);
  }

  /** A print has no line, so the line of its call stays marked. @param {Moment} moment */
  show({ step, open }) {
    const running = this.rows[(step.marks[0] || open.at(-1)?.marks[0] || 0) - 1];
    for (const row of this.lines.querySelectorAll(".running")) row.classList.remove("running");
    running?.classList.add("running");
    this.lines.dataset.kind = step.kind;
    if (running) reveal(this.lines, running);
  }
}

export class OpenPane {
  constructor() {
    this.rows = html("ol", { class: "body", tabindex: 0 });
    this.depth = html("span", { class: "aside" });
    this.element = html("section", { class: "pane calls" }, html("header", {}, html("h3", {}, say("Open calls", "호출 스택")), this.depth), this.rows);
  }

  /** @param {Moment} moment */
  show({ step, open, closed }) {
    const rows = open.slice(-40).map((call) => html("li", { class: call === open.at(-1) && "innermost" }, html("code", {}, call.text)));
    const returned = step.kind === "return" && closed && html("li", { class: "returned" }, html("code", {}, closed.text), html("span", { class: "outcome" }, wordsOf(step)));
    fill(this.rows, ...rows, returned);
    this.rows.dataset.kind = step.kind;
    this.depth.textContent = say(`depth ${open.length}`, `깊이 ${open.length}`);
    this.rows.scrollTop = this.rows.scrollHeight;
  }
}
