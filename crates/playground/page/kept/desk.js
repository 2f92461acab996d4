// The work on show for one problem, with Undo, and the controls for all that is kept.
//
// An example or a link is only looked at. Its first change makes a new work, so it replaces none.

import { fill, html } from "player/dom.js";
import { TEXT_FIELDS } from "player/keys.js";
import { say, shortened } from "player/words.js";
import { linkOpener } from "playground/banner.js";
import { newId } from "playground/kept/shelf.js";
import { saveButton } from "playground/saving.js";
/** @import { Input } from "playground/form.js" */
/** @import { Shelf, Work } from "playground/kept/shelf.js" */

export class Desk {
  /** @param {Shelf} shelf @param {Work} example What stands there while nothing is kept. */
  constructor(shelf, example) {
    this.shelf = shelf;
    this.example = example;
    this.work = shelf.works(example.problem)[0] ?? example;
    /** @type {Record<"undo" | "redo", Work[]>} */
    this.stacks = { undo: [], redo: [] };
    /** Is told of each change. @type {() => void} */
    this.changed = () => {};
  }

  /** @param {Work} work @param {boolean} isContinued Whether Undo takes it back together with the change before. */
  open(work, isContinued = false) {
    if (!isContinued || !this.work.id) this.stacks.undo.push(this.work);
    [this.work, this.stacks.redo] = [work, []];
    this.changed();
  }

  /** @param {Input} input */
  edit(input, isContinued = false) {
    // What another tab has made of this work meanwhile is not written over.
    const id = this.newer() ? newId() : (this.work.id ?? newId());
    const work = { id, problem: this.work.problem, input, changed: Date.now() };
    this.shelf.put(work);
    this.open(work, isContinued);
  }

  /** The work on show, if another tab has changed it. */
  newer() {
    const kept = this.shelf.get(this.work.id);
    return kept?.changed === this.work.changed ? null : kept;
  }

  refresh() {
    const newer = this.newer();
    if (newer) this.open(newer);
  }

  /** Keeps a work, and leaves the one on show. @param {Work} work */
  keepAside(work) {
    this.shelf.put({ changed: Date.now(), ...work, id: newId() });
    this.changed();
  }

  /** @param {"undo" | "redo"} way */
  turn(way) {
    const work = this.stacks[way].pop();
    if (!work) return;
    this.stacks[way === "undo" ? "redo" : "undo"].push(this.work);
    if (work.id) this.shelf.put(work);
    this.work = work;
    this.changed();
  }
}

/** Hands the desk on show the keys for Undo, and what another tab has done to its work. @param {() => Desk} current */
export function attend(current) {
  addEventListener("keydown", (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && event.code === "KeyZ" && !(/** @type {Element} */ (event.target).matches(TEXT_FIELDS));
    if (isUndo) current().turn(event.shiftKey ? "redo" : "undo");
  });
  addEventListener("storage", () => current().refresh());
}

/** @param {Desk} desk @param {(input: Input) => string} summarise Tells one work from another. */
export function deskControls(desk, summarise) {
  const { shelf, example } = desk;
  const button = (/** @type {string} */ name, /** @type {string} */ words, /** @type {() => unknown} */ onclick) => html("button", { class: name, onclick }, words);
  const turns = [button("undo", say("Undo", "실행 취소"), () => desk.turn("undo")), button("redo", say("Redo", "다시 실행"), () => desk.turn("redo"))];
  const menu = html("select", { class: "works", "aria-label": say("My work", "내 작업") });
  menu.onchange = () => desk.open(shelf.works().find(({ id }) => id === menu.value) ?? example);
  const status = html("p", { class: "notice", role: "alert", hidden: true });
  const tell = (/** @type {string | false} */ words) => Object.assign(status, { textContent: words, hidden: !words });

  const remove = button("remove", say("Delete this", "이 작업 삭제"), () => {
    shelf.remove(desk.work);
    desk.open(shelf.works(example.problem)[0] ?? example);
  });
  const clear = button("clear", say("Clear all", "모두 지우기"), () => {
    if (!confirm(say("Delete all that this page keeps in this browser, for every problem?", "이 브라우저에 보관된 모든 문제의 작업을 지울까요?"))) return;
    shelf.works().forEach((work) => shelf.remove(work));
    // The address holds the work on show.
    history.replaceState(null, "", "#");
    location.reload();
  });
  const picker = html("input", { type: "file", accept: ".json", hidden: true });
  picker.onchange = async () => {
    const added = shelf.addFile((await picker.files?.[0]?.text()) ?? "");
    picker.value = "";
    if (typeof added === "string") return tell(added);
    desk.open(added.find(({ problem }) => problem === example.problem) ?? desk.work);
    tell(say(`Added to your work, over all problems: ${added.length}.`, `모든 문제를 합쳐 작업 ${added.length}개를 추가했습니다.`));
  };
  const save = saveButton(say("Save as a file", "파일로 저장"), `${shelf.format}.json`, () => shelf.toFile());
  const open = button("open", say("Open a file", "파일 열기"), () => picker.click());

  const show = () => {
    const works = shelf.works(example.problem);
    const dayOf = (/** @type {Work} */ { changed }) => new Date(changed ?? 0).toLocaleString(say("en", "ko"), { dateStyle: "short", timeStyle: "short" });
    const options = works.map((work) => html("option", { value: work.id }, `${dayOf(work)} · ${shortened(summarise(work.input), 30)}`));
    fill(menu, html("option", { value: "", disabled: true }, say(`My work (${works.length})`, `내 작업 (${works.length})`)), ...options);
    menu.value = desk.work.id ?? "";
    [menu.disabled, remove.disabled] = [works.length === 0, !desk.work.id];
    [desk.stacks.undo, desk.stacks.redo].forEach((stack, way) => turns[way].setAttribute("aria-disabled", String(stack.length === 0)));
    tell(shelf.refused.size > 0 && say("This browser would not keep your work. Save it as a file before you leave.", "브라우저에 작업을 보관하지 못했습니다. 닫기 전에 파일로 저장하세요."));
  };
  const files = html("div", { class: "desk tools files" }, save, open, linkOpener(), remove, clear, picker);
  return { show, tools: html("div", { class: "desk tools" }, ...turns, menu, status), files };
}
