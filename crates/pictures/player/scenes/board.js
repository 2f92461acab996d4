// A board and its pieces. A choice marks the cells that it covers or leaves bare, and a dead end the cell that is stuck.

import { SMALLEST_TEXT, clamp, ringStyle, widthOf } from "player/canvas.js";
/** @import { Canvas, Point, SceneOf } from "player/canvas.js" */
/** @import { Moment } from "player/moment.js" */

/** The edge of some cells, as closed loops.
 * @param {number[]} cells @param {number} columns @param {(cell: number) => Point} at @param {number} side */
function outlineOf(cells, columns, at, side) {
  const inside = new Set(cells);
  /** Each cell's free sides, clockwise, by the corner that they leave. @type {Map<string, Point[]>} */
  const edges = new Map();
  for (const cell of cells) {
    const [x, y] = at(cell).map((middle) => middle - side / 2);
    /** @type {Point[]} */
    const corners = [[x, y], [x + side, y], [x + side, y + side], [x, y + side]];
    const column = cell % columns;
    const beside = [cell - columns, column + 1 < columns ? cell + 1 : -1, cell + columns, column > 0 ? cell - 1 : -1];
    beside.forEach((other, turn) => {
      const from = String(corners[turn]);
      if (!inside.has(other)) edges.set(from, [...(edges.get(from) ?? []), corners[(turn + 1) % 4]]);
    });
  }
  let path = "";
  for (const [start, leaving] of edges) {
    if (leaving.length > 0) path += `M${start}`;
    for (let next = leaving.pop(); next; next = edges.get(String(next))?.pop()) path += `L${next}`;
  }
  return path;
}

/** Draws the board, and some pieces on it. One that may lie in several parts has its name on every cell.
 * @param {Canvas} canvas @param {SceneOf<"board">} scene @param {{cells: number[], name: string}[]} pieces */
export function drawPieces(canvas, { columns, layers, cells, placed }, pieces, areInParts = layers > 1) {
  const { side, at } = canvas.grid(cells.length / columns, columns, 14, layers);
  cells.forEach((kind, cell) => {
    if (kind === null) return;
    canvas.box(at(cell), [side - 2, side - 2], kind === "blocked" ? "blocked" : "empty");
    if (kind === "optional") canvas.text(at(cell), "?", side / 3, "soft");
  });
  // The palette's last colour is grey, for the pieces that lay there from the start.
  const grey = canvas.palette.length - 1;
  [...pieces, ...placed].forEach(({ cells: covered, name }, index) => {
    if (!covered.some((cell) => canvas.isNear(at(cell)))) return;
    canvas.add("path", { d: outlineOf(covered, columns, at, side), class: "piece", "stroke-width": clamp(side / 12, 1.5, 4) }, index < pieces.length ? index % grey : grey);
    if (widthOf(name, SMALLEST_TEXT) >= side) return;
    for (const cell of areInParts ? covered : [Math.min(...covered)]) canvas.text(at(cell), name, 0.38 * side, "piece-name on-colour");
  });
  return { side, at };
}

/** @param {Canvas} canvas @param {SceneOf<"board">} scene @param {Moment} moment */
export function drawBoard(canvas, scene, moment) {
  const { columns } = scene;
  const { side, at } = drawPieces(canvas, scene, moment.open.flatMap(({ marks, label }) => (label === undefined ? [] : [{ cells: marks, name: label }])));
  // A choice that names no piece leaves its cell bare.
  for (const { marks, label } of moment.open) if (label === undefined) marks.forEach((cell) => canvas.circle(at(cell), side / 5, "bare"));
  if (moment.named?.marks.length) canvas.add("path", { d: outlineOf(moment.named.marks, columns, at, side), class: ringStyle(moment) });
  if (moment.step.kind === "dead-end") moment.step.marks.forEach((cell) => canvas.cross(at(cell), side / 4));
}
