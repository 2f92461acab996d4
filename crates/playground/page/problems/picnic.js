import { say } from "player/words.js";
import { friendshipsEditor } from "playground/editors/friendships.js";
import { howMany, textIn } from "playground/problem.js";
/** @import { Problem } from "playground/problem.js" */

/** @returns {Problem} */
export function picnic() {
  const roster = [...say("ABCDEFGHIJKLMNOPQRST", "가나다라마바사아자차카타파하거너더러머버")].join("\n");
  return {
    id: "picnic",
    name: say("Picnic", "소풍"),
    idea: say(
      "In how many ways can everyone be paired with a friend? Take the first person who is still alone, try each of their free friends, and pair the rest in the same way. Always starting with the first person is what keeps a pairing from being counted again in another order.",
      "모든 사람을 친구끼리 짝지어 주는 방법은 몇 가지일까? 아직 짝이 없는 사람 가운데 첫 번째 사람을 남은 친구와 차례로 짝지어 보고, 나머지도 같은 방법으로 짝짓는다. 항상 첫 번째 사람부터 짝을 정하므로 같은 답을 순서만 바꾸어 다시 세는 일이 없다.",
    ),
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
        lesson: say("Paste your own roster, and draw pairs week by week with no pair twice.", "우리 반 명단을 붙여넣고, 지난 짝과 겹치지 않게 매주 새 짝을 뽑아 보자."),
        input: { people: roster, everyone: true },
      },
    ],
    fields: [
      { key: "everyone", kind: "check", label: say("Anyone may pair", "누구나 짝이 될 수 있음") },
      {
        key: "odd",
        kind: "select",
        label: say("If odd", "홀수일 때"),
        options: [["", say("No pairing", "짝짓지 않음")], ["trio", say("One trio", "한 조는 세 명")], ["bye", say("One sits out", "한 명은 쉼")]],
      },
      { key: "people", kind: "area", isFolded: true, label: say("People", "사람"), hint: say("a person and then their friends, or one name a line", "한 줄에 한 사람과 그 친구들, 또는 이름 하나씩") },
      { key: "header", kind: "check", isFolded: true, label: say("First row is a header", "첫 줄은 머리글") },
      { key: "columns", kind: "line", isFolded: true, label: say("Columns", "이름이 있는 열"), hint: say("of a pasted table: Name, or 2", "표를 붙여넣었다면: 이름 또는 2") },
      { key: "except", kind: "area", isFolded: true, label: say("Past pairs", "지난 짝"), hint: say("pairs that may not meet again", "다시 만나지 않을 짝") },
    ],
    editor: friendshipsEditor,
    doubt: (input, { reading, error }) => {
      const scene = reading?.scene;
      const isOnePerson = scene?.kind === "friends" && scene.names.length === 1 && scene.names[0].includes(" ");
      if (isOnePerson) return say("The whole line is read as one name. Put each name on a line.", "한 줄 전체를 이름 하나로 읽었습니다. 한 줄에 한 명씩 적으세요.");
      return error !== null && /^[\d\s]+$/.test(textIn(input, "people")) && say(
        "If this is a judge's input, leave out its counts, and put each pair on a line.",
        "채점기의 입력이라면 개수를 적은 줄은 지우고, 친구 쌍을 한 줄에 하나씩 적으세요.",
      );
    },
    question: () => howMany(say("counts by tables or algebra, with no list", "나열하지 않고 표나 식으로 센다"), "pairing", "가지 짝짓기"),
    actions: [
      { label: say("List", "모두 나열"), verb: "list", perPage: 500 },
      { label: say("Random", "무작위 짝"), verb: "sample", isRandom: true },
      {
        label: say("Next week's pairs", "다음 주 짝"),
        verb: "rounds",
        hint: say("Once you add these to the past pairs, later weeks avoid them.", "지난 짝에 추가해 두면 그다음 주부터는 이 짝들을 피합니다."),
        isRandom: true,
        adopt: { label: say("Add to past pairs", "지난 짝에 추가"), changes: ({ text }, input) => ({ except: `${textIn(input, "except").trimEnd()}\n${text}`.trimStart() }) },
      },
      { label: say("Secret gifts", "마니또 뽑기"), verb: "gifts", isRandom: true },
    ],
  };
}
