// The menu and the address.

import { fill, html, reveal } from "player/dom.js";
import { listenForKeys } from "player/keys.js";
import { say } from "player/words.js";
import { banner, focusOn, linkNotice, startPage, tellOfLink } from "playground/banner.js";
import { Engine } from "playground/engine.js";
import { Desk, attend } from "playground/kept/desk.js";
import { Shelf } from "playground/kept/shelf.js";
import { linkTo, readLink } from "playground/link.js";
import { areAlike } from "playground/problem.js";
import { boardCover } from "playground/problems/board-cover.js";
import { boggle } from "playground/problems/boggle.js";
import { clockSync } from "playground/problems/clock-sync.js";
import { hanoi } from "playground/problems/hanoi.js";
import { picnic } from "playground/problems/picnic.js";
import { combination, permutation } from "playground/problems/selections.js";
import { Workbench } from "playground/workbench.js";
/** @import { Problem } from "playground/problem.js" */

/** Made anew for each language. @returns {Problem[]} */
function allProblems() {
  const withText = [permutation(), combination(), boggle(), picnic(), boardCover(), clockSync()];
  for (const { fields } of withText) {
    fields.push({ key: "as-written", kind: "check", isFolded: fields.some(({ isFolded }) => isFolded), label: say("Take as written", "적힌 그대로 읽기") });
  }
  return [hanoi(), ...withText];
}

/** The first, if there is none of that name. @param {string | undefined} name */
const problemNamed = (name) => allProblems().find(({ id }) => id === name) ?? hanoi();

class Playground {
  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.engines = { reading: new Engine(module), answer: new Engine(module), results: new Engine(module), search: new Engine(module) };
    this.shelf = new Shelf("playground");
    this.desks = new Map(allProblems().map(({ id, presets }) => [id, { step: 0, desk: new Desk(this.shelf, { problem: id, input: presets[0].input }) }]));
    this.timer = 0;
    /** @type {Workbench} */
    this.workbench = this.follow();
    addEventListener("popstate", () => this.follow());
    listenForKeys((action) => this.workbench.watching.act(action));
    attend(() => this.workbench.desk);
  }

  /** Where a problem was left. @param {Problem} problem */
  placeOf(problem) {
    return /** @type {{step: number, desk: Desk}} */ (this.desks.get(problem.id));
  }

  /** Opens what the address names or, if it names nothing, the latest work. */
  follow() {
    // The practice page links to a problem's lesson, which is its example.
    const lesson = location.hash.match(/^#lesson=(.*)/)?.[1];
    const example = lesson && { input: problemNamed(lesson).presets[0].input, step: 0 };
    const link = example || (location.hash.length > 1 ? readLink(location.hash, allProblems()) : null);
    const works = this.shelf.works();
    // After a reload or Back, the history says which work was on show. That may be newer than the address.
    let work = works.find(({ id }) => id === history.state);
    const problem = problemNamed(work?.problem ?? location.hash.match(/(?:problem|lesson)=([\w-]+)/)?.[1] ?? works[0]?.problem);
    const place = this.placeOf(problem);
    if (link && typeof link !== "string") {
      work ??= works.find((kept) => kept.problem === problem.id && areAlike(problem, kept.input, link.input)) ?? { problem: problem.id, input: link.input };
      place.step = link.step;
    }
    place.desk.work = work ?? place.desk.work;
    this.open(problem);
    if (typeof link === "string") tellOfLink(`${say("This link cannot be opened.", "이 링크는 열 수 없습니다.")} ${link}`);
    return this.workbench;
  }

  /** @param {Problem} problem */
  open(problem) {
    clearTimeout(this.timer);
    this.timer = 0;
    tellOfLink("");
    this.workbench?.halt();
    // Browsers refuse an address that changes many times a second, as it would during Play.
    const moved = () => (this.timer ||= window.setTimeout(() => this.writeAddress(), 350));
    this.workbench = new Workbench(problem, this.placeOf(problem), this.engines, moved);
    fill(/** @type {Element} */ (document.getElementById("page")), this.banner(problem), linkNotice, this.workbench.element);
    this.workbench.refresh(0);
    const nav = document.querySelector("nav");
    if (nav) reveal(nav, /** @type {Element} */ (nav.querySelector("[aria-current]")));
  }

  link() {
    const { problem, desk, place } = this.workbench;
    return linkTo({ problem, input: desk.work.input, step: place.step });
  }

  writeAddress() {
    clearTimeout(this.timer);
    this.timer = 0;
    history.replaceState(this.workbench.desk.work.id, "", this.link() ?? "#");
  }

  /** @param {Problem} current */
  banner(current) {
    const entry = (/** @type {Problem} */ problem) => {
      const onclick = () => {
        // The present place stays in the history, for Back.
        this.writeAddress();
        history.pushState(null, "");
        this.open(problem);
        this.writeAddress();
        focusOn("nav [aria-current]");
      };
      return html("button", { value: problem.id, "aria-current": problem.id === current.id && "page", onclick }, problem.name);
    };
    const redraw = () => {
      const { shown } = this.workbench.results;
      this.open(problemNamed(current.id));
      if (shown) this.workbench.results.ask(shown);
    };
    return banner(() => this.link(), redraw, html("nav", { "aria-label": say("Problems", "문제") }, ...allProblems().map(entry)), html("a", { class: "other-page", href: "practice.html" }, say("Practice", "연습 문제")));
  }
}

startPage((module) => new Playground(module));
