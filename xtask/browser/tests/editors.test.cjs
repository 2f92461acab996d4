// Input by hand, with the mouse and with the keyboard.

const assert = require("node:assert/strict");
const { PLAYGROUND, inEachBrowser } = require("./tab.cjs");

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
    await tab.drag(cells[6], cells[8]);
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

  async "anyone may still pair after a name is added or removed"(tab) {
    await tab.play("picnic", { people: "Ann Lee\nBo\nCy", everyone: 1 });
    await tab.page.type(".editor form input", "Di\n");
    await tab.shows(".figure strong", "3");
    await tab.click(".circle button");
    await tab.click(".editor form [type=button]");
    await tab.shows("[name=people]", "Bo,\nCy,\nDi,");
    assert.ok(await tab.page.$eval("[name=everyone]", (box) => box.checked));
  },

  async "friends are joined, and a pasted roster gets new pairs each week"(tab) {
    await tab.play("picnic", { people: "Ann, Bo\nCy, Di" });
    for (const person of [1, 3, 2, 4]) await tab.click(`.circle button:nth-child(${person})`);
    await tab.shows("[name=people]", "Ann, Bo, Cy\nBo, Di\nCy, Di\nDi");
    await tab.shows(".figure strong", "2");

    await tab.paste("[name=people]", "Ann Lee\nBo Kim\nCy Park\nDi Han");
    await tab.click("[name=everyone]");
    for (const left of ["3", "2", "1"]) {
      await tab.shows(".figure strong", left);
      await tab.click("[data-verb=rounds]");
      await tab.shows(".output", /&/);
      await tab.click(".adopt");
    }
    await tab.shows(".figure strong", "0");
  },

  async "letters are typed"(tab) {
    await tab.play("boggle", { board: "a b\nc d", word: "quit" });
    await tab.shows(".figure strong", "No");
    await tab.page.focus(".tiles input");
    await tab.page.keyboard.type("quite");
    await tab.shows("[name=board]", "QU I\nT E");
    await tab.shows(".figure strong", "Yes");
    await tab.click(".tiles input");
    await tab.page.keyboard.type("abcde");
    await tab.shows("[name=board]", "A B\nC E");
    await tab.paste(".tiles input", "가나다");
    await tab.shows("[name=board]", "가 나\n다 E");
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
    await tab.shows(".solution-counter", "2 of 4");
  },
});
