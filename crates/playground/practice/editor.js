// The editor for Python, which is CodeMirror.

import { defaultKeymap, history, historyKeymap, indentLess, indentMore, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentService, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { html } from "player/dom.js";
import { say } from "player/words.js";

/** Nothing can follow `return` in its block, so Enter after it goes one level out. */
const afterTheEndOfABlock = indentService.of((context, place) => {
  const endsBlock = context.simulatedBreak === place && /^\s+(return|break|continue|pass)\b(.*[^\s([{,\\])?\s*$/.test(context.lineAt(place, -1).text);
  return endsBlock ? Math.max(0, context.lineIndent(place, -1) - context.unit) : undefined;
});

/** @param {(code: string) => void} changed @param {Record<string, () => void>} keys By CodeMirror's names for them. */
export function codeEditor(changed, keys) {
  const faultyLine = new Compartment();
  const own = Object.entries(keys).map(([key, act]) => ({ key, run: () => (act(), true) }));
  const extensions = [
    [afterTheEndOfABlock, python(), indentUnit.of("    "), indentOnInput(), bracketMatching(), syntaxHighlighting(classHighlighter)],
    [lineNumbers(), history(), faultyLine.of([]), keymap.of([...own, ...defaultKeymap, ...historyKeymap, indentWithTab])],
    EditorView.contentAttributes.of({ "aria-label": say("Your code", "내 코드") }),
    EditorView.updateListener.of(({ docChanged, state }) => docChanged && changed(String(state.doc))),
  ];
  const view = new EditorView({ extensions });
  // A phone has no Tab key.
  const indenting = [indentLess, indentMore].map((command, index) =>
    html("button", { class: "indent", "aria-label": [say("Indent less", "내어쓰기"), say("Indent more", "들여쓰기")][index], onclick: () => (command(view), view.focus()) }, "⇤⇥"[index]));
  const startOf = (/** @type {number} */ line) => view.state.doc.line(Math.min(line, view.state.doc.lines)).from;
  return {
    element: view.dom,
    indenting,
    /** Other code gets a new history, or Ctrl+Z would write the last over it. @param {string} code */
    show: (code) => code !== String(view.state.doc) && view.setState(EditorState.create({ doc: code, extensions })),
    /** @param {number} line From 1, or 0 for none. */
    mark(line) {
      const marks = line > 0 ? [Decoration.line({ class: "faulty" }).range(startOf(line))] : [];
      view.dispatch({ effects: faultyLine.reconfigure(EditorView.decorations.of(Decoration.set(marks))) });
    },
    /** @param {number} line */
    goTo(line) {
      view.dispatch({ selection: { anchor: startOf(line) }, scrollIntoView: true });
      view.focus();
    },
  };
}
