// Clocks, or lights, and their switches. A choice marks its switch and the number of presses.

import { SMALLEST_TEXT, around, clamp, ringStyle, widthOf } from "player/canvas.js";
import { say } from "player/words.js";
/** @import { Step } from "rust" */
/** @import { Canvas, Point, SceneOf } from "player/canvas.js" */
/** @import { Moment } from "player/moment.js" */

const [RIGHT_COLOUR, LIT_COLOUR] = [2, 3];

/** @param {SceneOf<"dials">} scene @param {Pick<Step, "marks">[]} presses */
export function positionsAfter({ modulus, start, switches }, presses) {
  const positions = [...start];
  for (const { marks: [pressed, times] } of presses) {
    for (const clock of switches[pressed]) positions[clock] = (positions[clock] + times) % modulus;
  }
  return positions;
}

/** @param {SceneOf<"dials">} scene @param {number} position */
export function shownOnDial({ hours }, position) {
  return hours ? 3 * position || 12 : position;
}

/** @param {Canvas} canvas @param {SceneOf<"dials">} scene @param {number} position @param {Point} centre @param {number} radius */
export function drawDial(canvas, { modulus }, position, centre, radius) {
  canvas.circle(centre, radius, position === 0 ? "outlined" : "empty person", position === 0 ? RIGHT_COLOUR : undefined);
  const style = position === 0 ? "on-colour" : "";
  for (let tick = 0; modulus <= 12 && tick < modulus; tick++) {
    canvas.line(around(centre, 0.82 * radius, tick / modulus), around(centre, radius, tick / modulus), `tick ${style}`);
  }
  canvas.line(centre, around(centre, 0.66 * radius, position / modulus), `hand ${style}`);
}

/** @param {Canvas} canvas @param {SceneOf<"dials">} scene @param {Moment} moment */
export function drawDials(canvas, scene, moment) {
  if (scene.lightColumns) return drawLights(canvas, scene, scene.lightColumns, moment);
  const { start, switches } = scene;
  const [SWITCH_WIDTH, SWITCH_HEIGHT, LABEL] = [30, 46, 17];
  const perRow = clamp(Math.floor(canvas.width / SWITCH_WIDTH), 1, Math.max(1, switches.length));
  const below = 26 + SWITCH_HEIGHT * Math.ceil(switches.length / perRow);
  // Of the squarest layout and the wider ones, take that with the largest dials.
  const sideWith = (/** @type {number} */ columns) =>
    Math.min(canvas.width / columns, (canvas.height - below) / Math.ceil(start.length / columns) - LABEL, 76);
  const squarest = Math.ceil(Math.sqrt(start.length));
  const labelWidth = widthOf(`#${start.length - 1}: ${scene.hours ? 12 : scene.modulus - 1}`, SMALLEST_TEXT) + 4;
  const widest = clamp(Math.floor(canvas.width / labelWidth), squarest, 2 * squarest);
  const columns = sideWith(widest) > sideWith(squarest) ? widest : squarest;
  const side = Math.max(38, sideWith(columns));
  const width = Math.max(columns * Math.max(side, labelWidth), perRow * SWITCH_WIDTH, 180);
  const top = (side + LABEL) * Math.ceil(start.length / columns);
  canvas.size(width, top + below);

  const named = moment.named?.marks[0];
  positionsAfter(scene, moment.open).forEach((position, clock) => {
    const [x, y] = [(width / columns) * ((clock % columns) + 0.5), (side + LABEL) * Math.floor(clock / columns) + side / 2];
    drawDial(canvas, scene, position, [x, y], side / 2 - 5);
    if (named !== undefined && switches[named].includes(clock)) canvas.circle([x, y], side / 2 - 3, ringStyle(moment));
    canvas.text([x, y + side / 2 + 6], `#${clock}: ${shownOnDial(scene, position)}`, 11, "soft shown");
  });
  canvas.text([width / 2, top + 12], say("presses of each switch", "스위치를 누른 횟수"), 12, "soft");
  const pressesOf = new Map(moment.open.map(({ marks }) => [marks[0], marks[1]]));
  switches.forEach((_, index) => {
    /** @type {Point} */
    const at = [width / 2 + SWITCH_WIDTH * ((index % perRow) + 0.5 - perRow / 2), top + 39 + SWITCH_HEIGHT * Math.floor(index / perRow)];
    canvas.box(at, [26, 26], "empty");
    if (index === named) canvas.box(at, [26, 26], `${ringStyle(moment)} switch`)?.setAttribute("data-switch", String(index));
    canvas.text(at, pressesOf.get(index) ?? "", 15);
    canvas.text([at[0], at[1] + 22], index, 11, "soft");
  });
}

/** Each light is a switch too. @param {Canvas} canvas @param {SceneOf<"dials">} scene @param {number} columns @param {Moment} moment */
function drawLights(canvas, scene, columns, moment) {
  const { side, at } = canvas.grid(scene.start.length / columns, columns, 16);
  positionsAfter(scene, moment.open).forEach((isOn, cell) => {
    canvas.box(at(cell), [side - 4, side - 4], isOn ? "lit" : "blocked", isOn ? LIT_COLOUR : undefined);
  });
  for (const { marks: [cell, times] } of moment.open) canvas.circle(at(cell), side / (times ? 6 : 16), "press");
  if (moment.named) canvas.box(at(moment.named.marks[0]), [side - 4, side - 4], ringStyle(moment));
}
