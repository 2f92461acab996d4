// People in a ring. Pressing two of them makes or ends their friendship. A roster or a table has more in it
// than the ring could write back, so it is edited only as text.

import { Canvas } from "player/canvas.js";
import { dress, fill, html } from "player/dom.js";
import { drawRingOfFriends } from "player/scenes/friends.js";
import { say } from "player/words.js";
import { editorFrame, moveInGrid } from "playground/editors/cells.js";
/** @import { SceneOf } from "player/canvas.js" */
/** @import { Edit, Editor } from "playground/problem.js" */

/** Rows that each name a person and their later friends. @param {SceneOf<"friends">} scene */
function friendsAsText({ names, friendships }) {
  const cell = (/** @type {number} */ person) => (/[,;"\t]|^[#%] /.test(names[person]) ? `"${names[person].replaceAll('"', '""')}"` : names[person]);
  const later = (/** @type {number} */ person) =>
    friendships.filter((pair) => Math.min(...pair) === person).map((pair) => Math.max(...pair)).sort((one, other) => one - other);
  let rows = names.map((_, person) => [person, ...later(person)]);
  // People are ordered by first appearance. If the rows would change that, the names go first.
  if ([...new Set(rows.flat())].some((person, index) => person !== index)) rows = [...names.map((_, person) => [person]), ...rows.filter((row) => row.length > 1)];
  // With no comma in the text, a space would set two names apart.
  const ending = friendships.length === 0 ? "," : "";
  return rows.map((row) => row.map(cell).join(", ") + ending).join("\n");
}

/** @param {Edit} edit @returns {Editor} */
export function friendshipsEditor(edit) {
  const MOST_PEOPLE = 30;
  /** @type {SceneOf<"friends">} */
  let friends = { kind: "friends", names: [], friendships: [] };
  /** @type {number | null} */
  let chosen = null;
  /** @type {HTMLButtonElement[]} */
  let buttons = [];
  const [picture, circle] = [html("div"), html("div", { role: "group", "aria-label": say("People", "사람") })];
  const room = html("div", { class: "circle" }, html("div", {}, picture, circle));
  circle.onkeydown = (event) => void moveInGrid(event, buttons, 1);

  const draw = () => {
    const canvas = new Canvas([], room.clientWidth, friends.names.length > 12 ? 330 : 200);
    const { at, dot } = drawRingOfFriends(canvas, friends);
    fill(picture, canvas.picture);
    if (buttons.length !== friends.names.length) fill(circle, ...(buttons = friends.names.map((_, person) => html("button", { onclick: () => press(person) }))));
    buttons.forEach((button, person) => {
      const [x, y] = at(person);
      const style = `left: ${x}px; top: ${y}px; --side: ${2 * dot + 3}px`;
      dress(button, { style, "aria-label": friends.names[person], "aria-pressed": String(person === chosen) }, []);
    });
    remove.disabled = chosen === null;
  };
  /** @param {string[]} names @param {[number, number][]} friendships */
  const change = (names, friendships) => {
    [friends, chosen] = [{ kind: "friends", names, friendships }, null];
    draw();
    edit({ people: friendsAsText(friends) });
  };
  /** @param {number} person */
  const press = (person) => {
    const first = chosen;
    chosen = first === null ? person : null;
    if (first === null || first === person) return draw();
    const others = friends.friendships.filter((pair) => !(pair.includes(first) && pair.includes(person)));
    change(friends.names, others.length < friends.friendships.length ? others : [...others, [first, person]]);
  };
  const remove = html("button", { type: "button" }, say("Remove", "빼기"));
  remove.onclick = () => {
    const gone = chosen ?? 0;
    const kept = friends.friendships.filter((pair) => !pair.includes(gone));
    const renumbered = (/** @type {number} */ person) => (person > gone ? person - 1 : person);
    change(friends.names.toSpliced(gone, 1), kept.map(([one, other]) => [renumbered(one), renumbered(other)]));
  };
  const name = html("input", { required: true, "aria-label": say("A new name", "새 이름"), placeholder: say("A new name", "새 이름"), autocomplete: "off" });
  const adding = html("form", { class: "tools" }, name, html("button", {}, say("Add", "추가")), remove);
  adding.onsubmit = (event) => {
    event.preventDefault();
    if (name.value.trim()) change([...friends.names, name.value.trim()], friends.friendships);
    name.value = "";
  };

  const hint = say("Press two people to make or end a friendship.", "두 사람을 차례로 누르면 친구 관계가 생기거나 없어집니다.");
  const { element, allow } = editorFrame(hint, [room, adding]);
  return {
    element,
    show(reading, { everyone, header, columns }) {
      const scene = reading?.still?.scene;
      element.hidden = Boolean(everyone || header || columns);
      if (element.hidden || !reading) return element.hidden;
      if (scene?.kind !== "friends" || !allow(scene.names.length <= MOST_PEOPLE)) return allow(false);
      if (String(scene.names) !== String(friends.names)) chosen = null;
      friends = scene;
      draw();
      return true;
    },
  };
}
