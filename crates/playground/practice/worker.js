// Runs in a worker, after wasm-bindgen's glue: the judge, and the Python in which it tries the code.
//
// The worker has an origin of its own, so it sees nothing of the page or its storage. The page's
// policy keeps it from any network. Its first message is its files, and the rest are jobs.

/** @import { Errand, Outcome } from "rust" */
/** @import { PyodideAPI } from "pyodide" */
/** @import { Order, News } from "practice/python.js" */

/** @type {{initSync: (options: object) => void, answer: (job: string, progress: () => void, ask: (errand: string) => string) => string}} */
// @ts-expect-error The glue, which defines this, is written when the page is built.
const glue = wasm_bindgen;
const MOST_MEMORY = 2 ** 30;

/** @type {PyodideAPI} */
let python;
const tell = (/** @type {News} */ news) => postMessage(news);
/** The run that is going on. */
let run = { deadline: Infinity, room: 0, output: /** @type {Uint8Array<ArrayBuffer>[]} */ ([]), errors: "", ticks: 0 };
/** Why it was cut short. @type {Outcome["ending"] | null} */
let cut = null;

/** Python reads this every few instructions, and raises `KeyboardInterrupt` if it is 2. */
const interrupt = {
  get 0() {
    if (++run.ticks % 64 > 0 || performance.now() < run.deadline) return 0;
    cut ??= "timed-out";
    return 2;
  },
  set 0(_) {},
};

/** @param {Uint8Array} bytes */
function keepOutput(bytes) {
  if (run.room > 0) run.output.push(bytes.slice(0, run.room));
  run.room -= bytes.length;
  if (run.room < 0 && !cut) [cut, run.deadline] = ["flooded", run.deadline < Infinity ? 0 : Infinity];
  return bytes.length;
}

/** @param {Record<string, ArrayBuffer>} files @param {string} harness */
async function start(files, harness) {
  // With a `data:` address, which is as long as the file, Firefox would take two seconds more to start Python.
  const load = (/** @type {string} */ name) => import(URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })));
  // Pyodide asks for its files by address.
  globalThis.fetch = async (address) => new Response(files[String(address).split("/").at(-1) ?? ""], { headers: { "content-type": "application/wasm" } });
  // Python takes a refusal for a lack of memory, which would otherwise end the whole tab.
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    return grow.call(this, this.buffer.byteLength + 65_536 * pages > MOST_MEMORY ? -1 : pages);
  };
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);
  glue.initSync({ module: files["engine.wasm"] });
  python = await loadPyodide({ createPyodideModule, indexURL: "file:///", jsglobals: {} });
  python.setStdout({ write: keepOutput });
  python.setStderr({ write: (bytes) => ((run.errors = (run.errors + new TextDecoder().decode(bytes)).slice(-4000)), bytes.length) });
  python.setInterruptBuffer(/** @type {any} */ (interrupt));
  python.runPython(harness);
  tell({ pace: Math.min(...[1, 2, 3, 4, 5].map(() => python.globals.get("pace")())) });
}

/** @param {Extract<Errand, {kind: "run"}>} errand @param {Order} order @returns {Outcome} */
function execute({ input, mostBytes, recorder }, { code, seconds }) {
  tell({ started: input });
  for (const [name, text] of Object.entries({ "solution.py": code, "input.txt": input, "recorder.py": recorder ?? "" })) python.FS.writeFile(name, text);
  const started = performance.now();
  [run, cut] = [{ deadline: started + 1000 * seconds, room: mostBytes, output: [], errors: "", ticks: 0 }, null];
  let [ending, elapsed] = [/** @type {Outcome["ending"]} */ ("crashed"), 0];
  const stopClock = () => void ([run.deadline, elapsed] = [Infinity, (performance.now() - started) / 1000]);
  try {
    ending = python.globals.get("run")(python.toPy([...(recorder ? ["recorder.py"] : []), "solution.py"]), stopClock);
  } catch (error) {
    // Python does not survive the end of the browser's own stack, so the page starts another.
    tell({ died: cut ?? (/call stack|recursion/i.test(String(error)) ? "too-deep" : "crashed") });
    throw error;
  }
  const decoder = new TextDecoder();
  const output = run.output.map((bytes) => decoder.decode(bytes, { stream: true })).join("");
  // A recording that we cut short ends in our own interrupt, which is no error of the learner's.
  return { ending: cut ?? (elapsed > seconds ? "timed-out" : ending), output, errors: cut && recorder ? "" : run.errors, seconds: elapsed };
}

/** @param {Order} order */
function answer(order) {
  const known = new Map(order.known);
  const reply = glue.answer(order.job, () => {}, (text) => {
    /** @type {Errand} */
    const errand = JSON.parse(text);
    if (errand.kind === "show") return (tell({ failure: errand }), "");
    const outcome = known.get(errand.input) ?? execute(errand, order);
    tell({ outcome: { ...outcome, output: outcome.output.slice(0, 20_000) } });
    // Small problems have few inputs, so the random ones come again.
    if (outcome.output.length < 2 ** 20) known.set(errand.input, outcome);
    return JSON.stringify(outcome);
  });
  tell({ reply: JSON.parse(reply) });
}

onmessage = ({ data }) => (data.files ? start(data.files, data.harness).catch((error) => tell({ fault: String(error) })) : answer(data));
