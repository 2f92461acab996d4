// The player, on the pages that `explain --html` writes.

const assert = require("node:assert/strict");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after } = require("node:test");
const { pathToFileURL } = require("node:url");
const { SIZES, inEachBrowser, shell } = require("./tab.cjs");

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "backtrack-pages-"));
after(() => fs.rmSync(folder, { recursive: true }));

function pageOf(line) {
  shell(`${line} --html page.html`, folder);
  return pathToFileURL(path.join(folder, "page.html")).href;
}

const TWENTY_PEOPLE = "seq -f 'Student %g' 20 | backtrack picnic explain --everyone";

/** Each search, with some shapes and how many of them its first solution has. */
const SEARCHES = [
  ["backtrack hanoi explain --example", ".disk", 3],
  ["backtrack hanoi explain 3 --pegs 4 --start 312 --goal 244 --breadth-first", ".disk", 3],
  ["backtrack permutation explain --example", ".filled", 3],
  ["backtrack combination explain --example", ".filled", 3],
  ["backtrack boggle explain --example", ".visited", 3],
  ["backtrack boggle explain --size 2x2 -w cat -w acts", ".visited", 4],
  ["backtrack picnic explain --example", ".pair", 3],
  [TWENTY_PEOPLE, ".pair", 10],
  ["backtrack board-cover explain --example", ".piece", 16],
  ["backtrack board-cover explain --size 3x3 --pack", ".piece", 2],
  ["backtrack board-cover explain --size 2x2 --pack", ".bare", 1],
  ["backtrack clock-sync explain --example --around first", ".outlined", 16],
  ["echo 6 | backtrack judge explain boj-9663", ".visited", 6],
];

