// The two languages. Each phrase stands beside its translation, so that neither can be forgotten.

/** @import { Kind, Step, Survey } from "rust" */

/** @param {string} english @param {string} korean */
export function say(english, korean) {
  return document.documentElement.lang === "ko" ? korean : english;
}

/** A whole number of any size, with commas. @param {number | string} number */
export function grouped(number) {
  const digits = String(number);
  const head = digits.length % 3 || 3;
  return [digits.slice(0, head), ...(digits.slice(head).match(/.../g) ?? [])].join(",");
}

/** An English count. @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** An estimate, cut off after two digits. @param {string} digits */
export function roughly(digits) {
  const notation = digits.length > 6 ? "compact" : "standard";
  const format = new Intl.NumberFormat(say("en", "ko"), { notation, compactDisplay: "long", maximumSignificantDigits: 2, roundingMode: "floor" });
  if (digits.length <= 14) return format.format(Number(digits));
  const power = [...String(digits.length - 1)].map((digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]).join("");
  return `${digits[0]}.${digits[1]} × 10${power}`;
}

/** The nodes of a search that was not counted to its end. It has at least those that were counted, and
 * one for each solution. An estimate that is not clearly above that says less than this bound does.
 * @param {Survey} survey */
export function nodesOf({ nodes, estimatedNodes, allSolutions }) {
  const [guess, solutions] = [BigInt(estimatedNodes ?? 0), BigInt(allSolutions ?? 0)];
  const least = solutions > nodes ? solutions : BigInt(nodes);
  const isBound = 10n * guess <= 11n * least;
  return { digits: String(isBound ? least : guess), isBound };
}

/** What a step is, in a word and a sign. @param {Kind} kind @returns {[string, string]} */
export function nameOfKind(kind) {
  switch (kind) {
    case "start": return ["○", say("Start", "시작")];
    case "choose": return ["→", say("Choose", "선택")];
    case "undo": return ["←", say("Undo", "되돌리기")];
    case "dead-end": return ["✗", say("Dead end", "막다른 길")];
    case "solution": return ["★", say("Solution", "해")];
    case "call": return ["↳", say("Call", "호출")];
    case "move": return ["●", say("Move", "이동")];
    case "reach": return ["→", say("Spread", "방문")];
    case "return": return ["←", say("Return", "반환")];
    case "print": return ["●", say("Print", "출력")];
  }
}

/** Cuts out the middle, since names that begin alike differ at the end.
 * @param {string} text @param {number} most In characters. */
export function shortened(text, most) {
  const signs = [...text];
  const half = Math.floor(most / 2);
  return signs.length > most ? [...signs.slice(0, most - half - 1), "…", ...signs.slice(-half)].join("") : text;
}

/** An undo repeats the words of its choice, which in Korean would read as making it again. @param {Step} step */
export function wordsOf({ kind, text }) {
  if (kind === "solution" && text === "") return say("nothing is picked", "아무것도 고르지 않는다");
  return kind === "undo" ? say(text, `‘${text}’를 취소한다`) : text;
}
