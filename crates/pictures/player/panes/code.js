// The recursive function, with the lines that are running.

import { fill, html, reveal, segments } from "player/dom.js";
import { say } from "player/words.js";
/** @import { Code, Dialect, ProblemId, Role } from "rust" */
/** @import { Moment } from "player/moment.js" */

const KEYWORD = /\b(def|fn|pub|static|void|let|mut|const|var|for|in|while|if|else|return|continue|not|and|or|is|new|True|False|None|true|false|null|Some)\b/;

/**
 * @typedef {object} Paragraph A line of code, or a comment's lines joined, so that they wrap to fit the pane.
 * @property {number} line The index of its first line.
 * @property {number} indent
 * @property {string} text
 * @property {boolean} isComment
 */

/** @param {string} listing */
function paragraphsOf(listing) {
  /** @type {Paragraph[]} */
  const paragraphs = [];
  let isInBlock = false;
  listing.trimEnd().split("\n").forEach((whole, line) => {
    const [text, last] = [whole.trimStart(), paragraphs.at(-1)];
    const sign = text.match(/^(\/\/+|#) /)?.[0];
    const isComment = isInBlock || Boolean(sign) || /^("""|\/\*)/.test(text);
    if (last && isInBlock) last.text += ` ${text.replace(/^\* /, "")}`;
    else if (last && sign && last.text.startsWith(sign)) last.text += ` ${text.slice(sign.length)}`;
    else paragraphs.push({ line, indent: whole.length - text.length, text, isComment });
    isInBlock = isComment && !sign && !/.("""|\*\/)$|^\*\/$/.test(paragraphs[paragraphs.length - 1].text);
  });
  return paragraphs;
}

/** Splitting on a group leaves the matches at the odd places. @param {Pick<Paragraph, "text" | "isComment">} paragraph */
export function coloured({ text, isComment }) {
  const [code, comment] = isComment ? ["", text] : text.split(/( \/\/ .*| # .*)/);
  const words = code.split(KEYWORD).map((word, index) => (index % 2 === 1 ? html("b", {}, word) : word));
  return [...words, comment && html("i", {}, comment)];
}

/** The role of the lines that a step runs, and of the call beside them.
 * @param {Moment} moment @param {ProblemId} problem @returns {Role[]} */
function rolesOf({ step, open }, problem) {
  switch (step.kind) {
    case "choose": return ["choose", "recurse"];
    case "undo": return ["undo", "recurse"];
    case "call": return [/** @type {const} */ (["enter", "aside", "back"])[step.marks[3]]];
    case "solution": return problem === "hanoi" ? [] : ["solution"];
    // From a position that is no tower, some moves are made outside the function.
    case "move": return open.length > 0 ? ["move"] : [];
    case "dead-end": return ["dead-end"];
    default: return ["enter"];
  }
}

export class CodePane {
  /** It outlives each pane, so that the choice holds from one problem to the next. @type {Dialect} */
  static dialect = "python";

  /** @param {Code} code @param {() => void} redraw */
  constructor(code, redraw) {
    this.code = code;
    this.lines = html("div", { class: "body listing", tabindex: 0, role: "group", "aria-label": say("Code", "코드") });
    /** @type {[Dialect, string][]} */
    const dialects = [["python", "Python"], ["java", "Java"], ["rust", "Rust"]];
    const choice = segments(say("Language of the code", "코드 언어"), dialects, CodePane.dialect, (dialect) => {
      CodePane.dialect = dialect;
      this.write();
      redraw();
    });
    const caveat = !code.isExact && html("p", { class: "caveat" }, say(
      "This input has rules that the textbook function leaves out. The marks show the matching lines.",
      "이 입력에는 교과서 함수에 없는 규칙이 있다. 표시한 줄은 그에 대응하는 부분이다.",
    ));
    const baseCase = code.problem === "hanoi" && html("p", { class: "caveat" }, say(
      "A call with no disks returns at once, so it is not shown as a step.",
      "원판이 0개인 호출은 곧바로 반환하므로 단계로 보이지 않는다.",
    ));
    const heading = html("header", {}, html("h3", {}, say("The function", "재귀 함수")), choice);
    this.element = html("section", { class: "pane code" }, heading, caveat, this.lines, baseCase);
    this.write();
  }

  write() {
    // Indentation is a margin, so that a line that wraps keeps it.
    const row = (/** @type {Paragraph} */ paragraph) =>
      html("code", { class: "line", "data-line": paragraph.line, style: `--indent: ${paragraph.indent}` }, ...coloured(paragraph));
    fill(this.lines, ...paragraphsOf(this.code.listings[CodePane.dialect].text).map(row));
  }

  /** @param {Moment} moment */
  show(moment) {
    const { lines } = this.code.listings[CodePane.dialect];
    const [running = [], beside = []] = rolesOf(moment, this.code.problem).map((role) => lines[role] ?? []);
    for (const row of this.lines.querySelectorAll("code")) {
      row.classList.toggle("running", running.includes(Number(row.dataset.line)));
      row.classList.toggle("beside", beside.includes(Number(row.dataset.line)));
    }
    this.lines.dataset.kind = moment.step.kind;
    for (const row of this.lines.querySelectorAll(".running")) reveal(this.lines, row);
  }
}
