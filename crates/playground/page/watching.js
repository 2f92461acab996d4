// The player, fed on demand by a worker.

import { fill, html } from "player/dom.js";
import { Player, briefing } from "player/player.js";
import { STEPS_IN_A_PART } from "player/timeline.js";
import { say } from "player/words.js";
import { Busy, PATIENCE, endedEarly } from "playground/busy.js";
import { withCode } from "playground/form.js";
/** @import { Job, Recording, Reply } from "rust" */
/** @import { Supplier } from "player/timeline.js" */
/** @import { Engine } from "playground/engine.js" */
/** @import { Input } from "playground/form.js" */

export class Watching {
  /** @param {string} problem @param {Engine} engine @param {(step: number) => void} moved */
  constructor(problem, engine, moved) {
    this.problem = problem;
    this.moved = moved;
    this.busy = new Busy(engine);
    /** @type {Player | null} */
    this.player = null;
    /** @type {string | null} */
    this.allSolutions = null;
    /** What a key asked for while there was no player. @type {string | null} */
    this.wish = null;
    this.stage = html("div");
    this.remarks = html("div", { class: "remarks" });
    const status = html("div", { class: "floating" }, this.busy.element, this.remarks);
    this.element = html("section", { class: "watching", tabindex: -1 }, this.stage, status);
  }

  /** The old search stays in sight, out of reach, so that the page does not jump at each edit. */
  suspend() {
    this.busy.abandon();
    this.player?.close();
    this.player = null;
    [this.allSolutions, this.wish] = [null, null];
    this.stage.inert = true;
    fill(this.remarks);
  }

  /** Says why there is no search to watch. @param {string} reason */
  decline(reason) {
    fill(this.stage, html("p", { class: "hint declined" }, reason));
    this.stage.inert = false;
  }

  /** @param {string} action One of the player's. */
  act(action) {
    if (this.player) this.player.actions[action]();
    else this.wish = action;
  }

  /** Brings the controls to the top of the window, so that a small one shows the picture whole. */
  visit() {
    this.element.focus({ preventScroll: true });
    (this.element.querySelector(".answer, .player") ?? this.element).scrollIntoView();
  }

  /** The count and the search come from two workers, in either order. @param {string | null} digits */
  learnCount(digits) {
    this.allSolutions = digits;
    if (!this.player) return;
    this.player.timeline.survey.allSolutions = digits;
    this.player.show();
  }

  /** Gives `null` after telling why there is no recording.
   * @param {Job} job @param {() => void} again */
  async explain(job, again) {
    fill(this.remarks);
    const reply = await this.busy.run(job);
    if (reply !== "stopped" && !reply?.error) return reply;
    // The answer meets the same fault, and shows it at its field.
    if (reply !== "stopped" && reply.error?.field) return null;
    const ending = endedEarly(reply, again);
    this.player?.pause();
    ending.append(html("button", { class: "quiet", onclick: () => fill(this.remarks) }, say("Close", "닫기")));
    fill(this.remarks, ending);
    return null;
  }

  /** @param {Recording} recording @param {Supplier | null} supplier @returns {Player} */
  play(recording, supplier) {
    const player = (this.player = new Player(recording, supplier, (number) => this.player === player && this.moved(number)));
    const observed = recording.answer.length > 0 && html("p", { class: "notice answer" }, ...withCode(recording.answer.join("\n\n")));
    fill(this.stage, briefing(recording, "h2"), observed, player.element);
    this.stage.inert = false;
    this.learnCount(this.allSolutions);
    return player;
  }

  /** @param {Input} input @param {number} step @param {(explained: Reply) => void} surveyed @param {number | undefined} seconds */
  async start(input, step, surveyed, seconds) {
    const job = { problem: this.problem, input, verb: "explain" };
    const first = { ...job, want: { from: 1, most: STEPS_IN_A_PART }, withSurvey: true, seconds };
    const reply = await this.explain(first, () => this.start(input, step, surveyed, undefined));
    if (!reply?.recording) return;

    let isPatient = false;
    /** @type {Supplier} */
    const supplier = async (want) => {
      const again = () => {
        isPatient = true;
        if ("from" in want) player.goTo(want.from);
        else player.timeline.goToSolution(want.solution);
      };
      const more = await this.explain({ ...job, want, seconds: isPatient ? undefined : PATIENCE }, again);
      return more?.recording?.part ?? null;
    };
    const player = this.play(reply.recording, supplier);
    player.goTo(step);
    if (this.wish) this.act(this.wish);
    surveyed(reply);
  }
}
