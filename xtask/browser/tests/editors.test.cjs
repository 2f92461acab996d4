// Input by hand, with the mouse and with the keyboard.

const assert = require("node:assert/strict");
const { PLAYGROUND, SIZES, inEachBrowser } = require("./tab.cjs");

const cell = (number, grid = ".cell-grid") => `${grid} > :nth-child(${number})`;

inEachBrowser({
  async "disks are dragged, or moved by the arrows"(tab) {
    await tab.play("hanoi", { disks: "3" });
    const [smallest, , , smallestAtGoal] = await tab.boxes(".rack button");
    await tab.drag(smallest, { ...smallest, x: smallestAtGoal.x });
    await tab.shows("[name=start]", "311");
    await tab.shows(".figure strong", "6");
    await tab.page.focus(".rack button");
    await tab.press("ArrowLeft");
    await tab.shows("[name=start]", "211");
    await tab.paste("[name=pegs]", "4");
    assert.equal(await tab.text("[name=start]"), "211");
  },

  async "cells are painted, and pieces placed and lifted"(tab) {
    await tab.play("board-cover", { board: "...\n...\n..." });
    const cells = await tab.boxes(".cell-grid > button");
    // A quick drag reports no point in the middle cell.
    await tab.drag(cells[6], cells[8], 1);
    await tab.shows("[name=board]", "...\n...\n###");
    await tab.shows(".figure strong", "2");
    await tab.click(".editor [value=piece]");
    await tab.click(cell(1));
    await tab.shows("[name=board]", /^(?:[^L]*L){3}[^L]*$/);
    await tab.shows(".figure strong", "1");
    await tab.page.focus(cell(2));
    await tab.press("ArrowLeft", "Enter");
    await tab.shows("[name=board]", "...\n...\n###");
  },

  async "a placed piece that is no longer in the set can be lifted, and Soma's flat pieces are offered"(tab) {
    await tab.play("board-cover", { board: "LL.\nL.." });
    await tab.page.select("[name=pieces]", "domino");
    await tab.shows(".form .error p", /./);
    await tab.click(".editor [value=piece]");
    await tab.click(cell(1));
    await tab.shows(".figure strong", "3");
    await tab.page.select("[name=pieces]", "soma");
    await tab.shows(".figure strong", "2");
    assert.equal((await tab.texts(".tray button")).length, 4);
  },

  async "friends are joined, and a roster is never rewritten"(tab) {
    await tab.play("picnic", { people: "Ann, Bo\nCy, Di" });
    for (const person of [1, 3, 2, 4]) await tab.click(`.circle button:nth-child(${person})`);
    await tab.shows("[name=people]", "Ann, Bo, Cy\nBo, Di\nCy, Di\nDi");
    await tab.shows(".figure strong", "2");

    await tab.paste("[name=people]", "Ann Lee\nBo Kim\nCy Park\nDi Han");
    await tab.settle();
    await tab.click("[name=everyone]");
    await tab.shows(".figure strong", "3");
    assert.equal((await tab.boxes(".circle button"))[0].width, 0);
  },

  async "a piece keeps its name, says when it does not fit, and gives optional cells back"(tab) {
    const board = "?????\n?????\n..?..\n.....";
    await tab.play("board-cover", { board, pieces: "hexominoes", "at-most-once": 1, pack: 1 });
    await tab.click(".editor [value=piece]");
    await tab.click(".tray [title=c]");
    await tab.press("ArrowRight");
    await tab.click(cell(20));
    await tab.shows(".refusal", /does not fit/);
    assert.equal(await tab.text(".step-number"), "1");
    await tab.click(cell(3));
    await tab.shows("[name=board]", /^..c[^A-Z]*$/);
    await tab.settle();
    await tab.click(cell(20));
    await tab.shows(".refusal", "No copy of c is left.");
    await tab.page.waitForFunction(() => location.hash.includes("ground"));
    await tab.page.reload();
    await tab.settle();
    await tab.click(".editor [value=piece]");
    await tab.click(cell(3));
    await tab.shows("[name=board]", board);
  },

  async "a board with a mistake stays in its editor, which takes the blame for its own text"(tab) {
    await tab.play("board-cover", { board: "...\n..." });
    await tab.click(".editor [value=piece]");
    await tab.click(cell(1));
    await tab.page.select("[name=pieces]", "domino");
    await tab.page.waitForFunction(() => location.hash.includes("domino"));
    await tab.page.reload();
    await tab.shows(".form .error", /^The outlined piece/);
    await tab.click(".languages [value=ko]");
    await tab.shows(".wrong", "L");

    await tab.play("boggle", { board: "a 7\nc $", word: "a" });
    assert.deepEqual(await tab.texts(".tiles span"), ["a", "7", "c", "$"]);

    await tab.play("board-cover", { board: "#.\n##" });
    await tab.click(cell(2));
    await tab.shows(".figure strong", "1");
    assert.equal(await tab.text(".form .notice"), "");
  },

  async "a finger scrolls over a board, and paints by a tap"(tab, browser) {
    await tab.play("board-cover", { board: "...\n...\n..." }, "phone");
    if (browser === "chromium") await tab.page.setViewport({ ...SIZES.phone, hasTouch: true });
    await tab.settle();
    await tab.page.$eval(".cell-grid", (grid) => grid.scrollIntoView({ block: "center" }));
    const cells = await tab.boxes(".cell-grid > button");
    const finger = await tab.page.touchscreen.touchStart(cells[6].x + 9, cells[6].y + 9);
    for (const next of [3, 0]) await finger.move(cells[next].x + 9, cells[next].y + 9);
    // A finger that rests before it lifts does not fling the page. A tap would only stop a fling.
    await tab.page.waitForFunction(() => new Promise((resolve) => setTimeout(resolve, 600, true)));
    await finger.end();
    assert.equal(await tab.text("[name=board]"), "...\n...\n...");
    await tab.page.tap(cell(5));
    await tab.shows("[name=board]", "...\n.#.\n...");
  },

  async "Soma has layers, a calendar has days, and a size is typed"(tab) {
    await tab.play("board-cover", { board: "..." });
    await tab.click(".presets button:nth-child(4)");
    await tab.shows(".figure strong", "240");
    await tab.click("[data-verb=solve]");
    await tab.shows(".output .layer", "Layer 1|Layer 2|Layer 3");

    await tab.click(".presets button:nth-child(5)");
    await tab.shows(cell(13), "Dec");
    for (const chosen of [13, 39]) await tab.click(cell(chosen));
    await tab.shows(".figure strong", "92");
    await tab.click("[data-verb=solve]");
    await tab.shows(".output .day", "Dec|25");

    await tab.click(".presets button");
    await tab.shows(".size input", "6|8|1");
    await tab.paste(".size input", "30");
    await tab.shows("[name=board]", /^(\.{8}\n){29}\.{8}$/);
  },

  async "letters are typed"(tab) {
    await tab.play("boggle", { board: "a b\nc d", word: "quit" });
    await tab.shows(".figure strong", "No");
    await tab.page.focus(".tiles input");
    await tab.page.keyboard.type("quite");
    await tab.shows("[name=board]", "QU I\nT E");
    await tab.shows(".figure strong", "Yes");
    await tab.click(".tiles span:nth-child(2)");
    await tab.page.keyboard.type("bcde");
    await tab.shows("[name=board]", "QU B\nC D");
    await tab.press("ArrowUp", "Backspace", "Backspace");
    await tab.shows("[name=board]", ". .\nC D");
  },

  async "an input method gives each tile one syllable, and a deleted jamo harms no other"(tab, browser) {
    await tab.play("boggle", { board: "a b\nc d", word: "가나", dictionary: "가나" });
    await tab.click(".tiles span");
    // Only Chromium lets a test be the input method. In Firefox, the field gets the same texts.
    const session = browser === "chromium" && (await tab.page.createCDPSession());
    let done = "";
    for (const [text, isFinal] of [["ㄱ"], ["가"], ["간"], ["가", true], ["나"], ["나", true], ["ㄷ"], [""]]) {
      if (!session) await tab.paste(".tiles input", done + text);
      else if (isFinal) await session.send("Input.insertText", { text });
      else await session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
      if (isFinal) done += text;
    }
    assert.deepEqual(await tab.texts(".tiles span"), ["가", "나", "C", "D"]);
    await tab.shows(".figure strong", "Yes");
  },

  async "clocks are turned, and lights switched"(tab) {
    await tab.play("clock-sync", { clocks: "12 12", wiring: "0 1" });
    await tab.click(cell(1, ".switches"));
    await tab.shows(".figure strong", "3");
    await tab.click(cell(2, ".clocks"));
    await tab.shows("[name=clocks]", "3 6");
    await tab.shows(".figure strong", "None");
    await tab.drag(...(await tab.boxes(".clocks > button")));
    assert.equal(await tab.text("[name=clocks]"), "3 6");

    await tab.play("clock-sync", { lights: "...\n...\n..." }, "phone");
    await tab.click(".editor [value=wired]");
    await tab.click(cell(5, ".lights"));
    await tab.shows("[name=lights]", ".O.\nOOO\n.O.");
    await tab.shows(".figure strong", "1");
  },

  async "the keyboard alone picks a problem and reaches the player"(tab) {
    await tab.open(PLAYGROUND);
    const tabTo = async (selector) => {
      for (let presses = 0; !(await tab.page.evaluate((wanted) => document.activeElement.matches(wanted), selector)); presses++) {
        assert.ok(presses < 50, `Tab does not reach ${selector}`);
        await tab.press("Tab");
      }
    };
    await tabTo("nav [value=board-cover]");
    await tab.press("Enter");
    await tabTo(".presets button:nth-child(2)");
    await tab.press(" ");
    await tab.shows(".figure strong", "4");
    await tab.settle();
    await tabTo(".player .next");
    await tab.press("Enter", "Enter");
    await tab.shows(".solution-counter > *", "2|of 4");
  },
});
