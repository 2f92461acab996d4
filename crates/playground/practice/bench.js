// Where a learner writes, runs, tests and watches. Code runs only when one of these buttons is pressed.

import { fill, html } from "player/dom.js";
import { counted, say, shortened } from "player/words.js";
import { PATIENCE } from "playground/busy.js";
import { deskControls } from "playground/kept/controls.js";
import { saveButton } from "playground/saving.js";
import { Watching } from "playground/watching.js";
import { codeEditor } from "practice/editor.js";
import { box, errorsBox, headlineOf, lineOfError, outputsOf } from "practice/verdict.js";
/** @import { Exercise, Failed, Outcome } from "rust" */
/** @import { Child } from "player/dom.js" */
/** @import { Engine } from "playground/engine.js" */
/** @import { Desk } from "playground/kept/desk.js" */
/** @import { News, Python } from "practice/python.js" */

export class Bench {
  /** @param {Exercise} exercise @param {Desk} desk @param {Python} python @param {Engine} engine @param {() => void} changed */
  constructor(exercise, desk, python, engine, changed) {
    this.exercise = exercise;
    this.desk = desk;
    this.python = python;
    this.watching = new Watching(exercise.id, engine, () => {});
    let lastEdit = 0;
    const edit = (/** @type {"code" | "text"} */ key, /** @type {string} */ value) => {
      // Typing with no pause is one change.
      if (value !== this.input()[key]) desk.edit({ ...desk.work.input, [key]: value }, -lastEdit + (lastEdit = Date.now()) < 1500);
    };
    this.editor = codeEditor((code) => edit("code", code), { "Mod-Enter": () => this.run(), "Shift-Mod-Enter": () => this.test() });
    this.text = html("textarea", { name: "text", rows: 3, wrap: "off", spellcheck: "false", oninput: (event) => edit("text", event.target.value) });
    const lengthOf = (/** @type {number} */ lines) => say(counted(lines, "line"), `${lines}줄`);
    this.kept = deskControls(desk, ({ solved, code }) => `${solved ? "✓ " : ""}${lengthOf(String(code ?? "").split("\n").length)}`, true);
    this.kept.files.prepend(saveButton(say("Save as .py", ".py로 저장"), `${exercise.id}.py`, () => this.input().code));
    this.foreign = html("p", { class: "notice foreign" }, say("This code came in a link or a file. Read it before you run it. Your own is under “My work”.", "링크나 파일로 받은 코드입니다. 실행하기 전에 읽어 보세요. 내 코드는 ‘내 작업’에 그대로 있습니다."));
    this.progress = html("span");
    this.busy = html("div", { class: "busy", hidden: true }, html("progress"), this.progress, this.button("stop", say("Stop", "중지"), () => python.stop()));
    this.result = html("div", { class: "outcome-of", "aria-live": "polite" });
    desk.changed = () => (this.show(), changed());

    const runs = [this.button("run", say("Run", "실행"), () => this.run()), this.button("test primary", say("Test", "채점"), () => this.test())];
    const resets = [
      this.button("example quiet", say("Use the example", "예제 입력으로"), () => edit("text", `${exercise.sections[4][1]}\n`)),
      this.button("starter quiet", say("Start afresh", "새로 시작"), () => desk.open(desk.example)),
    ];
    const keys = say("Ctrl+Enter runs, and with Shift it tests. Esc and then Tab leaves the editor.", "Ctrl+Enter는 실행, Shift를 함께 누르면 채점입니다. Esc 다음에 Tab을 누르면 편집기를 벗어납니다.");
    this.element = html(
      "section",
      { class: "card bench", "aria-label": say("Your solution", "내 풀이") },
      this.kept.tools, this.foreign, this.editor.element,
      html("div", { class: "tools" }, ...this.editor.indenting, html("span", { class: "hint keys" }, keys), resets[1]),
      html("label", { class: "field" }, html("span", {}, say("Input for Run", "실행할 입력")), this.text),
      html("div", { class: "tools" }, ...runs, ...this.watchButtons(() => this.input().text), resets[0]),
      python.element, this.busy, this.result, this.kept.files,
    );
    this.show();
  }

