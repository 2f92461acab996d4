// The calendar puzzle: a board of 7 by 7 whose first two rows are the months, and whose others are the days.

import { say } from "player/words.js";
/** @import { Input } from "playground/form.js" */

export const FIRST_DAY = 14;

const cellOfMonth = (/** @type {number} */ month) => month + Math.floor(month / 6);

/** The name of each cell that has one, if the input is a calendar. @param {Input} input @param {number} rows @param {number} columns */
export function calendarLabels({ calendar }, rows, columns) {
  /** @type {Map<number, string>} */
  const labels = new Map();
  if (!calendar || rows !== 7 || columns !== 7) return labels;
  for (let month = 0; month < 12; month++) labels.set(cellOfMonth(month), new Date(2001, month).toLocaleString(say("en", "ko"), { month: "short" }));
  for (let day = 1; day <= 31; day++) labels.set(FIRST_DAY + day - 1, String(day));
  return labels;
}

/** The puzzle that leaves `date` in sight. @param {Date} date @returns {Input} */
export function calendarFor(date) {
  const [labels, shown] = [calendarLabels({ calendar: true }, 7, 7), [cellOfMonth(date.getMonth()), FIRST_DAY + date.getDate() - 1]];
  const signs = Array.from({ length: 49 }, (_, cell) => (labels.has(cell) && !shown.includes(cell) ? "." : "#"));
  const pieces = "L/####/#...//N/###./..##//P/###/##.//U/#.#/###//V/#../#../###//Y/####/.#..//Z/##./.#./.##//O/###/###";
  return { board: signs.join("").replace(/.{7}(?=.)/g, "$&\n"), "drawn-pieces": pieces.replaceAll("/", "\n"), once: true, calendar: true };
}
