// The practice page: its course, its verdicts beside the command's, and what no code may do.

const assert = require("node:assert/strict");
const fs = require("node:fs");
const http = require("node:http");
const os = require("node:os");
const path = require("node:path");
const { after } = require("node:test");
const { PRACTICE, inEachBrowser, shell } = require("./tab.cjs");

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "backtrack-practice-"));
after(() => fs.rmSync(folder, { recursive: true }));

const RIGHT = fs.readFileSync(path.join(__dirname, "solutions/right.py"), "utf8");
const NO_UNDO = RIGHT.replace("            used[value] = False\n", "");
// Never change this file: version 1 must open for ever.
const VERSION_1 = fs.readFileSync(path.join(__dirname, "stored/practice-v1.json"), "utf8");

const WRONG = [
  ["boj-15649", NO_UNDO],
  ["boj-15649", RIGHT.replace("(n + 1)\n", "n\n")],
  ["boj-15649", RIGHT.replace("(n + 1)\n", "6\n")],
  ["boj-15649", RIGHT.replace("print(*picked)", "print(*picked if n < 6 else reversed(picked))")],
  ["boj-15649", "def down(depth):\n    down(depth + 1)\n\n\ndown(0)\n"],
  ["boj-2407", "from math import factorial as f\nn, m = map(int, input().split())\nprint(int(f(n) / f(m) / f(n - m)))\n"],
  ["algospot-picnic", "for _ in range(int(input())):\n    n, m = map(int, input().split())\n    input()\n    print(min(m, 4))\n"],
];

/** Output that only the end of the script writes, and settings that must end with it. */
const LEFT_TO_THE_END = [
  ["import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\nprint('a')", "a\n"],
  ["out = open(1, 'w')\ndef write():\n    out.write('b')\nwrite()", "b"],
  ["import atexit, decimal\ndecimal.getcontext().prec = 3\natexit.register(print, __file__)\nexit()", "solution.py\n"],
  ["import decimal, fractions, heapq, random, statistics\nprint(decimal.getcontext().prec)", "28\n"],
];

const linkTo = (problem, fields = {}) => `${PRACTICE}#${new URLSearchParams({ v: 1, problem, ...fields, step: 0 })}`;
const codeOnShow = async (tab) => (await tab.texts(".cm-line")).join("\n");

/** Shows some code in the page that is open, which keeps its Python. */
async function show(tab, problem, code, text) {
  await tab.page.evaluate((address) => (location.hash = new URL(address).hash), linkTo(problem, { code, ...(text && { text }) }));
  await tab.shows(".cm-line:first-child", code.split("\n")[0]);
  await tab.shows(".outcome-of", "");
}

/** Presses a button of the bench, and waits for the end of its job. */
async function finish(tab, button) {
  await tab.click(button);
  await tab.page.waitForSelector(".bench .busy[hidden]", { timeout: 240_000 });
}

/** What the command says to the same code, as its last line of JSON. */
function command(line, code) {
  fs.writeFileSync(path.join(folder, "solution.py"), code);
  return JSON.parse(shell(`${line} solution.py --json || true`, folder).trim().split("\n").at(-1));
}

