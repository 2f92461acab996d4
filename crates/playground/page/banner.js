// What both pages have: their start, their top and their language.

import { fill, html, icon, segments } from "player/dom.js";
import { say } from "player/words.js";
import { unpack } from "playground/engine.js";
import { attempt } from "playground/kept/shelf.js";
import { copyButton } from "playground/saving.js";
/** @import { Child } from "player/dom.js" */

const LANGUAGE_KEY = "backtrack-language";

const preferred = [attempt(() => localStorage.getItem(LANGUAGE_KEY)), ...navigator.languages].map((tag) => tag?.slice(0, 2));
document.documentElement.lang = preferred.find((language) => language === "ko" || language === "en") ?? "en";

/** @param {(module: WebAssembly.Module) => unknown} start */
export async function startPage(start) {
  try {
    await start(await WebAssembly.compile(await unpack("engine.wasm.gz")));
  } catch (error) {
    const words = say("This page needs a browser from 2024 or later, with WebAssembly on.", "이 페이지에는 WebAssembly를 지원하는 2024년 이후의 브라우저가 필요합니다.");
    fill(document.body, html("p", { class: "notice" }, `${words} (${error})`));
  }
}

/** @param {string} selector */
export function focusOn(selector) {
  /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus();
}

export const linkNotice = html("p", { class: "notice link-notice", role: "alert", hidden: true });

/** @param {string} words */
export function tellOfLink(words) {
  Object.assign(linkNotice, { textContent: words, hidden: !words });
}

/** @param {() => string | null} link From its `#` on. @param {() => void} redraw For another language. @param {Child[]} menu */
export function banner(link, redraw, ...menu) {
  const languages = segments("Language, 언어", [["ko", "한국어"], ["en", "English"]], document.documentElement.lang, (language) => {
    document.documentElement.lang = language;
    attempt(() => localStorage.setItem(LANGUAGE_KEY, language));
    redraw();
    focusOn(".languages [aria-pressed=true]");
  });
  languages.classList.add("languages");
  const share = copyButton(say("Copy link", "링크 복사"), () => {
    const hash = link();
    if (!hash || location.protocol !== "file:") return hash && new URL(hash, location.href).href;
    // A path on this disk would be of no use to anyone else.
    tellOfLink(say("Whoever has the same file can press “Open a link” and paste this.", "같은 파일이 있는 사람은 ‘링크 열기’를 눌러 붙여넣으면 됩니다."));
    return hash;
  });
  const mark = icon("M10 1.5a2.5 2.5 0 0 1 1.9 4.1l3.4 7.9a2.5 2.5 0 1 1-1.6.8L10 6.5l-3.7 7.8a2.5 2.5 0 1 1-1.6-.8l3.4-7.9A2.5 2.5 0 0 1 10 1.5z");
  return html("header", { class: "banner" }, html("span", { class: "brand" }, mark, "backtrack"), ...menu, share, languages);
}

/** Takes a link to any copy of this page, on a disk or on a host. */
export function linkOpener() {
  const onclick = () => {
    const pasted = prompt(say("Paste the link:", "링크를 붙여넣으세요."))?.trim();
    if (pasted) location.hash = pasted.slice(pasted.indexOf("#") + 1);
  };
  return html("button", { class: "open-link", onclick }, say("Open a link", "링크 열기"));
}
