// The buttons and the menu for all that is kept.

import { fill, html } from "player/dom.js";
import { say, shortened } from "player/words.js";
import { linkOpener } from "playground/banner.js";
import { saveButton } from "playground/saving.js";
/** @import { Input } from "playground/form.js" */
/** @import { Desk } from "playground/kept/desk.js" */
/** @import { Work } from "playground/kept/shelf.js" */

/** @param {Desk} desk @param {(input: Input) => string} summarise Tells one work from another. */
export function deskControls(desk, summarise, opensPython = false) {
  const { shelf, example } = desk;
  const button = (/** @type {string} */ name, /** @type {string} */ words, /** @type {() => unknown} */ onclick) => html("button", { class: name, onclick }, words);
  const turns = [button("undo", say("Undo", "되돌리기"), () => desk.turn("undo")), button("redo", say("Redo", "다시 적용"), () => desk.turn("redo"))];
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
  const picker = html("input", { type: "file", accept: opensPython ? ".json,.py" : ".json", hidden: true });
  picker.onchange = async () => {
    const [name, text] = [picker.value, (await picker.files?.[0]?.text()) ?? ""];
    picker.value = "";
    if (opensPython && /\.py$/i.test(name)) return desk.open({ ...example, input: { code: text } });
    const added = shelf.addFile(text);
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
