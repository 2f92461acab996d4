"use strict";

// Runs at the end of a step-through page. It uses the controls as a person would, and checks what is drawn.

/** @param {string} id */
const press = (id) => document.getElementById(id)?.click();
/** @param {string} key */
const type = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
/** @param {string} selector */
const all = (selector) => [...document.querySelectorAll(selector)];
/** @param {string} selector */
const textOf = (selector) => all(selector).map((found) => found.textContent).join("|");

/** @param {string} what @param {unknown} actual @param {unknown} expected */
function expect(what, actual, expected) {
  if (actual !== expected) throw new Error(`${what} is ${actual}, not ${expected}`);
}

/** What each page shows at its first solution. @type {Record<string, () => [unknown, unknown]>} */
const AT_SOLUTION = {
  hanoi: () => [all(".disk").filter((disk) => Number(disk.getAttribute("x")) > 260).length, 3],
  permutation: () => [`${all(".filled").length} ${textOf("#caption")}`, "3 ★ solution: 1 2 3"],
  combination: () => [`${all(".filled").length} ${textOf("#caption")}`, "3 ★ solution: 1 2 3"],
  boggle: () => [all(".visited").map((cell) => cell.getAttribute("cx")).join(), "100,140,180"],
  making: () => [textOf(".letter").split("|").sort().join(""), "ACST"],
  picnic: () => [all(".pair").length, 3],
  "board-cover": () => [all(".covered").length, 48],
  "clock-sync": () => [all(".shown").filter((label) => label.textContent?.endsWith("at 12")).length, 16],
  markup: () => [`${all("b").length} ${textOf("#caption")}`, "0 ★ solution: \x3c/script><b>x</b> \x3c!--"],
  long: () => [`${textOf("#counter").split(" of ")[1]} ${all(".row").length < 100}`, "10000 true"],
};

/** @param {string} name */
async function stepThrough(name) {
  const scene = () => document.getElementById("scene")?.innerHTML;
  const step = () => Number(textOf("#counter").split(" ")[1]);
  const start = scene();
  press("step");
  type("ArrowRight");
  expect("the step after two forward", step(), 2);
  expect("the marked row", textOf(".row.current"), textOf("#caption"));
  press("back");
  type("ArrowLeft");
  expect("the scene after going back", scene(), start);

  press("solution");
  expect("a change of scene", scene() !== start, true);
  expect("the scene at the solution", ...AT_SOLUTION[name]());

  const slider = /** @type {HTMLInputElement} */ (document.getElementById("slider"));
  slider.value = slider.max;
  slider.dispatchEvent(new Event("input"));
  expect("the step at the slider's end", step(), Number(slider.max));
  expect("the marked row at the end", all(".row.current").length, 1);

  press("play");
  await new Promise((resolve) => setTimeout(resolve, 1000));
  expect("the step after a second of play", step(), 2);
}

/** @param {string} name */
function report(name) {
  stepThrough(name).then(() => "passed", String).then((verdict) => (document.body.dataset.verdict = verdict));
}
