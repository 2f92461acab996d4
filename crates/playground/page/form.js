// The fields of a problem, and the remarks that point into them.

import { fill, html } from "player/dom.js";
import { say } from "player/words.js";
import { textIn } from "playground/problem.js";
/** @import { Job, Remark, Reply } from "rust" */
/** @import { Edit } from "playground/problem.js" */

/**
 * @typedef {Job["input"]} Input What was typed or ticked, by the command's option names.
 *
 * @typedef {object} Field
 * @property {string} key
 * @property {string} label
 * @property {"short" | "medium" | "line" | "area" | "check" | "select" | "record"} kind A record has no control.
 * @property {[string, string][]} [options]
 * @property {string} [hint] What it means when it is empty, or an example.
 * @property {boolean} [isFolded] It stands under "As text".
 * @property {(input: Input) => unknown} [when] It is shown, and counts, only then.
 * @property {boolean} [isLocal] It is for the page, and no option of the command.
 * @property {boolean} [isSecret] No link holds it.
 *
 * @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control
 */

/** @param {Field} field @returns {Control} */
function controlFor({ key, kind, options = [], hint }) {
  const typed = { name: key, placeholder: hint, spellcheck: "false", autocapitalize: "off", autocomplete: "off" };
  if (kind === "check") return html("input", { name: key, type: "checkbox" });
  if (kind === "select") return html("select", { name: key }, ...options.map(([value, label]) => html("option", { value }, label)));
  return kind === "area" ? html("textarea", { ...typed, rows: key === "items" ? 2 : 5, wrap: "off" }) : html("input", typed);
}

/** Backquotes set off a name or a sign. @param {string} text */
export function withCode(text) {
  return text.split(/`([^`\n]+)`/).map((part, index) => (index % 2 === 1 ? html("code", {}, part) : part));
}

/** @param {string} text */
export function noteBox(text) {
  return html("p", { class: "notice note" }, ...withCode(text));
}

export class Form {
  /** @param {Field[]} fields @param {Edit} edit */
  constructor(fields, edit, foldedLabel = say("Type or paste as text", "텍스트로 입력하거나 붙여넣기")) {
    this.rows = fields.filter(({ kind }) => kind !== "record").map((field) => {
      const control = controlFor(field);
      // What is typed in one visit to a field is one change.
      let isContinued = false;
      control.addEventListener("blur", () => (isContinued = false));
      control.addEventListener("input", () => {
        edit({ [field.key]: field.kind === "check" ? /** @type {HTMLInputElement} */ (control).checked : control.value }, isContinued);
        isContinued = control.matches(":focus:not(select, [type=checkbox])");
      });
      const label = html("label", { class: `field ${field.kind}-field` }, html("span", {}, field.label), control);
      return { field, control, label };
    });
    const labels = (/** @type {boolean} */ isFolded) => this.rows.filter(({ field }) => !field.isFolded !== isFolded).map(({ label }) => label);
    this.folded = html("details", { hidden: labels(true).length === 0 }, html("summary", {}, foldedLabel), html("div", { class: "fields" }, ...labels(true)));
    this.remarks = html("div", { class: "remarks", "aria-live": "polite" });
    this.element = html("div", { class: "form" }, html("div", { class: "fields" }, ...labels(false)), this.folded, this.remarks);
  }

  /** @param {Input} input */
  show(input) {
    for (const { field, control, label } of this.rows) {
      label.hidden = field.when !== undefined && !field.when(input);
      if (field.kind === "check") /** @type {HTMLInputElement} */ (control).checked = Boolean(input[field.key]);
      // Setting the same text again would move the caret.
      else if (control.value !== textIn(input, field.key)) control.value = textIn(input, field.key);
    }
  }

  /** @param {Pick<Reply, "error" | "notes">} reply @param {string | false} [doubt] */
  showRemarks({ error, notes }, doubt) {
    for (const { field, control } of this.rows) control.setAttribute("aria-invalid", String(field.key === error?.field));
    // "Take as written" is among the folded fields.
    this.folded.open ||= error?.cause === "doubt";
    fill(this.remarks, doubt && noteBox(doubt), error && this.remark(error, "error"), ...notes.map((note) => this.remark(note, "note")));
  }

  /** @param {Remark} remark @param {string} style */
  remark({ text, field, line, column }, style) {
    const row = this.rows.find((known) => known.field.key === field);
    const box = html("div", { class: `notice ${style}` }, html("p", {}, ...withCode(text)));
    if (!row) return box;
    const lines = row.control.value.split("\n");
    const signs = [...(lines[(line ?? 1) - 1] ?? "")];
    const at = (column ?? 1) - 1;
    const place = line === null ? "" : say(`, line ${line}, column ${column}`, ` ${line}행 ${column}열`);
    const onclick = () => {
      const start = [...lines.slice(0, (line ?? 1) - 1), signs.slice(0, at).join("")].join("\n").length;
      this.folded.open ||= Boolean(row.field.isFolded);
      row.control.focus();
      if (line !== null && "select" in row.control) row.control.setSelectionRange(start, start + (signs[at]?.length ?? 0));
    };
    box.prepend(html("button", { class: "place", onclick }, row.field.label + place));
    const [before, after] = [signs.slice(Math.max(0, at - 18), at), signs.slice(at + 1, at + 18)];
    if (line !== null) box.append(html("pre", {}, before.join(""), html("mark", {}, signs[at] ?? " "), after.join("")));
    return box;
  }
}
