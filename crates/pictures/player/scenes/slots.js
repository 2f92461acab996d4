// Places to fill, and the items to fill them with. A choice marks its item.

import { clamp, ringStyle, widthOf } from "player/canvas.js";
import { say, shortened } from "player/words.js";
/** @import { Canvas, Point, SceneOf } from "player/canvas.js" */
/** @import { Moment } from "player/moment.js" */

/** The height of a tile, and of its letters. */
const TILE_SIZES = [[60, 22], [44, 15], [28, 12]];

/** How many times each item can still be picked. @param {SceneOf<"slots">} scene @param {number[]} picked */
export function copiesLeft({ items, copies, ordered, repeat }, picked) {
  // A set is built in order, so the items before the latest pick are out of reach.
  const left = items.map((_, item) => (!ordered && item < (picked.at(-1) ?? 0) ? 0 : repeat ? 1 : copies[item] ?? 1));
  for (const item of repeat ? [] : picked) left[item] = Math.max(0, left[item] - 1);
  return left;
}

/** @param {Canvas} canvas @param {SceneOf<"slots">} scene @param {Moment} moment */
export function drawSlots(canvas, scene, moment) {
  const [{ items, places, copies, repeat }, picked] = [scene, moment.open.map(({ marks }) => marks[0])];
  const left = copiesLeft(scene, picked);
  const hasCopies = (/** @type {number} */ item) => !repeat && copies[item] > 1;
  const names = items.map((item) => shortened(item, 24));
  const longest = names.reduce((most, name, item) => Math.max(most, widthOf(hasCopies(item) ? `${name} ×${copies[item]}` : name, 1)), 0);
  const placesTop = 24;
  const layouts = TILE_SIZES.map(([height, letters]) => {
    const width = Math.max(height, (longest + 1) * letters);
    const columns = clamp(Math.floor(canvas.width / width), 1, Math.max(items.length, places, 1));
    const itemsTop = placesTop + height * Math.ceil(places / columns) + 36;
    return { width, height, letters, columns, itemsTop, bottom: itemsTop + height * Math.ceil(items.length / columns) };
  });
  // Take the largest tiles that fit, or else the smallest.
  const { width, height, letters, columns, itemsTop, bottom } = layouts.find((layout) => layout.bottom <= canvas.height) ?? layouts[layouts.length - 1];
  const full = Math.max(columns * width, 120);
  canvas.size(full, bottom);
  /** Rows are centred. @param {number} index @param {number} count @param {number} top @returns {Point} */
  const at = (index, count, top) => [
    full / 2 + width * ((index % columns) + 0.5 - Math.min(count, columns) / 2),
    top + height * (Math.floor(index / columns) + 0.5),
  ];
  /** @type {Point} */
  const tile = [width - height / 7, height - height / 7];

  canvas.text([full / 2, 9], say("places", "자리"), 12, "soft");
  for (let place = 0; place < places; place++) {
    const [centre, item] = [at(place, places, placesTop), picked[place]];
    canvas.box(centre, tile, item === undefined ? "empty" : "filled", item);
    if (item !== undefined) canvas.text(centre, names[item], letters, "on-colour");
  }
  if (moment.named) canvas.box(at(moment.named.depth, places, placesTop), tile, ringStyle(moment));
  if (moment.step.kind === "dead-end" && picked.length < places) canvas.cross(at(picked.length, places, placesTop), 12);

  canvas.text([full / 2, itemsTop - 14], say("items", "원소"), 12, "soft");
  names.forEach((name, item) => {
    const [centre, isOut] = [at(item, items.length, itemsTop), left[item] === 0];
    canvas.box(centre, tile, isOut ? "empty" : "item", isOut ? undefined : item);
    canvas.text(centre, hasCopies(item) ? `${name} ×${left[item]}` : name, letters, isOut ? "stock soft" : "stock on-colour");
  });
  if (moment.named) canvas.box(at(moment.named.marks[0], items.length, itemsTop), tile, ringStyle(moment));
}
