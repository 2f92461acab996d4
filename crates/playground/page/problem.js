// What each file in `problems` tells the page, and what those files share.

import { grouped, say } from "player/words.js";
/** @import { Count, Found, Placement, ProblemId, Reading, Remark, Reply, Total } from "rust" */
/** @import { Field, Input } from "playground/form.js" */
/** @import { Action } from "playground/results.js" */

/**
 * @typedef {object} Problem
 * @property {ProblemId} id
 * @property {string} name For the menu.
 * @property {(input: Input) => [string, string]} heading A title, and the idea.
 * @property {{name: string, lesson: string, input: Input}[]} presets The first is the example.
 * @property {Field[]} fields
 * @property {string} [foldedLabel] If the folded ones are not the input as text.
 * @property {(edit: Edit) => Editor} [editor]
 * @property {(input: Input, changes: Input) => Input} [adjust] The changes that follow from some others.
 * @property {(input: Input, reading: Reply) => string | false} [doubt] Advice on an input that was likely meant otherwise.
 * @property {(input: Input, reading: Reading | null) => Question} question
 * @property {(input: Input, edit: Edit) => Element | false} [records] Shows the draws that the input keeps.
 * @property {Action[]} actions
 *
 * @typedef {(changes: Input, isContinued?: boolean) => void} Edit Undo takes back a continued change with the one before.
 * @typedef {Asking<"rounds", string[][] | null> | Asking<"count", Count> | Asking<"find", Found> | Asking<"pack", Placement> | Asking<"solve", Total>} Question
 *
 * @typedef {object} Editor
 * @property {HTMLElement} element
 * @property {(reading: Reading | null, input: Input, error: Remark | null) => boolean} show Tells whether it could.
 * @property {Input} [blank] With these changes, an input that has a mistake can still be read for its other parts.
 * @property {string} [fault] What an error in its own text means.
 */

/**
 * @template Verb, Answer
 * @typedef {object} Asking What the answer card asks.
 * @property {Verb} verb
 * @property {string} method What the fast method does.
 * @property {(answer: Answer) => [string, string]} headline A figure and its unit, from the verb's JSON.
 * @property {"all" | "some"} [counts] Which of the plain search's solutions the figure counts.
 * @property {Input} [changes] To the input, for this question alone.
 * @property {string} [unsearched] Why the plain search is not for this input.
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

/** @param {Problem} problem @param {Input} one @param {Input} other */
export function areAlike({ fields }, one, other) {
  return fields.every(({ key }) => (one[key] || "") === (other[key] || ""));
}

/** Asks for a count, which is also that of the plain search's solutions.
 * @param {string} method @param {string} noun For one of them. @param {string} korean The words after their number.
 * @param {string} remark @returns {Question} */
export function howMany(method, noun, korean, remark = "") {
  const unit = (/** @type {string} */ count) => say(count === "1" ? noun : `${noun}s`, korean) + remark;
  return { verb: "count", counts: "all", method, headline: ({ count }) => [grouped(count), unit(count)] };
}
