// Steps through a search. The playground and the pages of `explain --html` both use it.

import { Controls } from "player/controls.js";
import { html } from "player/dom.js";
import { CallsPane } from "player/panes/calls.js";
import { CodePane } from "player/panes/code.js";
import { ScenePane } from "player/panes/scene.js";
import { OpenPane, SourcePane } from "player/panes/source.js";
import { SearchPane } from "player/panes/tree.js";
import { Timeline } from "player/timeline.js";
/** @import { Recording } from "rust" */
/** @import { Supplier } from "player/timeline.js" */

export class Player {
  /** @param {Recording} recording @param {Supplier | null} supplier @param {(number: number) => void} moved */
  constructor(recording, supplier = null, moved = () => {}) {
    const timeline = (this.timeline = new Timeline(recording, supplier, () => {
      this.show();
      moved(timeline.moment.step.number);
    }));
    this.timer = 0;
    const toSolution = (/** @type {1 | -1} */ way) => {
      this.pause();
      timeline.goToSolution(timeline.solutionBeside(way));
    };
    /** @type {Record<string, () => void>} */
    this.actions = {
      first: () => this.goTo(0),
      last: () => this.goTo(timeline.range().last),
      back: () => this.goTo(timeline.moment.step.number - 1),
      forward: () => this.goTo(timeline.moment.step.number + 1),
      previous: () => toSolution(-1),
      next: () => toSolution(1),
      best: () => this.controls.best.hidden || this.goTo(timeline.survey.best?.step ?? 0),
      play: () => (this.timer ? this.pause() : this.play()),
    };

    const { code } = recording;
    const redraw = () => this.show();
    const search = new SearchPane(recording, (number) => this.goTo(number), redraw);
    // Rows scroll during Play, so it stops as soon as a click begins.
    search.element.addEventListener("pointerdown", (event) => /** @type {Element} */ (event.target).closest(".body") && this.pause());
    const { scene } = recording;
    const own = scene.kind === "calls" ? [...(scene.source ? [new SourcePane(scene.source)] : []), new OpenPane()] : [new ScenePane(recording)];
    this.panes = code ? [...own, new CodePane(code, redraw), new CallsPane(recording, code), search] : [...own, search];
    /** @type {Controls} */
    this.controls = new Controls(this);
    const panes = html("div", { class: code ? "panes with-code" : own.length > 1 ? "panes with-code with-source" : "panes" }, ...this.panes.map((pane) => pane.element));
    this.element = html("div", { class: "player" }, this.controls.element, panes);

    this.sizes = new ResizeObserver(redraw);
    this.sizes.observe(own[0].element);
  }

  /** Lets go of the window and the clock. */
  close() {
    this.pause();
    this.sizes.disconnect();
  }

  show() {
    if (!this.element.isConnected) return;
    this.controls.show(this.timeline);
    this.controls.showPlaying(this.timer !== 0);
    for (const pane of this.panes) pane.show(this.timeline.moment, this.timeline.part);
  }

  /** @param {number} number */
  goTo(number) {
    this.pause();
    this.timeline.goTo(number);
  }

  play() {
    const { timeline } = this;
    const tick = () => {
      this.timer = window.setTimeout(tick, this.controls.interval());
      if (!timeline.isWaiting) timeline.goTo(timeline.moment.step.number + 1);
      if (!timeline.canGoOn()) this.pause();
    };
    if (!timeline.canGoOn()) timeline.goTo(0);
    this.controls.showPlaying(true);
    tick();
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = 0;
    this.controls.showPlaying(false);
  }
}

/** The title and the rules of a search. @param {Recording} recording @param {"h1" | "h2"} level */
export function briefing({ title, rules }, level) {
  return html("header", { class: "briefing" }, html(level, {}, title), rules.length > 0 && html("p", { class: "rules" }, rules.join(" ")));
}
