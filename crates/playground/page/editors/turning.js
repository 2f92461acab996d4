// Clocks to turn, and lights to switch.

import { Canvas, clamp } from "player/canvas.js";
import { dress, html, segments } from "player/dom.js";
import { drawDial, shownOnDial } from "player/scenes/dials.js";
import { say } from "player/words.js";
import { CellGrid, cellsBeside, editorFrame, nameOfCell, resized, sizeControl } from "playground/editors/cells.js";
/** @import { Palette, Point, SceneOf } from "player/canvas.js" */
/** @import { Edit, Editor } from "playground/problem.js" */

/** @param {CellGrid} grid @param {SceneOf<"dials">} dials @param {Palette} palette */
export function showClocks(grid, dials, palette) {
  grid.element.classList.add("clocks");
  grid.resize(dials.start.length, Math.max(4, Math.ceil(Math.sqrt(dials.start.length))));
  grid.cells.forEach((button, clock) => {
    const [canvas, shown] = [new Canvas(palette, 0, 0), shownOnDial(dials, dials.start[clock])];
    canvas.picture.setAttribute("viewBox", "0 0 44 44");
    drawDial(canvas, dials, dials.start[clock], [22, 22], 19);
    dress(button, { "aria-label": say(`clock ${clock}, at ${shown}`, `시계 ${clock}: ${shown}`) }, [canvas.picture, `#${clock}`]);
  });
}

/** @param {CellGrid} grid @param {SceneOf<"dials">} dials */
export function showSwitches(grid, { switches }) {
  grid.element.classList.add("switches");
  grid.resize(switches.length, clamp(switches.length, 1, 10));
  grid.cells.forEach((button, index) => dress(button, { "aria-label": say(`switch ${index}`, `스위치 ${index}`) }, [String(index)]));
}

/** @param {CellGrid} grid @param {(number | boolean)[]} areOn @param {number} columns */
export function showLights(grid, areOn, columns) {
  grid.element.classList.add("lights");
  grid.resize(areOn.length, columns);
  grid.cells.forEach((button, cell) => dress(button, { "aria-pressed": String(Boolean(areOn[cell])), "aria-label": nameOfCell(cell, columns) }, []));
}

/** @param {Edit} edit */
function clocksEditor(edit) {
  /** @type {SceneOf<"dials">} */
  let dials;
  /** @type {Palette} */
  let colours = [];
  /** @param {number[]} clocks */
  const turn = (clocks) => {
    for (const clock of clocks) dials.start[clock] = (dials.start[clock] + 1) % dials.modulus;
    showClocks(grid, dials, colours);
    edit({ clocks: dials.start.map((position) => shownOnDial(dials, position)).join(" ") });
  };
  /** @param {number[]} clocks */
  const light = (clocks) => grid.cells.forEach((button, clock) => button.classList.toggle("preview", clocks.includes(clock)));
  const grid = new CellGrid(say("Clocks", "시계"), "scrolls", (clock) => turn([clock]));
  const switches = new CellGrid(
    say("Switches", "스위치"),
    "scrolls",
    (index) => turn(dials.switches[index]),
    (index) => light(index === null ? [] : dials.switches[index]),
  );
  const hint = say("Press a clock to turn it alone, or a numbered switch to turn all of its clocks.", "시계를 누르면 그 시계만, 번호가 적힌 스위치를 누르면 연결된 시계가 모두 돕니다.");
  const { element, allow } = editorFrame(hint, [grid.element, switches.element]);
  /** @param {SceneOf<"dials">} scene @param {Palette} palette */
  const show = (scene, palette) => {
    if (!allow(scene.start.length <= 64 && scene.switches.length <= 64)) return false;
    [dials, colours] = [structuredClone(scene), palette];
    showClocks(grid, dials, colours);
    showSwitches(switches, dials);
    return true;
  };
  return { element, show };
}

/** @param {Edit} edit */
function lightsEditor(edit) {
  const [MOST_SIDE, ON, OFF] = [20, "O", "."];
  /** @type {string[][]} */
  let lights = [];
  let isWired = false;
  const draw = () => allow(Math.max(lights.length, lights[0].length) <= MOST_SIDE) && (showLights(grid, lights.flat().map((sign) => sign === ON), lights[0].length), true);
  const write = (isContinued = false) => {
    draw();
    edit({ lights: lights.map((row) => row.join("")).join("\n") }, isContinued);
  };
  /** @type {CellGrid} */
  const grid = new CellGrid(say("Lights", "전등"), "paints", (cell, isDragged) => {
    /** @type {Point} */
    const pressed = [Math.floor(cell / grid.columns), cell % grid.columns];
    for (const [row, column] of [pressed, ...(isWired ? cellsBeside(pressed) : [])]) {
      if (lights[row]?.[column]) lights[row][column] = lights[row][column] === ON ? OFF : ON;
    }
    write(isDragged);
  });
  const size = sizeControl([200, 200], ([rows, columns]) => {
    lights = resized(lights, rows, columns, ON);
    write();
  });
  /** @type {[string, string][]} */
  const tools = [["one", say("One light", "전등 하나만")], ["wired", say("With its neighbours", "이웃과 함께")]];
  const choice = segments(say("A press switches", "누르면 바뀌는 전등"), tools, "one", (tool) => (isWired = tool === "wired"));
  const { element, allow } = editorFrame("", [choice, grid.element], size.element);
  /** @param {SceneOf<"dials">} scene @param {number} columns */
  const show = ({ start }, columns) => {
    const rows = start.length / columns;
    size.show([rows, columns]);
    lights = Array.from({ length: rows }, (_, row) => start.slice(row * columns, (row + 1) * columns).map((isOn) => (isOn ? ON : OFF)));
    return draw();
  };
  return { element, show };
}

/** @param {Edit} edit @returns {Editor} */
export function turningEditor(edit) {
  const [clocks, lights] = [clocksEditor(edit), lightsEditor(edit)];
  lights.element.hidden = true;
  return {
    element: html("div", {}, clocks.element, lights.element),
    show(reading) {
      if (reading?.still?.scene.kind !== "dials") return false;
      const { scene, palette } = reading.still;
      [clocks.element.hidden, lights.element.hidden] = [Boolean(scene.lightColumns), !scene.lightColumns];
      return scene.lightColumns ? lights.show(scene, scene.lightColumns) : clocks.show(scene, palette);
    },
  };
}
