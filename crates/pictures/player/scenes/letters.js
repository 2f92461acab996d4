// Boards with a sign in each cell: Boggle, a Boggle board in the making, queens and sudoku.

import { ringStyle, widthOf } from "player/canvas.js";
/** @import { Canvas, SceneOf } from "player/canvas.js" */
/** @import { Moment } from "player/moment.js" */

const PATH_COLOUR = 3;

/** @param {Canvas} canvas @param {Moment | null} moment @param {number} columns @param {string[]} signs
 * @param {number[]} chosen The cells to colour. @param {number[]} path The cells to join. */
export function drawSigns(canvas, moment, columns, signs, chosen, path) {
  const { side, at } = canvas.grid(signs.length / columns, columns, 26);
  const isChosen = new Set(chosen);
  signs.forEach((sign, cell) => canvas.box(at(cell), [side - 4, side - 4], sign === "." ? "blocked" : "empty"));
  canvas.add("polyline", { points: path.map(at).join(" "), class: "trail", "stroke-width": side / 7 });
  for (const cell of isChosen) canvas.circle(at(cell), 0.36 * side, "visited", PATH_COLOUR);
  signs.forEach((sign, cell) => {
    const size = Math.min(0.42 * side, (0.7 * side) / widthOf(sign, 1));
    if (sign !== ".") canvas.text(at(cell), sign, size, isChosen.has(cell) ? "sign on-colour" : "sign");
  });
  if (moment?.named) canvas.circle(at(moment.named.marks[0]), 0.4 * side, ringStyle(moment));
  const last = path.at(-1);
  if (moment?.step.kind === "dead-end" && last !== undefined) canvas.circle(at(last), 0.4 * side, "stuck named");
  return { side, at };
}

/** A choice marks its cell. @param {Canvas} canvas @param {SceneOf<"letters">} scene @param {Moment} moment */
export function drawLetters(canvas, { columns, tiles }, moment) {
  const path = moment.open.map(({ marks }) => marks[0]);
  drawSigns(canvas, moment, columns, tiles, path, path);
}

/** A choice marks its cell, its word, its place in the word and its letter. Only the latest word is joined.
 * @param {Canvas} canvas @param {SceneOf<"cells">} scene @param {Moment} moment */
export function drawCells(canvas, { rows, columns }, moment) {
  const placed = moment.open.map(({ marks }) => marks);
  const signs = Array(rows * columns).fill("");
  for (const [cell, , , letter] of placed) signs[cell] = String.fromCodePoint(letter);
  const latest = placed.filter(([, word]) => word === placed.at(-1)?.[1]);
  const path = latest.sort((one, other) => one[2] - other[2]).map(([cell]) => cell);
  drawSigns(canvas, moment, columns, signs, path, path);
}

/** A choice marks its square and its sign. @param {Canvas} canvas @param {SceneOf<"squares">} scene @param {Moment} moment */
export function drawSquares(canvas, scene, moment) {
  const signs = [...scene.signs];
  for (const { marks } of moment.open) signs[marks[0]] = String.fromCodePoint(marks[1]);
  drawSigns(canvas, moment, scene.columns, signs, moment.open.map(({ marks }) => marks[0]), []);
}
