// Nothing that a user has made is lost: Undo, the browser's storage, files and links.

const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { PLAYGROUND, inEachBrowser } = require("./tab.cjs");

// Never change this file: version 1 must open for ever.
const VERSION_1 = fs.readFileSync(path.join(__dirname, "stored/playground-v1.json"), "utf8");
const ROSTER = "Ann\nBo\nCy\nDi";

async function makeARosterAndAWeek(tab) {
  await tab.play("picnic", { people: "x\ny", everyone: 1 });
  await tab.paste("[name=people]", ROSTER);
  await tab.click("[data-verb=rounds]");
  await tab.shows(".draws h2", "Weeks so far: 1");
  return tab.text(".draws td");
}

inEachBrowser({
  async "each problem's input, and a week, are there after a restart"(tab) {
    const week = await makeARosterAndAWeek(tab);
    await tab.click("nav [value=hanoi]");
    await tab.paste("[name=disks]", "7");
    await tab.open(PLAYGROUND);
    await tab.shows(".figure strong", "127");
    await tab.click("nav [value=picnic]");
    await tab.shows(".figure strong", "2");
    assert.deepEqual([await tab.text("[name=people]"), await tab.text(".draws td")], [ROSTER, week]);
  },

  async "a link or an example replaces nothing, even when it is changed"(tab) {
    await makeARosterAndAWeek(tab);
    await tab.play("picnic", { people: "p, q" });
    await tab.paste("[name=people]", "p, r");
    await tab.click(".presets button");
    await tab.settle();
    await tab.click("[name=everyone]");
    await tab.open(PLAYGROUND);
    const oldest = await tab.page.$eval(".works", (menu) => [menu.length, menu.options[3].value]);
    assert.equal(oldest[0], 4);
    await tab.page.select(".works", oldest[1]);
    assert.deepEqual([await tab.text("[name=people]"), await tab.text(".draws h2")], [ROSTER, "Weeks so far: 1"]);
  },

  async "Undo takes back a rolled board, an example, a stroke and a deletion"(tab) {
    await tab.play("boggle", { board: "a b\nc d", word: "ab" });
    await tab.click("[data-verb=sample]");
    await tab.shows(".adopt", "Use this board");
    await tab.click(".adopt");
    await tab.click(".presets button");
    await tab.click(".undo");
    await tab.click(".undo");
    await tab.shows(".tiles span", "A|B|C|D");

    await tab.play("board-cover", { board: "...\n..." });
    const cells = await tab.boxes(".cell-grid > button");
    await tab.drag(cells[0], cells[2]);
    // A note on the new board moves the button down.
    await tab.settle();
    await tab.click(".remove");
    await tab.click(".undo");
    await tab.shows("[name=board]", "###\n...");
    await tab.page.keyboard.down("Control");
    await tab.press("z");
    await tab.page.keyboard.up("Control");
    await tab.shows("[name=board]", "...\n...");
    await tab.click(".redo");
    await tab.shows("[name=board]", "###\n...");
  },

  async "work is saved, cleared and opened again"(tab) {
    const week = await makeARosterAndAWeek(tab);
    await tab.settle();
    const file = await tab.saved(".desk .save");
    await tab.page.evaluate(() => (window.confirm = () => true));
    await Promise.all([tab.page.waitForFunction(() => document.querySelector("h1")?.textContent.includes("Hanoi")), tab.click(".clear")]);
    assert.equal(await tab.page.evaluate(() => localStorage.length), 0);
    await tab.click("nav [value=picnic]");
    for (const [text, words] of [["{", /not saved by this page/], [file.replace('"version": 1', '"version": 2'), /newer version/], [file.replace('"input"', '"x"'), /damaged/]]) {
      await tab.openFile(text);
      await tab.shows(".desk .notice", words);
    }
    await tab.openFile(file);
    await tab.shows(".draws td", week);
  },

  async "work of version 1 opens, from a file and from the browser"(tab) {
    await tab.play("picnic", { people: "x, y" });
    await tab.openFile(VERSION_1);
    await tab.shows(".draws summary", "Gifts|Week 2|Week 1");
    await tab.shows(".figure strong", "1");
    await tab.page.evaluate((file) => {
      localStorage.clear();
      for (const work of JSON.parse(file).works) localStorage[`backtrack-playground/1/${work.id}`] = JSON.stringify(work);
    }, VERSION_1);
    await tab.open(PLAYGROUND);
    await tab.shows(".draws summary", "Gifts|Week 2|Week 1");
    await tab.click("nav [value=board-cover]");
    await tab.shows("[name=board]", "LL.\nL..");
  },

  async "a browser that has no room says so, and the work can still be saved"(tab) {
    await tab.play("hanoi", { disks: "3" });
    await tab.page.evaluate(() => (Storage.prototype.setItem = () => BigInt("full")));
    await tab.paste("[name=disks]", "11");
    await tab.shows(".desk .notice", /would not keep your work/);
    await tab.settle();
    assert.match(await tab.saved(".desk .save"), /"disks": "11"/);
  },

  async "a link from a file on disk names no path, and opens in another copy"(tab) {
    await tab.play("permutation", { items: "a b c d" }, "desktop", 5);
    const link = await tab.copied(".banner .copy");
    assert.match(link, /^#v=1&problem=permutation/);
    await tab.open(PLAYGROUND);
    await tab.page.evaluate((pasted) => (window.prompt = () => pasted), link);
    await tab.click(".open-link");
    await tab.shows("[name=items]", "a b c d");
    await tab.shows(".step-number", "5");
  },
});
