// The status: the words above the board that say how the game stands.
import { element, make } from "./dom.js";
import { opponent } from "./engine.js";
import { nameOf, players } from "./match.js";

/** @typedef {import("./turns.js").Turns} Turns */
/** @typedef {import("./engine.js").State} State */

/**
 * A headline, which may start with a name, and a smaller line below it.
 * @typedef {{who?: string, says: string, detail?: string}} Status
 */

/**
 * What the status tells of, besides the turns.
 * @typedef {object} Scene
 * @property {(cell: number) => string} cellName
 * @property {import("./input.js").Choice | null} choice
 * @property {import("./values.js").Label[]} labels The values on the board.
 * @property {boolean} shortLabels Whether they are shown in their short form.
 * @property {string} trouble Why a worker gives no answer, if one does not.
 */

const foulsExplained = {
  overline: "an overline. X may not make six or more in a row.",
  "double four": "a double four. X may not make two threats of five at once.",
  "double three": "a double three. X may not make two open rows of three at once.",
};

/**
 * What the loser did to end the game; empty if the winner ended it.
 * @param {State} state
 * @param {Scene} scene
 */
function lossExplained({ foul, winner, cells, line }, { cellName }) {
  if (foul) return `X played a foul at ${cellName(foul.cell)}: ${foulsExplained[foul.kind]}`;
  const loser = winner && opponent(winner);
  return cells[line[0]] === loser ? `${loser} completed a line, which loses.` : "";
}

/** @param {Scene} scene */
function valuesExplained({ labels, shortLabels }) {
  const estimate = labels.find(({ kind }) => kind === "estimate");
  const sentences = [];
  if (shortLabels && labels.some(({ kind }) => kind !== "estimate")) {
    sentences.push("W3 is a win in 3, L3 a loss in 3, and D a draw.");
  }
  if (estimate) {
    const example = shortLabels ? estimate.short : "Maybe";
    const meaning = shortLabels ? `a chance of${estimate.tail}` : "your chances";
    sentences.push(`“${example}” is a guess at ${meaning}, not a proof.`);
  }
  return sentences.join(" ");
}

/**
 * What a person who is to move most needs to know.
 * @param {State} state
 * @param {Scene} scene
 */
function advice({ fouls }, scene) {
  const { choice, cellName } = scene;
  const foul = fouls.find(({ cell }) => cell === choice?.move);
  if (foul) {
    const again = choice?.how === "aimed" ? " Tap again, and lose." : "";
    return `${cellName(foul.cell)} is ${foulsExplained[foul.kind]}${again}`;
  }
  if (choice?.how === "aimed") return `Tap ${cellName(choice.move)} again to play it.`;
  const barred = fouls.length > 0 ? "A barred cell is a foul, and loses for X." : "";
  return scene.trouble || valuesExplained(scene) || barred;
}

/**
 * @param {Turns} turns
 * @param {Scene} scene
 * @returns {Status}
 */
function statusOf({ state, hint, personToMove }, scene) {
  const { over, winner, toMove, last } = state;
  if (winner) {
    const who = nameOf(players()[winner], winner);
    return { who, says: " wins!", detail: lossExplained(state, scene) };
  }
  if (over) return { says: "It’s a draw." };

  const who = nameOf(players()[toMove], toMove);
  const mark = who === toMove ? "" : ` (${toMove})`;
  if (!personToMove) {
    const doing = scene.trouble ? "cannot move yet" : "is thinking…";
    return { who, says: `${mark} ${doing}`, detail: scene.trouble };
  }
  const detail = advice(state, scene);
  if (hint === "wanted" && !scene.trouble) return { says: "Working out a hint…", detail };
  if (typeof hint === "number") return { says: `Hint: try ${scene.cellName(hint)}`, detail };
  const after = last === null ? "" : `, after ${scene.cellName(last)}`;
  return { who, says: `${mark} to move${after}`, detail };
}

/** @param {Status} status */
export function showStatus({ who = "", says, detail }) {
  const lines = [make("strong", {}, make("bdi", {}, who), make("span", {}, says))];
  if (detail) lines.push(make("small", {}, ` ${detail}`));
  // A screen reader would read the same words out again.
  if (element("status").textContent === lines.map((line) => line.textContent).join("")) return;
  element("status").replaceChildren(...lines);
}

/**
 * @param {Turns} turns
 * @param {Scene} scene
 */
export function drawStatus(turns, scene) {
  const { over, winner, toMove } = turns.state;
  element("status").className = over ? `over ${winner ?? ""}` : toMove;
  showStatus(statusOf(turns, scene));
}
