// What an organiser has drawn: the weeks so far, and the gifts. The input keeps both as lines of JSON.

import { html } from "player/dom.js";
import { counted, say } from "player/words.js";
import { attempt } from "playground/kept/shelf.js";
import { textIn } from "playground/problem.js";
import { copyButton, saveButton } from "playground/saving.js";
import { chips, table } from "playground/views/lists.js";
/** @import { Input } from "playground/form.js" */
/** @import { Edit } from "playground/problem.js" */

/** A link may hold anything, so what is no list of groups is passed over. @param {string} text @returns {string[][][]} */
function roundsIn(text) {
  const isRound = (/** @type {unknown} */ round) => Array.isArray(round) && round.every((group) => Array.isArray(group) && group.every((name) => typeof name === "string"));
  return text.split("\n").map((line) => attempt(() => JSON.parse(line))).filter(isRound);
}

/** @param {unknown[]} rounds */
export const asLines = (rounds) => rounds.map((round) => JSON.stringify(round)).join("\n");

/** Such as "25 people: 11 pairs, 1 group of 3". @param {string[][]} groups */
export function headCount(groups) {
  const sizes = [...new Set(groups.map(({ length }) => length))].map((size) => {
    const count = groups.filter(({ length }) => length === size).length;
    if (size === 1) return say(`${count} sitting out`, `쉬는 사람 ${count}명`);
    return size === 2 ? say(counted(count, "pair"), `${count}쌍`) : say(`${counted(count, "group")} of ${size}`, `${size}명씩 ${count}조`);
  });
  return `${say(`${groups.flat().length} people`, `${groups.flat().length}명`)}: ${sizes.join(", ")}`;
}

/** @param {string[][]} groups */
export function groupsTable(groups) {
  const rows = groups.map((names) => [chips(names), names.length === 1 && say("sits out", "쉼")]);
  return html("div", { class: "groups" }, html("p", { class: "head-count" }, headCount(groups)), table([say("Group", "조"), say("People", "사람"), ""], rows));
}

/** With the mark that Excel needs. A spreadsheet would run a cell that starts like a formula, unless an apostrophe comes first.
 * @param {string[][]} rows */
function asSpreadsheet(rows) {
  const cell = (/** @type {string} */ text) => `"${text.replace(/^[=+\-@\t\r\n＝＋－＠]/, "'$&").replaceAll('"', '""')}"`;
  return `\ufeff${rows.map((row) => row.map(cell).join(",")).join("\r\n")}\r\n`;
}

/** @param {Input} input @param {Edit} edit */
export function drawsView(input, edit) {
  const [weeks, [gifts]] = [roundsIn(textIn(input, "weeks")), roundsIn(textIn(input, "gifts"))];
  /** @param {string} title @param {boolean} open @param {string[]} lines For Copy. @param {Input} without @param {Element[]} content */
  const part = (title, open, lines, without, ...content) => html("details", { open }, html("summary", {}, title), ...content, html(
    "div",
    { class: "tools" },
    copyButton(say("Copy", "복사"), () => [title, ...lines.map((line, index) => `${index + 1}. ${line}`)].join("\n")),
    html("button", { class: "discard", onclick: () => edit(without) }, say("Remove", "지우기")),
  ));
  const week = (/** @type {string[][]} */ groups, /** @type {number} */ index) =>
    part(say(`Week ${index + 1}`, `${index + 1}주차`), index === weeks.length - 1, groups.map((names) => names.join(" & ")), { weeks: asLines(weeks.toSpliced(index, 1)) }, groupsTable(groups));
  const sheet = () => {
    const rows = weeks.flatMap((groups, index) => groups.map((names) => [String(index + 1), ...names]));
    const widest = rows.reduce((most, { length }) => Math.max(most, length), 0);
    return asSpreadsheet([Array.from({ length: widest }, (_, column) => (column > 0 ? `Person ${column}` : "Round")), ...rows]);
  };
  const heading = html("header", { class: "tools" }, html("h2", {}, say(`Weeks so far: ${weeks.length}`, `지금까지 ${weeks.length}주`)), saveButton(say("Save as a spreadsheet", "표로 저장"), "weeks.csv", sheet));
  // It starts folded, so that nobody who looks on sees their own giver.
  const exchange = gifts && part(say("Gifts", "마니또"), false, gifts.map((pair) => pair.join(" → ")), { gifts: "" }, table(["#", say("Gives", "주는 사람"), say("To", "받는 사람")], gifts));
  return (weeks.length > 0 || exchange !== undefined) && html("section", { class: "card draws" }, exchange, weeks.length > 0 && heading, ...weeks.map(week).reverse());
}
