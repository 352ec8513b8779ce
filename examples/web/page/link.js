// The address holds the game and its players. Its entry in the browser's history holds what only
// the score needs: which game this is, and who sits where.
import { marks } from "./engine.js";

/** @typedef {import("./players.js").Players} Players */

export const newGameId = () => Math.random().toString(36).slice(2);

/** @returns {{id: string, saved: string, players: Players}} `saved` is empty if there is none. */
export function readLink() {
  const text = location.hash.slice(1);
  const fields = new URLSearchParams(text);
  const { id = newGameId(), firstSeat = "X" } = history.state ?? {};
  const [X, O] = marks.map((mark) => ({
    name: fields.get(`name-${mark}`) ?? "",
    level: fields.get(`level-${mark}`) ?? "",
    seat: mark === firstSeat ? 1 : 2,
  }));
  return { id, saved: fields.get("game") ?? text, players: { X, O } };
}

/**
 * @param {string} id
 * @param {string} saved
 * @param {Players} players
 */
export function writeLink(id, saved, players) {
  const fields = new URLSearchParams({ game: saved });
  for (const key of /** @type {const} */ (["name", "level"])) {
    for (const mark of marks) {
      if (players[mark][key]) fields.set(`${key}-${mark}`, players[mark][key]);
    }
  }
  const entry = { id, firstSeat: marks.find((mark) => players[mark].seat === 1) };
  history.replaceState(entry, "", `#${fields.toString().replace("%3A", ":")}`);
}

/** Leaves the address as it stands for Back to return to. */
export function keepLink() {
  history.pushState(history.state, "");
}