inEachBrowser({
  async "every scene reaches its solution, and comes back, at every size"(tab) {
    for (const [line, shapes, count] of SEARCHES) {
      await tab.open(pageOf(line));
      await tab.press("Home");
      const picture = () => tab.page.$eval(".scene", (scene) => scene.innerHTML);
      const start = await picture();
      await tab.press("ArrowRight", "ArrowRight", "ArrowLeft", "ArrowLeft");
      assert.equal(await picture(), start, line);
      await tab.press("n");
      await tab.shows("#caption b", "★ Solution");
      assert.equal((await tab.texts(`.scene ${shapes}`)).length, count, line);
      await tab.click(".search [value=steps]");
      for (const [name, size] of Object.entries(SIZES)) {
        await tab.page.setViewport(size);
        await tab.press("ArrowLeft");
        assert.deepEqual(await tab.flaws(), [], `${line}, ${name}`);
        await tab.page.$eval(".scene", (scene) => scene.scrollIntoView({ block: "end" }));
        const [caption] = await tab.boxes("#caption");
        assert.ok(caption.top >= 0 && caption.bottom <= size.height, `${line}, ${name}: the caption is off screen`);
      }
    }
  },

  async "twenty names on a phone keep apart"(tab) {
    await tab.open(pageOf(TWENTY_PEOPLE), "phone");
    const [[pane], names, dots] = [await tab.boxes(".scene"), await tab.boxes(".scene .name"), await tab.boxes(".scene .person")];
    assert.deepEqual(names.filter(({ left, right }) => left < pane.left || right > pane.right), []);
    const touch = (gap) => (one, index, all) => all.slice(0, index).some((other) =>
      one.left < other.right + gap && other.left < one.right + gap && one.top < other.bottom + gap && other.top < one.bottom + gap);
    assert.deepEqual([names.filter(touch(0)), dots.filter(touch(10))], [[], []]);
  },

  async "long names stay distinct, clocks' labels keep apart, and a deck of cards fits"(tab) {
    await tab.open(pageOf("seq -f 'Student number %g' 4 | backtrack picnic explain --everyone"));
    assert.equal(new Set(await tab.texts(".scene .name")).size, 4);
    await tab.open(pageOf("backtrack clock-sync explain --example"), "landscape");
    const labels = await tab.boxes(".scene .shown");
    assert.ok(labels.slice(1).every((label, index) => label.top > labels[index].top || label.left >= labels[index].right));
    await tab.open(pageOf("backtrack combination explain 1..52 -k 5"));
    assert.ok(await tab.page.$eval(".scene", (scene) => scene.scrollHeight === scene.clientHeight));
  },

  async "the keys go between solutions, and Space plays on any button"(tab) {
    await tab.open(pageOf("backtrack permutation explain 1..5"));
    await tab.press("n", "N", "n", "p");
    await tab.shows(".solution-counter > *", "2|of 120");
    await tab.click(".first");
    await tab.click(".next");
    await tab.press(" ");
    await tab.shows(".play", "Pause");
    await tab.shows("#caption b", "← Undo");
    await tab.press(" ");
    await tab.shows(".play", "Play");
    await tab.press("End");
    await tab.shows("#caption em", "(the search is over)");
  },

  async "a slow click on a row is taken during Play"(tab) {
    await tab.open(pageOf("backtrack permutation explain 1..5"));
    await tab.click(".search [value=steps]");
    await tab.page.select(".stepping select", "3×");
    await tab.click(".play");
    await tab.page.click('.row[data-step="2"]', { delay: 700 });
    await tab.shows(".step-number", "2");
    await tab.shows(".play", "Play");
  },

  async "the picture agrees with the words"(tab) {
    await tab.open(pageOf("backtrack hanoi explain 3"));
    await tab.press("ArrowRight", "ArrowRight");
    assert.deepEqual(await tab.texts(".calls code"), ["move_tower(disks=3, 1 → 3)", "move_tower(disks=2, 1 → 2)"]);
    await tab.shows(".line.running", /move_tower\(disks - 1/);

    await tab.open(pageOf("backtrack clock-sync explain --example"));
    await tab.paste(".step-number", "12");
    await tab.shows("#caption", /Undo.*switch 9/);
    assert.equal(await tab.page.$eval(".ring.switch", (ring) => ring.dataset.switch), "9");

    await tab.open(pageOf("backtrack boggle explain --board qi/te --qu -w quit"));
    assert.deepEqual(await tab.texts(".sign"), ["QU", "I", "T", "E"]);

    await tab.open(pageOf("backtrack board-cover explain --size 2x5 --pieces pentominoes:YP --once"));
    await tab.press("ArrowRight");
    assert.match(await tab.text("#caption"), new RegExp(`put ${await tab.text(".piece-name")} on`));
    assert.deepEqual([await tab.text(".row-number"), await tab.text(".column-number")], ["1|2", "1|2|3|4|5"]);
  },

  async "a learner's page has their source, their open calls and what was left changed"(tab) {
    await tab.open(pageOf(`echo 3 2 | backtrack watch '${path.resolve(__dirname, "../../../docs/examples/orders.py")}'`));
    await tab.press("ArrowRight", "ArrowRight");
    assert.deepEqual(await tab.texts(".calls code"), ["pick(depth=0)", "pick(depth=1)"]);
    await tab.shows(".line.running", /def pick/);
    assert.match(await tab.text(".answer"), /left `used` changed/);
  },

  async "a page gives its rules and its answer, and says when it is cut"(tab) {
    await tab.open(pageOf("backtrack combination explain 1..8 -k 3 --sum 12"));
    assert.match(await tab.text(".rules"), /12/);
    assert.match(await tab.text(".answer"), /\b6\b/);
    assert.equal(await tab.text(".notice.cut"), "");
    await tab.open(pageOf("backtrack clock-sync explain --example"));
    assert.match(await tab.text(".answer"), /\b9\b/);
    assert.match(await tab.text(".notice.cut"), /steps 1 to 2,000 of .*--around first/);
  },

  async "a page opens at the solution that was asked for, and advises nothing that cannot finish"(tab) {
    await tab.open(pageOf("backtrack permutation explain 1..7 --around 3000"));
    assert.deepEqual([await tab.text("#caption b"), await tab.text(".solution-number")], ["★ Solution", "3,000"]);
    await tab.paste(".solution-number", "3001");
    await tab.shows("#caption span", /^5 1 7 6 4 3 2|^5 2 1 3 4 6 7/);
    await tab.open(pageOf("backtrack hanoi explain 64"));
    assert.doesNotMatch(await tab.text(".notice.cut"), /--around/);
    await tab.open(pageOf("backtrack permutation explain 1..30"));
    assert.match(await tab.text("footer"), /about 7\.2 × 10³² nodes/);
  },

  async "an item with a copy left is not greyed out, and an empty place is empty"(tab) {
    await tab.open(pageOf("backtrack permutation explain N O O N --distinct"));
    await tab.press("ArrowRight");
    assert.deepEqual(await tab.texts(".scene .stock.on-colour"), ["N ×1", "O ×2"]);
    assert.deepEqual(await tab.texts(".scene text:not(.stock)"), ["places", "N", "items"]);
    await tab.open(pageOf("printf '4\\n1 2 3 4\\n2 1 0 0' | backtrack judge explain boj-14888"));
    await tab.press("ArrowRight");
    assert.equal((await tab.texts(".scene .stock.on-colour"))[0], "+ ×1");
  },

  async "on a phone the running line is in sight at every step"(tab) {
    await tab.open(pageOf("backtrack board-cover explain --size 3x4"), "phone");
    await tab.page.$eval(".player", (player) => player.scrollIntoView());
    for (let step = 0; step < 20; step++) {
      await tab.press("ArrowRight");
      const [[deck], lines] = [await tab.boxes(".deck"), await tab.boxes(".line.running")];
      assert.ok(lines.every(({ top, bottom }) => top >= deck.bottom && bottom <= SIZES.phone.height), `step ${step}`);
    }
  },

  async "markup in an item stays text"(tab) {
    await tab.open(pageOf("backtrack permutation explain '</script><u>x</u>' '<!--'"));
    await tab.press("n");
    await tab.shows("#caption", /<\/script><u>x<\/u> <!--/);
    assert.deepEqual(await tab.texts("u"), []);
  },

  async "text has a contrast of 4.5, also in the rows to come"(tab) {
    await tab.open(pageOf("backtrack picnic explain --example"));
    await tab.click(".search [value=steps]");
    for (const scheme of ["light", "dark"]) {
      const faint = await tab.page.evaluate((scheme) => {
        document.documentElement.style.colorScheme = scheme;
        const brush = document.createElement("canvas").getContext("2d");
        const paint = (colour) => {
          brush.fillStyle = colour;
          brush.fillRect(0, 0, 1, 1);
          const linear = [...brush.getImageData(0, 0, 1, 1).data].map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4);
          return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05;
        };
        const paintGround = (element) => (element.parentElement && paintGround(element.parentElement), paint(getComputedStyle(element).backgroundColor));
        return [...document.querySelectorAll(".row *, .line *, .calls li *, #caption *, .rules, footer")].filter((element) => {
          const [ground, ink] = [paintGround(element), paint(getComputedStyle(element).color)];
          return Math.max(ground / ink, ink / ground) < 4.5;
        }).map((element) => element.textContent);
      }, scheme);
      assert.deepEqual(faint, [], scheme);
    }
  },
});
