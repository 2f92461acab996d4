// `node bundle.mjs FOLDER` reads the packages that npm has put in FOLDER, and prints what the practice
// page holds of them, as JSON: the name and the text of each file.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { argv, stdout } from "node:process";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

const read = (/** @type {string[]} */ ...path) => readFileSync(join(argv[2], ...path));
const own = (/** @type {string} */ name) => readFileSync(new URL(name, import.meta.url), "utf8");
const packed = (/** @type {Uint8Array} */ bytes) => gzipSync(bytes).toString("base64");

const { loadPyodide } = await import(pathToFileURL(join(argv[2], "node_modules/pyodide/pyodide.mjs")).href);
const python = await loadPyodide();
python.runPython(own("precompile.py"));

/** @type {Record<string, string>} */
const files = { "licences.txt": own("licences.txt"), "python_stdlib.zip.gz": packed(python.FS.readFile("/new.zip")) };
for (const name of ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"]) files[`${name}.gz`] = packed(read("node_modules/pyodide", name));
// The editor's packages are modules, which import each other by name. Pyodide needs the others only under node.
const packages = Object.keys(JSON.parse(String(read("package-lock.json"))).packages);
for (const folder of packages.filter((path) => path && !/\/(pyodide|ws|@types\/.*)$/.test(path))) {
  const { name, version, exports, module } = JSON.parse(String(read(folder, "package.json")));
  files[name] = String(read(folder, module ?? exports.import));
  const licence = readdirSync(join(argv[2], folder)).filter((file) => file.startsWith("LICENSE"));
  files["licences.txt"] += `\n======== ${name} ${version}\n\n${read(folder, licence[0])}`;
}
stdout.write(JSON.stringify(files));
