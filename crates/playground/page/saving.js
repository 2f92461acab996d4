// Copies and saves results.

import { html } from "player/dom.js";
import { say } from "player/words.js";

/** @param {string} label @param {() => string | null} text `null` if there is nothing to copy. */
export function copyButton(label, text) {
  const button = html("button", { class: "copy", "aria-live": "polite" }, label);
  button.onclick = async () => {
    try {
      const copied = text();
      if (copied !== null) await navigator.clipboard.writeText(copied);
      button.textContent = copied === null ? say("Too long to copy", "너무 길어 복사할 수 없음") : say("Copied", "복사함");
    } catch {
      // A host without HTTPS gets no clipboard.
      prompt(say("Copy this:", "아래 내용을 복사하세요."), text() ?? "");
    }
    setTimeout(() => (button.textContent = label), 1500);
  };
  return button;
}

/** @param {string} label @param {string} name @param {() => string} content */
export function saveButton(label, name, content) {
  const onclick = () => {
    const href = URL.createObjectURL(new Blob([content()]));
    html("a", { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  return html("button", { class: "save", onclick }, label);
}

/** The same job for the command. @param {string} command */
export function commandLine(command) {
  return html("div", { class: "command" }, html("pre", { tabindex: 0 }, command.trimEnd()), copyButton(say("Copy", "복사"), () => command));
}
