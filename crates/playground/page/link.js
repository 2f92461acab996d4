// The address of a page, such as `#v=1&problem=hanoi&disks=3&step=5`.
//
// Links are kept and sent round, so version 1 must open for ever. Its keys are those of the fields,
// a ticked box is `1`, and a field that is left out is empty. `step` comes last, which shows when a
// link has been cut short.

import { say, shortened } from "player/words.js";
/** @import { Input } from "playground/form.js" */
/** @import { Problem } from "playground/problem.js" */

/** @typedef {{problem: {id: string, fields: Problem["fields"]}, input: Input, step: number}} Place */

const LINK_VERSION = 1;
/** Browsers refuse addresses of a megabyte or two. */
const LONGEST_LINK = 500_000;

/** Gives `null` if it would be too long. @param {Place} place */
export function linkTo({ problem, input, step }) {
  const filled = problem.fields.filter(({ key, isSecret }) => input[key] && !isSecret).map(({ key }) => [key, input[key] === true ? "1" : String(input[key])]);
  const link = `#${new URLSearchParams([["v", String(LINK_VERSION)], ["problem", problem.id], ...filled, ["step", String(step)]])}`;
  return link.length <= LONGEST_LINK ? link : null;
}

/** Gives the place, or what is wrong with the link. @param {string} hash @param {Place["problem"][]} problems @returns {Place | string} */
export function readLink(hash, problems) {
  const { v: version, problem: id, step, ...filled } = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  const problem = problems.find((known) => known.id === id);
  if (Number(version) > LINK_VERSION) return say("It was made by a newer version of this page.", "더 새로운 버전에서 만든 링크입니다.");
  if (version !== String(LINK_VERSION) || !problem) return say("It names none of the problems.", "어떤 문제의 링크인지 알 수 없습니다.");
  if (!/^\d{1,15}$/.test(step ?? "")) return say("Its end is missing or damaged.", "링크의 끝부분이 잘렸거나 손상되었습니다.");
  /** @type {Input} */
  const input = {};
  for (const [key, value] of Object.entries(filled)) {
    const field = problem.fields.find((known) => known.key === key);
    const choices = field?.kind === "check" ? ["1"] : field?.options?.map(([option]) => option);
    if (!field || (choices && !choices.includes(value))) {
      const setting = shortened(`${key}=${value}`, 40);
      return say(`This problem has no setting “${setting}”.`, `이 문제에는 없는 설정입니다: “${setting}”`);
    }
    input[key] = field.kind === "check" || value;
  }
  return { problem, input, step: Number(step) };
}
