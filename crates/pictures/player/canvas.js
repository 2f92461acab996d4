// What scenes are drawn on. Its unit is the pixel: a scene lays itself out for the room that there
// is, and scrolls when that is too little, so that no label shrinks past reading. Shapes that are
// far out of view are left out, since a browser takes seconds to lay out tens of thousands.

import { svg } from "player/dom.js";
import { say } from "player/words.js";
/** @import { Recording, Scene } from "rust" */
/** @import { Attributes } from "player/dom.js" */
/** @import { Moment } from "player/moment.js" */

/** @typedef {[number, number]} Point */
/** @typedef {Recording["palette"]} Palette Red, green and blue for each colour. */
/** @template {Scene["kind"]} K @typedef {Extract<Scene, {kind: K}>} SceneOf */

export const SMALLEST_TEXT = 11;

export class Canvas {
  /** @param {Palette} palette @param {number} width @param {number} height The room.
   * @param {Point} [scrolled] The point at its top left. Without it, nothing is left out. */
  constructor(palette, width, height, scrolled) {
    this.palette = palette;
    this.width = width;
    this.height = height;
    this.scrolled = scrolled;
    this.picture = svg("svg", { class: "canvas" });
  }

  /** Whether the box between two corners comes near the view. @param {Point} one @param {Point} other */
  isNear(one, other = one) {
    const REACH = 400;
    return (this.scrolled ?? []).every((start, axis) => {
      const [low, high] = [start - REACH, start + [this.width, this.height][axis] + REACH];
      return Math.max(one[axis], other[axis]) >= low && Math.min(one[axis], other[axis]) <= high;
    });
  }

  /** The pane scrolls to what the caption names, so that is always drawn. @param {Point} centre @param {string} style */
  isWanted(centre, style) {
    return style.includes("named") || this.isNear(centre);
  }

  /** @param {number} width @param {number} height */
  size(width, height) {
    this.picture.setAttribute("width", String(Math.ceil(width)));
    this.picture.setAttribute("height", String(Math.ceil(height)));
  }

  /** @template {keyof SVGElementTagNameMap} T @param {T} tag @param {Attributes} attributes @param {number} [colour] */
  add(tag, attributes, colour) {
    const fill = colour === undefined ? undefined : colourOf(this.palette, colour);
    return this.picture.appendChild(svg(tag, { ...attributes, fill }));
  }

  /** @param {Point} centre @param {Point} size @param {string} style @param {number} [colour] */
  box([x, y], [width, height], style, colour) {
    if (!this.isWanted([x, y], style)) return null;
    const rx = Math.min(7, width / 6, height / 2);
    return this.add("rect", { x: x - width / 2, y: y - height / 2, width, height, rx, class: style }, colour);
  }

  /** @param {Point} centre @param {number} r @param {string} style @param {number} [colour] */
  circle([cx, cy], r, style, colour) {
    if (this.isWanted([cx, cy], style)) this.add("circle", { cx, cy, r, class: style }, colour);
  }

  /** @param {Point} from @param {Point} to @param {string} style */
  line([x1, y1], [x2, y2], style) {
    if (this.isNear([x1, y1], [x2, y2])) this.add("line", { x1, y1, x2, y2, class: style });
  }

  /** @param {Point} centre @param {string | number} text @param {number} size */
  text([x, y], text, size, style = "") {
    if (!this.isNear([x, y])) return null;
    const label = this.add("text", { x, y, "font-size": Math.max(SMALLEST_TEXT, size), class: style });
    label.textContent = String(text);
    return label;
  }

  /** Marks where the search is stuck. @param {Point} centre @param {number} reach */
  cross([x, y], reach) {
    const d = `M${x - reach} ${y - reach}l${2 * reach} ${2 * reach}m0 ${-2 * reach}l${-2 * reach} ${2 * reach}`;
    this.add("path", { d, class: "stuck named" });
  }

  /** Lays out square cells with their row and column numbers. Each layer of a box has its own, and a label.
   * @param {number} rows @param {number} columns @param {number} least The smallest side of a cell. */
  grid(rows, columns, least, layers = 1) {
    const MARGIN = 22;
    const below = layers > 1 ? MARGIN : 4;
    const fitting = Math.min((this.width - 2 * MARGIN) / columns, (this.height - MARGIN - below) / rows);
    const side = Math.floor(clamp(fitting, least, 68));
    this.size(2 * MARGIN + side * columns, MARGIN + below + side * rows);
    /** @param {number} cell @returns {Point} */
    const at = (cell) => [MARGIN + side * ((cell % columns) + 0.5), MARGIN + side * (Math.floor(cell / columns) + 0.5)];
    const isNumbered = (/** @type {number} */ number) => side >= 17 || number === 1 || number % 5 === 0;
    const layerWidth = (columns + 1) / layers;
    for (let row = 0; row < rows; row++) {
      if (isNumbered(row + 1)) this.text([MARGIN / 2 - 1, at(row * columns)[1]], row + 1, 11, "soft row-number");
    }
    for (let column = 0; column < columns; column++) {
      const number = (column + 1) % layerWidth;
      if (number > 0 && isNumbered(number)) this.text([at(column)[0], MARGIN / 2], number, 11, "soft column-number");
    }
    for (let layer = 1; layers > 1 && layer <= layers; layer++) {
      this.text([MARGIN + side * (layerWidth * (layer - 0.5) - 0.5), 1.5 * MARGIN + side * rows], nameOfLayer(layer), 12, "layer");
    }
    return { side, at };
  }
}

/** @param {number} layer From 1. */
export function nameOfLayer(layer) {
  return say(`Layer ${layer}`, `${layer}층`);
}

/** @param {Palette} palette @param {number} index */
export function colourOf(palette, index) {
  return `rgb(${palette[index % palette.length]})`;
}

/** @param {number} value @param {number} least @param {number} most */
export function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}

/** About how many pixels wide a text is. @param {string} text @param {number} size */
export function widthOf(text, size) {
  const widthOfSign = (/** @type {string} */ sign) => (sign > "\u10ff" ? 1 : /[A-Zmw]/.test(sign) ? 0.74 : 0.6);
  return size * [...text].reduce((width, sign) => width + widthOfSign(sign), 0);
}

/** Clockwise from the top. @param {Point} middle @param {number} radius @param {number} turns @returns {Point} */
export function around([x, y], radius, turns) {
  return [x + radius * Math.sin(2 * Math.PI * turns), y - radius * Math.cos(2 * Math.PI * turns)];
}

/** The style of a ring around the choice that the caption names. @param {Moment} moment */
export function ringStyle({ step }) {
  return step.kind === "undo" ? "ring undone named" : "ring named";
}
