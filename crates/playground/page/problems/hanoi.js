import { say } from "player/words.js";
import { disksEditor } from "playground/editors/disks.js";
import { howMany, textIn } from "playground/problem.js";
import { movesView } from "playground/views/lists.js";
/** @import { Input } from "playground/form.js" */
/** @import { Problem } from "playground/problem.js" */

/** @returns {Problem} */
export function hanoi() {
  return {
    id: "hanoi",
    name: say("Hanoi", "하노이"),
    heading: () => [say("The Tower of Hanoi", "하노이의 탑"), say(
      "Move the tower one disk at a time, and never put a disk on a smaller one. The largest disk can move only when all the others are out of its way. So move the smaller tower aside, move the largest disk, and put the smaller tower back on top. Moving the smaller tower is the same problem, with one disk fewer.",
      "원판을 한 번에 하나씩 옮겨 탑 전체를 다른 기둥으로 옮긴다. 큰 원판을 작은 원판 위에 놓을 수는 없다. 가장 큰 원판은 나머지가 모두 비켜 있어야 움직일 수 있다. 그러므로 작은 탑을 옆으로 치우고, 가장 큰 원판을 옮긴 뒤, 작은 탑을 그 위에 다시 올린다. 작은 탑을 옮기는 일은 원판이 하나 줄어든 같은 문제이다.",
    )],
    presets: [
      {
        name: say("Three disks", "원판 3개"),
        lesson: say("Each call makes two smaller calls, with one move between them.", "호출 하나는 더 작은 호출 두 개와 그 사이의 이동 한 번으로 이루어진다."),
        input: { disks: "3" },
      },
      {
        name: say("A million moves", "백만 번의 이동"),
        lesson: say("Each disk doubles the work. Yet at any step, at most 20 calls are open.", "원판이 하나 늘 때마다 일은 두 배가 된다. 그래도 스택에 쌓인 호출은 20개를 넘지 않는다."),
        input: { disks: "20" },
      },
      {
        name: say("The legend", "전설의 탑"),
        lesson: say("Nobody can make these moves, but a formula counts them at once.", "이만큼 옮길 수는 없지만, 몇 번인지는 식으로 곧바로 알 수 있다."),
        input: { disks: "64" },
      },
      {
        name: say("Four pegs", "기둥 4개"),
        lesson: say("One more peg, and eight disks take 33 moves where they took 255.", "기둥이 하나 더 있으면 255번 걸리던 원판 8개를 33번에 옮긴다."),
        input: { disks: "8", pegs: "4" },
      },
      {
        name: say("No formula", "공식이 없을 때"),
        lesson: say("Between any two positions, search breadth first from both ends until the sides meet.", "임의의 두 배치 사이에서는 양쪽 끝에서 너비 우선 탐색을 하여 서로 만나는 곳을 찾는다."),
        input: { disks: "3", pegs: "4", start: "211", goal: "323", "breadth-first": true },
      },
    ],
    fields: [
      { key: "disks", kind: "short", label: say("Disks", "원판 수") },
      { key: "pegs", kind: "short", label: say("Pegs", "기둥 수"), hint: "3" },
      {
        key: "rule",
        kind: "select",
        label: say("Rule", "규칙"),
        options: [["", say("Any peg", "제한 없음")], ["adjacent", say("Next peg only", "이웃 기둥만")], ["cyclic", "1 → 2 → 3 → 1"]],
      },
      { key: "breadth-first", kind: "check", label: say("Watch a breadth-first search", "너비 우선 탐색으로 보기") },
      { key: "start", kind: "line", isFolded: true, label: say("Start", "처음"), hint: say("the peg of each disk, smallest first: 112", "작은 원판부터 기둥 번호를 차례로: 112") },
      { key: "goal", kind: "line", isFolded: true, label: say("Goal", "목표"), hint: say("the last peg", "마지막 기둥") },
    ],
    editor: disksEditor,
    /** A position is for one number of disks, and needs the pegs that it names. @returns {Input} */
    adjust: (input, changes) => {
      const named = [...(textIn(input, "start") + textIn(input, "goal"))].map(Number);
      const losesPeg = Boolean(changes.pegs) && named.some((peg) => peg > Number(changes.pegs));
      return "disks" in changes || losesPeg ? { start: "", goal: "" } : {};
    },
    question: () => ({ ...howMany(say("a formula, wherever there is one", "공식이 있으면 옮겨 보지 않고 센다"), "move", "번 이동"), counts: undefined }),
    actions: [{ label: say("List the moves", "이동 순서 보기"), verb: "list", perPage: 500, view: movesView }],
  };
}