  /** @param {string} name @param {string} words @param {() => unknown} onclick */
  button(name, words, onclick) {
    return html("button", { class: name, onclick }, words);
  }

  /** @param {() => string} text */
  watchButtons(text) {
    const ours = this.button("ours", say("Watch our search", "모범 탐색 보기"), () => this.watchOurs(text()));
    return [this.button("own", say("Watch my calls", "내 호출 보기"), () => this.watchOwn(text())), this.exercise.hasSearch && ours];
  }

  /** What has not been written yet is the starter, or the example. */
  input() {
    const [{ code, text }, { sections }] = [this.desk.work.input, this.exercise];
    return { code: String(code ?? `${sections[8][1]}\n`).replace(/\r\n?/g, "\n"), text: String(text ?? `${sections[4][1]}\n`) };
  }

  show() {
    const { code, text } = this.input();
    this.editor.show(code);
    if (this.text.value !== text) this.text.value = text;
    this.foreign.hidden = Boolean(this.desk.work.id) || !this.desk.work.input.code;
    this.kept.show();
    // This may be called in the middle of the editor's own update.
    queueMicrotask(() => this.editor.mark(0));
  }

  halt() {
    this.python.stop();
    this.watching.suspend();
  }

  /** @param {string} verb @param {string} text @param {(news: News) => void} watch */
  async ask(verb, text, watch = () => {}, seconds = this.exercise.seconds) {
    const running = (this.running = this.python.run({ problem: this.exercise.id, verb, input: { code: this.input().code, text } }, seconds, watch));
    [this.busy.hidden, this.progress.textContent] = [false, ""];
    // What is being watched may be the calls of older code.
    this.watching.suspend();
    this.watching.decline("");
    this.busy.scrollIntoView({ block: "nearest" });
    const reply = await running;
    if (running !== this.running) return null;
    this.busy.hidden = true;
    if (!reply || reply.error) this.result.append(html("p", { class: "notice ended" }, reply?.error?.text ?? (this.python.fault || say("Stopped.", "중지했습니다."))));
    return reply?.error ? null : reply;
  }

  /** @param {string} errors @param {Child} headline @param {Child[]} parts */
  report(errors, headline = false, ...parts) {
    fill(this.result, headline, errorsBox(errors, this.editor.goTo), ...parts);
    this.result.scrollIntoView({ block: "nearest" });
    this.editor.mark(lineOfError(errors));
  }

  limitNote() {
    const [{ seconds }, { slowness }] = [this.exercise, this.python];
    const limit = (seconds * slowness).toFixed(1);
    return html("p", { class: "hint limit" }, say(
      `Each input may take ${limit} s here: the limit of ${seconds} s, times ${slowness} for the measured speed of Python in this browser.`,
      `입력 하나의 제한 시간은 ${limit}초입니다. 원래의 ${seconds}초에, 이 브라우저에서 잰 Python의 속도에 맞춰 ${slowness}배를 곱했습니다.`,
    ));
  }

