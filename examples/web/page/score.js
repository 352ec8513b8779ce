// The score. It is counted afresh from the finished games, so that a point follows its winner to
// either mark, and a game counts once however often Back and Forward pass it.
import { element } from "./dom.js";
import { marks } from "./engine.js";
import { nameOf } from "./players.js";
import { keep, recall } from "./storage.js";

/** @typedef {import("./engine.js").State} State */
/** @typedef {import("./players.js").Player} Player */
/** @typedef {import("./players.js").Players} Players */
/** @typedef {{players: Players, winner: State["winner"], counts: boolean}} Result */

/** By the game's id. */
const results = /** @type {Record<string, Result>} */ (recall("sessionStorage", "ttt-score") ?? {});

/**
 * A name says who a player is. With none, then or now, any person may be the same person, and any
 * computer the same computer.
 * @param {Player} then
 * @param {Player} now
 */
const isSame = (then, now) =>
  then.name && now.name
    ? then.name.toLowerCase() === now.name.toLowerCase()
    : !then.level === !now.level;

/**
 * Which of today's marks had each mark of a finished game; null for a player who has left. Where
 * the names do not tell, the seats do.
 * @param {Players} then
 * @param {Players} now
 */
function whoWasWho(then, now) {
  const orders = [marks, [marks[1], marks[0]]];
  if (then.X.seat !== now.X.seat) orders.reverse();
  const [bySeat, crossed] = orders.map((order) =>
    order.map((mark, i) => (isSame(then[marks[i]], now[mark]) ? mark : null)),
  );
  const [X, O] = crossed.filter(Boolean).length > bySeat.filter(Boolean).length ? crossed : bySeat;
  return { X, O };
}

/**
 * A game counts only while it is over, so undo takes its point back too.
 * @param {string} id
 * @param {State} state
 * @param {Players} players
 */
export function recordGame(id, { over, winner }, players) {
  if (over === id in results) return;
  if (over) results[id] = { players, winner, counts: true };
  else delete results[id];
  keep("sessionStorage", "ttt-score", results);
}

/**
 * Who won a game, whichever side they have taken since.
 * @param {string} id
 * @param {Players} players
 * @returns {Player | null}
 */
export function winnerOf(id, players) {
  const result = results[id];
  if (!result?.winner) return null;
  const mark = whoWasWho(result.players, players)[result.winner];
  return mark ? players[mark] : result.players[result.winner];
}

/** The games stay on record, or Back would count them again. */
export function resetScore() {
  for (const result of Object.values(results)) result.counts = false;
  keep("sessionStorage", "ttt-score", results);
}

/**
 * @param {State} state
 * @param {Players} players
 */
export function drawScore(state, players) {
  const score = { X: 0, O: 0, draw: 0 };
  for (const result of Object.values(results)) {
    const who = whoWasWho(result.players, players);
    const owner = result.winner ? who[result.winner] : who.X && who.O && "draw";
    if (owner && result.counts) score[owner]++;
  }
  for (const [key, games] of Object.entries(score)) {
    element(`score-${key}`).textContent = String(games);
  }
  for (const mark of marks) {
    const unnamed = `Player ${players[mark].seat}`;
    element(`title-${mark}`).textContent = nameOf(players[mark], unnamed);
    element(`name-${mark}`).placeholder = nameOf({ ...players[mark], name: "" }, unnamed);
    element(`card-${mark}`).classList.toggle("to-move", !state.over && state.toMove === mark);
  }
}
