// Lets a page that is one file have modules. It is the only script that is not one itself.
//
// The page holds each file as inert text, in an element with an id such as `player/dom.js`.
// An import map gives each such name a `data:` address with that text, so that
// `import { html } from "player/dom.js"` works from a disk, with no network. No import can be
// relative to such an address, so each has the whole name.

{
  const imports = [...document.querySelectorAll('script[id$=".js"]')].map(({ id, textContent }) => {
    // The last line names the file in error messages and in the debugger.
    return [id, `data:text/javascript,${encodeURIComponent(`${textContent}\n//# sourceURL=${id}`)}`];
  });
  const textContent = JSON.stringify({ imports: Object.fromEntries(imports) });
  document.head.append(Object.assign(document.createElement("script"), { type: "importmap", textContent }));
  if (!HTMLScriptElement.supports?.("importmap")) onload = () => document.body.append("This page needs a browser from 2024 or later.");
}
