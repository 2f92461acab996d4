// What each file in `problems` tells the page, and what those files share.

import { grouped, say } from "player/words.js";
/** @import { Count, Found, Placement, ProblemId, Reading, Reply, Total } from "rust" */
/** @import { Field, Input } from "playground/form.js" */
/** @import { Action } from "playground/results.js" */

/**
 * @typedef {object} Problem
 * @property {ProblemId} id
 * @property {string} name For the menu.
 * @property {string} [title] For the heading, if it is not the name.
 * @property {string} idea
 * @property {{name: string, lesson: string, input: Input}[]} presets The first is the example.
 * @property {Field[]} fields
 * @property {(edit: (changes: Input) => void) => Editor} [editor]
 * @property {(input: Input, changes: Input) => Input} [adjust] The changes that follow from some others.
 * @property {(input: Input, reading: Reply) => string | false} [doubt] Advice on an input that was likely meant otherwise.
 * @property {(input: Input) => Question} question
 * @property {Action[]} actions
 *
 * @typedef {Asking<"count", Count> | Asking<"find", Found> | Asking<"pack", Placement> | Asking<"solve", Total>} Question
 * @typedef {{element: HTMLElement, show: (reading: Reading, input: Input) => void}} Editor
 */

/**
 * @template Verb, Answer
 * @typedef {object} Asking What the answer card asks.
 * @property {Verb} verb
 * @property {string} method What the fast method does.
 * @property {(answer: Answer) => [string, string]} headline A figure and its unit, from the verb's JSON.
 * @property {boolean} [countsSolutions] Whether the figure is the number of the plain search's solutions.
 */

/** @param {number} rows @param {number} columns @param {string} sign */
export function plainGrid(rows, columns, sign) {
  return Array(rows).fill(sign.repeat(columns)).join("\n");
}

/** @param {Input} input @param {string} key */
export function textIn(input, key) {
  const value = input[key];
  return typeof value === "string" ? value : "";
}

/** Asks for a count, which is also that of the plain search's solutions.
 * @param {string} method @param {string} noun For one of them. @param {string} korean The words after their number.
 * @param {string} remark @returns {Question} */
export function howMany(method, noun, korean, remark = "") {
  const unit = (/** @type {string} */ count) => say(count === "1" ? noun : `${noun}s`, korean) + remark;
  return { verb: "count", countsSolutions: true, method, headline: ({ count }) => [grouped(count), unit(count)] };
}
