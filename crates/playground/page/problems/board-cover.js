import { grouped, say } from "player/words.js";
import { calendarFor } from "playground/editors/calendar.js";
import { BoardEditor } from "playground/editors/painting.js";
import { howMany, plainGrid } from "playground/problem.js";
import { tilingsView } from "playground/views/boards.js";
/** @import { Input } from "playground/form.js" */
/** @import { Problem } from "playground/problem.js" */

/** @returns {Problem} */
export function boardCover() {
  const symmetric = say(" up to symmetry; the search below meets them all", " (대칭 제외. 아래의 탐색은 모두 센다)");
  return {
    id: "board-cover",
    name: say("Board cover", "게임판 덮기"),
    heading: () => [say("Board cover", "게임판 덮기"), say(
      "In how many ways can pieces cover the board? Some piece must cover the first free cell, and every cell before it is taken, so there are only a few ways to try. Put one down, cover the rest, and pick it up again. A cell that nothing can cover ends the branch.",
      "조각으로 게임판을 빈틈없이 덮는 방법은 몇 가지일까? 맨 앞의 빈칸은 어떤 조각으로든 덮어야 하고 그보다 앞의 칸은 모두 차 있으므로, 놓아 볼 방법은 몇 가지뿐이다. 조각 하나를 놓고, 나머지를 덮은 뒤, 다시 들어낸다. 덮을 수 없는 칸이 나오면 그 가지는 거기서 끝난다.",
    )],
    presets: [
      {
        name: "6×8",
        lesson: say("Most branches end in a hole that no L fits.", "대부분의 가지는 L 조각이 들어가지 않는 구멍에서 끝난다."),
        input: { board: plainGrid(6, 8, ".") },
      },
      {
        name: say("Small enough to see", "한눈에 보기"),
        lesson: say("The whole tree fits in the picture. Press any node to go there.", "트리 전체가 그림에 들어온다. 노드를 누르면 그 단계로 간다."),
        input: { board: plainGrid(3, 4, ".") },
      },
      {
        name: say("Pentominoes", "펜토미노"),
        lesson: say("Twelve different pieces. The first tiling lies deep in the search, and ★ goes straight there.", "서로 다른 조각 12개. 첫 번째 해는 탐색 깊은 곳에 있지만 ★을 누르면 곧바로 간다."),
        input: { board: plainGrid(10, 6, "."), pieces: "pentominoes", once: true },
      },
      {
        name: say("Soma cube", "소마 큐브"),
        lesson: say("Seven pieces fill three layers. The same search works in space.", "조각 7개로 세 층을 채운다. 같은 탐색이 공간에서도 통한다."),
        input: { board: Array(3).fill(plainGrid(3, 3, ".")).join("\n---\n"), pieces: "soma", once: true, unique: true },
      },
      {
        name: say("Calendar", "달력 퍼즐"),
        lesson: say("Eight pieces cover all but today. Press another month or day.", "조각 8개로 오늘 날짜만 남기고 덮는다. 다른 달이나 날을 눌러 보자."),
        input: calendarFor(new Date()),
      },
      {
        name: say("Two corners off", "귀퉁이가 잘린 체스판"),
        lesson: say("The search fails millions of times. Colouring the cells shows why in one line.", "탐색은 수백만 번 실패한다. 칸을 두 색으로 칠해 보면 그 까닭이 한 줄로 설명된다."),
        input: { board: `#.......\n${plainGrid(6, 8, ".")}\n.......#`, pieces: "domino" },
      },
      {
        name: "12×12",
        lesson: say("Two trillion tilings, but few shapes of the ragged edge. Count each shape once.", "덮는 방법은 2조 가지이지만 경계선의 모양은 많지 않다. 같은 모양은 한 번만 센다."),
        input: { board: plainGrid(12, 12, ".") },
      },
      {
        name: say("The most that fit", "최대한 많이"),
        lesson: say("Branch and bound: a branch that cannot beat the best so far is cut.", "분기 한정법: 지금까지의 최선을 넘을 수 없는 가지는 잘라 낸다."),
        input: { board: plainGrid(3, 3, "."), pack: true },
      },
    ],
    fields: [
      {
        key: "pieces",
        kind: "select",
        label: say("Pieces", "조각"),
        when: (input) => !input["drawn-pieces"],
        options: [
          ["", say("L-tromino", "L 트로미노")],
          ["domino", say("Domino", "도미노")],
          ["trominoes", say("Trominoes", "트로미노")],
          ["tetrominoes", say("Tetrominoes", "테트로미노")],
          ["pentominoes", say("Pentominoes", "펜토미노")],
          ["hexominoes", say("Hexominoes", "헥소미노")],
          ["soma", say("Soma", "소마 큐브")],
        ],
      },
      { key: "once", kind: "check", label: say("One of each", "하나씩") },
      { key: "at-most-once", kind: "check", label: say("At most one", "하나 이하") },
      { key: "no-flip", kind: "check", label: say("No flipping", "뒤집기 금지") },
      { key: "no-rotate", kind: "check", label: say("No turning", "돌리기 금지") },
      { key: "unique", kind: "check", label: say("Symmetric tilings are one", "대칭인 것은 하나로") },
      { key: "pack", kind: "check", label: say("Fit as many as possible", "최대한 많이 놓기") },
      { key: "ground", kind: "record", isLocal: true, label: "" },
      { key: "calendar", kind: "check", isLocal: true, isFolded: true, label: say("Label 7 by 7 as a calendar", "7×7을 달력으로 표시") },
      { key: "board", kind: "area", isFolded: true, label: say("Board", "게임판"), hint: say(". is free and # is blocked", ".은 빈칸, #은 막힌 칸") },
      { key: "drawn-pieces", kind: "area", isFolded: true, label: say("Your own pieces", "직접 그린 조각"), hint: "###\n.#.\n\n##\n##" },
    ],
    editor: (edit) => new BoardEditor(edit),
    /** @returns {Input} */
    adjust: (_, changes) => ({
      ...(changes.once && { "at-most-once": false }),
      ...(changes["at-most-once"] && { once: false }),
      ...("board" in changes && { ground: changes.ground ?? "" }),
    }),
    question: ({ pack, unique }) => (pack ? {
      verb: "pack",
      method: say("bounds the best by colouring the cells", "칸을 색칠하여 상한을 구한다"),
      headline: ({ pieces }) => [grouped(pieces), say(pieces === 1 ? "piece fits" : "pieces fit", "개까지 놓을 수 있다")],
    } : {
      ...howMany(say("a table of edges, bit masks or a determinant", "경계선 표, 비트마스크 또는 행렬식"), "tiling", "가지 방법", unique ? symmetric : ""),
      counts: unique ? "some" : "all",
    }),
    actions: [
      { label: say("Show the packing", "놓은 모습 보기"), verb: "pack", view: tilingsView, when: ({ pack }) => pack },
      { label: say("One tiling", "하나 보기"), verb: "solve", view: tilingsView, when: ({ pack }) => !pack },
      { label: say("A random tiling", "무작위로 하나"), verb: "sample", isRandom: true, view: tilingsView, when: ({ pack }) => !pack },
      { label: say("List them", "모두 나열"), verb: "list", perPage: 12, view: tilingsView, when: ({ pack }) => !pack },
    ],
  };
}
