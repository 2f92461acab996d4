// Results that are lists, as tables.

import { html } from "player/dom.js";
import { grouped, say, shortened } from "player/words.js";
/** @import { Child } from "player/dom.js" */
/** @import { View } from "playground/results.js" */

/** A table whose rows are numbered. @param {string[]} headings @param {Child[][]} rows @param {bigint} skip */
export function table(headings, rows, skip = 0n) {
  const row = (/** @type {Child[]} */ cells, /** @type {number} */ index) =>
    html("tr", {}, html("th", { scope: "row" }, shortened(grouped(String(skip + BigInt(index + 1))), 27)), ...cells.map((cell) => html("td", {}, cell)));
  return html("table", {}, html("thead", {}, html("tr", {}, ...headings.map((heading) => html("th", {}, heading)))), html("tbody", {}, ...rows.map(row)));
}

/** Items that keep apart, even if they hold spaces or commas. Thousands are plain text, which lays out sooner.
 * @param {string[]} items */
export function chips(items) {
  return items.length > 30 ? items.join(" · ") : html("span", { class: "chips" }, ...items.map((item) => html("span", {}, item)));
}

/** @type {View} */
export const movesView = (moves, { skip }) =>
  table([say("Move", "순서"), say("Disk", "원판"), say("Pegs", "기둥")], moves.map(({ disk, from, to }) => [String(disk), `${from} → ${to}`]), skip);

/** @type {View} */
export const selectionsView = (results, { skip }) =>
  table(["#", say("Items", "원소")], results.map((items) => [items.length > 0 ? chips(items) : say("(none)", "(없음)")]), skip);

/** @type {View} */
export const pairingsView = (pairings, { skip }) =>
  table(["#", say("Pairs", "짝")], pairings.map((/** @type {string[][]} */ pairs) => [chips(pairs.map((pair) => pair.join(" & ")))]), skip);
