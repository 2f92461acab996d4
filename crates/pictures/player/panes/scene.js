// The picture of the puzzle.

import { Canvas } from "player/canvas.js";
import { html, reveal, svg } from "player/dom.js";
import { drawBoard } from "player/scenes/board.js";
import { drawDials } from "player/scenes/dials.js";
import { drawFriends } from "player/scenes/friends.js";
import { drawCells, drawLetters, drawSquares } from "player/scenes/letters.js";
import { drawPegs, drawPositions } from "player/scenes/pegs.js";
import { drawSlots } from "player/scenes/slots.js";
/** @import { Recording, Scene } from "rust" */
/** @import { Moment } from "player/moment.js" */

/** @param {Canvas} canvas @param {Scene} scene @param {Moment} moment */
function drawScene(canvas, scene, moment) {
  switch (scene.kind) {
    case "pegs": return drawPegs(canvas, scene, moment);
    case "positions": return drawPositions(canvas, scene, moment);
    case "slots": return drawSlots(canvas, scene, moment);
    case "letters": return drawLetters(canvas, scene, moment);
    case "cells": return drawCells(canvas, scene, moment);
    case "squares": return drawSquares(canvas, scene, moment);
    case "friends": return drawFriends(canvas, scene, moment);
    case "board": return drawBoard(canvas, scene, moment);
    case "dials": return drawDials(canvas, scene, moment);
  }
}

export class ScenePane {
  /** @param {Recording} recording */
  constructor(recording) {
    this.recording = recording;
    /** @type {Moment | null} */
    this.moment = null;
    this.element = html("section", { class: "pane scene", role: "img", "aria-labelledby": "caption", onscroll: () => this.draw() });
  }

  /** @param {Moment} moment */
  show(moment) {
    this.moment = moment;
    this.draw();
    this.element.dataset.kind = moment.step.kind;
    const named = this.element.querySelector(".named");
    if (named) reveal(this.element, named);
  }

  draw() {
    const PADDING = 24;
    const { element, recording, moment } = this;
    if (!moment) return;
    const [width, height] = [element.offsetWidth - PADDING, element.offsetHeight - PADDING];
    const canvas = new Canvas(recording.palette, width, height, [element.scrollLeft, element.scrollTop]);
    drawScene(canvas, recording.scene, moment);
    // The picture itself stays, or a finger that scrolls it would lose its hold.
    const picture = element.firstElementChild ?? element.appendChild(svg("svg"));
    for (const { name, value } of canvas.picture.attributes) picture.setAttribute(name, value);
    picture.replaceChildren(...canvas.picture.children);
  }
}
