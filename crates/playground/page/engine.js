// Runs jobs away from the page, so that no input can freeze it.

import { embedded } from "player/dom.js";
import { say } from "player/words.js";
/** @import { Job, Reply } from "rust" */

/** @typedef {{steps: number, fraction: number}} Progress */

/** The bytes of a file that the page holds gzipped, in base 64. @param {string} name */
export async function unpack(name) {
  const packed = await fetch(`data:;base64,${embedded(name)}`);
  return new Response(packed.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @param {string} text @returns {Reply} */
function failedReply(text) {
  const error = { text, cause: /** @type {const} */ ("fault"), field: null, line: null, column: null };
  return { command: "", wholeCommand: null, text: "", isCut: false, json: [], svg: null, recording: null, reading: null, notes: [], error, milliseconds: 0 };
}

/** One worker, with one job at a time. A new job stops the last. */
export class Engine {
  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.module = module;
    this.script = URL.createObjectURL(new Blob([embedded("glue.js"), embedded("playground/worker.js")], { type: "text/javascript" }));
    /** @type {Worker | null} */
    this.worker = null;
    /** Ends the promise of the running job. @type {((reply: Reply | null) => void) | null} */
    this.settle = null;
  }

  /** Gives `null` if the job is stopped.
   * @param {Job} job @param {(progress: Progress) => void} watch @returns {Promise<Reply | null>} */
  run(job, watch = () => {}) {
    const SLOW_JOB = 2000;
    this.stop();
    if (!this.worker) {
      this.worker = new Worker(this.script);
      this.worker.postMessage(this.module);
    }
    const [worker, started] = [this.worker, performance.now()];
    worker.postMessage(JSON.stringify({ ...job, language: document.documentElement.lang }));
    return new Promise((resolve) => {
      this.settle = resolve;
      worker.onmessage = ({ data }) => {
        if (typeof data !== "string") return watch(data);
        this.settle = null;
        // WebAssembly never gives memory back, and a slow job may have taken much.
        if (performance.now() - started > SLOW_JOB) this.dismiss();
        resolve(JSON.parse(data));
      };
      worker.onerror = (event) => {
        event.preventDefault();
        this.dismiss();
        resolve(failedReply(say(
          "The browser ended this job, most likely for lack of memory. Try a smaller input.",
          "브라우저가 작업을 중단했습니다. 메모리가 부족한 것으로 보입니다. 입력을 줄여 보세요.",
        )));
      };
    });
  }

  /** A busy worker hears no message, so the only way to stop it is to end it. */
  stop() {
    if (!this.settle) return;
    this.settle(null);
    this.dismiss();
  }

  dismiss() {
    this.settle = null;
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = null;
  }
}
