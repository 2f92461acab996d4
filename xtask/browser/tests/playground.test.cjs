// The playground: its answers, its links, its limits and its languages.

const assert = require("node:assert/strict");
const { PLAYGROUND, SIZES, inEachBrowser, shell } = require("./tab.cjs");

const PROBLEMS = ["hanoi", "permutation", "combination", "boggle", "picnic", "board-cover", "clock-sync"];
const rectangle = (rows, columns) => Array(rows).fill(".".repeat(columns)).join("\n");

/** Opens each preset of each problem, and calls `check` with its name. */
async function forEachPreset(tab, check) {
  for (const problem of PROBLEMS) {
    await tab.click(`nav [value=${problem}]`);
    for (const [index, name] of (await tab.texts(".presets button")).entries()) {
      await tab.click(`.presets button:nth-child(${index + 1})`);
      await tab.settle();
      await check(`${problem}: ${name}`, index);
    }
  }
}

inEachBrowser({
  async "every preset and verb gives what its command line gives"(tab) {
    await tab.open(PLAYGROUND);
    await forEachPreset(tab, async (name, index) => {
      assert.equal(await tab.text(".error, .ended"), "", name);
      const [command] = await tab.texts(".commands pre");
      const figure = (await tab.text(".figure strong")).replaceAll(",", "").replace("None", "-1").toLowerCase();
      const [line] = shell(command).split("\n");
      assert.ok(figure === "possible" ? line.includes("&") : line.split("\t").includes(figure), `${name}: ${figure} is not what ${command} gives`);
      if (index > 0) return;
      // A week or gifts would change the input. They have tests of their own.
      const buttons = ".actions [data-verb]:not([hidden], [data-verb=rounds], [data-verb=gifts])";
      for (const verb of await tab.page.$$eval(buttons, (all) => all.map(({ dataset }) => dataset.verb))) {
        await tab.click(`[data-verb=${verb}]`);
        await tab.shows(".result > .command pre", new RegExp(`backtrack \\S+ ${verb}`));
        assert.equal(await tab.copied(".result > .tools .copy"), shell(await tab.text(".result > .command pre")), `${name}, ${verb}`);
        assert.equal(await tab.text(".output pre"), "", `${name}, ${verb}`);
      }
    });
  },

  async "a solution millions of steps in is one click away, and a reload stays there"(tab) {
    await tab.open(PLAYGROUND);
    await tab.click("nav [value=clock-sync]");
    await tab.settle();
    await tab.click(".best");
    await tab.shows("#caption", /★ Solution.* 9 in all/);
    await tab.shows(".calls .returning .outcome", "returns 0");
    const step = await tab.text(".step-number");
    assert.ok(Number(step.replaceAll(",", "")) > 1e6, step);
    await tab.page.waitForFunction((digits) => location.hash.endsWith(`step=${digits}`), {}, step.replaceAll(",", ""));
    await tab.page.reload();
    await tab.shows(".step-number", step);
    await tab.shows("#caption", /★ Solution/);
    await tab.press("End");
    await tab.shows(".calls .returning .outcome", "returns 9");
  },

  async "the outermost call returns the answer, in each language of code"(tab) {
    await tab.play("board-cover", { board: rectangle(4, 6) });
    await tab.press("n");
    for (const [dialect, line] of [["python", "return 1"], ["cpp", "return 1;"], ["java", "return 1;"], ["rust", "return 1;"]]) {
      await tab.click(`.code [value=${dialect}]`);
      await tab.shows(".line.running", line);
    }
    await tab.press("End");
    await tab.shows(".calls .returning .outcome", "returns 18");
    await tab.shows(".figure strong", "18");
  },

  // Never change these links: version 1 must open for ever.
  async "links of version 1 open"(tab) {
    for (const [link, answer] of [
      ["hanoi&disks=3&pegs=3&rule=adjacent&start=1&goal=3&breadth-first=1&step=2", "26"],
      ["permutation&items=a+a+b+c&k=4&distinct=1&derangements=1&step=2", "2"],
      ["combination&items=1..3&k=2&repeat=1&sum=4&step=2", "2"],
      ["boggle&board=q+i%0At+e&word=quit&reuse=1&qu=1&neighbours=4&min-length=2&dictionary=quit&step=2", "No"],
      ["picnic&people=Name%0A%EA%B0%80%0Ab%0Ac%0Ad&everyone=1&header=1&columns=1&except=b+c&odd=bye&step=2", "2"],
      ["board-cover&board=...%0A...&pieces=domino&no-flip=1&unique=1&step=2", "2"],
      ["board-cover&board=...&drawn-pieces=%23%23&at-most-once=1&no-rotate=1&pack=1&step=2", "1"],
      ["board-cover&board=...%0A...&pieces=trominoes&once=1&step=2", "0"],
      ["clock-sync&clocks=1+1&wiring=0+1&modulus=3&step=2", "2"],
      ["clock-sync&lights=OO%0AOO&step=2", "4"],
    ]) {
      await tab.open(`${PLAYGROUND}#v=1&problem=${link}`);
      await tab.shows(".step-number", "2");
      assert.deepEqual([await tab.text(".figure strong"), await tab.text(".link-notice")], [answer, ""], link);
    }
  },

  async "a broken link gets a message, and a link's text stays text"(tab) {
    for (const [link, message] of [
      ["v=2&problem=hanoi&step=0", /newer version/],
      ["v=1&problem=chess&step=0", /none of the problems/],
      ["v=1&problem=picnic&people=a+b%0Ac", /end is missing/],
      ["v=1&problem=hanoi&%3Cu%3E=1&step=0", /no setting “<u>=1”/],
      ["%%%", /cannot be opened/],
    ]) {
      await tab.open(`${PLAYGROUND}#${link}`);
      assert.match(await tab.text(".link-notice"), message);
    }
    await tab.play("picnic", { people: "<u>a</u>, <img src=x onerror=oops()>" }, "desktop", 1);
    await tab.shows("#caption", /pair <u>a<\/u> with <img/);
    await tab.click("[data-verb=sample]");
    await tab.shows(".output", /<u>a<\/u>/);
    assert.deepEqual(await tab.texts("u, img:not([src^=data])"), []);
  },

  async "an error points at its place"(tab) {
    await tab.play("board-cover", { board: "...\n..." });
    await tab.paste("[name=board]", "...\n.$.");
    await tab.shows(".error .place", "Board, line 2, column 2");
    await tab.click(".fault button");
    const [error] = await tab.boxes(".form .error");
    assert.ok(error.top >= 0 && error.bottom <= SIZES.desktop.height + 1);
    await tab.click(".error .place");
    assert.equal(await tab.page.evaluate(() => document.activeElement.value[document.activeElement.selectionStart]), "$");
    await tab.paste("[name=board]", "...\n...");
    await tab.shows(".figure strong", "2");
  },

  async "the keys go to the player after a menu, a list or an example"(tab) {
    await tab.play("board-cover", { board: rectangle(2, 3) });
    await tab.click("[name=pieces]");
    await tab.page.select("[name=pieces]", "domino");
    await tab.shows(".figure strong", "3");
    await tab.click("[data-verb=list]");
    await tab.press("End");
    await tab.shows("#caption em", "(the search is over)");
    assert.equal(await tab.page.$eval("[name=pieces]", (menu) => menu.value), "domino");

    await tab.page.focus(".presets button:nth-child(2)");
    await tab.press("Enter", " ");
    await tab.shows(".play", "Pause");
  },

  async "any solution is reached by its number"(tab) {
    await tab.play("permutation", { items: "1..8" });
    await tab.paste(".solution-number", "40320");
    await tab.shows("#caption span", /^8 7 6 5 4 3 2 1/);
    await tab.paste(".solution-number", "40321");
    assert.match(await tab.page.$eval(".solution-number", (field) => field.validationMessage), /no such solution/);
  },

  async "the plain search is never said to be smaller than the answer"(tab) {
    await tab.play("board-cover", { board: rectangle(30, 12) });
    await tab.shows(".figure strong", /^1[34],\d{3}(,\d{3}){10}$/);
    await tab.shows(".plain strong", /^at least 1\.[34] × 10³⁴ calls$/);
  },

  async "only the time limit is reported as one"(tab) {
    await tab.open(PLAYGROUND);
    const words = await tab.page.evaluate(async () => {
      const { endedEarly } = await import("playground/busy.js");
      return ["size", "time"].map((cause) => endedEarly({ error: { cause, text: "no memory" }, milliseconds: 99_000 }, () => {}).textContent);
    });
    assert.deepEqual([words[0], words[1].slice(0, 26)], ["no memory", "No answer after 15 seconds"]);
  },

  async "Space plays after the mouse has pressed a cell, a box or a language"(tab) {
    await tab.play("board-cover", { board: rectangle(4, 6) });
    for (const pressed of [".cell-grid button", "[name=pack]", ".languages [value=en]"]) {
      await tab.click(pressed);
      await tab.settle();
      await tab.press(" ");
      await tab.shows(".play", "Pause");
    }
    await tab.press("Tab");
    await tab.page.focus(".stepping select");
    await tab.press(" ");
    await tab.shows(".play", "Play");
  },

  async "a doubt is refused until the text is taken as written"(tab) {
    await tab.play("picnic", { people: "Ann\nName\nBo\nCy", everyone: 1 });
    await tab.shows(".error", /Take as written/);
    await tab.click(".error .place");
    await tab.click("[name=as-written]");
    await tab.shows(".figure strong", "3");
    const [command] = await tab.texts(".commands pre");
    assert.equal(shell(command), "3\n", command);
  },

  async "a draw outlasts a change of language"(tab) {
    await tab.play("permutation", { items: "1..16" });
    await tab.click("[data-verb=sample]");
    await tab.shows(".output td", /\d/);
    const order = await tab.text(".output td");
    await tab.click(".languages [value=ko]");
    await tab.shows(".output thead", /[가-힣]/);
    assert.equal(await tab.text(".output td"), order);
  },

  async "on a phone, one button brings the whole picture under the controls"(tab) {
    for (const size of ["phone", "landscape"]) {
      await tab.play("picnic", { people: "a b" }, size);
      await tab.click(".to-search");
      const [deck, scene] = await tab.boxes(".deck, .scene");
      assert.ok(scene.top >= deck.bottom - 1 && scene.bottom <= SIZES[size].height, size);
    }
  },

  async "a huge scene draws what is near the view, wherever it is scrolled"(tab) {
    await tab.play("permutation", { items: "1..30000" });
    assert.ok((await tab.texts(".scene svg *")).length < 2000);
    await tab.page.$eval(".scene", (scene) => scene.scrollTo(0, scene.scrollHeight));
    await tab.shows(".scene text:last-child", "30000");

    await tab.play("board-cover", { board: rectangle(190, 190), pieces: "domino" }, "desktop", 9000);
    await tab.shows(".step-number", "9,000");
    const [[scene], [ring]] = [await tab.boxes(".scene"), await tab.boxes(".scene .ring")];
    assert.ok(scene.top <= ring.top && ring.bottom <= scene.bottom);
    await tab.page.$eval(".scene", (pane) => pane.scrollTo(0, pane.scrollTop));
    await tab.shows(".row-number", /\b95\b/);
    assert.ok((await tab.texts(".scene svg *")).length < 12_000);
  },

  async "hopeless work shows progress and stops, while the page goes on"(tab) {
    await tab.play("board-cover", { board: rectangle(2, 3) });
    await tab.paste("[name=board]", rectangle(18, 20));
    await tab.page.select("[name=pieces]", "hexominoes");
    await tab.shows(".answer-card .busy:not([hidden]) span", /^\d+ s, [1-9][\d,]+ steps$/);
    await tab.click(".answer-card .busy:not([hidden]) .stop");
    await tab.shows(".answer-card .ended span", "Stopped.");

    await tab.play("hanoi", { disks: "64" });
    await tab.click(".next");
    await tab.shows(".floating .busy:not([hidden]) span", /steps$/);
    await tab.page.click(".floating .stop");
    await tab.shows(".floating .ended span", "Stopped.");
    await tab.click(".forward");
    await tab.shows(".step-number", "1");

    await tab.paste("[name=disks]", "99999999");
    await tab.shows(".form .error", /at most 1,?000,?000/);
  },
});

