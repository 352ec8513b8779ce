// "Show values": what the library has proved of each move, and its estimates where it has not. It
// has a worker of its own, so neither a move nor a hint waits for it.
import { element } from "./dom.js";

/** @typedef {import("./engine.js").Value} Value */

/**
 * How a value is shown.
 * @typedef {object} Label
 * @property {number} cell
 * @property {"win" | "draw" | "loss" | "estimate"} kind
 * @property {string} head Its first line, such as "win".
 * @property {string} tail Its second, such as " in 2".
 * @property {string} short All that a small cell has room for, such as "W2".
 */

/**
 * @param {Value} value
 * @returns {Label}
 */
function labelOf(value) {
  const { cell } = value;
  if ("percent" in value) {
    const percent = Math.max(1, Math.min(99, value.percent)); // Only a proof is certain.
    return { cell, kind: "estimate", head: "maybe", tail: ` ${percent}%`, short: `${percent}?` };
  }
  const { value: kind, moves } = value;
  const tail = moves === null ? "" : moves === 0 ? " now" : ` in ${moves}`;
  return { cell, kind, head: kind, tail, short: kind[0].toUpperCase() + (moves ?? "") };
}

/**
 * An estimate says least, and a proof with its length says most.
 * @param {Value} value
 */
function weightOf(value) {
  if ("percent" in value) return 0;
  return value.moves === null ? 1 : 2;
}

/** @param {Map<number, Value>} known By cell. */
function labelsOf(known) {
  const all = [...known.values()].map(labelOf);
  // Once a move is proved to win, a guess at another is of no use.
  const canWin = all.some(({ kind }) => kind === "win");
  return canWin ? all.filter(({ kind }) => kind !== "estimate") : all;
}

export class Values {
  /** @type {Label[]} What the board is to show. */
  labels = [];
  /** @type {Map<number, Value>} By cell. */
  #known = new Map();
  /** @type {string | null} */
  #saved = null;
  /** @type {"working" | "whole" | "partial"} */
  #progress = "whole";
  #frame = 0;
  #computer;
  #onProgress;

  /**
   * @param {import("./computer.js").Computer} computer
   * @param {() => void} onProgress
   */
  constructor(computer, onProgress) {
    this.#computer = computer;
    this.#onProgress = onProgress;
  }

  /**
   * Works on the game in hand while the switch is on and a person is to move, and says how it goes.
   * @param {import("./turns.js").Turns} turns
   */
  follow({ state, personToMove }) {
    const isOn = element("values").checked;
    const saved = isOn && personToMove ? state.saved : null;
    if (saved !== this.#saved) this.#begin(saved);
    this.labels = labelsOf(this.#known);

    const notes = { working: "Working…", whole: "", partial: "Blanks are not proved." };
    const waits = isOn && !personToMove && !state.over;
    element("values-note").textContent = waits ? "On a person’s turn." : notes[this.#progress];
  }

  /** @param {string | null} saved */
  #begin(saved) {
    this.#saved = saved;
    this.#known.clear();
    this.#progress = saved === null ? "whole" : "working";
    if (saved === null) this.#computer.cancel();
    else this.#computer.evaluate(saved, (answer) => this.#take(answer));
  }

  /** @param {import("./computer.js").Answer} answer */
  #take({ value, end }) {
    if (value) {
      const before = this.#known.get(value.cell);
      if (!before || weightOf(value) > weightOf(before)) this.#known.set(value.cell, value);
    }
    if (end) this.#progress = end;
    // Thousands may come at once, so they are drawn once a frame.
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(this.#onProgress);
  }
}
