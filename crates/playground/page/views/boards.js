// Results that lie on a board: tilings, paths and words.

import { Canvas } from "player/canvas.js";
import { fill, html } from "player/dom.js";
import { drawPieces } from "player/scenes/board.js";
import { drawSigns } from "player/scenes/letters.js";
import { counted, grouped, say } from "player/words.js";
import { calendarLabels } from "playground/editors/calendar.js";
/** @import { Placement } from "rust" */
/** @import { About, View } from "playground/results.js" */

/** @type {View} */
export function tilingsView(tilings, { still, input, skip, width }) {
  const scene = still?.scene;
  if (!still || scene?.kind !== "board") return null;
  const figure = (/** @type {Placement} */ { rows }, /** @type {number} */ index) => {
    // Pieces that touch have different letters, so all cells of a letter can share one outline.
    /** @type {Map<string, number[]>} */
    const cellsOf = new Map();
    const layers = rows.join("\n").split("\n---\n").map((layer) => layer.split("\n"));
    const signs = layers[0].flatMap((_, row) => [...layers.map((layer) => layer[row]).join("#")]);
    signs.forEach((sign, cell) => cellsOf.get(sign)?.push(cell) ?? cellsOf.set(sign, [cell]));
    const pieces = [...cellsOf].filter(([name]) => !".#?".includes(name)).map(([name, cells]) => ({ name, cells }));
    const canvas = new Canvas(still.palette, width - 30, tilings.length > 1 ? 170 : 340);
    const { side, at } = drawPieces(canvas, scene, pieces, true);
    calendarLabels(input, layers[0].length, scene.columns).forEach((label, cell) => ".#?".includes(signs[cell]) && canvas.text(at(cell), label, side / 3, "day"));
    return html("figure", {}, canvas.picture, tilings.length > 1 && html("figcaption", {}, grouped(String(skip + BigInt(index + 1)))));
  };
  return html("div", { class: "figures-of" }, ...tilings.map(figure));
}

/** A Boggle board, with the steps of a path numbered. @param {About} about @param {number[][]} path Rows and columns, from 1. */
function pathPicture({ still, width }, path) {
  if (still?.scene.kind !== "letters") return null;
  const [{ columns, tiles }, canvas] = [still.scene, new Canvas(still.palette, Math.min(width - 30, 420), 290)];
  const cells = path.map(([row, column]) => (row - 1) * columns + column - 1);
  const { side, at } = drawSigns(canvas, null, columns, tiles, cells, cells);
  for (const cell of new Set(cells)) {
    const [x, y] = at(cell).map((middle) => middle - side / 2);
    canvas.text([x + 4, y + 8], cells.flatMap((visited, step) => (visited === cell ? [step + 1] : [])).join(","), 11, "to-right");
  }
  return canvas.picture;
}

/** @type {View} */
export const pathView = ([{ path }], about) => pathPicture(about, path);

/** A board's line has its tiles apart only where it must. @type {View} */
export function rolledView([{ board }], about) {
  const rows = String(board).split("/").filter(Boolean).map((row) => (row.includes(" ") ? row.split(" ") : [...row]));
  const tiles = rows.flat().map((tile) => (tile === "Q" && about.input.qu ? "QU" : tile.toUpperCase()));
  return about.still && pathPicture({ ...about, still: { ...about.still, scene: { kind: "letters", columns: rows[0].length, tiles, word: "" } } }, []);
}

/** The longest first. Pressing a word shows its path. @type {View} */
export function wordsView(words, about) {
  const picture = html("div", { class: "beside-words" });
  const lengthOf = (/** @type {{word: string}} */ { word }) => [...word].length;
  const lengths = [...new Set(words.map(lengthOf))].sort((one, other) => other - one);
  const groups = lengths.map((length) => words.filter((found) => lengthOf(found) === length));
  const sections = groups.flatMap((group, index) => [
    html("h3", {}, say(`${counted(lengths[index], "letter")}, ${counted(group[0].points, "point")} each`, `${lengths[index]}글자, 각 ${group[0].points}점`)),
    html("p", { class: "chips words" }, ...group.map(({ word, path }) => html("button", { onclick: () => fill(picture, pathPicture(about, path)) }, word))),
  ]);
  fill(picture, pathPicture(about, groups[0][0].path));
  const points = words.reduce((sum, found) => sum + found.points, 0);
  const total = say(`${counted(words.length, "word")}, ${counted(points, "point")}`, `단어 ${grouped(words.length)}개, ${grouped(points)}점`);
  const source = about.input.dictionary ? "" : say(" (English words)", " (영어 단어)");
  return html("div", { class: "figures-of" }, picture, html("div", { class: "word-list" }, html("p", {}, html("b", {}, total), source), ...sections));
}
