// The score. Each game that ends on this page is put on record, and the points of the match in hand
// are counted afresh from that record. A point belongs to a seat, as match.js explains.
import { element } from "./dom.js";
import { marks } from "./engine.js";
import { currentMatch, firstMatchId, nameOf } from "./match.js";
import { keep, recall } from "./storage.js";

/** @typedef {import("./engine.js").State} State */

/**
 * A tab that was open under release 1.1 holds these too, so the shape may only grow.
 * @typedef {object} Result
 * @property {string} [match] Its id.
 * @property {import("./match.js").Players} players
 * @property {State["winner"]} winner
 * @property {boolean} counts False once the score has been reset.
 */

/** By the game's id. */
const results = /** @type {Record<string, Result>} */ (recall("sessionStorage", "ttt-score") ?? {});

const keepResults = () => keep("sessionStorage", "ttt-score", results);

const resultsOfMatch = () =>
  Object.values(results).filter(({ match = firstMatchId, counts }) => {
    return counts && match === currentMatch().id;
  });

/**
 * Call it after a move or an undo, and not for a game that was only opened.
 * @param {string} gameId
 * @param {State} state
 */
export function recordGame(gameId, { over, winner }) {
  const { id, players } = currentMatch();
  if (over) results[gameId] = { match: id, players, winner, counts: true };
  else delete results[gameId];
  keepResults();
}

export function resetScore() {
  for (const result of resultsOfMatch()) result.counts = false;
  keepResults();
}

/** @param {State} state */
export function drawScore(state) {
  const winningSeats = resultsOfMatch().map(
    ({ players, winner }) => winner && players[winner].seat,
  );
  /** @param {number | null} seat Null for the draws. */
  const pointsOf = (seat) => String(winningSeats.filter((each) => each === seat).length);

  element("score-draw").textContent = pointsOf(null);
  for (const mark of marks) {
    const player = currentMatch().players[mark];
    element(`score-${mark}`).textContent = pointsOf(player.seat);
    element(`title-${mark}`).textContent = nameOf(player, `Player ${player.seat}`);
    element(`card-${mark}`).classList.toggle("to-move", !state.over && state.toMove === mark);
  }
}
