// The Tower of Hanoi. A move marks its disk and two pegs; a call its disks, two pegs and purpose.

import { clamp } from "player/canvas.js";
import { say } from "player/words.js";
/** @import { Canvas, Point, SceneOf } from "player/canvas.js" */
/** @import { Moment } from "player/moment.js" */

/** @param {number[]} on The peg of each disk, smallest first. @param {number} peg */
function disksOn(on, peg) {
  return [...on.keys()].filter((index) => on[index] === peg).map((index) => index + 1);
}

/** Draws the pegs and the disks, and returns each disk's shapes.
 * @param {Canvas} canvas @param {SceneOf<"pegs" | "positions">} scene @param {number[]} on */
function drawRack(canvas, { pegs, goal }, on) {
  const [SKY, GROUND] = [46, 44];
  const gap = clamp(canvas.width / pegs, 36, 190);
  const thickness = Math.min(28, (canvas.height - SKY - GROUND - 14) / Math.max(1, on.length));
  const floor = SKY + 14 + thickness * Math.max(on.length, 3);
  const across = (/** @type {number} */ peg) => gap * (peg - 0.5);
  canvas.size(gap * pegs, floor + GROUND);
  for (let peg = 1; peg <= pegs; peg++) {
    canvas.box([across(peg), (SKY + floor) / 2], [6, floor - SKY], "blocked");
    canvas.text([across(peg), floor + 18], gap > 60 ? say(`peg ${peg}`, `기둥 ${peg}`) : peg, 13);
    if (goal.every((wanted) => wanted === peg)) canvas.text([across(peg), floor + 35], say("goal", "목표"), 11, "goal");
  }
  canvas.box([(gap * pegs) / 2, floor + 3], [gap * pegs - 4, 6], "blocked");
  const heights = Array(pegs + 1).fill(0);
  /** @type {SVGElement[][]} */
  const shapes = [];
  for (let disk = on.length; disk > 0; disk--) {
    /** @type {Point} */
    const at = [across(on[disk - 1]), floor - thickness * (heights[on[disk - 1]]++ + 0.5)];
    const width = gap * (0.26 + (0.66 * disk) / on.length);
    const body = canvas.box(at, [width, thickness * 0.92], "disk", disk - 1);
    const number = body && thickness >= 13 ? canvas.text(at, disk, thickness / 2, "on-colour") : null;
    // A disk that is far from the view has no shapes.
    shapes[disk] = [body, number].filter((shape) => shape !== null);
  }
  return { shapes, across, top: SKY, floor, thickness };
}

/** @param {Canvas} canvas @param {SceneOf<"pegs">} scene @param {Moment} moment */
export function drawPegs(canvas, scene, { step, moves }) {
  const on = [...scene.start];
  for (const [disk, , to] of moves) on[disk - 1] = to;
  const { shapes, across, top, floor, thickness } = drawRack(canvas, scene, on);
  if (step.kind !== "call" && step.kind !== "move") return;

  const [disks, from, to] = step.marks;
  const [left, right, tip] = [across(from), across(to), top - 8];
  canvas.add("path", { d: `M${left} ${tip}C${left} 0 ${right} 0 ${right} ${tip}m-6 -8l6 8l6 -8`, class: `arrow ${step.kind}` });
  const carried = step.kind === "call" ? disksOn(on, from).slice(0, disks) : [disks];
  for (const disk of carried) shapes[disk][0]?.classList.add("carried");
  if (step.kind === "move" && !matchMedia("(prefers-reduced-motion)").matches) {
    // The disk is drawn where it lands, so its flight is told from there.
    const lift = top - floor + thickness * (disksOn(on, to).length - 1);
    const drop = thickness * (disksOn(on, to).length - disksOn(on, from).length - 1);
    const flight = [[left - right, drop], [left - right, lift], [0, lift], [0, 0]];
    const frames = flight.map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)` }));
    for (const shape of shapes[disks]) shape.animate(frames, { duration: 380, easing: "ease-in-out" });
  }
}

/** A step of the breadth-first search marks its side, its parent, and then the peg of each disk.
 * @param {Canvas} canvas @param {SceneOf<"positions">} scene @param {Moment} moment */
export function drawPositions(canvas, scene, { step }) {
  drawRack(canvas, scene, step.marks.length > 0 ? step.marks.slice(2) : scene.start);
}
