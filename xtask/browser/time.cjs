// `node time.cjs BACKTRACK` times the practice page in each browser, beside the command on the same solution.

const { execFileSync } = require("node:child_process");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { BROWSERS, launch } = require("./browsers.cjs");

/** Many short runs, and a few long ones. */
const SOLUTIONS = [["boj-15649", "right.py"], ["boj-9663", "queens.py"]];

/** @param {() => unknown} task */
async function seconds(task) {
  const started = performance.now();
  await task();
  return (performance.now() - started) / 1000;
}

/** @param {string} problem @param {string} solution Its path. */
async function time(problem, solution) {
  const code = require("node:fs").readFileSync(solution, "utf8");
  const address = new URL(`practice.html#${new URLSearchParams({ v: "1", problem, code, step: "0" })}`, pathToFileURL(process.env.PLAYGROUND ?? ""));
  for (const name of BROWSERS.flatMap((browser) => [browser, browser, browser])) {
    const browser = await launch(name);
    const page = await browser.newPage();
    const statement = await seconds(() => page.goto(address.href, { waitUntil: "domcontentloaded" }).then(() => page.waitForSelector(".statement")));
    const ready = statement + (await seconds(() => page.waitForSelector(".python[data-state=ready]")));
    const judged = await seconds(() => page.click(".test").then(() => page.waitForSelector("[data-verdict=AC]", { timeout: 300_000 })));
    await browser.close();
    const command = await seconds(() => execFileSync(process.argv[2], ["judge", "test", problem, solution], { stdio: "ignore" }));
    console.log(`${problem} in ${name}: statement ${statement.toFixed(1)} s, ready ${ready.toFixed(1)} s, judged ${judged.toFixed(1)} s, ${(command / judged).toFixed(1)} times as fast as the command`);
  }
}

(async () => {
  for (const [problem, file] of SOLUTIONS) await time(problem, path.join(__dirname, "tests/solutions", file));
})();
