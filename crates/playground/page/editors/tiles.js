// A Boggle board to type on.
//
// An input method builds a syllable over several keys, and goes wrong if its field is changed or left
// meanwhile. So all typing goes into one unseen field, whose letters are laid over the tiles in turn.

import { clamp } from "player/canvas.js";
import { fill, html } from "player/dom.js";
import { say } from "player/words.js";
import { editorFrame, nameOfCell, resized, sizeControl, stepOf } from "playground/editors/cells.js";
import { textIn } from "playground/problem.js";
/** @import { Edit, Editor } from "playground/problem.js" */

/** @param {Edit} edit @returns {Editor} */
export function tilesEditor(edit) {
  const MOST_SIDE = 10;
  /** The tiles as they were when the typing began, at cell `first`. @type {string[]} */
  let before = [];
  let [first, columns, written, isContinued] = [0, 1, "", false];
  const field = html("input", { autocapitalize: "characters", autocomplete: "off", spellcheck: "false" });
  const faces = html("div");
  const board = html("div", { class: "cell-grid tiles", role: "group", "aria-label": say("Board", "게임판") }, faces, field);

  const typed = () => field.value.toUpperCase().match(/QU|[^\s/]\p{M}*/gu) ?? [];
  const tiles = () => before.toSpliced(first, typed().length, ...typed()).slice(0, before.length);
  const caret = () => Math.min(first + typed().length, before.length - 1);
  const rowsOf = (/** @type {string[]} */ all) => Array.from({ length: all.length / columns }, (_, row) => all.slice(row * columns, (row + 1) * columns));
  const draw = () => {
    const face = (/** @type {string} */ tile, /** @type {number} */ cell) => html("span", { onclick: () => moveTo(cell).focus() }, tile !== "." && tile);
    fill(faces, ...tiles().map(face));
    board.style.cssText = `--columns: ${columns}; --row: ${Math.floor(caret() / columns) + 1}; --column: ${(caret() % columns) + 1}`;
    field.ariaLabel = `${nameOfCell(caret(), columns)}: ${tiles()[caret()]}`;
  };
  /** Ends a run of typing. @param {number} cell */
  const moveTo = (cell) => {
    [before, first, field.value, isContinued] = [tiles(), clamp(cell, 0, before.length - 1), "", false];
    draw();
    return field;
  };
  const write = () => {
    draw();
    edit({ board: (written = rowsOf(tiles()).map((row) => row.join(" ")).join("\n")) }, isContinued);
  };
  field.oninput = () => {
    write();
    isContinued = true;
  };
  field.onkeydown = (event) => {
    const step = stepOf(event, columns);
    const erases = !event.isComposing && (event.key === "Delete" || (event.key === "Backspace" && field.value === ""));
    if (step === undefined && !erases) return;
    event.preventDefault();
    moveTo(caret() + (step ?? (event.key === "Backspace" && tiles()[caret()] === "." ? -1 : 0)));
    if (!erases) return;
    before[first] = ".";
    write();
  };
  const size = sizeControl([MOST_SIDE, MOST_SIDE], ([rows, wanted]) => {
    moveTo(0);
    [before, columns] = [resized(rowsOf(before), rows, wanted, ".").flat(), wanted];
    write();
  });

  const hint = say("Type the letters. An empty cell is blocked, and ? is any letter.", "글자를 입력하세요. 빈칸은 막힌 칸, ?는 아무 글자나 되는 칸입니다.");
  const { element, allow } = editorFrame(hint, [board, size.element]);
  return {
    element,
    // A board with a mistake is drawn from its text, so that it can be mended here.
    show(reading, input) {
      const text = textIn(input, "board");
      if (text === written && before.length > 0) return true;
      const rows = (reading?.rows ?? text.trim().split(/[\n/]/)).map((row) => (reading || /\S \S/.test(row) ? row.trim().split(/ +/) : [...row.trim()]));
      const widest = rows.reduce((most, { length }) => Math.max(most, length), 1);
      if (!allow(Math.max(rows.length, widest) <= MOST_SIDE)) return false;
      [before, columns, field.value, written] = [resized(rows, rows.length, widest, ".").flat(), widest, "", ""];
      size.show([rows.length, columns]);
      moveTo(first);
      return true;
    },
  };
}
