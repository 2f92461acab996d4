// The steps as an indented list.

import { fill, html, reveal } from "player/dom.js";
import { stretchAround } from "player/moment.js";
import { nameOfKind, say, wordsOf } from "player/words.js";
/** @import { Part, Step } from "rust" */
/** @import { Moment } from "player/moment.js" */

export class StepList {
  /** @param {(number: number) => void} goTo */
  constructor(goTo) {
    /** @type {Step[]} */
    this.steps = [];
    // Rows are kept from step to step. One that was replaced under the pointer would lose its click.
    this.element = html("div", {
      class: "body steps",
      tabindex: 0,
      onclick: (event) => {
        const row = event.target.closest("[data-step]");
        if (row) goTo(Number(row.dataset.step));
      },
    });
  }

  /** @param {Step[]} steps @param {boolean} hasLater */
  write(steps, hasLater) {
    const DEEPEST = 10;
    // Deep in the tree, the levels that all rows share would push the text out of sight.
    const shared = Math.min(...steps.map(({ depth }) => depth));
    const squeeze = Math.min(1, DEEPEST / (Math.max(...steps.map(({ depth }) => depth)) - shared));
    const rows = steps.map((step) => {
      const { number, kind, depth } = step;
      const [sign, name] = nameOfKind(kind);
      const row = html("div", { class: "row", "data-kind": kind, "data-step": number }, html("b", { title: name }, sign), html("span", {}, wordsOf(step)));
      row.style.setProperty("--depth", String((depth - shared) * squeeze));
      return row;
    });
    const [first, last] = [steps[0]?.number ?? 1, steps.at(-1)?.number ?? 0];
    const earlier = first > 1 && html("button", { "data-step": first - 1 }, say("Earlier steps", "이전 단계들"));
    const later = hasLater && html("button", { "data-step": last + 1 }, say("Later steps", "다음 단계들"));
    fill(this.element, earlier, ...rows, later);
    this.steps = steps;
  }

  /** @param {Moment} moment @param {Part} part */
  show({ step, open }, part) {
    const steps = stretchAround(part, step.number, 250);
    if (steps[0] !== this.steps[0]) this.write(steps, !part.isLast || steps.at(-1) !== part.steps.at(-1));
    const onPath = new Set(open.map(({ number }) => number));
    this.element.querySelectorAll(".row").forEach((row, index) => {
      const { number } = steps[index];
      row.classList.toggle("on-path", onPath.has(number));
      row.classList.toggle("later", number > step.number);
      row.classList.toggle("current", number === step.number);
      if (number === step.number) reveal(this.element, row);
    });
  }
}
