// The shape of a recorded search, as Rust writes it.

/** @import { Scene } from "player/panes/scene.js" */

/**
 * @typedef {"start" | "choose" | "undo" | "dead-end" | "solution" | "call" | "move" | "reach"} Kind
 *
 * @typedef {object} Step
 * @property {number} number Its place in the whole search, from 1. The start is 0.
 * @property {Kind} kind
 * @property {number} depth
 * @property {string} text
 * @property {number[]} marks What it changes in the scene. Each scene says what its numbers mean.
 * @property {number} solutions The solutions up to and including this step.
 * @property {string} [label] The name of the piece that it places.
 * @property {number} [cost] A solution's cost or, at an undo, the lowest cost below the choice.
 *
 * @typedef {object} Part Some consecutive steps.
 * @property {Step[]} path The choices and calls that are open before the first.
 * @property {number[][]} settled Moves that stand for all of Hanoi's earlier ones.
 * @property {Step[]} steps
 * @property {boolean} isLast
 *
 * @typedef {object} Survey The counts of a walk that records nothing.
 * @property {boolean} isWhole Otherwise it gave up, and there are more of each.
 * @property {number} steps
 * @property {number} nodes
 * @property {number} deadEnds
 * @property {number} solutions
 * @property {string | null} estimatedNodes
 * @property {{step: number, cost: number} | null} best
 *
 * @typedef {"enter" | "choose" | "recurse" | "undo" | "solution" | "dead-end" | "aside" | "move" | "back"} Role
 * @typedef {{text: string, name: string, lines: Partial<Record<Role, number[]>>}} Listing
 * @typedef {"python" | "java" | "rust"} Dialect
 * @typedef {"hanoi" | "permutation" | "combination" | "boggle" | "picnic" | "board-cover" | "clock-sync"} ProblemId
 * @typedef {{problem: ProblemId, isExact: boolean, listings: Record<Dialect, Listing>}} Code
 *
 * @typedef {object} Recording
 * @property {string} title
 * @property {string[]} rules
 * @property {string[]} answer
 * @property {Palette} palette
 * @property {Scene} scene
 * @property {Code | null} code
 * @property {Survey} survey
 * @property {Part} part
 *
 * @typedef {number[][]} Palette Red, green and blue for each colour.
 * @typedef {{from: number, most: number} | {solution: number, most: number}} Want
 */
