// What the editors of grids share.

import { fill, html } from "player/dom.js";
import { say } from "player/words.js";
/** @import { Point } from "player/canvas.js" */
/** @import { Child } from "player/dom.js" */

/** A grid of buttons that is one stop for Tab. The arrows move in it. */
export class CellGrid {
  /** @param {string} name
   * @param {"paints" | "scrolls"} drag One that paints presses each cell that a mouse or a pen is dragged over.
   * A finger always scrolls, and presses only by a tap.
   * @param {(cell: number, isDragged: boolean) => void} press @param {(cell: number | null) => void} hover */
  constructor(name, drag, press, hover = () => {}) {
    /** @type {HTMLButtonElement[]} */
    this.cells = [];
    this.columns = 0;
    /** The cell that a drag is in. @type {number | null} */
    let held = null;
    let isPainting = false;
    const cellOf = (/** @type {unknown} */ element) => this.cells.findIndex((cell) => cell === element);
    this.element = html("div", {
      class: "cell-grid",
      role: "group",
      "aria-label": name,
      onpointerdown: (event) => {
        isPainting = drag === "paints" && event.pointerType !== "touch";
        if (isPainting && event.button === 0 && cellOf(event.target) >= 0) press((held = cellOf(event.target)), false);
      },
      onpointermove: (event) => {
        const cell = cellOf(document.elementFromPoint(event.clientX, event.clientY));
        if (event.buttons === 0) held = null;
        if (cell >= 0 && held === null) hover(cell);
        if (cell >= 0 && held !== null) for (const passed of cellsOnTheWay(held, cell, this.columns)) press((held = passed), true);
      },
      onpointerleave: () => hover(null),
      onfocusin: (event) => this.cells.forEach((cell) => (cell.tabIndex = cell === event.target ? 0 : -1)),
      onfocusout: () => hover(null),
      // A click that no pointer made comes from the keyboard.
      onclick: (event) => (!isPainting || event.detail === 0) && cellOf(event.target) >= 0 && press(cellOf(event.target), false),
      onkeydown: (event) => moveInGrid(event, this.cells, this.columns) && hover(cellOf(document.activeElement)),
    });
  }

  /** @param {number} count @param {number} columns */
  resize(count, columns) {
    if (count === this.cells.length && columns === this.columns) return;
    this.columns = columns;
    this.cells = Array.from({ length: count }, (_, cell) => html("button", { tabindex: cell === 0 ? 0 : -1 }));
    this.element.style.setProperty("--columns", String(columns));
    this.element.style.setProperty("--rows", String(Math.ceil(count / columns)));
    fill(this.element, ...this.cells);
  }
}

/** The cells after `from` on the straight way to `to`, which a quick drag jumps over.
 * @param {number} from @param {number} to @param {number} columns */
function cellsOnTheWay(from, to, columns) {
  const [down, right] = [Math.floor(to / columns) - Math.floor(from / columns), (to % columns) - (from % columns)];
  const length = Math.max(Math.abs(down), Math.abs(right));
  return Array.from({ length }, (_, step) => from + columns * Math.round((down * (step + 1)) / length) + Math.round((right * (step + 1)) / length));
}

/** How far an arrow key moves in a grid. @param {KeyboardEvent} event @param {number} columns */
export function stepOf({ key, isComposing }, columns) {
  return isComposing ? undefined : { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[key];
}

/** Moves the focus if `event` is an arrow key, and tells whether it was.
 * @param {KeyboardEvent} event @param {HTMLElement[]} cells @param {number} columns */
export function moveInGrid(event, cells, columns) {
  const step = stepOf(event, columns);
  if (step === undefined) return false;
  event.preventDefault();
  cells[cells.findIndex((cell) => cell === event.target) + step]?.focus();
  return true;
}

/** @param {Point} cell @returns {Point[]} */
export function cellsBeside([row, column]) {
  return [[row - 1, column], [row + 1, column], [row, column - 1], [row, column + 1]];
}

/** @param {number} cell @param {number} columns */
export function nameOfCell(cell, columns) {
  const [row, column] = [Math.floor(cell / columns) + 1, (cell % columns) + 1];
  return say(`row ${row}, column ${column}`, `${row}행 ${column}열`);
}

/** Fields for the rows, the columns and perhaps the layers. @param {number[]} most Of each. @param {(size: number[]) => void} resize */
export function sizeControl(most, resize) {
  const fields = most.map((max) => html("input", { type: "number", min: 1, max, required: true }));
  const names = [say("Rows", "행"), say("Columns", "열"), say("Layers", "층")];
  const onchange = () => fields.every((field) => field.reportValidity()) && resize(fields.map((field) => Math.round(field.valueAsNumber)));
  const element = html("div", { class: "tools size", onchange }, ...fields.map((field, axis) => html("label", {}, names[axis], field)));
  /** @param {number[]} size */
  const show = (size) => fields.forEach((field, axis) => (field.value = String(size[axis])));
  return { element, show };
}

/** @param {string[][]} grid @param {number} rows @param {number} columns @param {string} filler */
export function resized(grid, rows, columns, filler) {
  return Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, column) => grid[row]?.[column] ?? filler));
}

/** An editor's frame: its parts with a hint or, for an input that is beyond it, a line that says so.
 * @param {string} hint @param {Child[]} parts @param {Child} [size] It stays for a grid that is too large. */
export function editorFrame(hint, parts, size) {
  const body = html("div", { class: "editor-body", hidden: true }, ...parts, hint && html("p", { class: "hint" }, hint));
  const beyond = html("p", { class: "hint", hidden: true }, say("This input can only be edited as text.", "이 입력은 텍스트로만 고칠 수 있습니다."));
  const element = html("div", { class: "editor" }, body, beyond, size);
  /** @param {boolean} isEditable */
  const allow = (isEditable) => {
    [body.hidden, beyond.hidden] = [!isEditable, isEditable];
    return isEditable;
  };
  return { element, allow };
}
