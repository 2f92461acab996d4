// Places to fill, and the items to fill them with. A choice marks its item.

import { clamp, ringStyle, widthOf } from "player/canvas.js";
import { say, shortened } from "player/words.js";
/** @import { Canvas, Point, SceneOf } from "player/canvas.js" */
/** @import { Moment } from "player/moment.js" */

/** The height of a tile, and of its letters. */
const TILE_SIZES = [[60, 22], [44, 15], [28, 12]];

/** @param {Canvas} canvas @param {SceneOf<"slots">} scene @param {Moment} moment */
export function drawSlots(canvas, { items, places, ordered, repeat }, moment) {
  const picked = moment.open.map(({ marks }) => marks[0]);
  const names = items.map((item) => shortened(item, 24));
  const longest = names.reduce((most, name) => Math.max(most, widthOf(name, 1)), 0);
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
    canvas.text(centre, names[item] ?? place + 1, item === undefined ? 12 : letters, item === undefined ? "soft" : "on-colour");
  }
  if (moment.named) canvas.box(at(moment.named.depth, places, placesTop), tile, ringStyle(moment));
  if (moment.step.kind === "dead-end" && picked.length < places) canvas.cross(at(picked.length, places, placesTop), 12);

  canvas.text([full / 2, itemsTop - 14], say("items", "원소"), 12, "soft");
  const taken = new Set(repeat ? [] : picked);
  names.forEach((name, item) => {
    // A set is built in order, so the items before the latest pick are out of reach.
    const isOut = taken.has(item) || (!ordered && item < (picked.at(-1) ?? 0));
    const centre = at(item, items.length, itemsTop);
    canvas.box(centre, tile, isOut ? "empty" : "item", isOut ? undefined : item);
    canvas.text(centre, name, letters, isOut ? "soft" : "on-colour");
    if (taken.has(item) && height > 40) canvas.text([centre[0] + width / 2 - 12, centre[1] - height / 2 + 13], "✓", 11, "soft");
  });
  if (moment.named) canvas.box(at(moment.named.marks[0], items.length, itemsTop), tile, ringStyle(moment));
}
