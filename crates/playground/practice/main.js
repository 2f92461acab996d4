// The course, the problem on show, and the address.

import { embedded, fill, html } from "player/dom.js";
import { listenForKeys } from "player/keys.js";
import { say } from "player/words.js";
import { banner, focusOn, linkNotice, startPage, tellOfLink } from "playground/banner.js";
import { Engine } from "playground/engine.js";
import { Desk, attend } from "playground/kept/desk.js";
import { Shelf } from "playground/kept/shelf.js";
import { linkTo, readLink } from "playground/link.js";
import { Bench } from "practice/bench.js";
import { units } from "practice/course.js";
import { Python } from "practice/python.js";
import { statementOf } from "practice/statement.js";
/** @import { Exercise } from "rust" */
/** @import { Field } from "playground/form.js" */

/** What a link may hold. @type {Field[]} */
const fields = ["code", "text"].map((key) => ({ key, kind: "area", label: key }));
const ORDER = units().flatMap(([, , ids]) => ids);

class Practice {
  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.engine = new Engine(module);
    this.python = new Python();
    this.shelf = new Shelf("practice");
    this.desks = new Map(ORDER.map((problem) => [problem, new Desk(this.shelf, { problem, input: {} })]));
    /** @type {Map<string, Exercise>} */
    this.exercises = new Map();
    this.course = html("nav", { "aria-label": say("The course", "학습 순서") });
    this.tally = html("summary");
    addEventListener("popstate", () => this.follow());
    listenForKeys((action) => this.bench?.watching.player?.actions[action](), () => Boolean(this.bench?.watching.player));
    attend(() => this.deskOf(this.bench?.exercise.id));
  }

  /** @param {string | undefined} id */
  deskOf(id) {
    return /** @type {Desk} */ (this.desks.get(id ?? "") ?? this.desks.get(ORDER[0]));
  }

  /** Gets the statements, in the language of the page. */
  async load() {
    const reply = await this.engine.run({ problem: "", verb: "list", input: {} });
    for (const exercise of reply?.json ?? []) this.exercises.set(exercise.id, exercise);
  }

  /** Opens what the address names or, if it names nothing, the latest work. */
  follow() {
    const link = location.hash.length > 1 ? readLink(location.hash, ORDER.map((id) => ({ id, fields }))) : null;
    const isGood = link && typeof link !== "string";
    const desk = this.deskOf(isGood ? link.problem.id : this.shelf.works()[0]?.problem);
    desk.changed = () => {};
    desk.refresh();
    if (isGood && (link.input.code || link.input.text)) desk.open({ problem: link.problem.id, input: link.input });
    this.open(desk);
    tellOfLink(typeof link === "string" ? `${say("This link cannot be opened.", "이 링크는 열 수 없습니다.")} ${link}` : "");
  }

  /** @param {Desk} desk */
  open(desk) {
    const { problem: id } = desk.example;
    const exercise = /** @type {Exercise} */ (this.exercises.get(id));
    const changed = () => {
      this.showCourse(id);
      // Once the code on show is the learner's own, a reload must not bring a link's back.
      if (desk.work.id && location.hash !== addressOf(id)) history.replaceState(null, "", addressOf(id));
    };
    this.bench?.halt();
    const bench = (this.bench = new Bench(exercise, desk, this.python, this.engine, changed));
    const [idea, lesson] = units().find(([, , ids]) => ids.includes(id)) ?? [];
    const next = ORDER[ORDER.indexOf(id) + 1];
    const unit = html("p", { class: "unit" }, `${id} · ${idea} · `, html("a", { href: `index.html#lesson=${lesson}` }, say("See the lesson", "개념 보기")), next && html("a", { class: "next-problem", href: addressOf(next) }, say("Next problem →", "다음 문제 →")));
    const licences = html("details", { class: "licences" }, html("summary", {}, say("Licences", "라이선스")), html("pre", {}, embedded("licences.txt")));
    const top = banner(() => linkTo({ problem: { id, fields }, input: bench.input(), step: 0 }), () => this.load().then(() => this.open(desk)), html("a", { class: "other-page", href: "index.html" }, say("Playground", "플레이그라운드")));
    const columns = html("div", { class: "practice" }, statementOf(exercise, unit), bench.element);
    fill(/** @type {Element} */ (document.getElementById("page")), top, linkNotice, html("main", { class: "practising" }, html("details", { class: "card course" }, this.tally, this.course), columns, bench.watching.element, licences));
    document.title = `${exercise.sections[0][0]} · backtrack`;
    this.python.show();
    changed();
    scrollTo(0, 0);
    focusOn(".course summary");
  }

  /** @param {string} current */
  showCourse(current) {
    const solved = new Set(this.shelf.works().filter(({ input }) => input.solved).map(({ problem }) => problem));
    const entry = (/** @type {string} */ id) =>
      html("li", {}, html("a", { href: addressOf(id), "aria-current": id === current && "page" }, this.exercises.get(id)?.sections[0][0]), solved.has(id) && html("b", { title: say("Solved", "해결함") }, " ✓"));
    const [place, all] = [ORDER.indexOf(current) + 1, ORDER.length];
    this.tally.textContent = say(`The course: problem ${place} of ${all}, ${solved.size} solved`, `학습 순서: ${all}문제 중 ${place}번째, ${solved.size}문제 해결`);
    fill(this.course, ...units().map(([idea, , ids]) => html("section", {}, html("h2", {}, idea), html("ol", { start: ORDER.indexOf(ids[0]) + 1 }, ...ids.map(entry)))));
  }
}

/** @param {string} id */
function addressOf(id) {
  return linkTo({ problem: { id, fields }, input: {}, step: 0 }) ?? "";
}

startPage(async (module) => {
  const practice = new Practice(module);
  await practice.load();
  practice.follow();
});
