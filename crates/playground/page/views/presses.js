// The presses that solve a puzzle, marked on it and ticked off as they are made.

import { html } from "player/dom.js";
import { positionsAfter } from "player/scenes/dials.js";
import { say } from "player/words.js";
import { CellGrid } from "playground/editors/cells.js";
import { showClocks, showLights, showSwitches } from "playground/editors/turning.js";
/** @import { View } from "playground/results.js" */

/** @type {View} */
export function pressesView([{ total, presses }], { still }) {
  const MOST_DRAWN = 1600;
  const scene = still?.scene;
  if (!still || scene?.kind !== "dials" || Math.max(scene.start.length, presses.length) > MOST_DRAWN) return null;
  const made = scene.switches.map(() => 0);
  const status = html("p", { class: "progress", role: "status" });
  const clocks = new CellGrid(say("Clocks", "시계"), "scrolls", () => {});
  // One more press of a switch that is ticked off takes its presses back.
  const switches = new CellGrid(say("Presses", "누를 곳"), "scrolls", (index) => {
    made[index] = (made[index] + 1) % (presses[index] + 1);
    draw();
  });
  const draw = () => {
    const positions = positionsAfter(scene, made.map((times, index) => ({ marks: [index, times] })));
    if (scene.lightColumns) showLights(switches, positions, scene.lightColumns);
    else showClocks(clocks, { ...scene, start: positions }, still.palette);
    if (!scene.lightColumns) showSwitches(switches, scene);
    switches.cells.forEach((button, index) => {
      const left = presses[index] - made[index];
      const mark = left > 0 ? (scene.lightColumns ? "●" : `×${left}`) : presses[index] > 0 ? "✓" : "";
      button.append(html("b", { class: left > 0 ? "to-press" : "pressed" }, mark));
      button.ariaLabel += left > 0 ? say(`, to press: ${left}`, `, ${left}번 누르기`) : ` ${mark}`;
    });
    const done = made.reduce((sum, times) => sum + times, 0);
    const advice = done < total ? say("Press the marked ones, in any order.", "표시된 곳을 순서에 상관없이 누르세요.") : say("Solved.", "다 맞췄습니다.");
    status.textContent = `${say(`${done} of ${total} made.`, `${total}번 중 ${done}번.`)} ${advice}`;
  };
  draw();
  return html("div", { class: "following" }, status, !scene.lightColumns && clocks.element, switches.element);
}
