// The address holds the game and its players. Its entry in the browser's history holds what only
// the score needs: which game this is, of which match, and who has which seat.
import { levels, marks } from "./engine.js";
import { firstMatchId, firstSeatOf, matchBetween, matchOf, tidyName } from "./match.js";
import { newId } from "./storage.js";

/** @typedef {import("./match.js").Match} Match */

/** @returns {{gameId: string, saved: string, match: Match}} `saved` is empty if there is none. */
export function readLink() {
  const text = location.hash.slice(1);
  const fields = new URLSearchParams(text);
  // "game=" may be left out.
  const saved = fields.get("game") ?? new URLSearchParams(`game=${text}`).get("game") ?? "";
  const [X, O] = marks.map((mark) => ({
    name: tidyName(fields.get(`name-${mark}`) ?? ""),
    level: levels.find((level) => level === fields.get(`level-${mark}`)) ?? "",
  }));

  // Back, Forward and a reload come with an entry, and a link from elsewhere has none.
  if (history.state) {
    const { id, match = firstMatchId, firstSeat } = history.state;
    return { gameId: id, saved, match: matchOf(match, { X, O }, firstSeat) };
  }
  const match = matchBetween({ X, O });
  return { gameId: newId(), saved, match: matchOf(match.id, { X, O }, firstSeatOf(match)) };
}

/**
 * @param {string} gameId
 * @param {string} saved
 * @param {Match} match
 */
export function writeLink(gameId, saved, match) {
  const fields = new URLSearchParams({ game: saved });
  for (const key of /** @type {const} */ (["name", "level"])) {
    for (const mark of marks) {
      if (match.players[mark][key]) fields.set(`${key}-${mark}`, match.players[mark][key]);
    }
  }
  const entry = { id: gameId, match: match.id, firstSeat: firstSeatOf(match) };
  history.replaceState(entry, "", `#${fields.toString().replace("%3A", ":")}`);
}

/** Leaves the address as it stands for Back to return to. */
export function keepLink() {
  history.pushState(history.state, "");
}
