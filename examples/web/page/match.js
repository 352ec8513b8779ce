// Who is playing. A match is two players and the games between them. Each player has a seat in it,
// which stays theirs whatever their name, level or mark, and the score counts by seats.
import { keep, newId, recall } from "./storage.js";

/** @typedef {import("./engine.js").Mark} Mark */

/**
 * What a link or a file can say of a player.
 * @typedef {object} Description
 * @property {string} name Empty if none was given.
 * @property {string} level Empty for a person.
 */

/** @typedef {Description & {seat: number}} Player The seat is 1 or 2. */
/** @typedef {Record<Mark, Player>} Players */
/** @typedef {{id: string, players: Players}} Match */

/** The id of a tab's first match. What release 1.1 stored has no id, and belongs to this match. */
export const firstMatchId = "";

export const longestName = 40;

/** What the computer is called if it has no name, on the page and in a file. */
export const computerName = "Computer";

/**
 * A name is one line. It holds no NUL either, as that ends a text that comes from the library.
 * @param {string} text As it was typed, or came in a link or a file.
 */
export const tidyName = (text) =>
  text
    .replace(/[\r\n\0]/g, "")
    .slice(0, longestName)
    .trim();

/** The matches of this tab, with the current one first. */
let matches = /** @type {Match[]} */ (recall("sessionStorage", "ttt-matches") ?? []);

export const currentMatch = () => matches[0];
export const players = () => currentMatch().players;

/**
 * @param {Description} player
 * @param {string} [unnamed] What to call a person who gave no name.
 */
export const nameOf = ({ name, level }, unnamed = "") => name || (level ? computerName : unnamed);

/** @param {Match} match It becomes the current one. */
export function setMatch(match) {
  matches = [match, ...matches.filter(({ id }) => id !== match.id)];
  keep("sessionStorage", "ttt-matches", matches);
}

/**
 * @param {Mark} mark
 * @param {Partial<Description>} change
 */
export function editPlayer(mark, change) {
  const { id, players } = currentMatch();
  setMatch({ id, players: { ...players, [mark]: { ...players[mark], ...change } } });
}

/** @param {Match} match */
export const withSidesSwapped = ({ id, players: { X, O } }) => ({ id, players: { X: O, O: X } });

/**
 * @param {string} id
 * @param {Record<Mark, Description>} described
 * @param {Mark} firstSeat The mark of the player in seat 1.
 * @returns {Match}
 */
export function matchOf(id, { X, O }, firstSeat) {
  const [seatOfX, seatOfO] = firstSeat === "X" ? [1, 2] : [2, 1];
  return { id, players: { X: { ...X, seat: seatOfX }, O: { ...O, seat: seatOfO } } };
}

/**
 * The match for the players of a link or a file, which knows no seats. It is the latest one between
 * exactly those two names, or else a new one.
 * @param {Record<Mark, Description>} described
 * @returns {Match}
 */
export function matchBetween(described) {
  const known = matches
    .flatMap((match) => [match, withSidesSwapped(match)])
    .find(({ players: { X, O } }) => {
      return nameOf(X) === nameOf(described.X) && nameOf(O) === nameOf(described.O);
    });
  return known ?? matchOf(matches.length === 0 ? firstMatchId : newId(), described, "X");
}

/**
 * The mark of the player in seat 1.
 * @param {Match} match
 * @returns {Mark}
 */
export const firstSeatOf = ({ players }) => (players.X.seat === 1 ? "X" : "O");
