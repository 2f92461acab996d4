// A Boggle board, with a box to type in for each tile.

import { fill, html } from "player/dom.js";
import { say } from "player/words.js";
import { SizeControl, editorFrame, moveInGrid, nameOfCell, resized } from "playground/editors/cells.js";
/** @import { Input } from "playground/form.js" */
/** @import { Editor } from "playground/problem.js" */

/** @param {(changes: Input) => void} edit @returns {Editor} */
export function tilesEditor(edit) {
  const [LEAST, MOST] = [2, 8];
  /** @type {string[][]} */
  let grid = [];
  /** @type {HTMLInputElement[]} */
  let boxes = [];
  const board = html("div", { class: "cell-grid tiles", role: "group", "aria-label": say("Board", "게임판") });
  board.onkeydown = (event) => void moveInGrid(event, boxes, grid[0].length);
  const write = () => edit({ board: grid.map((row) => row.join(" ")).join("\n") });

  /** @param {number} cell @param {number} columns */
  const makeBox = (cell, columns) => {
    const box = html("input", { "aria-label": nameOfCell(cell, columns), autocapitalize: "characters", autocomplete: "off", spellcheck: "false" });
    box.onfocus = box.onclick = () => {
      boxes.forEach((other) => (other.tabIndex = other === box ? 0 : -1));
      box.select();
    };
    box.onblur = () => showTiles();
    box.oninput = (event) => {
      // Letters that are pasted or composed in one box run on into the next.
      const typed = box.value.toUpperCase().match(/QU|[^\s/]\p{M}*/gu) ?? ["."];
      typed.slice(0, boxes.length - cell).forEach((tile, ahead) => (grid[Math.floor((cell + ahead) / columns)][(cell + ahead) % columns] = tile));
      showTiles();
      write();
      // A Korean syllable takes several keys, and so may QU.
      const isComposing = /** @type {InputEvent} */ (event).inputType === "insertCompositionText";
      if (isComposing || /^q?$/i.test(box.value)) return;
      const next = boxes[Math.min(cell + typed.length, boxes.length - 1)];
      next.focus();
      next.select();
    };
    box.tabIndex = cell === 0 ? 0 : -1;
    return box;
  };
  const showTiles = () => grid.flat().forEach((tile, cell) => {
    if (boxes[cell] && boxes[cell] !== document.activeElement) boxes[cell].value = tile === "." ? "" : tile;
  });
  const draw = () => {
    const [tiles, columns] = [grid.flat(), grid[0].length];
    if (boxes.length !== tiles.length || size.size[1] !== columns) fill(board, ...(boxes = tiles.map((_, cell) => makeBox(cell, columns))));
    board.style.setProperty("--columns", String(columns));
    showTiles();
    size.show(grid);
  };
  const size = new SizeControl([LEAST, MOST], (rows, columns) => {
    grid = resized(grid, rows, columns, ".");
    draw();
    write();
  });

  const hint = say("Type the letters. An empty cell is blocked, and ? is any letter.", "글자를 입력하세요. 빈칸은 막힌 칸, ?는 아무 글자나 되는 칸입니다.");
  const { element, allow } = editorFrame(hint, board, size.element);
  return {
    element,
    show({ rows }) {
      grid = rows.map((row) => row.split(" "));
      if (allow([grid.length, grid[0]?.length].every((side) => LEAST <= side && side <= MOST))) draw();
    },
  };
}
