// The menu, the language and the address.

import { fill, html, icon, reveal, segments } from "player/dom.js";
import { say } from "player/words.js";
import { Engine, compileModule } from "playground/engine.js";
import { linkTo, readLink } from "playground/link.js";
import { boardCover } from "playground/problems/board-cover.js";
import { boggle } from "playground/problems/boggle.js";
import { clockSync } from "playground/problems/clock-sync.js";
import { hanoi } from "playground/problems/hanoi.js";
import { picnic } from "playground/problems/picnic.js";
import { combination, permutation } from "playground/problems/selections.js";
import { copyButton } from "playground/saving.js";
import { Workbench } from "playground/workbench.js";
/** @import { ProblemId } from "rust" */
/** @import { Place } from "playground/link.js" */
/** @import { Problem } from "playground/problem.js" */

/** Made anew for each language. @returns {Problem[]} */
function allProblems() {
  const withText = [permutation(), combination(), boggle(), picnic(), boardCover(), clockSync()];
  for (const { fields } of withText) {
    fields.push({ key: "as-written", kind: "check", isFolded: fields.some(({ isFolded }) => isFolded), label: say("Take as written", "적힌 그대로 읽기") });
  }
  return [hanoi(), ...withText];
}

/** A browser may forbid storage, and then the choice lasts for this visit. @param {string} [chosen] */
function rememberedLanguage(chosen) {
  try {
    if (chosen) localStorage.setItem("backtrack-language", chosen);
    return localStorage.getItem("backtrack-language");
  } catch {
    return null;
  }
}

class Playground {
  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.engines = { reading: new Engine(module), answer: new Engine(module), results: new Engine(module), search: new Engine(module) };
    /** Where each problem was left. @type {Map<ProblemId, Place>} */
    this.places = new Map();
    /** @type {Workbench | null} */
    this.workbench = null;
    this.timer = 0;
    this.notice = html("p", { class: "notice link-notice", role: "alert", hidden: true });
    addEventListener("popstate", () => this.follow());
    // After the mouse, Space should play and not press the same thing again.
    addEventListener("click", (event) => {
      const focused = /** @type {HTMLElement | null} */ (document.querySelector(":is(button, summary, [type=checkbox]):focus"));
      if (event.detail > 0) focused?.blur();
    });
  }

  /** Opens what the address names. */
  follow() {
    const problems = allProblems();
    const place = location.hash.length > 1 ? readLink(location.hash, problems) : null;
    const isGood = place !== null && typeof place !== "string";
    this.open(isGood ? place : this.placeOf(problems.find(({ id }) => location.hash.includes(`problem=${id}`)) ?? problems[0]));
    if (typeof place === "string") {
      this.tell(`${say("This link cannot be opened.", "이 링크는 열 수 없습니다.")} ${place}`);
    }
  }

  /** @param {string} words */
  tell(words) {
    this.notice.textContent = words;
    this.notice.hidden = !words;
  }

  /** @param {Problem} problem @returns {Place} */
  placeOf(problem) {
    return { input: { ...problem.presets[0].input }, step: 0, ...this.places.get(problem.id), problem };
  }

  /** @param {Place} place */
  open(place) {
    clearTimeout(this.timer);
    this.timer = 0;
    this.tell("");
    this.workbench?.halt();
    this.places.set(place.problem.id, place);
    // Browsers refuse an address that changes many times a second, as it would during Play.
    const moved = () => (this.timer ||= window.setTimeout(() => this.writeAddress(place), 350));
    this.workbench = new Workbench(place, this.engines, moved, () => this.keep(place));
    document.title = `${place.problem.title ?? place.problem.name} · backtrack`;
    fill(/** @type {Element} */ (document.getElementById("page")), this.banner(place), this.notice, this.workbench.element);
    this.workbench.refresh("preset");
    const nav = document.querySelector("nav");
    if (nav) reveal(nav, /** @type {Element} */ (nav.querySelector("[aria-current]")));
  }

  /** @param {Place} place */
  writeAddress(place) {
    clearTimeout(this.timer);
    this.timer = 0;
    const link = linkTo(place);
    history.replaceState(null, "", link ?? "#");
    if (!link) this.tell(say("This input is too long for a link, so a reload would lose it.", "입력이 너무 길어 주소에 담을 수 없습니다. 새로 고치면 입력이 사라집니다."));
  }

  /** Leaves `place` in the history, for Back. @param {Place} place */
  keep(place) {
    this.writeAddress(place);
    history.pushState(null, "");
  }

  /** @param {Place} place */
  banner(place) {
    const entry = (/** @type {Problem} */ problem) => {
      const onclick = () => {
        const next = this.placeOf(problem);
        this.keep(place);
        this.open(next);
        this.writeAddress(next);
        focusOn("nav [aria-current]");
      };
      return html("button", { value: problem.id, "aria-current": problem.id === place.problem.id && "page", onclick }, problem.name);
    };
    const languages = segments("Language, 언어", [["ko", "한국어"], ["en", "English"]], document.documentElement.lang, (language) => {
      rememberedLanguage((document.documentElement.lang = language));
      const shown = this.workbench?.results.shown;
      this.open(this.placeOf(allProblems().find(({ id }) => id === place.problem.id) ?? place.problem));
      if (shown) this.workbench?.results.ask(shown);
      focusOn(".languages [aria-pressed=true]");
    });
    languages.classList.add("languages");
    const share = copyButton(say("Copy link", "링크 복사"), () => {
      const link = linkTo(place);
      return link && new URL(link, location.href).href;
    });
    const mark = icon("M10 1.5a2.5 2.5 0 0 1 1.9 4.1l3.4 7.9a2.5 2.5 0 1 1-1.6.8L10 6.5l-3.7 7.8a2.5 2.5 0 1 1-1.6-.8l3.4-7.9A2.5 2.5 0 0 1 10 1.5z");
    const menu = html("nav", { "aria-label": say("Problems", "문제") }, ...allProblems().map(entry));
    return html("header", { class: "banner" }, html("span", { class: "brand" }, mark, "backtrack"), menu, share, languages);
  }
}

/** @param {string} selector */
function focusOn(selector) {
  /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus();
}

const preferred = [rememberedLanguage(), ...navigator.languages].map((tag) => tag?.slice(0, 2));
document.documentElement.lang = preferred.find((language) => language === "ko" || language === "en") ?? "en";
try {
  new Playground(await compileModule()).follow();
} catch (error) {
  const words = say("This page needs a browser from 2024 or later, with WebAssembly on.", "이 페이지에는 WebAssembly를 지원하는 2024년 이후의 브라우저가 필요합니다.");
  fill(document.body, html("p", { class: "notice" }, `${words} (${error})`));
}
