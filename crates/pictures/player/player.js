"use strict";

// Steps through a trace: the controls, the tree, and the choices in force at each step.

/**
 * @typedef {"start" | "choose" | "undo" | "dead-end" | "solution" | "call" | "move"} Kind
 * @typedef {{kind: Kind, depth: number, text: string, marks: number[]}} Step
 */

const ROW_HEIGHT = 26;
const PLAY_INTERVAL = 450;
/** @type {Record<Kind, string>} */
const PREFIXES = { start: "", choose: "→ ", undo: "← undo: ", "dead-end": "✗ dead end: ", solution: "★ solution: ", call: "↳ ", move: "● " };

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const input = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (element(id));

/** @type {{title: string, summary: string[], palette: number[][], scene: Scene, steps: Step[]}} */
const data = JSON.parse(element("data").textContent ?? "");
/** @type {Step[]} */
const steps = [{ kind: "start", depth: 0, text: "start", marks: [] }, ...data.steps];
const last = steps.length - 1;
let current = 0;
let timer = 0;
/** The indices of the choices and moves in force. @type {number[]} */
let inForce = [];

/** Replays from the start, which takes well under a frame even for 100,000 steps. */
function replay() {
  inForce = [];
  for (let index = 1; index <= current; index++) {
    const { kind } = steps[index];
    if (kind === "choose" || kind === "move") inForce.push(index);
    if (kind === "undo") inForce.pop();
  }
}

function nextSolution() {
  return steps.findIndex((step, index) => index > current && step.kind === "solution");
}

/** Only the rows in view exist, so a long trace costs no more than a short one. */
function drawTree() {
  const tree = element("tree");
  const first = Math.max(0, Math.floor(tree.scrollTop / ROW_HEIGHT) - 2);
  const visible = steps.slice(first, first + Math.ceil(tree.clientHeight / ROW_HEIGHT) + 5);
  // Deep in the tree, the levels that all rows share would push the text out of sight.
  const shared = Math.max(0, Math.min(...visible.map((step) => step.depth)) - 2);
  const rows = visible.map((step, offset) => {
    const [row, index] = [document.createElement("div"), first + offset];
    row.className = `row ${step.kind}`;
    row.classList.toggle("current", index === current);
    row.classList.toggle("later", index > current);
    row.classList.toggle("on-path", step.kind === "choose" && inForce.includes(index));
    row.style.top = `${index * ROW_HEIGHT}px`;
    row.style.setProperty("--depth", String(step.depth - shared));
    row.textContent = PREFIXES[step.kind] + step.text;
    row.onclick = () => goTo(index);
    return row;
  });
  element("rows").replaceChildren(...rows);
}

/** @param {number} index */
function show(index) {
  current = Math.max(0, Math.min(last, index));
  replay();
  const step = steps[current];
  const canvas = new Canvas(element("scene"), data.palette, step.kind === "dead-end");
  drawScene(canvas, data.scene, inForce.map((choice) => steps[choice].marks));
  element("caption").textContent = PREFIXES[step.kind] + step.text;
  element("caption").className = step.kind;
  element("counter").textContent = `step ${current} of ${last}`;
  input("slider").value = String(current);
  input("back").disabled = current === 0;
  input("step").disabled = current === last;
  input("solution").disabled = nextSolution() < 0;

  const tree = element("tree");
  const offset = current * ROW_HEIGHT - tree.scrollTop;
  if (offset < 0 || offset > tree.clientHeight - 2 * ROW_HEIGHT) {
    tree.scrollTop = current * ROW_HEIGHT - tree.clientHeight / 2;
  }
  drawTree();
}

function pause() {
  clearInterval(timer);
  timer = 0;
  element("play").textContent = "Play";
}

/** @param {number} index */
function goTo(index) {
  pause();
  show(index);
}

function playOrPause() {
  if (timer) return pause();
  if (current === last) show(0);
  element("play").textContent = "Pause";
  timer = setInterval(() => (current < last ? show(current + 1) : pause()), PLAY_INTERVAL);
}

const back = () => goTo(current - 1);
const forward = () => goTo(current + 1);
const toSolution = () => goTo(Math.max(current, nextSolution()));
/** @type {Record<string, (() => void) | undefined>} */
const KEYS = { ArrowLeft: back, ArrowRight: forward, Home: () => goTo(0), End: () => goTo(last), n: toSolution, " ": playOrPause };

element("back").onclick = back;
element("step").onclick = forward;
element("play").onclick = playOrPause;
element("solution").onclick = toSolution;
element("slider").oninput = () => goTo(Number(input("slider").value));
element("tree").onscroll = drawTree;
addEventListener("resize", drawTree);
addEventListener("keydown", (event) => {
  const action = KEYS[event.key];
  const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
  if (!action || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
});

document.title = element("title").textContent = data.title;
element("summary").textContent = data.summary.join(" ");
element("rows").style.height = `${steps.length * ROW_HEIGHT}px`;
input("slider").max = String(last);
show(0);
