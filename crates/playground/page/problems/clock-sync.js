import { grouped, say } from "player/words.js";
import { turningEditor } from "playground/editors/turning.js";
import { plainGrid } from "playground/problem.js";
import { pressesView } from "playground/views/presses.js";
/** @import { Input } from "playground/form.js" */
/** @import { Problem } from "playground/problem.js" */

/** @returns {Problem} */
export function clockSync() {
  const hasClocks = (/** @type {Input} */ input) => !input.lights;
  return {
    id: "clock-sync",
    name: say("Clocks and lights", "시계 맞추기"),
    heading: ({ lights }) => (lights ? [say("Lights Out", "불 끄기"), say(
      "A press flips a light and its four neighbours. What are the fewest presses that put them all out? The order does not matter, and two presses of one light do nothing. Only the first row is a free choice: below it, press just where the light above is still on.",
      "전등을 누르면 그 전등과 상하좌우의 전등이 함께 바뀐다. 모두 끄려면 최소 몇 번 눌러야 할까? 순서는 상관없고, 같은 전등을 두 번 누르면 누르지 않은 것과 같다. 마음대로 고를 수 있는 것은 첫 행뿐이다. 그 아래에서는 바로 위의 전등이 켜져 있을 때만 누른다.",
    )] : [say("Clock sync", "시계 맞추기"), say(
      "Each switch turns some clocks on by three hours. What are the fewest presses that bring them all to 12? The order of presses does not matter, and four presses of one switch do nothing. So the endless ways to press come down to one choice for each switch: 0, 1, 2 or 3 times.",
      "스위치를 누르면 연결된 시계들이 세 시간씩 돈다. 모든 시계를 12시로 맞추려면 최소 몇 번 눌러야 할까? 누르는 순서는 상관없고, 한 스위치를 네 번 누르면 누르지 않은 것과 같다. 그러므로 끝없이 많아 보이던 방법이 스위치마다 0, 1, 2, 3번 가운데 하나를 고르는 문제로 줄어든다.",
    )]),
    presets: [
      {
        name: say("Sixteen clocks", "시계 16개"),
        lesson: say("A million leaves, and nothing to prune by. Press Best to reach the one that matters.", "잎이 백만 개이고 가지를 칠 근거도 없다. ‘최적해’를 누르면 답이 되는 잎으로 곧바로 간다."),
        input: { clocks: "12 9 3 12 6 6 9 3 12 9 12 9 12 12 6 6" },
      },
      {
        name: say("Three switches", "스위치 3개"),
        lesson: say("Several ways set the clocks. Each call returns the best of those below it.", "시계를 맞추는 방법이 여럿이다. 각 호출은 그 아래에서 찾은 최솟값을 돌려준다."),
        input: { clocks: "9 9 6 6", wiring: "0 1\n2 3\n0 1 2 3" },
      },
      {
        name: say("Impossible", "불가능한 경우"),
        lesson: say("The search can only say that all failed. Algebra says why.", "탐색은 모두 실패했다는 것만 알려 준다. 연립방정식은 그 까닭까지 알려 준다."),
        input: { clocks: "3 6 12", wiring: "0 1\n0 1 2" },
      },
      {
        name: say("Lights Out", "불 끄기"),
        lesson: say("Show the presses, and tick them off as you follow them.", "‘누를 곳 보기’를 열고 하나씩 따라 눌러 보자."),
        input: { lights: plainGrid(5, 5, "O") },
      },
    ],
    fields: [
      { key: "clocks", kind: "line", isFolded: true, label: say("Clocks", "시계"), when: hasClocks, hint: "12 9 3 6" },
      { key: "wiring", kind: "area", isFolded: true, label: say("Wiring", "배선"), when: hasClocks, hint: say("one switch a line, with its clocks from 0; empty for the classic ten", "한 줄에 스위치 하나, 시계 번호는 0부터. 비워 두면 기본 배선") },
      { key: "modulus", kind: "short", isFolded: true, label: say("Positions", "눈금 수"), when: hasClocks, hint: say("hours", "시각") },
      { key: "lights", kind: "area", isFolded: true, label: say("Lights", "전등"), hint: say("in place of clocks: O is on and . is off", "시계 대신 전등으로: O는 켜짐, .은 꺼짐") },
    ],
    editor: turningEditor,
    question: ({ lights }) => ({
      verb: "solve",
      method: lights ? say("solves equations for the first row", "첫 행에 대한 연립방정식을 푼다") : say("solves one equation for each clock", "시계마다 방정식을 하나씩 세워 푼다"),
      headline: ({ total }) => (total === null
        ? [say("None", "불가능"), say("no presses do it", "어떻게 눌러도 맞출 수 없다")]
        : [grouped(total), say(total === 1 ? "press" : "presses", "번 누르면 된다")]),
    }),
    actions: [{ label: say("Show the presses", "누를 곳 보기"), verb: "solve", view: pressesView }],
  };
}
