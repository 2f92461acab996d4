// People in a ring. A choice marks its two people, and a dead end the one who is stuck.

import { clamp, ringStyle, widthOf } from "player/canvas.js";
import { shortened } from "player/words.js";
/** @import { Canvas, Point, SceneOf } from "player/canvas.js" */
/** @import { Moment } from "player/moment.js" */

/** A name in two lines, parted at the space nearest its middle if it has one. @param {string} name */
function inTwoLines(name) {
  const signs = [...name];
  const offset = (/** @type {number} */ place) => Math.abs(place - signs.length / 2);
  const [cut = Math.ceil(signs.length / 2)] = [...signs.keys()].filter((place) => signs[place] === " ").sort((one, other) => offset(one) - offset(other));
  return [signs.slice(0, cut).join(""), signs.slice(cut).join("").trim()];
}

/** Draws the names and the friendships, and returns where each person stands. They stand clockwise, one
 * half down the right and the others up the left. So each name has a row to itself on its side.
 * @param {Canvas} canvas @param {SceneOf<"friends">} scene */
export function drawRingOfFriends(canvas, { names, friendships }) {
  const [NARROWEST, rows] = [48, Math.ceil(names.length / 2)];
  const pitch = clamp(canvas.height / rows, 27, 70);
  const [size, dot] = pitch > 45 ? [14, 12] : [12, 6];
  const room = canvas.width / 2 - dot - 8;
  const labels = names.map((name) => shortened(name, 44)).map((name) => (widthOf(name, size) > room - NARROWEST ? inTwoLines(name) : [name]));
  const widest = labels.flat().reduce((most, line) => Math.max(most, widthOf(line, size)), 0);
  const radius = Math.max(NARROWEST, Math.min(room - widest, (pitch * rows) / 2));
  const middle = radius + dot + 8 + widest;
  canvas.size(2 * middle, pitch * rows);
  /** @param {number} person @returns {Point} */
  const at = (person, out = 0) => {
    const side = person < rows ? 1 : -1;
    const down = side * ((2 * (person % rows) + 1) / rows - 1);
    return [middle + side * (out + radius * (0.3 + 0.7 * Math.sqrt(1 - down ** 2))), (pitch * rows * (1 + down)) / 2];
  };

  const d = friendships.map(([one, other]) => `M${at(one)}L${at(other)}`).join("");
  canvas.add("path", { d, class: "link", "stroke-width": friendships.length > 50 ? 0.6 : 1.6 });
  labels.forEach((lines, person) => lines.forEach((line, index) => {
    const [x, y] = at(person, dot + 6);
    canvas.text([x, y + size * (index + 0.5 - lines.length / 2)], line, size, `name ${person < rows ? "to-right" : "to-left"}`);
  }));
  return { at, dot };
}

/** @param {Canvas} canvas @param {SceneOf<"friends">} scene @param {Moment} moment */
export function drawFriends(canvas, scene, moment) {
  const { at, dot } = drawRingOfFriends(canvas, scene);
  const pairs = moment.open.map(({ marks }) => marks);
  const pairOf = new Map(pairs.flatMap((pair, index) => pair.map((person) => [person, index])));
  for (const [one, other] of pairs) canvas.line(at(one), at(other), "pair");
  const named = moment.named?.marks;
  if (named) canvas.line(at(named[0]), at(named[1]), ringStyle(moment));
  scene.names.forEach((_, person) => {
    canvas.circle(at(person), dot, pairOf.has(person) ? "outlined" : "empty person", pairOf.get(person));
    if (named?.includes(person)) canvas.circle(at(person), dot + 1, ringStyle(moment));
  });
  if (moment.step.kind === "dead-end") moment.step.marks.forEach((person) => canvas.cross(at(person), dot / 2));
}
