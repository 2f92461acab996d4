// The work on show for one problem, with Undo.
//
// An example or a link is only looked at. Its first change makes a new work, so it replaces none.

import { TEXT_FIELDS } from "player/keys.js";
import { newId } from "playground/kept/shelf.js";
/** @import { Input } from "playground/form.js" */
/** @import { Shelf, Work } from "playground/kept/shelf.js" */

export class Desk {
  /** @param {Shelf} shelf @param {Work} example What stands there while nothing is kept. */
  constructor(shelf, example) {
    this.shelf = shelf;
    this.example = example;
    this.work = shelf.works(example.problem)[0] ?? example;
    /** @type {Record<"undo" | "redo", Work[]>} */
    this.stacks = { undo: [], redo: [] };
    /** Is told of each change. @type {() => void} */
    this.changed = () => {};
  }

  /** @param {Work} work @param {boolean} isContinued Whether Undo takes it back together with the change before. */
  open(work, isContinued = false) {
    if (!isContinued || !this.work.id) this.stacks.undo.push(this.work);
    [this.work, this.stacks.redo] = [work, []];
    this.changed();
  }

  /** @param {Input} input */
  edit(input, isContinued = false) {
    // What another tab has made of this work meanwhile is not written over.
    const id = this.newer() ? newId() : (this.work.id ?? newId());
    const work = { id, problem: this.work.problem, input, changed: Date.now() };
    this.shelf.put(work);
    this.open(work, isContinued);
  }

  /** The work on show, if another tab has changed it. */
  newer() {
    const kept = this.shelf.get(this.work.id);
    return kept?.changed === this.work.changed ? null : kept;
  }

  refresh() {
    const newer = this.newer();
    if (newer) this.open(newer);
  }

  /** Keeps a work, and leaves the one on show. @param {Work} work */
  keepAside(work) {
    this.shelf.put({ changed: Date.now(), ...work, id: newId() });
    this.changed();
  }

  /** @param {"undo" | "redo"} way */
  turn(way) {
    const work = this.stacks[way].pop();
    if (!work) return;
    this.stacks[way === "undo" ? "redo" : "undo"].push(this.work);
    if (work.id) this.shelf.put(work);
    this.work = work;
    this.changed();
  }
}

/** Hands the desk on show the keys for Undo, and what another tab has done to its work. @param {() => Desk} current */
export function attend(current) {
  addEventListener("keydown", (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && event.code === "KeyZ" && !(/** @type {Element} */ (event.target).matches(TEXT_FIELDS));
    if (isUndo) current().turn(event.shiftKey ? "redo" : "undo");
  });
  addEventListener("storage", () => current().refresh());
}
