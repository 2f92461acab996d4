// Where the player is in a search. It holds one part of the steps, and asks for another when it must.

import { clamp } from "player/canvas.js";
import { momentAt, rangeOf } from "player/moment.js";
/** @import { Part, Recording, Want } from "rust" */

/** @typedef {(want: Want) => Promise<Part | null>} Supplier Gives `null` if it was stopped. */

export const STEPS_IN_A_PART = 6000;

export class Timeline {
  /** @param {Recording} recording @param {Supplier | null} supplier A page that stands alone has none. @param {() => void} changed */
  constructor({ part, survey }, supplier, changed) {
    this.part = part;
    this.survey = { ...survey };
    this.supplier = supplier;
    this.changed = changed;
    this.moment = momentAt(part, part.opensAt ?? rangeOf(part).first);
    this.isWaiting = false;
    /** The latest wish that came while waiting. @type {(() => void) | null} */
    this.queued = null;
    this.learnFrom(part);
  }

  /** The first and the last step that are known to be within reach. */
  range() {
    return this.supplier ? { first: 0, last: this.survey.steps } : rangeOf(this.part);
  }

  /** Whether there may be steps beyond that range, which can be had. */
  isOpenEnded() {
    return this.supplier !== null && !this.survey.isWhole;
  }

  canGoOn() {
    return this.moment.step.number < this.range().last || this.isOpenEnded();
  }

  /** The number of the solution before (-1) or after (1) the present step, if it can be reached. @param {1 | -1} way */
  solutionBeside(way) {
    const { solutions, kind } = this.moment.step;
    const wanted = way === 1 ? solutions + 1 : solutions - (kind === "solution" ? 1 : 0);
    return this.canReach(wanted) ? wanted : null;
  }

  /** @param {number} solution */
  canReach(solution) {
    const most = this.isOpenEnded() ? Math.min(Number(this.survey.allSolutions ?? Infinity), Number.MAX_SAFE_INTEGER) : this.survey.solutions;
    return solution > 0 && (this.supplier ? solution <= most : this.stepOf(solution) !== undefined);
  }

  /** @param {number} solution */
  stepOf(solution) {
    return this.part.steps.find((step) => step.kind === "solution" && step.solutions === solution);
  }

  /** @param {number} wanted */
  goTo(wanted) {
    const number = clamp(wanted, this.range().first, this.isOpenEnded() ? Number.MAX_SAFE_INTEGER : this.range().last);
    const { first, last } = rangeOf(this.part);
    // Parts start at round numbers, so that a step looks the same however it was reached.
    const from = 1 + STEPS_IN_A_PART * Math.floor(Math.max(0, number - 1) / STEPS_IN_A_PART);
    this.seek(first <= number && number <= last, { from, most: STEPS_IN_A_PART }, () => number, () => this.goTo(number));
  }

  /** @param {number | null} solution */
  goToSolution(solution) {
    if (solution === null) return;
    const find = () => this.stepOf(solution)?.number ?? Infinity;
    this.seek(find() < Infinity, { solution, most: STEPS_IN_A_PART }, find, () => this.goToSolution(solution));
  }

  /** @param {boolean} isHeld @param {Want} want @param {() => number} find @param {() => void} again */
  async seek(isHeld, want, find, again) {
    if (this.isWaiting) {
      this.queued = again;
      return;
    }
    if (!isHeld && this.supplier) {
      this.isWaiting = true;
      const part = await this.supplier(want);
      const queued = this.queued;
      [this.isWaiting, this.queued] = [false, null];
      if (!part) return this.changed();
      this.part = part;
      this.learnFrom(part);
      queued?.();
      if (queued && !this.isWaiting) return;
    }
    this.moment = momentAt(this.part, Math.min(find(), rangeOf(this.part).last));
    this.changed();
  }

  /** A part may lie beyond where the survey gave up. @param {Part} part */
  learnFrom({ steps, isLast }) {
    const { survey } = this;
    survey.steps = Math.max(survey.steps, steps.at(-1)?.number ?? 0);
    survey.solutions = Math.max(survey.solutions, steps.at(-1)?.solutions ?? 0);
    survey.isWhole ||= isLast;
  }
}
