// What came of a run or a test.

import { html } from "player/dom.js";
import { say, shortened } from "player/words.js";
import { withCode } from "playground/form.js";
/** @import { Failed } from "rust" */

/** The line of the learner's code at which a traceback ends, or 0. @param {string} errors */
export const lineOfError = (errors) => Number([...errors.matchAll(/File "solution\.py", line (\d+)/g)].at(-1)?.[1] ?? 0);

/** @param {string} heading @param {string} name @param {(Node | string)[]} content */
export function box(heading, name, ...content) {
  return html("div", { class: name }, html("h3", {}, heading), html("pre", { tabindex: 0 }, ...(content.join("") ? content : [html("i", {}, say("(nothing)", "(없음)"))])));
}

/** @param {string} errors @param {(line: number) => void} goTo */
export function errorsBox(errors, goTo) {
  const line = lineOfError(errors);
  // The interrupt is how the page ends a run, and no fault of the code.
  const told = box(say("Errors", "오류"), "errors", errors.replace(/^KeyboardInterrupt$/m, say("It was stopped here.", "여기에서 멈췄습니다.")).trimEnd());
  if (line > 0) told.append(html("button", { class: "to-line", onclick: () => goTo(line) }, say(`Go to line ${line}`, `${line}번째 줄로 가기`)));
  return errors.trim() !== "" && told;
}

/** The expected and the actual output side by side, marked from the character at which they part. @param {Failed} failure */
export function outputsOf({ verdict, outputs, skipped, line }) {
  const parting = verdict === "WA" && line ? line - 1 - skipped : -1;
  const [one = "", other = ""] = outputs.map((lines) => lines[parting]);
  const same = [...one.split(""), ""].findIndex((sign, index) => sign !== other[index]);
  const shown = (/** @type {string[]} */ lines) => Array.from({ length: Math.max(lines.length, parting + 1) }, (_, index) => {
    const text = lines[index] ?? say("(no more output)", "(출력이 끝남)");
    const common = lines[index] === undefined ? 0 : same;
    const parts = index === parting ? [shortened(text.slice(0, common), 150), html("mark", {}, shortened(text.slice(common), 150) || " ")] : [shortened(text, 300)];
    return html("span", { "data-line": skipped + index + 1 }, ...parts, "\n");
  });
  return html("div", { class: "pair" }, box(say("Expected", "정답"), "expected", ...shown(outputs[0])), box(say("Yours", "내 출력"), "actual", ...shown(outputs[1])));
}

/** @param {Failed} failure */
export function headlineOf({ verdict, cause, line, remark }) {
  const name = { WA: say("Wrong answer", "틀렸습니다"), TLE: say("Too slow", "시간 초과"), MLE: say("Out of memory", "메모리 초과") }[verdict] ?? say("Error", "실행 오류");
  const where = remark || (verdict === "WA" && line ? say(`the first difference is on line ${line}`, `${line}번째 줄부터 다릅니다`) : "");
  return html("p", { class: "notice error verdict", "data-verdict": verdict }, html("b", {}, name), `: ${cause}`, where && say("; ", ". "), ...withCode(where), ".");
}
