// Lets a page that is one file have modules. It is a plain script, which runs before them.
//
// The page holds each file as inert text, in an element with an id such as `player/dom.js`.
// An import map gives each script's name a `data:` address with its text, so that
// `import { html } from "player/dom.js"` works from a disk, with no network. No import can be
// relative to such an address, so each has the whole name.

{
  /** @param {string} which */
  const files = (which) => [...document.querySelectorAll(`script[id]${which}`)];
  /** @param {string} tag @param {object} properties */
  const add = (tag, properties) => document.head.append(Object.assign(document.createElement(tag), properties));
  // The last line names the file in error messages and in the debugger.
  const addressOf = (/** @type {Element} */ { id, textContent }) => `data:text/javascript,${encodeURIComponent(`${textContent}\n//# sourceURL=${id}`)}`;

  for (const { textContent } of files(`[id$=".css"]`)) add("style", { textContent });
  // A package of others goes by its bare name, which has no dot.
  const imports = Object.fromEntries(files(`:is([id$=".js"], :not([id*="."]))`).map((file) => [file.id, addressOf(file)]));
  add("script", { type: "importmap", textContent: JSON.stringify({ imports }) });
  if (!HTMLScriptElement.supports?.("importmap")) onload = () => document.body.append("This page needs a browser from 2024 or later.");
}
