// Builds elements. A string always becomes text and never markup, so users' words are safe here.

/**
 * @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes
 * @typedef {Node | string | null | undefined | false} Child
 */

/** A function listens for its event, and `false` leaves an attribute out.
 * @template {Element} E @param {E} element @param {Attributes} attributes @param {Child[]} children */
export function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/** @template {keyof HTMLElementTagNameMap} T @param {T} tag @param {Attributes} attributes @param {Child[]} children */
export function html(tag, attributes = {}, ...children) {
  return dress(document.createElement(tag), attributes, children);
}

/** @template {keyof SVGElementTagNameMap} T @param {T} tag @param {Attributes} attributes @param {Child[]} children */
export function svg(tag, attributes = {}, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export const ICONS = {
  first: "M4 4h2.4v12H4zM16 4v12l-9-6z",
  back: "M13 3l1.7 1.7L9.4 10l5.3 5.3L13 17l-7-7z",
  forward: "M7 3L5.3 4.7l5.3 5.3-5.3 5.3L7 17l7-7z",
  play: "M5.5 3.5v13l11-6.5z",
  pause: "M5 4h3.5v12H5zM11.5 4H15v12h-3.5z",
};

/** @param {string} path On a square of side 20. */
export function icon(path) {
  return svg("svg", { class: "icon", viewBox: "0 0 20 20", "aria-hidden": "true" }, svg("path", { d: path }));
}

/** Buttons of which one is chosen.
 * @template {string} V @param {string} name @param {[V, string][]} options @param {V} chosen @param {(value: V) => void} choose */
export function segments(name, options, chosen, choose) {
  const buttons = options.map(([value, label]) => {
    const onclick = () => {
      buttons.forEach((button, index) => button.setAttribute("aria-pressed", String(options[index][0] === value)));
      choose(value);
    };
    return html("button", { type: "button", value, "aria-pressed": String(value === chosen), onclick }, label);
  });
  return html("div", { class: "segments", role: "group", "aria-label": name }, ...buttons);
}

/** Scrolls `box`, and never the page, just so far that `element` is in it with some room.
 * @param {Element} box @param {Element} element */
export function reveal(box, element) {
  const ROOM = 22;
  const [outer, inner] = [box.getBoundingClientRect(), element.getBoundingClientRect()];
  if (inner.top < outer.top) box.scrollTop -= outer.top - inner.top + ROOM;
  else if (inner.bottom > outer.bottom) box.scrollTop += inner.bottom - outer.bottom + ROOM;
  if (inner.left < outer.left) box.scrollLeft -= outer.left - inner.left + ROOM;
  else if (inner.right > outer.right) box.scrollLeft += inner.right - outer.right + ROOM;
}

/** The text of one of the files that the page holds. @param {string} name */
export function embedded(name) {
  return document.getElementById(name)?.textContent ?? "";
}
