// Results as people read them, and an organiser's whole job.

const assert = require("node:assert/strict");
const { inEachBrowser, shell } = require("./tab.cjs");

const roster = (count) => Array.from({ length: count }, (_, index) => `Student ${index + 1}`).join("\n");

inEachBrowser({
  async "a list of long lines has pages, says what Copy gives, and names the command for all"(tab) {
    await tab.play("permutation", { items: "1..400" });
    await tab.click("[data-verb=list]");
    await tab.shows(".part .hint", /numbers 1 to 134, and Copy and Save give only those/);
    assert.equal(await tab.text(".part pre"), "backtrack permutation list 1..400");
    await tab.click(".later");
    await tab.shows(".output tbody tr:first-child th", "135");
    assert.equal(await tab.copied(".result > .tools .copy"), shell("backtrack permutation list 1..400 --skip 134 --limit 134"));
  },

  async "words come longest first, and a path shows Qu"(tab) {
    await tab.play("boggle", { board: "q i\nt e", word: "quit", qu: 1 });
    await tab.click("[data-verb=find]");
    await tab.shows(".output .sign", "QU|I|T|E");
    assert.match(await tab.saved(".result .save + .save"), /\bQu\b/);
    await tab.click("[data-verb=list]");
    await tab.shows(".words button", "quiet|quite|quit|tie");
  },

  async "presses are marked, and following them puts out the lights"(tab) {
    await tab.play("clock-sync", { lights: "OOO\nOOO\nOOO" }, "phone");
    assert.equal(await tab.text("h1"), "Lights Out");
    await tab.click("[data-verb=solve]");
    await tab.shows(".progress", /^0 of 5/);
    for (let made = 0; made < 5; made++) await tab.click(".following button:has(.to-press)");
    assert.equal(await tab.text(".progress"), "5 of 5 made. Solved.");
    assert.deepEqual(await tab.texts(".following [aria-pressed=true]"), []);

    await tab.click(".editor [value=wired]");
    for (const cell of [1, 3, 5, 7, 9]) await tab.click(`.editor .lights > :nth-child(${cell})`);
    await tab.shows(".figure strong", "0");
    assert.equal(await tab.text(".notice:not([hidden])"), "");

    await tab.play("clock-sync", { lights: "O." });
    await tab.click("[data-verb=solve]");
    await tab.shows(".output", "There is none.");
  },

  async "the clocks' presses are readable, and in Korean"(tab) {
    await tab.play("clock-sync", { clocks: "12 9 3 12 6 6 9 3 12 9 12 9 12 12 6 6" }, "phone");
    await tab.click(".languages [value=ko]");
    await tab.click("[data-verb=solve]");
    await tab.shows(".progress", /^9번 중 0번/);
    assert.doesNotMatch(await tab.text(".output"), /[a-z]/);
    assert.deepEqual(await tab.flaws(), []);
  },

  async "a trio leaves nobody over"(tab) {
    await tab.play("picnic", { people: roster(25), everyone: 1, odd: "trio" });
    await tab.shows(".figure p", "25 people: 11 pairs, 1 group of 3");
    assert.deepEqual(await tab.texts(".notice:not([hidden]), .rules"), []);
    await tab.click("[data-verb=rounds]");
    await tab.shows(".draws .head-count", "25 people: 11 pairs, 1 group of 3");
    assert.equal(new Set(await tab.texts(".draws .chips span")).size, 25);
  },

  async "weeks of groups keep teams apart and never repeat, until repeats are allowed"(tab) {
    const people = ["Name,Team", ...[..."abcdefghi"].map((name, index) => `${name === "a" ? "=a" : name},team ${index % 3}`)].join("\n");
    await tab.play("picnic", { people, everyone: 1, "groups-of": 3, apart: "Team", n: 3 });
    await tab.click("[data-verb=rounds]");
    await tab.shows(".draws h2", "Weeks so far: 3");
    const rows = (await tab.saved(".draws .save")).trim().split("\r\n").slice(1).map((row) => JSON.parse(`[${row}]`).slice(1));
    const meetings = rows.flatMap(([one, two, three]) => [[one, two], [one, three], [two, three]]).map((pair) => pair.sort());
    assert.equal(new Set(meetings.map(String)).size, 27);
    assert.ok(meetings.every(([one, other]) => (one.at(-1).charCodeAt() - other.charCodeAt()) % 3 !== 0));
    assert.ok(rows.flat().includes("'=a"));

    await tab.shows(".figure strong", "None");
    await tab.shows(".answer-card .note", /tick “Allow repeats”/);
    await tab.paste("[name=n]", "");
    await tab.settle();
    await tab.click("[name=fewest-repeats]");
    await tab.click("[data-verb=rounds]");
    await tab.shows(".result .note", /meet again/);
    await tab.settle();
    await tab.click(".draws [open] .discard");
    await tab.shows(".draws h2", "Weeks so far: 3");
  },

  async "gifts are drawn, and stay out of the link"(tab) {
    await tab.play("picnic", { people: roster(300), everyone: 1, "one-loop": 1 });
    await tab.click("[data-verb=gifts]");
    await tab.shows(".draws summary", "Gifts");
    assert.equal(new Set(await tab.texts(".draws td:last-child")).size, 300);
    assert.doesNotMatch(await tab.copied(".banner .copy"), /gifts/);
  },

  async "a range fits the Sum box"(tab) {
    await tab.play("combination", { items: "1..9", sum: "1,200.50..13,000.75" }, "phone");
    assert.ok(await tab.page.$eval("[name=sum]", (field) => field.scrollWidth <= field.clientWidth));
  },
});
