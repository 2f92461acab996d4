// A board to cover. Cells are painted, and pieces are put down as letters.
//
// The layers of a box stand one below the other. A cell is its sign, and a piece on an optional cell is
// its letter and then `?`. The board's text has no room for that, so the record `ground` keeps it.

import { colourOf, nameOfLayer } from "player/canvas.js";
import { dress, fill, html, segments, svg } from "player/dom.js";
import { say } from "player/words.js";
import { FIRST_DAY, calendarLabels } from "playground/editors/calendar.js";
import { CellGrid, cellsBeside, editorFrame, nameOfCell, resized, sizeControl } from "playground/editors/cells.js";
import { textIn } from "playground/problem.js";
/** @import { Piece, Reading, Remark } from "rust" */
/** @import { Palette, Point } from "player/canvas.js" */
/** @import { Input } from "playground/form.js" */
/** @import { Edit } from "playground/problem.js" */

const SPARE_LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZαβγδεζηθλμπσφψω"];

const signOf = (cell = "") => [...cell][0];
const isPiece = (cell = "") => !".#?".includes(cell);

/** @param {Point[]} shape */
function miniature(shape) {
  const [rows, columns] = [0, 1].map((axis) => 1 + Math.max(...shape.map((cell) => cell[axis])));
  const side = Math.max(rows, columns, 3);
  const viewBox = [(columns - side) / 2, (rows - side) / 2, side, side].join(" ");
  return svg("svg", { viewBox, "aria-hidden": "true" }, svg("path", { d: shape.map(([y, x]) => `M${x} ${y}h1v1h-1z`).join("") }));
}

export class BoardEditor {
  static MOST_SIDE = 20;
  blank = { board: "." };
  fault = say("The outlined piece is not one of those chosen, or is one too many. Lift it, or choose other pieces.", "테두리가 쳐진 조각은 고른 조각에 없거나 개수를 넘습니다. 들어내거나 다른 조각을 고르세요.");

  /** @param {Edit} edit */
  constructor(edit) {
    this.edit = edit;
    /** @type {string[][]} */
    this.grid = [];
    this.rowsInLayer = 0;
    /** @type {Piece[]} */
    this.pieces = [];
    /** @type {Palette} */
    this.palette = [];
    /** @type {Map<number, string>} */
    this.labels = new Map();
    this.tool = "#";
    this.stroke = "#";
    this.held = { piece: 0, turn: 0 };
    this.cells = new CellGrid(say("Board", "게임판"), "paints", (cell, isDragged) => this.press(cell, isDragged), (cell) => this.preview(cell));
    this.size = sizeControl([200, 200, 20], (size) => this.resize(size));
    this.tray = html("div", { class: "tray", hidden: true });
    this.refusal = html("p", { class: "hint refusal", role: "status" });
    /** @type {[string, string][]} */
    const tools = [["#", say("Block", "막기")], ["?", say("Optional", "비워도 되는 칸")], ["piece", say("Place a piece", "조각 놓기")]];
    const choice = segments(say("Tool", "도구"), tools, "#", (tool) => (this.tray.hidden = (this.tool = tool) !== "piece"));
    const hint = say("Press or drag to paint, and again to clear. Press a piece in the tray again to turn it.", "누르거나 끌어서 칠하고, 다시 하면 지워집니다. 고른 조각을 한 번 더 누르면 방향이 바뀝니다.");
    const frame = editorFrame(hint, [choice, this.tray, this.cells.element, this.refusal], this.size.element);
    this.element = frame.element;
    this.allow = frame.allow;
  }

