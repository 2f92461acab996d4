import { say } from "player/words.js";
import { tilesEditor } from "playground/editors/tiles.js";
import { pathView, rolledView, wordsView } from "playground/views/boards.js";
/** @import { Problem } from "playground/problem.js" */

/** @returns {Problem} */
export function boggle() {
  return {
    id: "boggle",
    name: say("Boggle", "보글"),
    heading: () => [say("Boggle", "보글 게임"), say(
      "Is a word on the board, with each letter next to the one before? Stand on a cell that has the first letter. What is left is the same question for the rest of the word, from a neighbouring cell. If no neighbour fits, step back and try another. Adding up what the calls return counts the paths.",
      "이웃한 칸을 차례로 이어 단어를 만들 수 있을까? 첫 글자가 적힌 칸에 서고 나면, 남은 일은 이웃 칸에서 시작하여 나머지 글자를 찾는 같은 문제이다. 맞는 이웃이 없으면 한 칸 물러나 다른 길을 찾는다. 각 호출이 돌려준 값을 더하면 경로의 수가 된다.",
    )],
    presets: [
      {
        name: "YES",
        lesson: say("Eight cells hold an E, and only one of them leads on to the S.", "E가 적힌 칸은 여덟 개이지만 S로 이어지는 칸은 하나뿐이다."),
        input: { board: "N N N N S\nN E E E N\nN E Y E N\nN E E E N\nN N N N N", word: "YES" },
      },
      {
        name: say("A rich board", "단어가 많은 판"),
        lesson: say("Ask for all words: the search leaves a path as soon as no word begins that way.", "모든 단어를 찾아 보자. 그렇게 시작하는 단어가 없으면 곧바로 그 길을 버린다."),
        input: { board: "P E R S\nL A T G\nS I N E\nT E R S", word: "SERIES" },
      },
      {
        name: say("The worst case", "최악의 경우"),
        lesson: say("Every path looks good until the last letter, so none can be cut early.", "마지막 글자에 이르기 전까지는 모든 길이 그럴듯하여 미리 잘라 낼 수 없다."),
        input: { board: "A A A A\nA A A A\nA A A A\nA A A A", word: "AAAAAAAAAB", reuse: true },
      },
      {
        name: say("In Korean", "한글"),
        lesson: say("A tile may be a syllable, or a jamo.", "칸에는 음절을 적어도 되고 자모를 적어도 된다."),
        input: { board: "재 귀 함\n호 귀 수\n출 탐 색", word: "재귀호출", "min-length": "2", dictionary: "재귀\n함수\n호출\n탐색\n수색\n재귀함수\n재귀호출" },
      },
    ],
    fields: [
      { key: "word", kind: "line", label: say("Word", "단어") },
      { key: "reuse", kind: "check", label: say("Reuse cells", "칸 재사용") },
      { key: "qu", kind: "check", label: say("Q is QU", "Q는 QU로") },
      { key: "board", kind: "area", isFolded: true, label: say("Board", "게임판") },
      { key: "neighbours", kind: "select", isFolded: true, label: say("Neighbours", "이웃"), options: [["", "8"], ["4", "4"]] },
      { key: "min-length", kind: "short", isFolded: true, label: say("Shortest word", "최소 길이"), hint: "3" },
      { key: "dictionary", kind: "area", isFolded: true, label: say("Dictionary", "사전"), hint: say("one word a line; empty for English", "한 줄에 한 단어. 비워 두면 영어 사전") },
    ],
    editor: tilesEditor,
    question: () => ({
      verb: "find",
      method: say("rules out hopeless paths before it walks them", "가망 없는 길을 걷기 전에 걸러 낸다"),
      headline: ({ found }) => (found ? [say("Yes", "YES"), say("the word is on the board", "단어를 만들 수 있다")] : [say("No", "NO"), say("the word is not on the board", "단어를 만들 수 없다")]),
    }),
    actions: [
      { label: say("Show the path", "경로 보기"), verb: "find", view: pathView },
      { label: say("All words", "모든 단어"), verb: "list", view: wordsView },
      {
        label: say("Roll a new board", "새 게임판 굴리기"),
        verb: "sample",
        isRandom: true,
        view: rolledView,
        adopt: { label: say("Use this board", "이 게임판 쓰기"), changes: ({ json }) => ({ board: json[0].board.replaceAll("/", "\n") }) },
      },
    ],
  };
}
