// Turns steps into a tree, and gives each node its place.

import { startStep } from "player/moment.js";
/** @import { Step } from "rust" */

/**
 * @typedef {object} TreeNode
 * @property {Step} step The step that reaches it.
 * @property {TreeNode | undefined} parent
 * @property {TreeNode[]} children
 * @property {Step | undefined} fate The step that finds it to be a solution, a dead end or a move.
 * @property {number} level
 * @property {number} place Counted in leaves, from the left.
 */

/** The nodes that `path` and then `steps` reach, each after its parent. @param {Step[]} path @param {Step[]} steps */
export function growTree(path, steps) {
  /** @type {TreeNode[]} */
  const nodes = [{ step: startStep(), parent: undefined, children: [], fate: undefined, level: 0, place: 0 }];
  const [branch, byNumber] = [[nodes[0]], new Map([[0, nodes[0]]])];
  for (const step of [...path, ...steps]) {
    const isBreadthFirst = step.kind === "reach" || nodes.at(-1)?.step.kind === "reach";
    if (isBreadthFirst && step.kind === "solution") {
      // The sides meet in a position that the other side has reached, so it is a node of both.
      const twin = nodes.find((node) => String(node.step.marks.slice(2)) === String(step.marks.slice(2)));
      if (twin) twin.fate = step;
    }
    if (!isBreadthFirst && (step.kind === "solution" || step.kind === "dead-end")) {
      branch[step.depth].fate = step;
    } else if (!["undo", "return", "print"].includes(step.kind)) {
      const parent = isBreadthFirst ? byNumber.get(step.marks[1]) ?? nodes[0] : branch[step.depth];
      const fate = step.kind === "move" || step.kind === "solution" ? step : undefined;
      const node = { step, parent, children: [], fate, level: parent.level + 1, place: 0 };
      parent.children.push(node);
      nodes.push(node);
      byNumber.set(step.number, node);
      branch[step.depth + 1] = node;
    }
  }
  // Hanoi's outermost call is a step of its own, and needs no root above it.
  if (nodes[0].children.length !== 1 || nodes[1].step.kind !== "call") return nodes;
  nodes[1].parent = undefined;
  return nodes.slice(1).map((node) => Object.assign(node, { level: node.level - 1 }));
}

/** Squeezes the levels above the first fork into one, which leaves the room to the branches. @param {TreeNode[]} nodes */
export function shortenTrunk(nodes) {
  const fork = nodes.find(({ children }) => children.length > 1)?.level ?? 0;
  if (fork <= 1) return;
  for (const node of nodes) node.level = node.level < fork ? node.level / fork : node.level - fork + 1;
}

/** Puts the leaves side by side, and each parent midway over its children. Returns the number of leaves.
 * @param {TreeNode[]} nodes */
export function placeTree(nodes) {
  let leaves = 0;
  const waiting = [nodes[0]];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (node.children.length === 0) node.place = leaves++;
    waiting.push(...node.children.toReversed());
  }
  for (const node of nodes.toReversed()) {
    const { children } = node;
    if (children.length > 0) node.place = (children[0].place + children[children.length - 1].place) / 2;
  }
  return leaves;
}
