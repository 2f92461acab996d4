// The page that `explain --html` writes: the player, on the steps that the page holds.

import { embedded, html } from "player/dom.js";
import { listenForKeys } from "player/keys.js";
import { rangeOf } from "player/moment.js";
import { Player, briefing } from "player/player.js";
import { counted, grouped, nodesOf, roughly } from "player/words.js";
/** @import { Recording, Survey } from "rust" */

/** Says which steps are here, unless all are. @param {Recording} recording */
function cutNotice({ part, survey, scene }) {
  const { first, last } = rangeOf(part);
  if (first === 0 && part.isLast) return null;
  if (scene.kind === "calls") return html("p", { class: "notice cut" }, `This page is cut: it holds the first ${grouped(last)} steps.`);
  const whole = survey.isWhole ? grouped(survey.steps) : `more than ${grouped(Math.max(survey.steps, last))}`;
  const hasSolution = part.steps.some(({ kind }) => kind === "solution");
  // `--around` runs the search up to the solution, so it is advised only where that takes seconds.
  const isNear = survey.solutions > 0 || (!survey.isWhole && survey.allSolutions !== "0" && survey.estimatedNodes && nodesOf(survey).digits.length <= 8);
  const around = hasSolution ? "For others, write it again with --skip N or --around N." : "No solution is among them; write it again with --around first.";
  const advice = isNear ? around : "For later ones, write it again with --skip N.";
  return html("p", { class: "notice cut" }, `This page is cut: it holds steps ${grouped(Math.max(first, 1))} to ${grouped(last)} of ${whole}. ${advice}`);
}

/** @param {Survey} survey */
function tallyOf(survey) {
  const { isWhole, nodes, deadEnds, solutions } = survey;
  if (isWhole) return `The whole search: ${counted(nodes, "node")}, ${counted(deadEnds, "dead end")}, ${counted(solutions, "solution")}.`;
  const { digits, isBound } = nodesOf(survey);
  return isBound ? `The whole tree has at least ${roughly(digits)} nodes.` : `An estimate of the whole tree: about ${roughly(digits)} nodes.`;
}

/** @type {Recording} */
const recording = JSON.parse(embedded("data"));
document.title = recording.title;
const player = new Player(recording);
const answer = recording.answer.length > 0 && html("p", { class: "notice answer" }, recording.answer.join(" "));
const keys = "Keys: ← and → step, Space plays, N and P go to the next and the previous solution.";
const hasSource = recording.scene.kind === "calls" && recording.scene.source !== "";
const footer = html("footer", {}, hasSource ? "Keys: ← and → step, Space plays." : `${tallyOf(recording.survey)} ${keys}`);
document.body.append(html("main", { class: "alone" }, briefing(recording, "h1"), !hasSource && answer, cutNotice(recording), player.element, hasSource && answer, footer));
player.show();
listenForKeys((action) => player.actions[action]());
