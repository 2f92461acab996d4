// Shows that a job is running, and lets it be stopped.

import { html } from "player/dom.js";
import { counted, grouped, say } from "player/words.js";
/** @import { Job, Reply } from "rust" */
/** @import { Engine, Progress } from "playground/engine.js" */

/** The seconds after which a job gives up, unless it is told to keep going. */
export const PATIENCE = 15;

export class Busy {
  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
    this.jobs = 0;
    this.bar = html("progress", { "aria-label": say("Progress", "진행 상황") });
    this.words = html("span");
    const stop = html("button", { class: "stop", onclick: () => engine.stop() }, say("Stop", "중지"));
    this.element = html("div", { class: "busy", hidden: true }, this.bar, this.words, stop);
  }

  /** Gives `"stopped"` after Stop, and `null` if a later job took its place.
   * @param {Job} job @returns {Promise<Reply | "stopped" | null>} */
  async run(job) {
    const [ours, started] = [++this.jobs, performance.now()];
    let progress = { steps: 0, fraction: 0 };
    // A quick job is over before the first tick, and so shows nothing.
    const ticks = setInterval(() => this.show(progress, (performance.now() - started) / 1000), 250);
    const reply = await this.engine.run(job, (latest) => (progress = latest));
    clearInterval(ticks);
    if (ours !== this.jobs) return null;
    this.element.hidden = true;
    return reply ?? "stopped";
  }

  /** Drops the running job without a word. */
  abandon() {
    this.jobs++;
    this.engine.stop();
    this.element.hidden = true;
  }

  /** @param {Progress} progress @param {number} seconds */
  show({ steps, fraction }, seconds) {
    this.element.hidden = false;
    if (fraction > 0) this.bar.value = fraction;
    else this.bar.removeAttribute("value");
    const time = seconds.toFixed(0);
    this.words.textContent = say(`${time} s, ${counted(steps, "step")}`, `${time}초, ${grouped(steps)}단계`);
  }
}

/** Says why a job ended early. Where more time may help, it offers that.
 * @param {Reply | "stopped"} reply @param {() => void} keepGoing */
export function endedEarly(reply, keepGoing) {
  const isOutOfTime = reply !== "stopped" && reply.error?.cause === "time";
  const words = reply === "stopped" ? say("Stopped.", "중지했습니다.") : isOutOfTime ? say(
    `No answer after ${PATIENCE} seconds. The work grows exponentially, so a slightly smaller input may be far quicker.`,
    `${PATIENCE}초 안에 답을 구하지 못했습니다. 계산량이 지수적으로 늘어나므로 입력을 조금만 줄여도 훨씬 빨라질 수 있습니다.`,
  ) : reply.error?.text;
  const again = (reply === "stopped" || isOutOfTime) && html("button", { onclick: keepGoing }, say("Run with no time limit", "시간 제한 없이 실행"));
  return html("div", { class: "notice ended", role: "alert" }, html("span", {}, words), again);
}
