// Works out where a search stands after one of its steps.

import { say } from "player/words.js";
/** @import { Part, Step } from "rust" */

/**
 * @typedef {object} Moment
 * @property {Step} step
 * @property {Step[]} open The choices and calls in force, outermost first.
 * @property {Step | undefined} closed The one that this step has just ended.
 * @property {Step | undefined} named The choice that the caption names: one just made or just undone.
 * @property {number[][]} moves The marks of Hanoi's moves so far.
 * @property {boolean} isEnd Whether the whole search is over.
 */

/** @returns {Step} */
export function startStep() {
  const text = say("nothing is decided yet", "아직 아무것도 정하지 않았다");
  return { number: 0, kind: "start", depth: 0, text, marks: [], solutions: 0 };
}

/** The first and the last step that a part can show. @param {Part} part */
export function rangeOf({ steps }) {
  const first = steps[0]?.number ?? 1;
  return { first: first === 1 ? 0 : first, last: steps.at(-1)?.number ?? 0 };
}

/** Replays a part, which takes well under a frame even for 100,000 steps.
 * @param {Part} part @param {number} number @returns {Moment} */
export function momentAt(part, number) {
  const [open, moves] = [[...part.path], /** @type {number[][]} */ ([...part.settled])];
  let [step, closed] = [startStep(), /** @type {Step | undefined} */ (undefined)];
  for (const next of part.steps) {
    if (next.number > number) break;
    step = next;
    // A step lies within as many calls as its depth says, so any deeper ones have returned.
    closed = step.depth < open.length ? open.splice(step.depth)[0] : undefined;
    if (step.kind === "choose" || step.kind === "call") open.push(step);
    if (step.kind === "move") moves.push(step.marks);
  }
  const named = step.kind === "choose" ? step : step.kind === "undo" ? closed : undefined;
  return { step, open, closed, named, moves, isEnd: part.isLast && number === rangeOf(part).last };
}

/** The stretch of at most `size` steps that holds step `number`. It stays the same from step to step.
 * @param {Part} part @param {number} number @param {number} size */
export function stretchAround({ steps }, number, size) {
  const start = size * Math.floor(Math.max(0, number - (steps[0]?.number ?? 0)) / size);
  return steps.slice(start, start + size);
}
