// Decides whether a key is meant for the player, or for the control that has the focus.

/** By `KeyboardEvent.key` in lower case. A Korean keyboard gives jamo for the letters. @type {Record<string, string | undefined>} */
const KEYS = {
  arrowleft: "back", arrowright: "forward", home: "first", end: "last", " ": "play",
  n: "next", ㅜ: "next", p: "previous", ㅔ: "previous", b: "best", ㅠ: "best",
};

export const TEXT_FIELDS = "textarea, input:not([type=range], [type=checkbox]), [contenteditable]";

/** @param {(action: string) => void} act It gets the name of one of the player's actions. */
export function listenForKeys(act, hasPlayer = () => true) {
  let isPointing = false;
  // Whoever has used a control by mouse or finger is done with it, and means the player with the next key.
  const release = (/** @type {string} */ controls) => isPointing && /** @type {HTMLElement | null} */ (document.querySelector(`:is(${controls}):focus`))?.blur();
  addEventListener("pointerdown", () => (isPointing = true), true);
  addEventListener("click", () => release("button, summary, [type=checkbox]"));
  addEventListener("change", () => release("select"));

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const [action, target] = [KEYS[event.key.toLowerCase()], /** @type {Element} */ (event.target)];
    // A menu may have been opened and closed with no change.
    if (action) release("select");
    else isPointing = false;
    // Space presses a control, unless that is the player's own or is chosen already.
    const takesSpace = "button:not([aria-current], .player *), summary, [type=checkbox]";
    const keepsKey = target.matches(`${TEXT_FIELDS}, .output, select:focus${action === "play" ? `:not(.player *), ${takesSpace}` : ""}`);
    if (!action || !hasPlayer() || keepsKey || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    // Firefox presses a button when Space comes up.
    event.preventDefault();
    if (event.type === "keydown") act(action);
  };
  addEventListener("keydown", onKey);
  addEventListener("keyup", onKey);
}