inEachBrowser({
  async "the course has every problem once, with the command's statement and a folded hint"(tab) {
    await tab.open(PRACTICE, "phone");
    const ids = await tab.page.$$eval(".course a", (links) => links.map(({ hash }) => new URLSearchParams(hash).get("problem")));
    assert.deepEqual(ids.toSorted(), shell("backtrack judge list").match(/^\S+/gm).sort());
    await tab.click(".course summary");
    await tab.click(".course [href*=boj-9663]");
    await tab.shows(".statement h1", /queens/);
    const shown = JSON.parse(shell("backtrack judge show boj-9663 --json"));
    const plain = (text) => text.replace(/[\s`]|^- /gm, "");
    assert.ok(plain(await tab.text(".statement")).includes(plain(shown.explanation)));
    assert.equal(await tab.page.$eval(".clue", (hint) => hint.open), false);
    assert.deepEqual(await tab.flaws(), []);

    await tab.click(".languages [value=ko]");
    await tab.shows(".statement h1", shell("LANGUAGE=ko backtrack judge show boj-9663").match(/: (.*)/)[1]);
    await tab.click(".unit a");
    await tab.shows("h1", "보글 게임");
    await tab.click(".other-page");
    await tab.shows(".course summary", /42문제/);
  },

  async "verdicts and shrunk inputs are the command's"(tab) {
    await tab.open(linkTo("boj-15649"));
    for (const [problem, code] of [...WRONG, ["boj-15649", RIGHT]]) {
      await show(tab, problem, code);
      await finish(tab, ".test");
      const expected = command(`backtrack judge test ${problem}`, code);
      assert.equal(await tab.page.$eval(".verdict", ({ dataset }) => dataset.verdict), expected.verdict, code);
      assert.equal(await tab.text(".failing pre"), expected.input ?? "", code);
    }
    assert.match(await tab.text(".limit"), /the limit of 10 s, times [\d.]+ for the measured speed/);
    assert.match(await tab.text(".course summary"), /1 solved/);
  },

  async "a failure shows where the outputs part, and both searches on its input"(tab) {
    await tab.open(linkTo("boj-15649", { code: NO_UNDO }));
    await finish(tab, ".test");
    assert.deepEqual(await tab.texts(".failing pre, .outcome-of mark"), ["2 2\n", "2 1", "(no more output)"]);
    await tab.click(".outcome-of .own");
    await tab.shows(".watching .answer", command("printf '2 2\\n' | backtrack watch", NO_UNDO).remarks.join("\n\n").replaceAll("`", ""));
    await tab.press("ArrowRight", "ArrowRight");
    assert.deepEqual(await tab.texts(".calls code"), ["pick(depth=0)", "pick(depth=1)"]);
    await tab.click(".outcome-of .ours");
    await tab.shows(".briefing h2", "Line up 2 of 2 items");
    await finish(tab, ".run");
    assert.deepEqual(await tab.texts(".player"), []);
  },

  async "a run takes any input, reads it in any usual way, and points at an error's line"(tab) {
    await tab.open(linkTo("boj-2407"));
    const readers = "import os, sys, threading\nprint = None\ndef main():\n    sys.stdout.write(sys.stdin.buffer.readline().decode())\nthreading.stack_size(1 << 26)\nthreading.Thread(target=main).start()\nexit()";
    for (const [code, output] of [[readers, "가 b\n"], ["import builtins\nprint(open(0).read(), end='')\nbuiltins.input = 0", "가 b\n"], ["print(input())", "가 b\n"], ...LEFT_TO_THE_END]) {
      await show(tab, "boj-2407", code, "가 b\n");
      await finish(tab, ".run");
      assert.deepEqual(await tab.texts(".actual pre, .errors"), [output], code);
    }
    for (const [code, error] of [["x = 1\nprint(x / 0)", /ZeroDivisionError/], ["x = 2\nif x\n    pass", /SyntaxError/]]) {
      await show(tab, "boj-2407", code);
      await finish(tab, ".run");
      assert.match(await tab.text(".verdict + .errors"), error);
      assert.deepEqual(await tab.texts(".faulty, .to-line"), [code.split("\n")[1], "Go to line 2"]);
    }
  },

  async "a beginner's prompt and endless loop are named, and a block ends after return"(tab) {
    await tab.open(linkTo("boj-2407"), "phone");
    await show(tab, "boj-2407", "input('n and m? ')\nprint(56)");
    await finish(tab, ".run");
    assert.match(await tab.text(".prompt"), /counts as output/);
    assert.ok(await tab.page.$eval(".verdict", (verdict) => verdict.getBoundingClientRect().bottom <= innerHeight));
    await show(tab, "boj-2407", "def f(n):\n    while n:\n        pass\n    f(n)\nf(1)");
    await finish(tab, ".own");
    assert.match(await tab.text(".watching .answer"), /stopped at the time limit\.\nThese calls/);
    await show(tab, "boj-2407", "def g():");
    await tab.click(".cm-content");
    await tab.page.keyboard.type("\nif 1:\nreturn 1\nreturn 2\ng()");
    assert.equal(await tab.saved(".files .save"), "def g():\n    if 1:\n        return 1\n    return 2\ng()");
  },

  async "no code freezes the page, and Python works afterwards"(tab) {
    await tab.open(linkTo("boj-1074"));
    await show(tab, "boj-1074", "while True:\n    pass");
    await tab.page.waitForSelector(".python[data-state=ready]");
    await tab.click(".test");
    await tab.click(".bench .stop");
    await tab.shows(".outcome-of", "Stopped.");
    const overflow = "from functools import cache\nimport sys\nsys.setrecursionlimit(10**6)\nf = cache(lambda n: f(n + 1))\nf(0)";
    for (const [code, verdict] of [["while 1:\n    print('endless')", /far too long/], [overflow, /stack overflowed/], ["x = 'x' * (1500 << 20)", /memory/], ["sum(range(10**15))", /time limit/], ["print(0)", /Wrong answer/]]) {
      await show(tab, "boj-1074", code);
      await finish(tab, ".run");
      assert.match(await tab.text(".verdict"), verdict, code);
      if (code === overflow) assert.match(await tab.text(".errors"), /The browser's stack is full/);
    }
  },

  async "code reaches neither the page, its storage nor a network"(tab) {
    const requests = [];
    const server = http.createServer((request, response) => response.end(String(requests.push(request.url))));
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    await tab.open(linkTo("boj-2407"));
    await tab.page.waitForSelector(".python[data-state=ready]");
    // The browser reports a request that its policy refuses, so here the server is the witness.
    tab.page.removeAllListeners("request").removeAllListeners("pageerror");
    // This is the worker's own JavaScript, which is more than Python is given.
    const probe = `const tried = (task) => { try { return String(task()); } catch { return "refused"; } };
      const request = new XMLHttpRequest();
      request.open("GET", "http://127.0.0.1:${server.address().port}/", false);
      postMessage([origin, typeof document, typeof localStorage, tried(() => request.send())]);`;
    const seen = await tab.page.evaluate(async (script) => {
      const { isolatedWorker } = await import("practice/python.js");
      return new Promise((resolve) => (isolatedWorker(script).onmessage = ({ data }) => resolve(data)));
    }, probe).finally(() => server.close());
    assert.deepEqual([seen, requests], [["null", "undefined", "undefined", "refused"], []]);
    await show(tab, "boj-2407", "import js\nprint([name for name in ('fetch', 'postMessage') if hasattr(js, name)])", "x");
    await finish(tab, ".run");
    assert.equal(await tab.text(".actual pre"), "[]\n");
  },

  async "neither Ctrl+Z nor a second tab writes over other code"(tab) {
    const type = async (text) => (await tab.click(".cm-content"), tab.page.keyboard.type(text));
    const kept = () => tab.page.evaluate(() => Object.values(localStorage).flatMap((text) => text.match(/mine|theirs/g) ?? []).sort());
    await tab.open(linkTo("boj-2407"));
    await type("mine");
    await tab.click(".starter");
    await tab.click(".cm-content");
    await tab.page.keyboard.down("Control");
    await tab.press("z");
    await tab.page.keyboard.up("Control");
    assert.doesNotMatch(await codeOnShow(tab), /mine/);

    // A change to the storage that this page has not heard of.
    await tab.click(".undo");
    await tab.page.evaluate(() => {
      const [key, text] = Object.entries(localStorage).find(([, value]) => value.includes("mine"));
      localStorage[key] = JSON.stringify({ ...JSON.parse(text.replace("mine", "theirs")), changed: 1 });
    });
    await type("!");
    assert.deepEqual(await kept(), ["mine", "theirs"]);
  },

  async "code is typed by keyboard and kept, and a link or a file neither runs nor replaces it"(tab) {
    await tab.open(linkTo("boj-2407"));
    await tab.click(".cm-content");
    await tab.page.keyboard.down("Control");
    await tab.press("a");
    await tab.page.keyboard.up("Control");
    await tab.page.keyboard.type("if 1:\nprint(56)");
    await tab.page.keyboard.down("Control");
    await tab.press("Enter");
    await tab.page.keyboard.up("Control");
    await tab.shows(".verdict", /^Right on this input/);

    await tab.open(linkTo("boj-2407", { code: "print('theirs')" }));
    await tab.page.waitForSelector(".python[data-state=ready]");
    assert.deepEqual([await codeOnShow(tab), await tab.text(".outcome-of"), (await tab.texts(".foreign:not([hidden])")).length], ["print('theirs')", "", 1]);
    await tab.open(PRACTICE);
    assert.equal(await codeOnShow(tab), "if 1:\n    print(56)");

    await tab.openFile(VERSION_1);
    await tab.shows(".course summary", /1 solved/);
    assert.match(await codeOnShow(tab), /comb\(n, m\)/);
    assert.deepEqual([JSON.parse(await tab.saved(".desk .save + .save")).works.length, await tab.text(".outcome-of")], [2, ""]);

    await tab.openFile("print('from a file')", "mine.PY");
    await tab.shows(".foreign:not([hidden])", /link or a file/);
    assert.deepEqual([await codeOnShow(tab), await tab.text(".outcome-of")], ["print('from a file')", ""]);
    await tab.click(".undo");
    assert.match(await codeOnShow(tab), /comb\(n, m\)/);
  },
});
