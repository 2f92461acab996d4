// Hanoi's start and goal. A disk is dragged to its peg, or moved with the arrow keys.

import { clamp, colourOf } from "player/canvas.js";
import { fill, html } from "player/dom.js";
import { say } from "player/words.js";
import { editorFrame } from "playground/editors/cells.js";
/** @import { Palette } from "player/canvas.js" */
/** @import { Edit, Editor } from "playground/problem.js" */

/** @param {string} name @param {(position: string, isContinued: boolean) => void} write */
function diskRack(name, write) {
  /** The peg of each disk. @type {number[]} */
  let on = [];
  let [pegs, isDragging] = [3, false];
  /** @type {HTMLButtonElement[]} */
  let disks = [];
  const floor = html("div", { class: "rack", role: "group", "aria-label": name });

  const arrange = () => disks.forEach((disk, index) => {
    const below = on.slice(index + 1).filter((peg) => peg === on[index]).length;
    disk.style.setProperty("--peg", String(on[index]));
    disk.style.setProperty("--below", String(below));
    disk.setAttribute("aria-label", say(`disk ${index + 1}, on peg ${on[index]}`, `원판 ${index + 1}, 기둥 ${on[index]}`));
  });
  /** Any disk may go to any peg, where it takes its place by size. @param {number} index @param {number} peg */
  const put = (index, peg) => {
    if (on[index] === clamp(peg, 1, pegs)) return;
    on[index] = clamp(peg, 1, pegs);
    arrange();
    write(on.every((other) => other === on[0]) ? String(on[0]) : on.join(""), isDragging);
    isDragging = disks[index].matches(":active");
  };
  /** @param {number} index @param {Palette} palette */
  const makeDisk = (index, palette) => html("button", {
    style: `--size: ${(index + 1) / on.length}; background: ${colourOf(palette, index)}`,
    onpointerdown: (event) => event.target.setPointerCapture(event.pointerId),
    onlostpointercapture: () => (isDragging = false),
    onpointermove: (event) => {
      const { left, width } = floor.getBoundingClientRect();
      if (event.target.hasPointerCapture(event.pointerId)) put(index, Math.ceil((pegs * (event.clientX - left)) / width));
    },
    onclick: (event) => event.detail === 0 && put(index, (on[index] % pegs) + 1),
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (step === undefined) return;
      event.preventDefault();
      put(index, on[index] + step);
    },
  }, String(index + 1));

  /** @param {number[]} position @param {number} count @param {Palette} palette */
  const show = (position, count, palette) => {
    [on, pegs] = [[...position], count];
    if (disks.length !== on.length) fill(floor, ...(disks = on.map((_, index) => makeDisk(index, palette))));
    floor.style.setProperty("--pegs", String(pegs));
    floor.style.setProperty("--disks", String(on.length));
    arrange();
  };
  return { element: html("div", {}, html("span", { class: "hint" }, name), floor), show };
}

/** @param {Edit} edit @returns {Editor} */
export function disksEditor(edit) {
  const MOST_DISKS = 10;
  const start = diskRack(say("Start", "처음"), (position, isContinued) => edit({ start: position }, isContinued));
  const goal = diskRack(say("Goal", "목표"), (position, isContinued) => edit({ goal: position }, isContinued));
  const hint = say("Drag any disk to another peg.", "원판을 끌어 다른 기둥으로 옮겨 보세요.");
  const { element, allow } = editorFrame(hint, [start.element, goal.element]);
  return {
    element,
    show(reading) {
      if (reading?.still?.scene.kind !== "pegs") return reading !== null && allow(false);
      const { scene, palette } = reading.still;
      if (!allow(scene.start.length <= MOST_DISKS)) return false;
      start.show(scene.start, scene.pegs, palette);
      goal.show(scene.goal, scene.pegs, palette);
      return true;
    },
  };
}
