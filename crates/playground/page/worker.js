// Runs in a worker, after wasm-bindgen's glue. Its first message is the module, and the rest are jobs.
// It is a plain script, since Chromium starts no worker from a module in a page on disk.

/**
 * @typedef {object} Glue
 * @property {(options: {module: WebAssembly.Module}) => void} initSync
 * @property {(job: string, progress: (steps: number, fraction: number) => void) => string} answer
 */

/** @type {Glue} */
// @ts-expect-error The glue, which defines this, is written when the page is built.
const glue = wasm_bindgen;

onmessage = ({ data }) => {
  if (typeof data !== "string") return glue.initSync({ module: data });
  const reply = glue.answer(data, (steps, fraction) => postMessage({ steps, fraction }));
  postMessage(reply);
};
