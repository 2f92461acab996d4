// The open calls, with their arguments and what they return.

import { fill, html } from "player/dom.js";
import { CodePane } from "player/panes/code.js";
import { positionsAfter, shownOnDial } from "player/scenes/dials.js";
import { copiesLeft } from "player/scenes/slots.js";
import { counted, grouped, say } from "player/words.js";
/** @import { Code, ProblemId, Recording, Scene, Step } from "rust" */
/** @import { Moment } from "player/moment.js" */

/** A long list keeps both its ends. @param {(string | number)[]} values */
function listed(values) {
  return `[${(values.length > 16 ? [...values.slice(0, 6), "…", ...values.slice(-6)] : values).join(", ")}]`;
}

/** The arguments that change from call to call, in the call that `path` leads to. They are in the
 * picture's terms: names, hours, and rows and columns from 1.
 * @param {Scene} scene @param {Step[]} path */
function argumentsOf(scene, path) {
  const marks = path.map((step) => step.marks);
  switch (scene.kind) {
    case "pegs": {
      const [disks, from, to] = marks[marks.length - 1];
      return `disks=${disks}, ${from} → ${to}`;
    }
    case "slots": {
      const picked = `picked=${listed(marks.map(([item]) => scene.items[item]))}`;
      const later = copiesLeft(scene, marks.flat()).flatMap((copies, item) => Array(copies).fill(scene.items[item]));
      return scene.ordered ? picked : `later=${listed(later)}, ${picked}`;
    }
    case "letters": {
      const spelled = marks.map(([cell]) => scene.tiles[cell].normalize("NFD")).join("");
      const cells = marks.map(([cell]) => `(${Math.floor(cell / scene.columns) + 1},${(cell % scene.columns) + 1})`);
      return `letters="${scene.word.normalize("NFD").slice(spelled.length).normalize()}", path=${listed(cells)}`;
    }
    case "friends":
      return `paired=${listed(marks.flat().map((person) => scene.names[person]))}`;
    case "board": {
      const free = scene.cells.filter((kind) => kind === "free" || kind === "optional").length - marks.flat().length;
      return `free=${say(counted(free, "cell"), `${free}칸`)}`;
    }
    case "dials": {
      const left = scene.switches.length - path.length;
      return `switches=${say(`${left} left`, `${left}개`)}, clocks=${listed(positionsAfter(scene, path).map((position) => shownOnDial(scene, position)))}`;
    }
    default:
      return "";
  }
}

/** What a call returns that found `solutions`, the cheapest of which costs `cost` in all.
 * @param {ProblemId} problem @param {Step[]} path @param {number} solutions @param {number | undefined} cost */
function returnOf(problem, path, solutions, cost) {
  const returns = (/** @type {string} */ value) => say(`returns ${value}`, `${value} 반환`);
  switch (problem) {
    case "hanoi":
      return say("returns", "반환");
    case "permutation": case "combination":
      return say(`added ${grouped(solutions)} to found`, solutions > 0 ? `found에 ${grouped(solutions)}개 추가` : "찾은 것 없음");
    case "clock-sync": {
      // A call counts only its own presses and those of the calls below it.
      const spent = path.reduce((sum, { marks }) => sum + marks[1], 0);
      return returns(cost === undefined ? { python: "None", rust: "None", java: "OptionalInt.empty()", cpp: "nullopt" }[CodePane.dialect] : String(cost - spent));
    }
    default:
      return returns(grouped(solutions));
  }
}

export class CallsPane {
  /** @param {Recording} recording @param {Code} code */
  constructor(recording, code) {
    this.recording = recording;
    this.code = code;
    this.rows = html("ol", { class: "body", tabindex: 0 });
    this.depth = html("span", { class: "aside" });
    const heading = html("header", {}, html("h3", {}, say("Open calls", "호출 스택")), this.depth);
    this.element = html("section", { class: "pane calls" }, heading, this.rows);
  }

  /** @param {Step[]} path @param {string} style @param {string} outcome */
  row(path, style, outcome) {
    const call = html("code", {}, html("b", {}, this.code.listings[CodePane.dialect].name), `(${argumentsOf(this.recording.scene, path)})`);
    return html("li", { class: style }, call, outcome && html("span", { class: "outcome" }, outcome));
  }

  /** @param {Moment} moment */
  show({ step, open, closed, isEnd }) {
    const MOST_ROWS = 40;
    const { problem } = this.code;
    // Hanoi's outermost call is a step. The other searches begin inside theirs.
    const outermost = problem === "hanoi" ? 1 : 0;
    const isCounting = ["boggle", "picnic", "board-cover"].includes(problem);
    const isReturning = step.kind === "dead-end" || step.kind === "solution" || isEnd;
    const rows = [];
    for (let depth = Math.max(outermost, open.length - MOST_ROWS); depth <= open.length; depth++) {
      const [path, isInnermost] = [open.slice(0, depth), depth === open.length];
      // A call has added up the solutions that were found before its present child began.
      const found = (open[depth] ?? step).solutions - (path.at(-1)?.solutions ?? 0);
      let outcome = isCounting && found > 0 ? say(`${grouped(found)} so far`, `지금까지 ${grouped(found)}`) : "";
      if (isInnermost && isReturning) outcome = returnOf(problem, path, found, isEnd ? this.recording.survey.best?.cost : step.cost);
      rows.push(this.row(path, isInnermost ? `innermost ${isReturning ? "returning" : ""}` : "", outcome));
    }
    if (closed) {
      const path = [...open.slice(0, closed.depth), closed];
      rows.push(this.row(path, "returned", returnOf(problem, path, step.solutions - closed.solutions, step.cost)));
    }
    // From a position that is no tower, the largest disks are moved by a loop around the function.
    if (step.kind === "move" && open.length === 0) {
      rows.push(html("li", {}, say("No call is open. This move comes between the moves of whole towers.", "열린 호출이 없다. 이 이동은 탑 전체를 옮기는 호출들 사이에 일어난다.")));
    }
    fill(this.rows, ...rows);
    this.rows.dataset.kind = step.kind;
    this.depth.textContent = say(`depth ${open.length}`, `깊이 ${open.length}`);
    this.rows.scrollTop = this.rows.scrollHeight;
  }
}
