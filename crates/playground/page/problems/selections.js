// Permutations and combinations, which share their fields and verbs.

import { say } from "player/words.js";
import { howMany } from "playground/problem.js";
import { selectionsView } from "playground/views/lists.js";
/** @import { Field } from "playground/form.js" */
/** @import { Problem } from "playground/problem.js" */

/** @param {string} hint What an empty number of items means. @param {Field} own @returns {Pick<Problem, "fields" | "actions">} */
function fieldsAndActions(hint, own) {
  /** @type {Field[]} */
  const fields = [
    { key: "items", kind: "area", label: say("Items", "원소"), hint: say("a b c, or 1..6, or one item a line", "a b c 또는 1..6, 또는 한 줄에 하나씩") },
    { key: "k", kind: "short", label: say("How many", "뽑는 개수"), hint },
    own,
    { key: "distinct", kind: "check", label: say("Equal items are one", "같은 원소는 하나로") },
    { key: "repeat", kind: "check", label: say("Allow repeats", "중복 허용") },
  ];
  const list = { label: say("List them", "모두 나열"), verb: "list", perPage: 200, view: selectionsView };
  const draw = { label: say("Draw one at random", "무작위로 하나 뽑기"), verb: "sample", isRandom: true, view: selectionsView };
  return { fields, actions: [list, draw] };
}

const byArithmetic = () => say("arithmetic, with no list", "나열하지 않고 식으로 센다");

/** @returns {Problem} */
export function permutation() {
  return {
    id: "permutation",
    name: say("Permutations", "순열"),
    heading: () => [say("Permutations", "순열"), say(
      "In how many ways can some items be lined up? Put an unused item in the first free place, and let the same function fill the rest. Then take the item back, and try the next. Choose, recurse, undo: every search here has these three beats.",
      "원소를 한 줄로 세우는 방법은 몇 가지일까? 아직 쓰지 않은 원소 하나를 첫 빈자리에 놓고, 나머지 자리는 같은 함수에 맡긴다. 돌아오면 그 원소를 거두고 다음 원소를 놓아 본다. 선택, 재귀 호출, 되돌리기. 모든 백트래킹은 이 세 박자로 움직인다.",
    )],
    presets: [
      {
        name: say("Three items", "원소 3개"),
        lesson: say("Three choices, then two, then one: the tree has 3 × 2 × 1 leaves.", "선택지가 셋, 둘, 하나로 줄어들므로 트리의 잎은 3 × 2 × 1개이다."),
        input: { items: "1 2 3" },
      },
      {
        name: say("Equal letters", "같은 글자"),
        lesson: say("Trying equal items once in each place cuts 24 orders to 6.", "한 자리에 같은 원소를 한 번만 놓아 보면 24가지가 6가지로 줄어든다."),
        input: { items: "N O O N", distinct: true },
      },
      {
        name: say("Nobody's own hat", "교란순열"),
        lesson: say("A bad start is dropped at once, with all that would follow it. That is pruning.", "틀린 앞부분은 그 뒤에 올 모든 경우와 함께 곧바로 버린다. 이것이 가지치기이다."),
        input: { items: "A B C D", derangements: true },
      },
      {
        name: say("A deck of cards", "카드 한 벌"),
        lesson: say("No search will ever end, but any one order can be reached by arithmetic. Try the list.", "탐색은 끝나지 않지만, 몇 번째 순열이든 계산으로 바로 구할 수 있다. 나열해 보자."),
        input: { items: "1..52" },
      },
    ],
    ...fieldsAndActions(say("all", "전부"), { key: "derangements", kind: "check", label: say("Nothing stays in place", "제자리 금지") }),
    question: () => howMany(byArithmetic(), "order", "가지 순열"),
  };
}

/** @returns {Problem} */
export function combination() {
  return {
    id: "combination",
    name: say("Combinations", "조합"),
    heading: () => [say("Combinations", "조합"), say(
      "In how many ways can some items be chosen, if their order does not matter? The danger is to count {1, 2} again as {2, 1}. So each call may only take an item that comes after the last one taken, and that leaves enough for the other places. Every set is then built in one order, and met exactly once.",
      "순서를 따지지 않고 원소를 고르는 방법은 몇 가지일까? 조심할 점은 {1, 2}를 {2, 1}로 한 번 더 세는 것이다. 그래서 각 호출은 마지막에 고른 원소보다 뒤에 있으면서 남은 자리를 채울 수 있는 원소만 고른다. 그러면 모든 집합이 한 가지 순서로만 만들어져 정확히 한 번씩 나온다.",
    )],
    presets: [
      {
        name: say("Three of six", "6개 중 3개"),
        lesson: say("The tree leans left, since a later item has fewer items after it.", "뒤쪽 원소일수록 그 뒤에 남은 원소가 적으므로 트리가 왼쪽으로 치우친다."),
        input: { items: "1..6", k: "3" },
      },
      {
        name: say("A sum", "합 맞추기"),
        lesson: say("A branch is cut as soon as its sum can no longer come right.", "합을 맞출 수 없음이 드러나는 즉시 그 가지를 잘라 낸다."),
        input: { items: "1..8", k: "3", sum: "12" },
      },
      {
        name: say("Ice cream", "중복조합"),
        lesson: say("With repeats, a call may take the same item again, but still no earlier one.", "중복을 허용하면 같은 원소를 또 고를 수 있다. 앞의 원소로 돌아가지 않는 것은 그대로이다."),
        input: { items: "🍓 🍫 🍋", k: "3", repeat: true },
      },
      {
        name: say("A lottery", "로또"),
        lesson: say("Eight million tickets. A formula counts them, and the search has to write each one.", "800만 장이 넘는다. 식은 곧바로 세지만, 탐색은 한 장씩 모두 써 보아야 한다."),
        input: { items: "1..45", k: "6" },
      },
    ],
    ...fieldsAndActions(say("any", "몇 개든"), { key: "sum", kind: "medium", label: say("Sum", "합"), hint: say("12, or 100..170", "12 또는 100..170") }),
    question: ({ sum }) => howMany(sum ? say("counts partial sums, not sets", "집합 대신 부분합의 개수를 센다") : byArithmetic(), "set", "가지 조합"),
  };
}
