// The worker that runs learners' code, as the page sees it. Whatever that code does, the page can end it.

import { embedded, html } from "player/dom.js";
import { say } from "player/words.js";
import { unpack } from "playground/engine.js";
/** @import { Failed, Outcome, Reply } from "rust" */

/**
 * @typedef {{job: string, code: string, seconds: number, known: [string, Outcome][]}} Order `known` has inputs not to run again.
 * @typedef {{pace?: number, started?: string, outcome?: Outcome, failure?: Failed, died?: Outcome["ending"], reply?: Reply, fault?: string}} News
 */

const FILES = ["engine.wasm", "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
/** The seconds that `pace` of the harness takes in CPython 3.11, on the machine of docs/benchmarks.md. */
const USUAL_PACE = 0.003;

/** Only a worker from a `data:` address has an origin of its own. @param {string} script */
export const isolatedWorker = (script) => new Worker(`data:text/javascript,${encodeURIComponent(script)}`, { type: "module" });

/** Why Python itself came to an end, which leaves no traceback. @param {Outcome["ending"]} ending */
function causeOf(ending) {
  if (ending === "timed-out") return say("It was stopped at the time limit, inside a built-in function.", "내장 함수를 실행하던 중에 제한 시간이 지나 멈췄습니다.");
  if (ending !== "too-deep") return say("Python itself had to be started again.", "Python을 다시 시작해야 했습니다.");
  return say(
    "The browser's stack is full. If the recursion does end, keep its results in a dict and loop with `for`: through `functools.cache` or a generator, it can go only a few hundred calls deep here.",
    "브라우저의 스택이 가득 찼습니다. 끝나는 재귀가 맞다면 결과를 dict에 저장하고 `for` 문을 쓰세요. 여기서는 `functools.cache`나 제너레이터를 거치는 재귀가 수백 단계까지만 들어갑니다.",
  );
}

export class Python {
  constructor() {
    this.bar = html("progress", { max: FILES.length + 2, value: 0 });
    this.words = html("span");
    this.element = html("p", { class: "python hint", role: "status" }, this.bar, this.words);
    /** How many times slower than usual it is here. A faster browser gets no less time. */
    this.slowness = 0;
    this.fault = "";
    /** @type {(news: News) => void} */
    this.listen = () => {};
    /** Ends the promise of the running job. @type {(() => void) | null} */
    this.abandon = null;
    // The files come last in the page, so that a statement can be read while they are on their way.
    const isParsed = document.readyState === "loading" && new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
    const fileOf = async (/** @type {string} */ name) => (await isParsed, [name, await unpack(`${name}.gz`).finally(() => this.bar.value++)]);
    this.files = Promise.all(FILES.map(fileOf)).then(Object.fromEntries);
    this.start();
  }

  start() {
    this.worker?.terminate();
    const worker = isolatedWorker(embedded("glue.js") + embedded("practice/worker.js"));
    /** @type {Worker} */
    this.worker = worker;
    this.element.dataset.state = "loading";
    this.files.then((files) => worker.postMessage({ files, harness: embedded("practice/harness.py") }));
    /** @type {Promise<void>} */
    this.ready = new Promise((resolve) => {
      /** @param {MessageEvent<News>} message */
      worker.onmessage = ({ data }) => {
        if (this.element.dataset.state !== "loading") return this.listen(data);
        this.fault = data.fault ?? "";
        this.slowness ||= Math.max(1, Math.round((10 * (data.pace ?? 0)) / USUAL_PACE) / 10);
        this.element.dataset.state = this.fault ? "failed" : "ready";
        this.show();
        resolve();
      };
    });
    worker.onerror = (event) => worker === this.worker && worker.dispatchEvent(new MessageEvent("message", { data: { fault: event.message ?? "?" } }));
    this.show();
  }

  show() {
    this.bar.hidden = this.element.dataset.state !== "loading";
    this.words.textContent = this.fault && say(`Python cannot start in this browser: ${this.fault}`, `이 브라우저에서는 Python을 실행할 수 없습니다: ${this.fault}`);
    if (!this.bar.hidden) this.words.textContent = say("Python is loading…", "Python을 불러오는 중…");
  }

  /** Gives `null` if it is stopped. A run that cannot be interrupted, or that Python does not survive,
   * costs the worker. The job then starts again in another, which is told how that run ended.
   * @param {{problem: string, verb: string, input: {code: string, text: string}}} job
   * @param {number} seconds For one run at the usual pace. @param {(news: News) => void} watch @returns {Promise<Reply | null>} */
  run(job, seconds, watch) {
    const GRACE = 2;
    this.stop();
    return new Promise((resolve) => {
      /** @type {Order} */
      const order = { job: JSON.stringify({ ...job, language: document.documentElement.lang }), code: job.input.code, seconds, known: [] };
      let [input, watchdog] = ["", 0];
      const end = (/** @type {Reply | null} */ reply) => {
        clearTimeout(watchdog);
        [this.abandon, this.listen] = [null, () => {}];
        resolve(reply);
      };
      const abandon = (this.abandon = () => end(null));
      const send = () => this.ready?.then(() => {
        order.seconds = seconds * this.slowness;
        if (this.abandon === abandon) this.fault ? abandon() : this.worker?.postMessage(order);
      });
      this.listen = (news) => {
        clearTimeout(watchdog);
        input = news.started ?? input;
        if (news.started !== undefined) watchdog = window.setTimeout(() => this.listen({ died: "timed-out" }), 1000 * (order.seconds + GRACE));
        if (news.died) {
          order.known.push([input, { ending: news.died, output: "", errors: causeOf(news.died), seconds: 0 }]);
          this.start();
          send();
        }
        watch(news);
        if (news.reply) end(news.reply);
        if ((this.fault = news.fault ?? "")) this.stop();
      };
      send();
    });
  }

  /** A busy worker hears no message, so the only way to stop it is to end it. */
  stop() {
    if (!this.abandon) return;
    this.abandon();
    if (this.element.dataset.state !== "loading") this.start();
  }
}
