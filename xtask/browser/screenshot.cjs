// `node screenshot.cjs FOLDER` takes the README's pictures of the two pages.

const { readFileSync } = require("node:fs");
const { pathToFileURL } = require("node:url");
const { launch } = require("./browsers.cjs");

/** @param {string} folder */
async function screenshots(folder) {
  const browser = await launch("chromium");
  const page = await browser.newPage();
  const board = Array(4).fill("......").join("%0A");
  await page.setViewport({ width: 1400, height: 1000 });
  await page.goto(`${pathToFileURL(process.env.PLAYGROUND ?? "")}#v=1&problem=board-cover&board=${board}&step=142`);
  await page.waitForSelector(".piece");
  await page.waitForSelector("[data-state=done]");
  await page.screenshot({ path: `${folder}/playground.png` });
  const code = readFileSync(`${folder}/../examples/orders.py`, "utf8");
  await page.goto(new URL(`practice.html#${new URLSearchParams({ v: "1", problem: "boj-15649", code, step: "0" })}`, page.url()).href);
  // An edit makes the code one's own.
  await page.locator("[name=text]").fill("3 2");
  await page.locator(".test").click();
  await page.waitForSelector(".busy[hidden] + * .failing");
  await page.screenshot({ path: `${folder}/practice.png` });
  await browser.close();
}

screenshots(process.argv[2]);