  /** @param {Failed} failure @param {string} heading For its input. */
  showFailure(failure, heading) {
    const { input, verdict, errors } = failure;
    // Code that does not compile fails on every input.
    if (/^(Syntax|Indentation|Tab)Error/m.test(errors)) return this.report(errors, headlineOf(failure));
    const hasPrompt = verdict === "WA" && /\binput\(\s*f?["'][^"']/.test(this.input().code);
    const prompt = hasPrompt && html("p", { class: "hint prompt" }, say("The text in input(\"…\") is printed, and counts as output. Write input().", "input(\"…\")의 안내 문구도 출력으로 칩니다. input()만 쓰세요."));
    const adopt = this.button("adopt", say("Use as my input", "실행할 입력으로 쓰기"), () => this.desk.edit({ ...this.desk.work.input, text: input }));
    const tools = html("div", { class: "tools" }, ...this.watchButtons(() => input), adopt);
    this.report(errors, headlineOf(failure), prompt, verdict === "TLE" && this.limitNote(), box(heading, "failing", shortened(input, 20_000)), outputsOf(failure), tools);
  }

  async run() {
    /** @type {Outcome[]} */
    const outcomes = [];
    this.report("");
    const reply = await this.ask("run", this.input().text, ({ outcome }) => outcome && outcomes.push(outcome));
    if (!reply) return;
    const [[compared], [{ output, errors, ending }]] = [reply.json, outcomes];
    if (compared?.[2]) return this.showFailure(compared[2], say("Input", "입력"));
    const isCut = ending === "timed-out" || ending === "flooded" || output.length >= 20_000;
    const words = compared ? say("Right on this input. Now press Test.", "이 입력에서는 맞았습니다. 이제 채점해 보세요.")
      : say("This input is not in the problem's format or limits, so the output is not checked.", "문제의 형식이나 제한에 맞지 않는 입력이어서 정답과 비교하지 않았습니다.");
    const heading = isCut ? say("Output, cut short", "출력 (앞부분만)") : say("Output", "출력");
    this.report(errors, html("p", { class: compared ? "notice verdict right" : "notice verdict" }, words), ending === "timed-out" && this.limitNote(), box(heading, "actual", output));
  }

  async test() {
    let [runs, verdict] = [0, ""];
    const tested = this.desk.work;
    this.report("");
    const reply = await this.ask("test", "", ({ outcome, failure }) => {
      if (outcome) runs++;
      // The judge takes only a smaller input that fails in the same way.
      if (failure && failure.verdict === (verdict ||= failure.verdict)) this.showFailure(failure, say("A failing input", "틀리는 입력"));
      this.progress.textContent = verdict ? say("Looking for a smaller input…", "더 작은 입력을 찾는 중…") : say(`${counted(runs, "input")} tried`, `입력 ${runs}개 실행함`);
    });
    if (!reply) return;
    const [[passed, slowest, failure]] = reply.json;
    if (failure) return this.showFailure(failure, say("The smallest failing input that was found", "찾아낸 가장 작은 반례"));
    const words = say(`Accepted: ${passed} inputs passed, and the slowest took ${slowest.toFixed(2)} s. A line end counts as a space.`, `맞았습니다. 입력 ${passed}개를 통과했고, 가장 오래 걸린 것은 ${slowest.toFixed(2)}초입니다. 줄바꿈은 공백과 같게 봅니다.`);
    // If other code is on show by now, the accepted code is kept beside it.
    const input = { ...tested.input, solved: true };
    if (this.desk.work === tested) this.desk.edit(input, true);
    else this.desk.keepAside({ ...tested, input });
    this.report("", html("p", { class: "notice verdict right", "data-verdict": "AC" }, words), this.limitNote());
  }

  /** @param {string} text */
  async watchOwn(text) {
    const [SECONDS, { watching }] = [3, this];
    let why = say("No function that calls itself was called, so there is nothing to watch.", "자기 자신을 부르는 함수가 호출되지 않아 보여 줄 것이 없습니다.");
    const reply = await this.ask("watch", text, ({ outcome }) => {
      if (outcome && outcome.ending !== "finished") why = `${say("The run failed, and no call was recorded. Press Run to see why.", "실행이 실패하여 기록된 호출이 없습니다. ‘실행’을 눌러 원인을 확인하세요.")}\n${outcome.errors}`;
    }, SECONDS);
    if (reply?.recording) watching.play({ ...reply.recording, rules: [`${say("Input", "입력")}: ${shortened(text.trim().replaceAll("\n", " ⏎ "), 100)}`] }, null);
    else if (reply) watching.decline(why);
    if (reply) watching.visit();
  }

  /** @param {string} text */
  async watchOurs(text) {
    this.watching.suspend();
    await this.watching.start({ text }, 0, () => {}, PATIENCE);
    this.watching.visit();
  }
}
