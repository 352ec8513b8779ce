// What surrounds the board: the line that says how the game stands, and the buttons.
import { element, isTyping, make } from "./dom.js";
import { opponent } from "./engine.js";
import { nameOf, players } from "./players.js";

/** @typedef {import("./turns.js").Turns} Turns */
/** @typedef {{who?: string, says: string, detail?: string}} Status */

/**
 * What the status tells of, besides the turns.
 * @typedef {object} Scene
 * @property {(cell: number) => string} cellName
 * @property {number | null} aimed
 * @property {import("./players.js").Player | null} victor
 * @property {boolean} shortValues Whether the board shows values as letters.
 */

/**
 * @param {Turns} turns
 * @param {Scene} scene
 * @returns {Status}
 */
function statusOf({ state, hint, personToMove }, { cellName, aimed, victor, shortValues }) {
  const { over, winner, lostBy, toMove, fouls } = state;
  const last = state.last === null ? "" : cellName(state.last);
  if (winner) {
    const deed = lostBy === "foul" ? `played a foul at ${last}` : "completed a line, which loses";
    const detail = lostBy ? `${opponent(winner)} ${deed}.` : "";
    return { who: victor ? nameOf(victor, winner) : winner, says: " wins!", detail };
  }
  if (over) return { says: "It’s a draw." };

  const who = nameOf(players()[toMove], toMove);
  const mark = who === toMove ? "" : ` (${toMove})`;
  if (!personToMove) return { who, says: `${mark} is thinking…` };
  let detail = shortValues ? "W3 is a win in 3, L3 a loss in 3, and D a draw." : "";
  if (fouls.length > 0) detail = `A barred cell is a foul, and loses for ${toMove}.`;
  if (aimed !== null) {
    detail = fouls.includes(aimed)
      ? `${cellName(aimed)} is a foul. Tap again to play it, and lose.`
      : `Tap ${cellName(aimed)} again to play it.`;
  }
  if (hint === "wanted") return { says: "Working out a hint…", detail };
  if (hint !== null) return { says: `Hint: try ${cellName(hint)}`, detail };
  return { who, says: `${mark} to move${last && `, after ${last}`}`, detail };
}

/**
 * @param {Turns} turns
 * @param {Scene} scene
 */
export function drawStatus(turns, scene) {
  const { over, winner, toMove } = turns.state;
  const { who = "", says, detail } = statusOf(turns, scene);
  const status = element("status");
  status.className = over ? `over ${winner ?? ""}` : toMove;
  const lines = [make("strong", {}, make("bdi", {}, who), make("span", {}, says))];
  if (detail) lines.push(make("small", {}, ` ${detail}`));
  // A screen reader would read the same words out again.
  if (status.textContent !== lines.map((line) => line.textContent).join("")) {
    status.replaceChildren(...lines);
  }
}

/**
 * @param {Turns} turns
 * @param {() => void} focusBoard Takes the focus from a button that can no longer hold it.
 */
export function drawButtons({ state, hint, personToMove, undoCount }, focusBoard) {
  const focused = document.activeElement;
  const justEnded = state.over && element("again").hidden;
  element("undo").disabled = undoCount === 0;
  element("hint").disabled = !personToMove;
  element("hint").ariaBusy = String(hint === "wanted");
  element("new").hidden = state.over;
  element("again").hidden = !state.over;
  if (justEnded && !isTyping()) element("again").focus({ preventScroll: true });
  else if (focused?.matches(":disabled, [hidden]")) focusBoard();
}
