// The judge's problems in an order that teaches, grouped by the idea that each needs.

import { say } from "player/words.js";

/** Each unit has its idea, the playground's problem that shows it, and its exercises. @returns {[string, string, string[]][]} */
export function units() {
  const boj = (/** @type {number[]} */ ...numbers) => numbers.map((number) => `boj-${number}`);
  return [
    [say("A smaller copy of the problem", "더 작은 같은 문제"), "hanoi", boj(11729, 1914, 2447, 1074, 23250)],
    [say("Choose, recurse, undo", "선택, 재귀 호출, 되돌리기"), "permutation", boj(15651, 15649, 10974, 15656, 15654, 14888)],
    [say("Fix an order, to count nothing twice", "순서를 정해 중복 없애기"), "combination", boj(15650, 15652, 15655, 15657, 6603, 2798, 1759, 1182, 14889)],
    [say("Equal items", "같은 원소 다루기"), "permutation", boj(15663, 15664, 15665, 15666)],
    [say("Count, and list nothing", "나열하지 않고 세기"), "combination", boj(2407, 10972, 10973, 1722)],
    [say("Always decide the first", "항상 맨 앞부터 정하기"), "picnic", ["algospot-picnic", "algospot-boardcover"]],
    [say("Give up a path early", "가망 없는 길 일찍 버리기"), "boggle", [...boj(9663, 2580, 10971, 9202), "algospot-boggle"]],
    [say("Cut endless choices down to a few", "끝없는 선택지를 몇 개로 줄이기"), "clock-sync", ["algospot-clocksync", ...boj(14939, 14927)]],
    [say("Bound what is left", "남은 몫의 한계 따지기"), "board-cover", ["algospot-boardcover2"]],
    [say("Harder towers", "더 어려운 탑"), "hanoi", [...boj(2270, 9942), "algospot-hanoi4"]],
  ];
}
