// Hanoi's start and goal. A disk is dragged to its peg, or moved with the arrow keys.

import { clamp, colourOf } from "player/canvas.js";
import { fill, html } from "player/dom.js";
import { say } from "player/words.js";
import { editorFrame } from "playground/editors/cells.js";
/** @import { Palette } from "player/canvas.js" */
/** @import { Input } from "playground/form.js" */
/** @import { Editor } from "playground/problem.js" */

/** @param {string} name @param {(position: string) => void} write */
function diskRack(name, write) {
  /** The peg of each disk. @type {number[]} */
  let on = [];
  let pegs = 3;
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
    write(on.every((other) => other === on[0]) ? String(on[0]) : on.join(""));
  };
  /** @param {number} index @param {Palette} palette */
  const makeDisk = (index, palette) => html("button", {
    style: `--size: ${(index + 1) / on.length}; background: ${colourOf(palette, index)}`,
    onpointerdown: (event) => event.target.setPointerCapture(event.pointerId),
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

/** @param {(changes: Input) => void} edit @returns {Editor} */
export function disksEditor(edit) {
  const MOST_DISKS = 10;
  const start = diskRack(say("Start", "처음"), (position) => edit({ start: position }));
  const goal = diskRack(say("Goal", "목표"), (position) => edit({ goal: position }));
  const hint = say("Drag any disk to another peg.", "원판을 끌어 다른 기둥으로 옮겨 보세요.");
  const { element, allow } = editorFrame(hint, start.element, goal.element);
  return {
    element,
    show({ scene, palette }) {
      if (scene.kind !== "pegs" || !allow(scene.start.length <= MOST_DISKS)) return;
      start.show(scene.start, scene.pegs, palette);
      goal.show(scene.goal, scene.pegs, palette);
    },
  };
}