  /** A board with a mistake is drawn from its text, so that it can be mended here.
   * @param {Reading | null} reading @param {Input} input @param {Remark | null} error */
  show(reading, input, error) {
    const lines = !reading || error ? textIn(input, "board").trim().split("\n").map((line) => line.replace(/[\s,]/g, "")) : reading.rows;
    const rows = lines.filter((line) => line !== "---").map((line) => [...line]);
    const [ground, layers] = [textIn(input, "ground").split("\n"), lines.length - rows.length + 1];
    const columns = rows.reduce((most, { length }) => Math.max(most, length), 1);
    this.rowsInLayer = Math.ceil(rows.length / layers);
    this.grid = resized(rows, this.rowsInLayer * layers, columns, ".");
    this.grid.forEach((cells, row) => cells.forEach((cell, column) => isPiece(cell) && ground[row]?.[column] === "?" && (cells[column] += "?")));
    this.size.show([this.rowsInLayer, columns, layers]);
    if (!this.allow(Math.max(this.rowsInLayer, columns, this.grid.length / 2) <= BoardEditor.MOST_SIDE)) return false;

    // Some of Soma's pieces cannot lie flat.
    const pieces = reading?.pieces.filter(({ orientations }) => orientations.length > 0) ?? [];
    const shapesOf = (/** @type {Piece[]} */ all) => JSON.stringify(all.map(({ name, orientations }) => [name, orientations]));
    if (shapesOf(pieces) !== shapesOf(this.pieces)) {
      this.held = { piece: 0, turn: 0 };
      fill(this.tray, ...pieces.map(({ name }, piece) => html("button", { title: name, "aria-label": name, onclick: () => this.pick(piece) })));
    }
    [this.pieces, this.palette, this.labels] = [pieces, reading?.still?.palette ?? this.palette, calendarLabels(input, rows.length, columns)];
    this.draw();
    // Each layer but the first has a line `---` above it.
    const line = error?.field === "board" && error.line ? error.line - 1 : -1;
    if (line >= 0) this.cells.cells[(line - Math.floor(line / (this.rowsInLayer + 1))) * columns + (error?.column ?? 1) - 1]?.classList.add("wrong");
    return true;
  }

  /** @param {number} piece */
  pick(piece) {
    const turn = piece === this.held.piece ? (this.held.turn + 1) % this.pieces[piece].orientations.length : 0;
    this.held = { piece, turn };
    this.draw();
  }

  draw() {
    const [signs, columns] = [this.grid.flat().map(signOf), this.grid[0].length];
    const names = { ".": say("free", "빈칸"), "#": say("blocked", "막힌 칸"), "?": say("optional", "비워도 되는 칸") };
    const inLayer = this.rowsInLayer * columns;
    this.cells.resize(signs.length, columns);
    this.cells.cells.forEach((button, cell) => {
      const [sign, label] = [signs[cell], this.labels.get(cell)];
      const layer = inLayer < signs.length ? nameOfLayer(Math.floor(cell / inLayer) + 1) : "";
      const style = isPiece(sign) ? `background: ${colourOf(this.palette, sign.charCodeAt(0))}; color: var(--on-colour)` : "";
      const name = `${layer} ${label ?? nameOfCell(cell % inLayer, columns)}: ${names[/** @type {keyof names} */ (sign)] ?? sign}`;
      const marks = { "data-sign": sign, "data-layer": cell % inLayer === 0 ? layer : "", class: layer && cell % inLayer < columns ? "top" : "" };
      dress(button, { style, ...marks, "aria-label": name.trim() }, [".#".includes(sign) ? label : sign]);
    });
    [...this.tray.children].forEach((button, piece) => {
      const isHeld = piece === this.held.piece;
      dress(button, { "aria-pressed": String(isHeld) }, [miniature(this.pieces[piece].orientations[isHeld ? this.held.turn : 0])]);
    });
  }

  /** @param {number} row */
  layerOf(row) {
    return Math.floor(row / this.rowsInLayer);
  }

  /** The cells that share a face with one. @param {Point} cell @returns {Point[]} */
  beside([row, column]) {
    const inLayer = cellsBeside([row, column]).filter(([other]) => this.layerOf(other) === this.layerOf(row));
    return [...inLayer, [row - this.rowsInLayer, column], [row + this.rowsInLayer, column]];
  }

  /** Takes away any piece that lies on a cell. @param {Point} cell */
  lift([row, column]) {
    const cell = this.grid[row][column];
    if (!isPiece(cell)) return;
    this.grid[row][column] = [...cell][1] ?? ".";
    for (const [down, right] of this.beside([row, column])) if (signOf(this.grid[down]?.[right]) === signOf(cell)) this.lift([down, right]);
  }

