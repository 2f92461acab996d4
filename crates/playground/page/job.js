// What the page asks of the WebAssembly module, and what it gets back.

/** @import { Point } from "player/canvas.js" */
/** @import { Scene } from "player/panes/scene.js" */
/** @import { Palette, ProblemId, Recording, Want } from "player/recording.js" */

/**
 * @typedef {Record<string, string | boolean | undefined>} Input What was typed or ticked, by the command's option names.
 *
 * @typedef {object} Job
 * @property {ProblemId} problem
 * @property {Input} input
 * @property {string} verb
 * @property {string} [seed]
 * @property {string} [skip]
 * @property {number} [limit]
 * @property {Want} [want]
 * @property {boolean} [withSurvey]
 * @property {number} [seconds]
 *
 * @typedef {object} Remark An error or a note.
 * @property {string} text
 * @property {boolean} isLimit
 * @property {string | null} field
 * @property {number | null} line
 * @property {number | null} column
 *
 * @typedef {{name: string, orientations: Point[][]}} Piece Each cell is a row and a column.
 *
 * @typedef {object} Reply
 * @property {string} command
 * @property {string} text What that command prints.
 * @property {boolean} isCut
 * @property {any[]} json What it prints with `--json`.
 * @property {string | null} svg
 * @property {Remark[]} notes
 * @property {Remark | null} error
 * @property {number} milliseconds
 * @property {Recording | null} recording For `explain`.
 * @property {Reading | null} reading For `read`.
 *
 * @typedef {{scene: Scene, palette: Palette, pieces: Piece[], rows: string[]}} Reading
 */
