import { say } from "player/words.js";
import { friendshipsEditor } from "playground/editors/friendships.js";
import { howMany, textIn } from "playground/problem.js";
import { pairingsView } from "playground/views/lists.js";
import { asLines, drawsView, groupsTable, headCount } from "playground/views/weeks.js";
/** @import { Input } from "playground/form.js" */
/** @import { Problem } from "playground/problem.js" */

/** @returns {Problem} */
export function picnic() {
  const roster = [...say("ABCDEFGHIJKLMNOPQRST", "가나다라마바사아자차카타파하거너더러머버")].join("\n");
  const teams = say("Name,Team/Ann,red/Bo,red/Cy,red/Di,blue/Ed,blue/Flo,blue/Gus,green/Hal,green/Ida,green", "이름,팀/가람,빨강/나래,빨강/다솜,빨강/라온,파랑/마루,파랑/바다,파랑/새롬,초록/아라,초록/하늘,초록");
  const isRoster = (/** @type {Input} */ { everyone }) => everyone;
  const makesPairs = (/** @type {Input} */ input) => !textIn(input, "groups-of").trim();
  return {
    id: "picnic",
    name: say("Picnic", "소풍"),
    heading: () => [say("Picnic", "소풍"), say(
      "In how many ways can everyone be paired with a friend? Take the first person who is still alone, try each of their free friends, and pair the rest in the same way. Always starting with the first person is what keeps a pairing from being counted again in another order.",
      "모든 사람을 친구끼리 짝지어 주는 방법은 몇 가지일까? 아직 짝이 없는 사람 가운데 첫 번째 사람을 남은 친구와 차례로 짝지어 보고, 나머지도 같은 방법으로 짝짓는다. 항상 첫 번째 사람부터 짝을 정하므로 같은 답을 순서만 바꾸어 다시 세는 일이 없다.",
    )],
    presets: [
      {
        name: say("Six friends", "여섯 친구"),
        lesson: say("Watch each call return its count, and its caller add them up.", "각 호출이 돌려준 가짓수를 부른 쪽에서 더해 가는 모습을 보자."),
        input: { people: "석진, 우리, 현식\n우리, 현식, 희범, 성우\n현식, 희범, 성우\n희범, 성우, 밥\n성우, 밥" },
      },
      {
        name: say("No way", "짝지을 수 없을 때"),
        lesson: say("G and H have only F. The search finds that out last, again and again.", "G와 H의 친구는 F뿐이다. 탐색은 이 사실을 맨 끝에 가서야, 그것도 매번 새로 알아낸다."),
        input: { people: "A, B, C, D, E, F\nB, C, D, E, F\nC, D, E, F\nD, E, F\nE, F\nF, G, H" },
      },
      {
        name: say("A class of 20", "20명인 반"),
        lesson: say("Paste your own roster, and draw a week at a time. No two people meet twice.", "우리 반 명단을 붙여넣고, 지난 짝과 겹치지 않게 매주 새 짝을 뽑아 보자."),
        input: { people: roster, everyone: true },
      },
      {
        name: say("Groups and gifts", "조 편성과 마니또"),
        lesson: say("Groups of three, with each team kept apart. Paste your own spreadsheet.", "같은 팀은 떼어 놓고 세 명씩 조를 짠다. 우리 명단 표를 붙여넣어 보자."),
        input: { people: teams.replaceAll("/", "\n"), everyone: true, "groups-of": "3", apart: say("Team", "팀") },
      },
    ],
    fields: [
      { key: "everyone", kind: "check", label: say("Anyone may pair", "누구나 짝이 될 수 있음") },
      { key: "people", kind: "area", label: say("People", "사람"), hint: say("a person and then their friends, or one name a line", "한 줄에 한 사람과 그 친구들, 또는 이름 하나씩") },
      { key: "groups-of", kind: "short", label: say("Group size", "조의 인원"), hint: "2" },
      {
        key: "odd",
        kind: "select",
        label: say("If odd", "홀수일 때"),
        when: makesPairs,
        options: [["", say("No pairing", "짝짓지 않음")], ["trio", say("One trio", "한 조는 세 명")], ["bye", say("One sits out", "한 명은 쉼")]],
      },
      { key: "apart", kind: "medium", when: isRoster, label: say("Keep apart by column", "떼어 놓을 기준 열"), hint: say("Team, or 2", "팀 또는 2") },
      { key: "n", kind: "short", label: say("Weeks", "뽑을 주 수"), hint: "1" },
      { key: "fewest-repeats", kind: "check", label: say("Allow repeats", "다시 만나기 허용") },
      { key: "no-swaps", kind: "check", label: say("Gifts: no swaps", "마니또: 맞바꾸기 금지") },
      { key: "one-loop", kind: "check", label: say("Gifts: one circle", "마니또: 하나의 고리") },
      { key: "except", kind: "area", isFolded: true, label: say("Past pairs", "지난 짝"), hint: say("any who are not to meet: Ann & Bo", "만나지 않을 사람들: 가람 & 나래") },
      { key: "with", kind: "area", isFolded: true, when: (input) => isRoster(input) && makesPairs(input), label: say("Partners", "상대 명단"), hint: say("a second roster, such as mentors", "멘토처럼 따로 있는 명단") },
      { key: "header", kind: "check", isFolded: true, label: say("First row is a header", "첫 줄은 머리글") },
      { key: "columns", kind: "line", isFolded: true, label: say("Columns", "이름이 있는 열"), hint: say("of a pasted table: Name, or 2", "표를 붙여넣었다면: 이름 또는 2") },
      { key: "weeks", kind: "record", label: "" },
      { key: "gifts", kind: "record", isLocal: true, isSecret: true, label: "" },
    ],
    foldedLabel: say("Past pairs, and more", "지난 짝과 그 밖의 설정"),
    records: drawsView,
    editor: friendshipsEditor,
    doubt: (input, { reading, error }) => {
      if (reading?.rows.length === 1 && reading.rows[0].includes(" ") && input.drawn !== "people") return say("The whole line is read as one name. Put each name on a line.", "한 줄 전체를 이름 하나로 읽었습니다. 한 줄에 한 명씩 적으세요.");
      return error !== null && /^[\d\s]+$/.test(textIn(input, "people")) && say(
        "If this is a judge's input, leave out its counts, and put each pair on a line.",
        "채점기의 입력이라면 개수를 적은 줄은 지우고, 친구 쌍을 한 줄에 하나씩 적으세요.",
      );
    },
    // Only pairs are counted. For anything else, the answer is what the next week would be like.
    question: (input, reading) => (makesPairs(input) && !(input.odd && (reading?.rows.length ?? 0) % 2 === 1)
      ? howMany(say("counts by tables or algebra, with no list", "나열하지 않고 표나 식으로 센다"), "pairing", input.weeks ? "가지 짝짓기가 남음" : "가지 짝짓기", input.weeks ? say(" left", "") : "")
      : {
        verb: "rounds",
        changes: { n: "" },
        method: say("looks for one way to draw the next week", "다음 주를 편성하는 방법을 하나 찾는다"),
        headline: (groups) => (groups ? [say("Possible", "가능"), headCount(groups)] : [say("None", "불가능"), say("no such week can be drawn", "이렇게는 편성할 수 없다")]),
        unsearched: say("The search on show makes only pairs, so it is not played for this input.", "여기서 보여 주는 탐색은 둘씩만 짝지으므로 이 입력에서는 재생하지 않습니다."),
      }),
    actions: [
      {
        label: say("Draw a week", "한 주 뽑기"),
        verb: "rounds",
        isRandom: true,
        keep: ({ json }, input) => ({ weeks: `${textIn(input, "weeks")}\n${asLines(json)}`.trim() }),
      },
      {
        label: say("Draw gifts", "마니또 뽑기"),
        verb: "gifts",
        isRandom: true,
        // Those who have been in a group together may still give to each other.
        changes: { weeks: "" },
        keep: ({ json }) => ({ gifts: asLines([json.map(({ giver, receiver }) => [giver, receiver])]) }),
      },
      { label: say("A random pairing", "무작위 짝"), verb: "sample", isRandom: true, when: makesPairs, view: ([groups]) => groupsTable(groups) },
      { label: say("List them", "모두 나열"), verb: "list", perPage: 200, when: (input) => makesPairs(input) && !input.odd, view: pairingsView },
    ],
  };
}
