// The recursive function, with the lines that are running.

import { fill, html, reveal, segments } from "player/dom.js";
import { say } from "player/words.js";
/** @import { Code, Dialect, ProblemId, Role } from "rust" */
/** @import { Moment } from "player/moment.js" */

const KEYWORD = /\b(def|fn|pub|static|void|let|mut|const|var|auto|for|in|while|if|elif|else|return|continue|break|not|and|or|is|new|True|False|None|true|false|null|nullopt|Some)\b/;

/** A row of a listing. Its indentation is a margin, so that a line that wraps keeps it. @param {string} line */
export function codeRow(line) {
  const text = line.trimStart();
  const indent = line.slice(0, line.length - text.length).replaceAll("\t", "    ").length;
  const [code, comment] = text.split(/((?:^| )(?:\/\/+|#) .*)/);
  // Splitting on a group leaves the matches at the odd places.
  const words = code.split(KEYWORD).map((word, index) => (index % 2 === 1 ? html("b", {}, word) : word));
  return html("code", { class: "line", style: `--indent: ${indent}` }, ...words, comment && html("i", {}, comment));
}

/** The role of the lines that a step runs, and of the call beside them.
 * @param {Moment} moment @param {ProblemId} problem @returns {Role[]} */
function rolesOf({ step, open }, problem) {
  const innermost = open.at(-1);
  switch (step.kind) {
    case "choose": return ["choose", "recurse"];
    case "undo": return ["undo", "recurse"];
    case "call": return [/** @type {const} */ (["enter", "aside", "back"])[step.marks[3]]];
    case "solution": return problem === "hanoi" ? [] : ["solution"];
    // From a position that is no tower, some moves are made outside the function. One disk is the base case.
    case "move": return innermost ? [innermost.marks[0] === 1 ? "solution" : "move"] : [];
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
    const dialects = [["python", "Python"], ["cpp", "C++"], ["java", "Java"], ["rust", "Rust"]];
    const choice = segments(say("Language of the code", "코드 언어"), dialects, CodePane.dialect, (dialect) => {
      CodePane.dialect = dialect;
      this.write();
      redraw();
    });
    const caveat = !code.isExact && html("p", { class: "caveat" }, say(
      "This input has rules that the textbook function leaves out, so their calls differ. The marks show the matching lines.",
      "이 입력에는 교과서 함수에 없는 규칙이 있어서 호출이 서로 다르다. 표시한 줄은 그에 대응하는 부분이다.",
    ));
    const heading = html("header", {}, html("h3", {}, say("The function", "재귀 함수")), choice);
    this.element = html("section", { class: "pane code" }, heading, caveat, this.lines);
    this.write();
  }

  write() {
    fill(this.lines, ...this.code.listings[CodePane.dialect].lines.map(({ code, comment }) => codeRow(code + (comment ?? ""))));
  }

  /** @param {Moment} moment */
  show(moment) {
    const [running, beside] = rolesOf(moment, this.code.problem);
    this.code.listings[CodePane.dialect].lines.forEach(({ roles }, index) => {
      this.lines.children[index].classList.toggle("running", roles.includes(running));
      this.lines.children[index].classList.toggle("beside", roles.includes(beside));
    });
    this.lines.dataset.kind = moment.step.kind;
    for (const row of this.lines.querySelectorAll(".running")) reveal(this.lines, row);
  }
}
