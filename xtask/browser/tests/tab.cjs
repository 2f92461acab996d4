// A tab of a browser, with what the tests do and ask in it.

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const path = require("node:path");
const { after, before, describe, it } = require("node:test");
const { pathToFileURL } = require("node:url");
const { BROWSERS, launch } = require("../browsers.cjs");

const SIZES = { desktop: { width: 1366, height: 800 }, phone: { width: 390, height: 780 }, landscape: { width: 780, height: 360 } };
const PATIENCE = Number(process.env.PATIENCE ?? 60_000);
const PLAYGROUND = pathToFileURL(process.env.PLAYGROUND).href;
const PRACTICE = new URL("practice.html", PLAYGROUND).href;

/** What a line for the shell prints, with our command on the PATH. */
function shell(line, cwd) {
  const env = { ...process.env, PATH: `${path.dirname(process.env.BACKTRACK)}:${process.env.PATH}` };
  return execFileSync("sh", ["-c", line], { encoding: "utf8", env, cwd, stdio: ["ignore", "pipe", "pipe"], maxBuffer: 1 << 26 });
}

class Tab {
  constructor(page) {
    this.page = page;
  }

  async open(address, size = "desktop") {
    await this.page.setViewport(SIZES[size]);
    // An address that differs only after its # would not load the page anew.
    if (this.page.url().startsWith("file:")) await this.page.goto("about:blank");
    await this.page.goto(address);
    await this.settle();
  }

  /** Opens the playground on a problem's input. */
  play(problem, input, size = "desktop", step = 0) {
    return this.open(`${PLAYGROUND}#${new URLSearchParams({ v: 1, problem, ...input, step })}`, size);
  }

  /** Waits until the page has an answer and a search, or has said why not. */
  async settle() {
    await this.page.waitForFunction(() => {
      const has = (selector) => document.querySelector(selector) !== null;
      if (has(".alone #caption, .statement")) return true;
      const isAnswered = has("[data-state=done]");
      return isAnswered && (has(".form .error") || has(".watching .ended") || has(".watching > :not([inert]) .declined") || has(".watching > :not([inert]) #caption"));
    }, { polling: 30, timeout: PATIENCE });
  }

  async click(selector) {
    // In the middle of the window, it is not under the player's controls.
    await this.page.$eval(selector, (element) => element.scrollIntoView({ block: "center", inline: "center" }));
    await this.page.click(selector);
  }

  /** What a button puts on the clipboard. */
  async copied(selector) {
    await this.page.evaluate(() => (navigator.clipboard.writeText = async (text) => (window.copied = text)));
    await this.click(selector);
    return this.page.evaluate(() => window.copied);
  }

  /** The text of the file that a button saves. */
  async saved(selector) {
    await this.page.evaluate(() => {
      URL.createObjectURL = ((create) => (blob) => create((window.saved = blob)))(URL.createObjectURL);
      HTMLAnchorElement.prototype.click = () => {};
    });
    await this.click(selector);
    return this.page.evaluate(() => window.saved.text());
  }

  /** Chooses a file with this text under "Open a file". */
  openFile(text, name = "work.json") {
    return this.page.$eval("[type=file]", (picker, content, fileName) => {
      const chosen = new DataTransfer();
      chosen.items.add(new File([content], fileName));
      picker.files = chosen.files;
      picker.dispatchEvent(new Event("change"));
    }, text, name);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Puts text in a field at once, as pasting does. */
  paste(selector, text) {
    return this.page.$eval(selector, (field, value) => {
      field.value = value;
      field.dispatchEvent(new Event("input"));
      field.dispatchEvent(new Event("change", { bubbles: true }));
    }, text);
  }

  /** Not by `$$eval`, which asks the browser for each element in turn. There may be thousands. */
  texts(selector) {
    return this.page.evaluate((wanted) => [...document.querySelectorAll(wanted)].map((it) => (it.matches("input, textarea") ? it.value : it.textContent)), selector);
  }

  async text(selector) {
    return (await this.texts(selector)).join("|");
  }

  /** Waits until the text at `selector` is `wanted`, or matches it. */
  async shows(selector, wanted) {
    const fits = (text) => (wanted instanceof RegExp ? wanted.test(text) : text === wanted);
    const deadline = Date.now() + PATIENCE;
    while (!fits(await this.text(selector))) {
      assert.ok(Date.now() < deadline, `${selector} shows ${JSON.stringify(await this.text(selector))}, and not ${wanted}`);
      await new Promise((resolve) => setTimeout(resolve, 30));
    }
  }

  boxes(selector) {
    return this.page.evaluate((wanted) => [...document.querySelectorAll(wanted)].map((it) => it.getBoundingClientRect().toJSON()), selector);
  }

  async drag(from, to, steps = 12) {
    const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
    const { mouse } = this.page;
    await mouse.move(...middle(from));
    await mouse.down();
    await mouse.move(...middle(to), { steps });
    await mouse.up();
  }

  /** What a reader would find cut off or too small. */
  flaws() {
    return this.page.evaluate(() => {
      const all = (selector) => [...document.querySelectorAll(selector)];
      const wide = all("html, #caption, .steps, .listing, .calls ol, .controls").filter((box) => box.scrollWidth > box.clientWidth + 1);
      const tiny = all(".canvas text").filter((label) => label.getScreenCTM().a ** 2 + label.getScreenCTM().b ** 2 > 0 &&
        parseFloat(getComputedStyle(label).fontSize) * Math.hypot(label.getScreenCTM().a, label.getScreenCTM().b) < 10.5);
      return [...wide.map((box) => `too wide: ${box.tagName}.${box.className}`), ...tiny.map((label) => `too small: ${label.textContent}`)];
    });
  }
}

/** Defines each of `tests` once for each browser. A script's error or a request to a network fails it.
 * `BROWSERS=firefox` runs only that one, and `PATIENCE` is the milliseconds to wait for anything. */
function inEachBrowser(tests, language = "en") {
  for (const name of process.env.BROWSERS?.split(",") ?? BROWSERS) {
    describe(name, () => {
      let browser;
      before(async () => (browser = await launch(name, language)));
      after(() => browser.close());
      for (const [title, test] of Object.entries(tests)) {
        it(title, async () => {
          const context = await browser.createBrowserContext();
          const [page, faults] = [await context.newPage(), []];
          page.on("pageerror", (error) => faults.push(error.message));
          page.on("request", (request) => /^(http|ws)/.test(request.url()) && faults.push(request.url()));
          await test(new Tab(page), name).finally(() => context.close());
          assert.deepEqual(faults, []);
        });
      }
    });
  }
}

module.exports = { PLAYGROUND, PRACTICE, SIZES, inEachBrowser, shell };