inEachBrowser({
  async "a Korean browser gets Korean, which fits a phone, and the switch is remembered"(tab) {
    await tab.open(PLAYGROUND, "phone");
    await forEachPreset(tab, async (name) => {
      const isPlayed = (await tab.text(".declined")) === "";
      if (isPlayed) await tab.click(".forward");
      await tab.shows(isPlayed ? ".step-number" : ".declined", isPlayed ? "1" : /[가-힣]/);
      const prose = await tab.texts("#caption span, .briefing h2, .rules, .idea p, .lesson, .figures p, .notice, .hint, .line i");
      assert.deepEqual(prose.filter((text) => /[a-z]{2,} [a-z]{2,} [a-z]{2,}/.test(text)), [], name);
      assert.match(await tab.text("#caption span, .declined"), /[가-힣]/, name);
      assert.deepEqual(await tab.flaws(), [], name);
    });
    await tab.play("hanoi", { disks: "3", start: "19" }, "phone");
    assert.match(await tab.text(".form .error p"), /^[^a-z]*[가-힣][^a-z]*$/);
    await tab.click(".languages [value=en]");
    await tab.shows(".form .error p", /^[^가-힣]+$/);
    await tab.open(PLAYGROUND, "phone");
    await tab.shows("h1", "The Tower of Hanoi");
  },
}, "ko");
