// A board to cover. Cells are painted, and pieces are put down as letters.

import { colourOf } from "player/canvas.js";
import { dress, fill, html, segments, svg } from "player/dom.js";
import { say } from "player/words.js";
import { CellGrid, SizeControl, cellsBeside, editorFrame, nameOfCell, resized } from "playground/editors/cells.js";
/** @import { Piece, Reading } from "rust" */
/** @import { Palette, Point } from "player/canvas.js" */
/** @import { Input } from "playground/form.js" */

const PIECE_LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** Frees the cell and, if a piece lies on it, all of that piece. @param {string[][]} grid @param {Point} cell */
function liftFrom(grid, [row, column]) {
  const sign = grid[row][column];
  grid[row][column] = ".";
  if (".#?".includes(sign)) return;
  for (const [down, right] of cellsBeside([row, column])) if (grid[down]?.[right] === sign) liftFrom(grid, [down, right]);
}

/** @param {Point[]} shape */
function miniature(shape) {
  const [rows, columns] = [0, 1].map((axis) => 1 + Math.max(...shape.map((cell) => cell[axis])));
  const side = Math.max(rows, columns, 3);
  const viewBox = [(columns - side) / 2, (rows - side) / 2, side, side].join(" ");
  return svg("svg", { viewBox, "aria-hidden": "true" }, svg("path", { d: shape.map(([y, x]) => `M${x} ${y}h1v1h-1z`).join("") }));
}

export class BoardEditor {
  static MOST_SIDE = 20;

  /** @param {(changes: Input) => void} edit */
  constructor(edit) {
    this.edit = edit;
    /** @type {string[][]} */
    this.grid = [];
    /** @type {Piece[]} */
    this.pieces = [];
    /** @type {Palette} */
    this.palette = [];
    this.tool = "#";
    this.stroke = "#";
    this.held = { piece: 0, turn: 0 };
    this.cells = new CellGrid(say("Board", "게임판"), "paints", (cell, isDragged) => this.press(cell, isDragged), (cell) => this.preview(cell));
    this.size = new SizeControl([1, BoardEditor.MOST_SIDE], (rows, columns) => this.resize(rows, columns));
    this.tray = html("div", { class: "tray", hidden: true });
    /** @type {[string, string][]} */
    const tools = [["#", say("Block", "막기")], ["?", say("Optional", "비워도 되는 칸")], ["piece", say("Place a piece", "조각 놓기")]];
    const choice = segments(say("Tool", "도구"), tools, "#", (tool) => (this.tray.hidden = (this.tool = tool) !== "piece"));
    const hint = say("Drag to paint, and again to clear. Press a piece in the tray again to turn it.", "끌어서 칠하고, 다시 끌면 지워집니다. 고른 조각을 한 번 더 누르면 방향이 바뀝니다.");
    const frame = editorFrame(hint, choice, this.tray, this.cells.element, this.size.element);
    this.element = frame.element;
    this.allow = frame.allow;
  }

  /** @param {Reading} reading */
  show({ rows, pieces: all, palette }) {
    // Some of Soma's pieces cannot lie flat.
    const pieces = all.filter(({ orientations }) => orientations.length > 0);
    const isSmall = Math.max(rows.length, rows[0]?.length) <= BoardEditor.MOST_SIDE;
    if (!this.allow(isSmall && !rows.includes("---"))) return;
    this.grid = rows.map((row) => [...row]);
    this.palette = palette;
    if (JSON.stringify(pieces) !== JSON.stringify(this.pieces)) {
      [this.pieces, this.held] = [pieces, { piece: 0, turn: 0 }];
      fill(this.tray, ...pieces.map(({ name }, piece) => html("button", { title: name, "aria-label": name, onclick: () => this.pick(piece) })));
    }
    this.draw();
  }

  /** @param {number} piece */
  pick(piece) {
    const turn = piece === this.held.piece ? (this.held.turn + 1) % this.pieces[piece].orientations.length : 0;
    this.held = { piece, turn };
    this.draw();
  }

  draw() {
    const [signs, columns] = [this.grid.flat(), this.grid[0].length];
    const names = { ".": say("free", "빈칸"), "#": say("blocked", "막힌 칸"), "?": say("optional", "비워도 되는 칸") };
    this.cells.resize(signs.length, columns);
    this.cells.cells.forEach((button, cell) => {
      const sign = signs[cell];
      const kind = names[/** @type {keyof names} */ (sign)];
      const style = kind ? "" : `background: ${colourOf(this.palette, sign.charCodeAt(0))}; color: var(--on-colour)`;
      dress(button, { style, "data-sign": sign, "aria-label": `${nameOfCell(cell, columns)}: ${kind ?? sign}` }, [!".#".includes(sign) && sign]);
    });
    [...this.tray.children].forEach((button, piece) => {
      const isHeld = piece === this.held.piece;
      dress(button, { "aria-pressed": String(isHeld) }, [miniature(this.pieces[piece].orientations[isHeld ? this.held.turn : 0])]);
    });
    this.size.show(this.grid);
  }

  /** The cells under the held piece when its first cell is on `cell`, if all are free. @param {number} cell @returns {Point[]} */
  footprint(cell) {
    const [shape, columns] = [this.pieces[this.held.piece]?.orientations[this.held.turn] ?? [], this.grid[0].length];
    /** @type {Point[]} */
    const cells = shape.map(([row, column]) => [Math.floor(cell / columns) + row - shape[0][0], (cell % columns) + column - shape[0][1]]);
    return cells.every(([row, column]) => [".", "?"].includes(this.grid[row]?.[column])) ? cells : [];
  }

  /** @param {number | null} cell */
  preview(cell) {
    const under = cell === null || this.tool !== "piece" ? [] : this.footprint(cell);
    const shown = new Set(under.map(([row, column]) => row * this.grid[0].length + column));
    this.cells.cells.forEach((button, index) => button.classList.toggle("preview", shown.has(index)));
  }

  /** @param {number} cell @param {boolean} isDragged */
  press(cell, isDragged) {
    const { grid, tool } = this;
    const [row, column] = [Math.floor(cell / grid[0].length), cell % grid[0].length];
    if (tool !== "piece") {
      if (!isDragged) this.stroke = grid[row][column] === tool ? "." : tool;
      liftFrom(grid, [row, column]);
      grid[row][column] = this.stroke;
    } else if (isDragged) {
      return;
    } else if (".#?".includes(grid[row][column])) {
      const cells = this.footprint(cell);
      // Equal letters that touch would be read as one piece.
      const touched = new Set(cells.flatMap(cellsBeside).map(([down, right]) => grid[down]?.[right]));
      const letter = [this.pieces[this.held.piece]?.name, ...PIECE_LETTERS].find((name) => PIECE_LETTERS.includes(name) && !touched.has(name));
      for (const [down, right] of cells) grid[down][right] = letter ?? ".";
    } else {
      liftFrom(grid, [row, column]);
    }
    this.write();
  }

  /** @param {number} rows @param {number} columns */
  resize(rows, columns) {
    // A piece that the new edge would cut is lifted whole.
    this.grid.forEach((signs, row) => signs.forEach((_, column) => (row >= rows || column >= columns) && liftFrom(this.grid, [row, column])));
    this.grid = resized(this.grid, rows, columns, ".");
    this.write();
  }

  write() {
    this.preview(null);
    this.draw();
    this.edit({ board: this.grid.map((row) => row.join("")).join("\n") });
  }
}
