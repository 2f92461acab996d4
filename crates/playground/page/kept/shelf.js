// What users have made, kept in the browser or in a file.
//
// Each work has a key of its own in `localStorage`, so two tabs cannot overwrite each other's. The key
// and the file both state the version of the format, and version 1 must open for ever.

import { say } from "player/words.js";
/** @import { Input } from "playground/form.js" */

/**
 * @typedef {object} Work
 * @property {string} [id] An example or a link has none, and is not kept until it is changed.
 * @property {string} problem
 * @property {Input} input
 * @property {number} [changed] In milliseconds since 1970.
 */

const VERSION = 1;

export const newId = () => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

/** @param {any} work @returns {work is Required<Work>} */
function isWork(work) {
  const isInput = typeof work?.input === "object" && Object.values(work.input ?? [0]).every((value) => ["string", "boolean"].includes(typeof value));
  return isInput && typeof work.id === "string" && typeof work.problem === "string" && Number.isFinite(work.changed);
}

/** Gives `null` if `task` fails, as it does where a browser forbids storage or has no room left.
 * @template T @param {() => T} task */
export function attempt(task) {
  try {
    return task();
  } catch {
    return null;
  }
}

export class Shelf {
  /** @param {"playground" | "practice"} page */
  constructor(page) {
    this.format = `backtrack-${page}`;
    this.prefix = `${this.format}/${VERSION}/`;
    /** What the browser would not store. It can still be saved as a file. @type {Map<string | undefined, Work>} */
    this.refused = new Map();
  }

  /** The latest first. @param {string} [problem] Only this one's. @returns {Work[]} */
  works(problem) {
    const keys = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(this.prefix));
    const ids = new Set([...keys.map((key) => key.slice(this.prefix.length)), ...this.refused.keys()]);
    const works = [...ids].flatMap((id) => this.get(id) ?? []);
    return works.filter((work) => !problem || work.problem === problem).sort((one, other) => other.changed - one.changed);
  }

  /** @param {string | undefined} id */
  get(id) {
    const work = this.refused.get(id) ?? attempt(() => JSON.parse(localStorage[this.prefix + id]));
    return isWork(work) ? work : null;
  }

  /** @param {Work} work */
  put(work) {
    if (attempt(() => localStorage.setItem(this.prefix + work.id, JSON.stringify(work))) === null) this.refused.set(work.id, work);
    else this.refused.delete(work.id);
  }

  /** @param {Work} work */
  remove({ id }) {
    attempt(() => localStorage.removeItem(this.prefix + id));
    this.refused.delete(id);
  }

  toFile() {
    return JSON.stringify({ format: this.format, version: VERSION, works: this.works() }, null, 2);
  }

  /** Adds a file's works to those that are here, and replaces none. Gives the new ones, or what is wrong.
   * @param {string} text @returns {Work[] | string} */
  addFile(text) {
    /** @type {{format?: unknown, version?: unknown, works?: unknown}} */
    const { format, version, works } = attempt(() => JSON.parse(text)) ?? {};
    if (format !== this.format) return say("This file was not saved by this page, or has been edited since.", "이 페이지에서 저장한 파일이 아니거나, 저장한 뒤에 고친 파일입니다.");
    if (Number(version) > VERSION) return say("This file is from a newer version of this page.", "더 새로운 버전에서 저장한 파일입니다.");
    if (version !== VERSION || !Array.isArray(works) || !works.every(isWork)) return say("This file is damaged.", "파일이 손상되었습니다.");
    const contentOf = (/** @type {Work} */ { problem, input }) => JSON.stringify([problem, input]);
    const known = new Set(this.works().map(contentOf));
    const added = works.filter((work) => !known.has(contentOf(work))).map((work) => ({ ...work, id: newId() }));
    added.forEach((work) => this.put(work));
    return added;
  }
}
