// The search drawn as a tree: whole if it is small enough, and else the stretch around the present step.

import { SMALLEST_TEXT, clamp, widthOf } from "player/canvas.js";
import { fill, html, segments, svg } from "player/dom.js";
import { momentAt, rangeOf, stretchAround } from "player/moment.js";
import { StepList } from "player/panes/list.js";
import { growTree, placeTree, shortenTrunk } from "player/panes/tree-layout.js";
import { grouped, nameOfKind, say } from "player/words.js";
/** @import { Kind, Part, Recording, Scene, Step } from "rust" */
/** @import { Point } from "player/canvas.js" */
/** @import { Moment } from "player/moment.js" */
/** @import { TreeNode } from "player/panes/tree-layout.js" */

const [MOST_STEPS_IN_A_WHOLE_TREE, STEPS_IN_A_STRETCH] = [6000, 400];

/** @type {Kind[]} */
const FATES = ["move", "dead-end", "solution"];

/** A word or a sign for a node. @param {Scene} scene @param {Step} step */
function labelOf(scene, { kind, marks, label, text }) {
  if (kind === "start") return "";
  switch (scene.kind) {
    case "pegs": return String(marks[0]);
    case "positions": return marks.slice(2).join("");
    case "slots": return scene.items[marks[0]];
    case "letters": return scene.tiles[marks[0]];
    case "friends": return scene.names[marks[1]];
    case "dials": return String(marks[1]);
    // Only the values: `f(n=5)` gives `5`, and `pick() path=[1]` gives `[1]`.
    case "calls": return text.replace(/^\w+\((\) )?|\w+=|\)$/g, "");
    default: return label ?? "";
  }
}

class TreePicture {
  /** @param {Recording} recording @param {(number: number) => void} goTo */
  constructor(recording, goTo) {
    this.recording = recording;
    /** @type {TreeNode[]} */
    this.nodes = [];
    this.leaves = 0;
    /** @type {Step | undefined} */
    this.firstStep = undefined;
    /** @type {(node: TreeNode) => Point} */
    this.at = () => [0, 0];
    this.picture = svg("svg", { class: "canvas", role: "img", "aria-label": say("The search tree", "탐색 트리") });
    this.room = html("div", { class: "room", onclick: (event) => goTo(this.nearest(event).step.number) }, this.picture);
    this.legend = html("p", { class: "legend" });
    this.element = html("div", { class: "body tree" }, this.room, this.legend);
  }

  /** @param {MouseEvent} event @returns {TreeNode} */
  nearest({ clientX, clientY }) {
    const { left, top } = this.room.getBoundingClientRect();
    const distance = (/** @type {TreeNode} */ node) => Math.hypot(left + this.at(node)[0] - clientX, top + this.at(node)[1] - clientY);
    return this.nodes.reduce((best, node) => (distance(node) < distance(best) ? node : best));
  }

  /** @param {Part} part @param {number} number */
  grow(part, number) {
    const isWhole = part.isLast && rangeOf(part).first === 0 && part.steps.length <= MOST_STEPS_IN_A_WHOLE_TREE;
    // A breadth-first step hangs on one that may be far back.
    const isLong = isWhole || this.recording.scene.kind === "positions";
    const steps = stretchAround(part, number, isLong ? MOST_STEPS_IN_A_WHOLE_TREE : STEPS_IN_A_STRETCH);
    if (this.nodes.length > 0 && steps[0] === this.firstStep) return;
    this.firstStep = steps[0];
    this.nodes = growTree(momentAt(part, (steps[0]?.number ?? 1) - 1).open, steps);
    if (!isWhole) shortenTrunk(this.nodes);
    this.leaves = placeTree(this.nodes);
    const span = `${grouped(steps[0]?.number ?? 0)}–${grouped(steps.at(-1)?.number ?? 0)}`;
    const key = (/** @type {string} */ style, /** @type {string} */ words) => html("span", { class: `key ${style}` }, words);
    const has = (/** @type {Kind} */ kind) => this.nodes.some(({ fate }) => fate?.kind === kind);
    fill(
      this.legend,
      html("span", {}, isWhole ? say("The whole tree", "트리 전체") : say(`Only steps ${span}`, `${span}단계만`)),
      ...FATES.filter(has).map((kind) => key(kind, nameOfKind(kind)[1])),
      this.cutOff().length > 0 && key("cut", say("Never searched", "잘라 낸 가지")),
    );
  }

