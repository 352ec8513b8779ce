// Who plays each mark, as the settings have it.
import { element } from "./dom.js";
import { levels, marks } from "./engine.js";

/** @typedef {import("./engine.js").Mark} Mark */

/**
 * @typedef {object} Player
 * @property {string} name Empty if none was given.
 * @property {string} level Empty for a person.
 * @property {number} seat 1 or 2. It stays with the player when the sides are swapped.
 */

/** @typedef {Record<Mark, Player>} Players */

/** The mark of the player in seat 1. */
let firstSeat = "X";

/** @returns {Players} */
export function players() {
  const [X, O] = marks.map((mark) => ({
    name: element(`name-${mark}`).value.trim(),
    level: element(`level-${mark}`).value,
    seat: mark === firstSeat ? 1 : 2,
  }));
  return { X, O };
}

/** @param {Players} given */
export function setPlayers(given) {
  firstSeat = given.X.seat === 1 ? "X" : "O";
  for (const mark of marks) {
    const { name, level } = given[mark];
    element(`name-${mark}`).value = name.slice(0, element(`name-${mark}`).maxLength);
    element(`level-${mark}`).value = levels.includes(level) ? level : "";
  }
}

/**
 * @param {Player} player
 * @param {string} unnamed What to call a person who gave no name.
 */
export const nameOf = ({ name, level }, unnamed) => name || (level ? "Computer" : unnamed);

/** @param {{onName: () => void, onLevel: () => void}} handlers */
export function watchPlayers({ onName, onLevel }) {
  for (const mark of marks) {
    const options = levels.map((level) => new Option(`Computer, ${level}`, level));
    element(`level-${mark}`).append(new Option("A person", ""), ...options);
    element(`level-${mark}`).onchange = onLevel;
    element(`name-${mark}`).oninput = onName;
  }
}
