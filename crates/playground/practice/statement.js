// A problem's statement. Its text has paragraphs, lists, indented pictures, and code in backquotes.

import { html } from "player/dom.js";
import { withCode } from "playground/form.js";
/** @import { Exercise } from "rust" */

/** @param {string} text */
function prose(text) {
  return text.split(/\r?\n\s*\n/).map((paragraph) => {
    if (paragraph.startsWith("    ")) return html("pre", {}, paragraph.replace(/^ {4}/gm, ""));
    if (!paragraph.startsWith("- ")) return html("p", {}, ...withCode(paragraph.replace(/\r?\n/g, " ")));
    return html("ul", {}, ...paragraph.slice(2).split("\n- ").map((item) => html("li", {}, ...withCode(item))));
  });
}

/** @param {Exercise} exercise @param {Element} unit Says where it stands in the course. */
export function statementOf({ sections: [task, input, output, limits, given, printed, explanation, hint] }, unit) {
  const section = (/** @type {[string, string]} */ [heading, text]) => [html("h2", {}, heading), ...prose(text)];
  const example = [given, printed].map(([heading, text]) => html("div", {}, html("h2", {}, heading), html("pre", { tabindex: 0 }, text)));
  const folded = html("details", { class: "clue" }, html("summary", {}, hint[0]), ...prose(hint[1]));
  const rules = [input, output, limits].flatMap(section);
  return html("article", { class: "card statement" }, unit, html("h1", {}, task[0]), ...prose(task[1]), ...rules, html("div", { class: "pair" }, ...example), ...section(explanation), folded);
}
