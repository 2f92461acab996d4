// Asks the WebAssembly module for one known answer of each library: node check.mjs FOLDER

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/**
 * @typedef {object} Answers
 * @property {(options: { module: Uint8Array }) => void} initSync
 * @property {(question: string, milliseconds: number) => string} answer
 */

const AMPLE = 60_000;

const QUESTIONS = [
  { name: "hanoi", milliseconds: AMPLE, expected: "18446744073709551615" },
  { name: "permutation", milliseconds: AMPLE, expected: "34650" },
  { name: "combination", milliseconds: AMPLE, expected: "7" },
  { name: "boggle", milliseconds: AMPLE, expected: "act cat" },
  { name: "picnic", milliseconds: AMPLE, expected: "4" },
  { name: "board-cover", milliseconds: AMPLE, expected: "1514" },
  { name: "clock-sync", milliseconds: AMPLE, expected: "9" },
  { name: "hopeless", milliseconds: 200, expected: "Error: the time limit was reached" },
];

const folder = process.argv[2];
/** @type {Answers} */
const answers = await import(pathToFileURL(join(folder, "answers.js")).href);
answers.initSync({ module: readFileSync(join(folder, "answers_bg.wasm")) });

/**
 * The answer, or else the error or panic in its place.
 * @param {string} name
 * @param {number} milliseconds
 * @returns {string}
 */
function ask(name, milliseconds) {
  try {
    return answers.answer(name, milliseconds);
  } catch (error) {
    return String(error);
  }
}

let failed = 0;
for (const { name, milliseconds, expected } of QUESTIONS) {
  const actual = ask(name, milliseconds);
  if (actual === expected) {
    console.log(`${name}: ${actual}`);
  } else {
    console.log(`FAILED: ${name}: expected ${expected}, found ${actual}`);
    failed += 1;
  }
}
console.log(`${QUESTIONS.length - failed} passed, ${failed} failed`);
process.exitCode = failed === 0 ? 0 : 1;