  /** The cells under the held piece when its first cell is on `cell`, if all are free. @param {number} cell @returns {Point[]} */
  footprint(cell) {
    const [shape, columns] = [this.pieces[this.held.piece]?.orientations[this.held.turn] ?? [], this.grid[0].length];
    /** @type {Point[]} */
    const cells = shape.map(([row, column]) => [Math.floor(cell / columns) + row - shape[0][0], (cell % columns) + column - shape[0][1]]);
    return cells.every(([row, column]) => [".", "?"].includes(this.grid[row]?.[column]) && this.layerOf(row) === this.layerOf(cells[0][0])) ? cells : [];
  }

  /** @param {number | null} cell */
  preview(cell) {
    const under = cell === null || this.tool !== "piece" ? [] : this.footprint(cell);
    const shown = new Set(under.map(([row, column]) => row * this.grid[0].length + column));
    this.cells.cells.forEach((button, index) => button.classList.toggle("preview", shown.has(index)));
  }

  /** Puts the held piece down, or says why it cannot. @param {number} cell */
  place(cell) {
    const [cells, piece] = [this.footprint(cell), this.pieces[this.held.piece]];
    if (piece?.isUsedUp) return say(`No copy of ${piece.name} is left.`, `남은 ${piece.name} 조각이 없습니다.`);
    if (cells.length === 0) return say("The piece does not fit there. Its top left cell goes where you press.", "조각이 들어가지 않습니다. 누른 칸에 조각의 맨 위 왼쪽 칸이 놓입니다.");
    // Equal letters that touch would be read as one piece. A letter in their place must not name another piece.
    const touched = new Set(cells.flatMap((under) => this.beside(under)).map(([down, right]) => signOf(this.grid[down]?.[right])));
    const spare = SPARE_LETTERS.filter((letter) => this.pieces.every(({ name }) => name !== letter));
    const letter = [piece.name, ...spare].find((name) => /^\p{L}$/u.test(name) && !touched.has(name));
    for (const [down, right] of cells) this.grid[down][right] = letter + this.grid[down][right].replace(".", "");
    return "";
  }

  /** @param {number} cell @param {boolean} isDragged */
  press(cell, isDragged) {
    const { grid, tool, labels } = this;
    const pointOf = (/** @type {number} */ index) => /** @type {Point} */ ([Math.floor(index / grid[0].length), index % grid[0].length]);
    const [row, column] = pointOf(cell);
    if (tool === "piece" && isDragged) return;
    if (!isDragged) this.stroke = grid[row][column] === tool && labels.size === 0 ? "." : tool;
    this.refusal.textContent = tool === "piece" && !isPiece(grid[row][column]) ? this.place(cell) : (this.lift([row, column]), "");
    if (tool === "#" && labels.has(cell)) {
      // A calendar shows one month and one day, so the one before is uncovered.
      const others = [...labels.keys()].filter((other) => other < FIRST_DAY === cell < FIRST_DAY).map(pointOf);
      for (const [down, right] of others) grid[down][right] = grid[down][right].replace("#", ".");
    }
    if (tool !== "piece") grid[row][column] = this.stroke;
    this.write(isDragged);
  }

  /** @param {number[]} size */
  resize([rows, columns, layers]) {
    const { grid, rowsInLayer } = this;
    // A piece that the new edge would cut is lifted whole.
    grid.forEach((cells, row) => cells.forEach((_, column) => (row % rowsInLayer >= rows || column >= columns || this.layerOf(row) >= layers) && this.lift([row, column])));
    this.grid = Array.from({ length: layers }, (_, layer) => resized(grid.slice(layer * rowsInLayer, (layer + 1) * rowsInLayer), rows, columns, ".")).flat();
    this.rowsInLayer = rows;
    this.write(false);
  }

  /** @param {boolean} isContinued */
  write(isContinued) {
    const { grid, rowsInLayer } = this;
    if (grid.length * grid[0].length <= 2 * BoardEditor.MOST_SIDE ** 2) this.draw();
    const board = grid.map((cells, row) => (row > 0 && row % rowsInLayer === 0 ? "---\n" : "") + cells.map(signOf).join("")).join("\n");
    const isHidden = (/** @type {string} */ cell) => isPiece(cell) && cell.endsWith("?");
    const ground = grid.flat().some(isHidden) ? grid.map((cells) => cells.map((cell) => (isHidden(cell) ? "?" : ".")).join("")).join("\n") : "";
    this.edit({ board, ground }, isContinued);
  }
}
