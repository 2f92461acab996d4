// The buttons, the slider and the caption.

import { ICONS, fill, html, icon } from "player/dom.js";
import { grouped, nameOfKind, roughly, say, wordsOf } from "player/words.js";
/** @import { Child } from "player/dom.js" */
/** @import { Player } from "player/player.js" */
/** @import { Timeline } from "player/timeline.js" */

/** The milliseconds that a step lasts, by the name of the speed. */
const SPEEDS = { "½×": 1400, "1×": 700, "3×": 230, "20×": 35 };

export class Controls {
  /** @param {Player} player */
  constructor(player) {
    /** @param {string} name @param {string} words @param {string} key @param {Child[]} face */
    const button = (name, words, key, ...face) =>
      html("button", { class: name, "aria-label": words, title: `${words} (${key})`, onclick: () => player.actions[name]() }, ...face);
    this.first = button("first", say("To the start", "처음으로"), "Home", icon(ICONS.first));
    this.back = button("back", say("Step back", "한 단계 뒤로"), "←", icon(ICONS.back));
    this.play = html("button", { class: "play primary", title: "Space", onclick: () => player.actions.play() });
    this.forward = button("forward", say("Step forward", "한 단계 앞으로"), "→", icon(ICONS.forward));
    this.previous = button("previous", say("Previous solution", "이전 해"), "P", icon(ICONS.back), "★");
    this.next = button("next", say("Next solution", "다음 해"), "N", "★", icon(ICONS.forward));
    this.best = button("best", say("The best solution", "최적해"), "B", say("Best", "최적해"));
    /** A field for a number to go to. @param {string} name @param {string} words @param {(number: number) => void} go */
    const numberField = (name, words, go) => html("input", {
      class: name,
      inputmode: "numeric",
      "aria-label": words,
      title: words,
      onfocus: (event) => (player.pause(), event.target.select()),
      oninput: (event) => event.target.setCustomValidity(""),
      onchange: (event) => go(Number(event.target.value.replace(/\D/g, ""))),
      // On the slider, the keys steer the player again.
      onkeyup: (event) => event.key === "Enter" && event.target.validity.valid && this.slider.focus(),
    });
    /** @type {HTMLInputElement} */
    this.solution = numberField("solution-number", say("Go to solution", "이동할 해"), (number) => {
      if (player.timeline.canReach(number)) return player.timeline.goToSolution(number);
      this.solution.setCustomValidity(say("There is no such solution here.", "여기에는 그런 번호의 해가 없습니다."));
      this.solution.reportValidity();
    });
    this.solutions = html("span");
    this.speed = html("select", { "aria-label": say("Speed", "속도") }, ...Object.keys(SPEEDS).map((name) => html("option", { selected: name === "1×" }, name)));
    /** @type {HTMLInputElement} */
    this.slider = html("input", { type: "range", "aria-label": say("Step", "단계"), oninput: (event) => player.goTo(Number(event.target.value)) });
    this.number = numberField("step-number", say("Go to step", "이동할 단계"), (number) => player.goTo(number));
    this.total = html("span", { class: "total" });
    this.caption = html("p", { id: "caption" });
    this.element = html(
      "div",
      { class: "deck" },
      html(
        "div",
        { class: "controls", role: "group", "aria-label": say("Player", "재생") },
        html("div", { class: "cluster stepping" }, this.first, this.back, this.play, this.forward, this.speed),
        html("div", { class: "cluster position" }, this.slider, this.number, this.total),
        html("div", { class: "cluster solutions" }, this.previous, html("span", { class: "cluster solution-counter" }, this.solution, this.solutions), this.next, this.best),
      ),
      this.caption,
    );
  }

  interval() {
    return SPEEDS[/** @type {keyof SPEEDS} */ (this.speed.value)];
  }

  /** @param {boolean} isPlaying */
  showPlaying(isPlaying) {
    if (this.play.dataset.playing === String(isPlaying)) return;
    this.play.dataset.playing = String(isPlaying);
    fill(this.play, icon(isPlaying ? ICONS.pause : ICONS.play), isPlaying ? say("Pause", "정지") : say("Play", "재생"));
    // A screen reader could not keep up with Play.
    this.caption.setAttribute("aria-live", isPlaying ? "off" : "polite");
  }

  /** @param {Timeline} timeline */
  show(timeline) {
    const { moment: { step, isEnd }, survey } = timeline;
    const { first, last } = timeline.range();
    // A button that is really disabled would drop the keyboard's focus.
    const enable = (/** @type {HTMLElement} */ button, /** @type {unknown} */ isOn) => button.setAttribute("aria-disabled", String(!isOn));
    enable(this.first, step.number > first);
    enable(this.back, step.number > first);
    enable(this.forward, timeline.canGoOn());
    enable(this.previous, timeline.solutionBeside(-1));
    enable(this.next, timeline.solutionBeside(1));
    this.best.hidden = !(survey.isWhole && survey.best && first <= survey.best.step && survey.best.step <= last);

    const more = survey.isWhole ? "" : "+";
    const [found, exact] = [grouped(step.solutions), survey.allSolutions];
    let all = survey.isWhole || survey.solutions > 0 ? grouped(survey.solutions) + more : "?";
    if (exact && !survey.isWhole) all = exact.length > 14 ? `≈${roughly(exact)}` : grouped(exact);
    this.solution.value = found;
    this.solution.style.width = `${Math.max(found.length, 2) + 1}ch`;
    this.solution.setCustomValidity("");
    this.solutions.textContent = say(`of ${all}`, `/ ${all}`);
    this.total.textContent = `/ ${grouped(survey.steps)}${more}`;
    Object.assign(this.slider, { min: first, max: last });
    if (!timeline.isWaiting) this.slider.value = String(step.number);
    this.number.value = grouped(step.number);
    this.number.style.width = `${grouped(last).length + 2}ch`;

    const [sign, name] = nameOfKind(step.kind);
    const end = isEnd && html("em", {}, say("(the search is over)", "(탐색 끝)"));
    fill(this.caption, html("b", {}, `${sign} ${name}`), " ", html("span", {}, wordsOf(step), " ", end));
    this.caption.dataset.kind = step.kind;
  }
}