  deepest() {
    return this.nodes.reduce((most, { level }) => Math.max(most, level), 1);
  }

  /** The dead ends that spare the search the levels below them. */
  cutOff() {
    const deepest = this.deepest();
    return this.nodes.filter(({ fate, level }) => fate?.kind === "dead-end" && level < deepest);
  }

  /** @param {Moment} moment @param {Part} part */
  show({ step, open }, part) {
    this.grow(part, step.number);
    const MARGIN = 15;
    const { nodes, leaves, room } = this;
    const gap = Math.min(64, (room.clientWidth - MARGIN) / leaves);
    const drop = Math.min(110, (room.clientHeight - 2 * MARGIN) / this.deepest());
    const left = (room.clientWidth - gap * (leaves - 1)) / 2;
    const at = (this.at = ({ place, level }) => [left + gap * place, MARGIN + drop * level]);
    const radius = clamp(0.42 * Math.min(gap, drop), 1.6, 13);

    // All shapes of one style are one path, since there may be thousands.
    /** @param {string} style @param {TreeNode[]} chosen @param {(node: TreeNode) => string} shape */
    const layer = (style, chosen, shape) => svg("path", { class: style, d: chosen.map(shape).join("") });
    const edge = (/** @type {TreeNode} */ node) => (node.parent ? `M${at(node.parent)}L${at(node)}` : "");
    const disc = (/** @type {number} */ r) => (/** @type {TreeNode} */ node) =>
      `M${at(node)}m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
    const wedge = (/** @type {TreeNode} */ node) => `M${at(node)}L${at(node)[0] - 0.48 * gap} ${MARGIN + drop * this.deepest()}h${0.96 * gap}z`;

    const reached = nodes.filter((node) => node.step.number <= step.number);
    const named = nodes.filter((node) => node.step === step || node.fate === step);
    const here = named.length > 0 ? named : [nodes.find((node) => node.step === open.at(-1)) ?? nodes[0]];
    const branch = [...here];
    for (const { parent } of branch) if (parent) branch.push(parent);
    const isOffTrunk = (/** @type {TreeNode} */ { level }) => Number.isInteger(level);
    const isKnown = (/** @type {TreeNode} */ { fate }) => fate !== undefined && fate.number <= step.number;
    const fates = FATES.flatMap((kind) => {
      const fated = nodes.filter(({ fate }) => fate?.kind === kind);
      return [layer(`foreseen ${kind}`, fated, disc(radius)), layer(`known ${kind}`, fated.filter(isKnown), disc(radius))];
    });
    const labels = radius < 8 ? [] : nodes.filter(isOffTrunk).map((node) => {
      const [[x, y], label] = [at(node), labelOf(this.recording.scene, node.step)];
      return widthOf(label, SMALLEST_TEXT) + 4 < gap && svg("text", { x, y, "font-size": SMALLEST_TEXT }, label);
    });
    fill(
      this.picture,
      layer("cut", this.cutOff(), wedge),
      layer("edge", nodes, edge),
      layer("edge walked", reached, edge),
      layer("edge branch", branch, edge),
      radius > 3 && layer("node", nodes.filter(isOffTrunk), disc(radius)),
      radius > 3 && layer("node walked", reached.filter(isOffTrunk), disc(radius)),
      ...fates,
      layer("here", here, disc(radius + 3)),
      ...labels,
    );
  }
}

/** The tree and the list, which take turns in one pane. */
export class SearchPane {
  /** @type {"tree" | "steps"} */
  static view = "tree";

  /** @param {Recording} recording @param {(number: number) => void} goTo @param {() => void} redraw */
  constructor(recording, goTo, redraw) {
    this.views = { tree: new TreePicture(recording, goTo), steps: new StepList(goTo) };
    /** @type {["tree" | "steps", string][]} */
    const names = [["tree", say("Tree", "트리")], ["steps", say("Steps", "단계")]];
    const choice = segments(say("View", "보기"), names, SearchPane.view, (view) => {
      SearchPane.view = view;
      redraw();
    });
    const heading = html("header", {}, html("h3", {}, say("The search", "탐색 과정")), choice);
    this.element = html("section", { class: "pane search" }, heading, this.views.tree.element, this.views.steps.element);
  }

  /** @param {Moment} moment @param {Part} part */
  show(moment, part) {
    for (const [name, view] of Object.entries(this.views)) view.element.hidden = name !== SearchPane.view;
    this.views[SearchPane.view].show(moment, part);
  }
}
