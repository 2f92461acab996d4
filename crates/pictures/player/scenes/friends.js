// People in a circle. A choice marks its two people, and a dead end the one who is stuck.

import { around, ringStyle, widthOf } from "player/canvas.js";
import { shortened } from "player/words.js";
/** @import { Canvas, SceneOf } from "player/canvas.js" */
/** @import { Moment } from "player/moment.js" */

/** Draws the names and the friendships, and returns where each person stands.
 * @param {Canvas} canvas @param {SceneOf<"friends">} scene */
export function drawCircleOfFriends(canvas, { names, friendships }) {
  const [size, dot] = names.length > 8 ? [12, 8] : [14, 13];
  const shown = names.map((name) => shortened(name, 12));
  const longest = shown.reduce((most, name) => Math.max(most, widthOf(name, size)), 0);
  // Many long names would run into each other at the top and the bottom, so they stand like spokes.
  const areShort = longest <= 1.5 * size;
  const areSpokes = names.length > 8 && !areShort;
  const [across, down] = [dot + 8 + longest, dot + 8 + (areSpokes ? longest : size + 4)];
  const least = Math.max(56, (names.length * (2 * dot + 3)) / (2 * Math.PI));
  const radius = Math.max(least, Math.min(canvas.width / 2 - across, canvas.height / 2 - down, 190));
  canvas.size(2 * (radius + across), 2 * (radius + down));
  const at = (/** @type {number} */ person, out = 0) => around([radius + across, radius + down], radius + out, person / names.length);

  const d = friendships.map(([one, other]) => `M${at(one)}L${at(other)}`).join("");
  canvas.add("path", { d, class: "link", "stroke-width": friendships.length > 50 ? 0.5 : 1.4 });
  shown.forEach((name, person) => {
    const turns = person / names.length;
    const isCentred = areShort || (!areSpokes && turns % 0.5 === 0);
    const [x, y] = at(person, dot + (isCentred ? 13 : 6));
    const label = canvas.text([x, y], name, size, `name ${isCentred ? "" : turns < 0.5 ? "to-right" : "to-left"}`);
    if (areSpokes) label?.setAttribute("transform", `rotate(${360 * turns + (turns < 0.5 ? -90 : 90)} ${x} ${y})`);
  });
  return { at, dot };
}

/** @param {Canvas} canvas @param {SceneOf<"friends">} scene @param {Moment} moment */
export function drawFriends(canvas, scene, moment) {
  const { at, dot } = drawCircleOfFriends(canvas, scene);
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
