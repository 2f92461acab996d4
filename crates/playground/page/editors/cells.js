// What the editors of grids share.

import { clamp } from "player/canvas.js";
import { fill, html } from "player/dom.js";
import { say } from "player/words.js";
/** @import { Point } from "player/canvas.js" */
/** @import { Child } from "player/dom.js" */

/** A grid of buttons that is one stop for Tab. The arrows move in it. */
export class CellGrid {
  /** @param {string} name
   * @param {"paints" | "scrolls"} drag One that paints presses each cell that it meets. Otherwise only a click presses.
   * @param {(cell: number, isDragged: boolean) => void} press @param {(cell: number | null) => void} hover */
  constructor(name, drag, press, hover = () => {}) {
    /** @type {HTMLButtonElement[]} */
    this.cells = [];
    this.columns = 0;
    /** The cell that a drag is in. @type {number | null} */
    let held = null;
    const cellOf = (/** @type {unknown} */ element) => this.cells.findIndex((cell) => cell === element);
    this.element = html("div", {
      class: "cell-grid",
      role: "group",
      "aria-label": name,
      onpointerdown: (event) => {
        if (drag === "paints" && event.button === 0 && cellOf(event.target) >= 0) press((held = cellOf(event.target)), false);
      },
      onpointermove: (event) => {
        const cell = cellOf(document.elementFromPoint(event.clientX, event.clientY));
        if (event.buttons === 0) held = null;
        if (cell >= 0 && held === null) hover(cell);
        if (cell >= 0 && held !== null && cell !== held) press((held = cell), true);
      },
      onpointerleave: () => hover(null),
      onfocusin: (event) => this.cells.forEach((cell) => (cell.tabIndex = cell === event.target ? 0 : -1)),
      onfocusout: () => hover(null),
      // A click that no pointer made comes from the keyboard.
      onclick: (event) => (drag === "scrolls" || event.detail === 0) && cellOf(event.target) >= 0 && press(cellOf(event.target), false),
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

/** Moves the focus if `event` is an arrow key, and tells whether it was.
 * @param {KeyboardEvent} event @param {HTMLElement[]} cells @param {number} columns */
export function moveInGrid(event, cells, columns) {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (step === undefined || event.isComposing) return false;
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

/** Buttons for fewer and more rows and columns. */
export class SizeControl {
  /** @param {[number, number]} range @param {(rows: number, columns: number) => void} resize */
  constructor([least, most], resize) {
    this.size = [0, 0];
    this.outputs = [html("output"), html("output")];
    const steppers = [say("Rows", "행"), say("Columns", "열")].map((name, axis) => {
      const button = (/** @type {number} */ change) => html("button", {
        "aria-label": `${name} ${change > 0 ? "+" : "−"}1`,
        onclick: () => {
          const [rows, columns] = this.size.with(axis, clamp(this.size[axis] + change, least, most));
          resize(rows, columns);
        },
      }, change > 0 ? "+" : "−");
      return html("span", { class: "stepper" }, name, button(-1), this.outputs[axis], button(1));
    });
    this.element = html("div", { class: "tools" }, ...steppers);
  }

  /** @param {string[][]} grid */
  show(grid) {
    this.size = [grid.length, grid[0].length];
    this.outputs.forEach((output, axis) => (output.textContent = String(this.size[axis])));
  }
}

/** @param {string[][]} grid @param {number} rows @param {number} columns @param {string} filler */
export function resized(grid, rows, columns, filler) {
  return Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, column) => grid[row]?.[column] ?? filler));
}

/** An editor's frame: its parts with a hint or, for an input that is beyond it, a line that says so.
 * @param {string} hint @param {Child[]} parts */
export function editorFrame(hint, ...parts) {
  const body = html("div", { class: "editor-body" }, ...parts, hint && html("p", { class: "hint" }, hint));
  const beyond = html("p", { class: "hint", hidden: true }, say("This input can only be edited as text.", "이 입력은 텍스트로만 고칠 수 있습니다."));
  const element = html("div", { class: "editor" }, body, beyond);
  /** @param {boolean} isEditable */
  const allow = (isEditable) => {
    [body.hidden, beyond.hidden] = [!isEditable, isEditable];
    return isEditable;
  };
  return { element, allow };
}
